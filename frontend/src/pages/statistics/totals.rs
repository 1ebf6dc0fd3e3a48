//! One game's totals and bests.

use frontend::{
    route::Seat,
    ui::{figures, link, paragraph},
    wording::{clock, count},
};
use shared::{Kind, Mode, api::GameStatistics};
use yew::prelude::*;

use super::history::setting;

const NONE: &str = "–";

fn time(ms: Option<u64>) -> String {
    ms.map_or(NONE.into(), |ms| clock((ms / 1000) as u32))
}

fn number(value: Option<u32>) -> String {
    value.map_or(NONE.into(), |value| value.to_string())
}

fn best_score_name(kind: Kind) -> &'static str {
    if kind == Kind::Merge { "Fewest slides" } else { "Best score" }
}

pub fn totals(kind: Kind, statistics: &GameStatistics) -> Html {
    let GameStatistics { wins, losses, abandoned, .. } = *statistics;
    let played = wins + losses + abandoned;
    if played == 0 {
        let play = link("button", "Play a game", Seat::Mode(kind, Mode::Practice).to_string());
        return html! { <div class="blank">{paragraph("", "No finished games yet.")}{play}</div> };
    }
    let moves = count(statistics.moves as u32, if kind == Kind::Merge { "slide" } else { "pair" });
    let mut rest = format!("{moves} in {}.", duration(statistics.seconds));
    for (games, ending) in [(losses, "lost"), (abandoned, "left unfinished")] {
        if games > 0 {
            rest += &format!(" {} {ending}.", count(games, "game"));
        }
    }
    html! {
        <>
            {figures(&[
                ("Won", &wins.to_string()),
                ("Played", &played.to_string()),
                ("Best time", &time(statistics.best_ms)),
                (best_score_name(kind), &number(statistics.best_score)),
            ])}
            {paragraph("small", rest)}
        </>
    }
}

fn duration(seconds: u64) -> String {
    match seconds / 60 {
        0 => "under a minute".into(),
        minutes @ ..120 => count(minutes as u32, "minute"),
        minutes => count((minutes / 60) as u32, "hour"),
    }
}

/// A row for each mode and layout. With only one, the totals have said it all.
pub fn bests(kind: Kind, statistics: &GameStatistics) -> Html {
    let modes: Vec<_> = statistics.modes.iter().filter(|mode| mode.best_score.is_some()).collect();
    if modes.iter().all(|mode| modes.len() == 1 && mode.mode != Mode::Sprint) {
        return Html::default();
    }
    html! {
        <table class="listing">
            <thead>
                <tr>
                    <th class="fill">{"Bests"}</th><th>{"Won"}</th><th>{"Time"}</th>
                    <th>{if kind == Kind::Merge { "Slides" } else { "Score" }}</th>
                </tr>
            </thead>
            <tbody>
                for mode in modes {
                    <tr>
                        <th scope="row" class="fill">{setting(mode.mode, mode.layout.as_deref())}</th>
                        <td>{mode.wins}</td><td>{time(mode.best_ms)}</td><td>{number(mode.best_score)}</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
