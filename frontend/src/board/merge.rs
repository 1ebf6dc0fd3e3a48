//! The board of Arithmetic Merge. It always shows the present; an animation only says where tiles came from.

use shared::{
    Game,
    merge::{Board, COLUMNS, Direction, LIMIT, Merge, Move, NEAR_LIMIT, ROWS, Sum, TARGET, Tile, Trace},
};
use yew::prelude::*;

use crate::wording;

/// The slide that led to a board.
#[derive(Clone, Copy, PartialEq)]
pub struct Slide {
    pub before: Board,
    pub direction: Direction,
    /// Differs from one slide to the next, so that the new animation replaces the old.
    pub turn: usize,
}

impl Slide {
    /// The game's last move, hints apart, if that was a slide.
    pub fn last_of(game: &Merge) -> Option<Self> {
        match game.moves().iter().enumerate().rfind(|(_, mv)| **mv != Move::Hint)? {
            (turn, &Move::Slide(direction)) => Some(Self { before: *game.previous_board()?, direction, turn }),
            _ => None,
        }
    }

    pub fn trace(&self) -> Trace {
        self.before.trace(self.direction)
    }
}

#[derive(PartialEq, Properties)]
pub struct MergeBoardProps {
    pub board: Board,
    #[prop_or_default]
    pub slide: Option<Slide>,
    /// A suggested direction, shown as an arrow on that edge.
    #[prop_or_default]
    pub hint: Option<Direction>,
}

/// Fills its parent, which needs a size of its own.
#[component]
pub fn MergeBoard(MergeBoardProps { board, slide, hint }: &MergeBoardProps) -> Html {
    let trace = slide.map(|slide| slide.trace()).unwrap_or_default();
    let cell = |cell: usize| {
        let tiles = match (board.get(cell), slide) {
            (None, _) => vec![],
            (Some(tile), None) => vec![merge_tile(tile, "", None)],
            (Some(tile), Some(slide)) => arriving(tile, cell, slide, &trace),
        };
        html! { <div role="cell">{for tiles}</div> }
    };
    let row = |row: usize| html! { <div role="row">{for (row * COLUMNS..(row + 1) * COLUMNS).map(cell)}</div> };
    html! {
        <div class="merge-frame">
            <div class="merge-board" role="table" aria-label="Board" data-hint={hint.map(Direction::as_str)}>
                {for (0..ROWS).map(row)}
            </div>
        </div>
    }
}

/// The tile in a cell, with those that slid into it to make it.
fn arriving(tile: Tile, cell: usize, slide: &Slide, trace: &Trace) -> Vec<Html> {
    // Two sets of keyframes take turns: a change of name restarts an animation, so elements can be reused.
    let odd = slide.turn % 2 == 1;
    let class = |even_name, odd_name| if odd { odd_name } else { even_name };
    let offset = |from: usize| {
        let [dx, dy] = [|cell| cell % COLUMNS, |cell| cell / COLUMNS].map(|axis| axis(from) as i32 - axis(cell) as i32);
        Some(format!("--dx:{dx};--dy:{dy}"))
    };
    let sources: Vec<usize> = trace.paths.iter().filter(|path| path.1 == cell).map(|path| path.0).collect();
    match sources[..] {
        [] => vec![merge_tile(tile, class("spawned", "spawned odd"), None)],
        [from] if from == cell => vec![merge_tile(tile, "", None)],
        [from] => vec![merge_tile(tile, class("slid", "slid odd"), offset(from))],
        _ => {
            let mut tiles = vec![merge_tile(tile, class("made", "made odd"), None)];
            let absorbed =
                |&from| Some(merge_tile(slide.before.get(from)?, class("absorbed", "absorbed odd"), offset(from)));
            tiles.extend(sources.iter().filter_map(absorbed));
            tiles
        }
    }
}

/// A row of tiles outside the board, such as `60 + 7 = 67`. A word that is no tile stands between them as text.
pub fn merge_line(words: &str) -> Html {
    let word = |word: &str| match Tile::parse(word) {
        Some(tile) => merge_tile(tile, "", None),
        None => html! { <span>{word}</span> },
    };
    html! { <div class="merge-line">{for words.split(' ').map(word)}</div> }
}

fn merge_tile(tile: Tile, motion: &'static str, offset: Option<String>) -> Html {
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
    let style = offset.unwrap_or_default();
    html! {
        <span class={classes!("merge-tile", motion)} data-tone={tone} data-length={length} ~style={style}
            aria-hidden={motion.starts_with("absorbed").then_some("true")}>{text}</span>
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
