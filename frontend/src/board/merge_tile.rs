//! A merge tile's face, and its sums in words.

use shared::merge::{LIMIT, NEAR_LIMIT, Sum, TARGET, Tile};
use yew::prelude::*;

use crate::wording;

/// A row of tiles outside the board, such as `60 + 7 = 67`. A word that is no tile stands between them as text.
pub fn merge_line(words: &str) -> Html {
    let word = |word: &str| match Tile::parse(word) {
        Some(tile) => merge_tile(tile, "merge-tile"),
        None => html! { <span>{word}</span> },
    };
    html! { <div class="merge-line">{for words.split(' ').map(word)}</div> }
}

pub fn merge_tile(tile: Tile, class: &'static str) -> Html {
    let tone = match tile {
        Tile::Plus => "plus",
        Tile::Minus => "minus",
        Tile::Number(TARGET) => "target",
        Tile::Number(value) if value.abs() > LIMIT => "beyond",
        Tile::Number(value) if value.abs() > NEAR_LIMIT => "risky",
        Tile::Number(value) if value.abs() > 99 => "large",
        Tile::Number(value) if (value - TARGET).abs() <= 9 => "close",
        Tile::Number(value) if value.abs() > 9 => "grown",
        Tile::Number(_) => "digit",
    };
    let text = wording::tile(tile);
    let length = ["1", "2", "3", "4", "5"].get(text.chars().count() - 1).copied();
    html! {
        <span {class} data-tone={tone} data-length={length}>{text}</span>
    }
}

/// `12 + 5 = 17,  4 − 9 = −5`.
pub fn sums_in_words(sums: &[Sum]) -> String {
    let number = |value| wording::tile(Tile::Number(value));
    let words = |sum: &Sum| {
        let right = if sum.right < 0 { format!("({})", number(sum.right)) } else { number(sum.right) };
        format!("{} {} {right} = {}", number(sum.left), wording::tile(sum.operator), number(sum.result))
    };
    sums.iter().map(words).collect::<Vec<_>>().join(", \u{2002}")
}
