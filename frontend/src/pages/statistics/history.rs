//! The player's games, newest first.

use frontend::{
    route::Seat,
    ui::icon,
    wording::{clock, count, game_name, mode_name},
};
use shared::{
    Kind, Mode,
    api::{GameRecord, GameResult, Outcome},
    mahjong::layouts,
};
use yew::prelude::*;

use crate::dates;

/// The mode or, for Mahjong practice, the layout.
pub fn setting(mode: Mode, layout: Option<&str>) -> String {
    let layout = layout.filter(|_| mode == Mode::Practice).and_then(layouts::by_id);
    layout.as_ref().map_or(mode_name(mode), |layout| layout.name()).into()
}

/// How a game ended, in a few words.
pub fn ending(game: &GameRecord, result: &GameResult) -> String {
    match (game.game, result.outcome, result.score) {
        (Kind::Merge, Outcome::Won, Some(slides)) => format!("67 in {}", count(slides, "slide")),
        (_, _, Some(points)) if game.mode == Mode::Sprint => count(points, "point"),
        (_, Outcome::Won, _) => format!("Cleared in {}", clock(result.seconds)),
        (Kind::Mahjong, Outcome::Lost, _) if game.mode != Mode::Sprint => "No pairs left".into(),
        (_, Outcome::Lost, _) => "Lost".into(),
        (_, Outcome::Abandoned, _) => "Left unfinished".into(),
    }
}

pub fn history(games: &[&GameRecord]) -> Html {
    html! { <ul class="history">{for games.iter().map(|game| entry(game))}</ul> }
}

fn entry(game: &GameRecord) -> Html {
    let (address, action, state) = match &game.result {
        Some(result) => (format!("/replay/{}", game.id), "Replay", ending(game, result)),
        None => (Seat::Game(game.game, game.id.clone()).to_string(), "Continue", "In progress".into()),
    };
    let won = game.result.as_ref().is_some_and(|result| result.outcome == Outcome::Won);
    let assisted = game.result.as_ref().is_some_and(|result| result.assisted);
    html! {
        <li>
            <a href={address}>
                <span class={classes!("ending", won.then_some("won"))}>
                    {state}
                    if assisted {
                        {" "}<span class="tag">{"assisted"}</span>
                    }
                </span>
                <span class="small">
                    <span>{format!("{} · {}", game_name(game.game), setting(game.mode, game.layout.as_deref()))}</span>
                    {" "}<span>{dates::moment(game.started_at)}</span>
                </span>
                <span class="action">{action}{icon("next")}</span>
            </a>
        </li>
    }
}
