//! How each game is played, in pictures that the rules themselves draw.

use std::{rc::Rc, sync::Arc};

use frontend::{
    board::{MahjongBoard, merge_line, tile_line},
    browser::set_title,
    route::Seat,
    settings::Settings,
    ui::{link, paragraph},
    wording::game_name,
};
use shared::{
    Kind, Mode,
    mahjong::{Layout, Place, Position},
};
use yew::prelude::*;

pub fn rules(kind: Kind) -> Html {
    set_title(&format!("How to play {}", game_name(kind)));
    let sections = if kind == Kind::Merge { merge() } else { mahjong() };
    html! {
        <div class="page rules">
            <h1>{game_name(kind)}</h1>
            for (title, words, picture) in sections {
                <section class="card">
                    <h2>{title}</h2>
                    {paragraph("", words)}
                    {picture}
                </section>
            }
            <div class="row">{link("button primary", "Play", Seat::Mode(kind, Mode::Practice).to_string())}</div>
        </div>
    }
}

type Section = (&'static str, &'static str, Html);

fn merge() -> Vec<Section> {
    let lines = |lines: &[&str]| lines.iter().map(|line| merge_line(line)).collect();
    vec![
        (
            "Make 67",
            "Slide the board with a swipe, the arrow keys or WASD. A number, a sign and a number that end up in a row \
             become their result. Fewer slides is better.",
            lines(&["60 + 7 → 67"]),
        ),
        (
            "Numbers need a sign",
            "Equal numbers do not merge. A run of the same sign becomes one, and two different signs stay as they are.",
            lines(&["5 5 → 5 5", "5 - - 3 → 2", "1 + - 2 stays"]),
        ),
        (
            "Subtraction ignores the direction",
            "It is always left minus right, or top minus bottom, whichever way you slide.",
            lines(&["9 - 4 → 5", "4 - 9 → -5"]),
        ),
        (
            "One sum at a time",
            "Sums are worked out from the edge that you slide to, and a result waits for the next slide. Here is one \
             row slid left, and then the same row slid right.",
            lines(&["1 + 2 + 3 → 3 + 3", "1 + 2 + 3 → 1 + 5"]),
        ),
        (
            "Keep some room",
            "Two new tiles arrive after every slide. You lose if nothing can slide, or if a number goes beyond ±1000. \
             Numbers beyond ±900 are marked, and −67 does not win.",
            lines(&["950 + 80 → 1030"]),
        ),
    ]
}

fn mahjong() -> Vec<Section> {
    let elemental = Settings::load().shows_elemental();
    let bonus = match elemental {
        true => tile_line(&[34, 35], true),
        false => html! { <>{tile_line(&[34, 35, 36, 37], false)}{tile_line(&[38, 39, 40, 41], false)}</> },
    };
    vec![
        ("Clear the table", "Tap two free tiles with the same face to take them off.", tile_line(&[13, 13], elemental)),
        (
            "Which tiles are free",
            "A tile is free when nothing lies on it and its left or right side is open. Here the others are dimmed. In \
             a game, tap a blocked tile to see what holds it.",
            free_tiles(elemental).unwrap_or_default(),
        ),
        (
            "Flowers and seasons",
            "In the Classic tiles, any flower matches any flower, and any season any season.",
            bonus,
        ),
        (
            "Choose with care",
            "Every deal can be cleared, but not in every order. When three tiles of a face are free, take the two that \
             uncover the most. If no pair is left, shuffle: the new board can always be cleared too.",
            Html::default(),
        ),
        (
            "Dailies and sprints",
            "The daily is the same deal for everyone, new at midnight UTC. A clear scores 10,000, less 5 for each second. \
             A sprint is three minutes, at 100 a pair. A hint, a shuffle, an undo or the coach marks either one assisted.",
            Html::default(),
        ),
    ]
}

fn free_tiles(elemental: bool) -> Option<Html> {
    let places = [(0, 0), (2, 0), (4, 0), (6, 0), (8, 0), (5, 1)].map(|(x, z)| Place { x, y: 0, z });
    let layout = Arc::new(Layout::new("", places.to_vec()).ok()?);
    let position = Rc::new(Position::from_faces(layout, &[2, 31, 11, 22, 2, 31].map(Some))?);
    Some(html! { <div class="example"><MahjongBoard {position} {elemental} dim_blocked=true /></div> })
}
