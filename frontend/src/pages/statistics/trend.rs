//! A plot of recent wins.

use frontend::{
    ui::{Plot, Point},
    wording::{clock, count},
};
use shared::{
    Kind, Mode,
    api::{GameRecord, GameResult, Outcome},
};
use yew::prelude::*;

use super::history::setting;
use crate::dates;

/// Slides to 67, or the time to clear. Layouts differ too much to share a plot, so it takes the one won most often.
pub fn trend(kind: Kind, newest_first: &[&GameRecord]) -> Html {
    let games = newest_first.iter().rev().filter(|game| game.game == kind);
    let wins: Vec<(&GameRecord, &GameResult)> = games
        .filter_map(|&game| Some((game, game.result.as_ref().filter(|result| result.outcome == Outcome::Won)?)))
        .collect();
    let on =
        |layout: Option<&str>| -> Vec<_> { wins.iter().filter(|(game, _)| game.layout.as_deref() == layout).collect() };
    let plotted = wins.iter().map(|(game, _)| on(game.layout.as_deref())).max_by_key(Vec::len).unwrap_or_default();
    let [(game, first), .., (_, last)] = plotted[..] else { return Html::default() };

    let (title, step) = match kind {
        Kind::Merge => ("Slides to 67".into(), 50),
        Kind::Mahjong => (format!("Time to clear {}", setting(Mode::Practice, game.layout.as_deref())), 60),
    };
    let written = |value: u32| if kind == Kind::Merge { value.to_string() } else { clock(value) };
    let value = |(game, result): &(&GameRecord, &GameResult)| match kind {
        Kind::Merge => result.score.unwrap_or(0),
        Kind::Mahjong => game.played_ms.map_or(result.seconds, |ms| (ms / 1000) as u32),
    };
    let top = plotted.iter().map(|win| value(win)).max().unwrap_or(0).max(1).next_multiple_of(step);
    let points = (0..).zip(&plotted).map(|(x, win)| Point {
        x,
        y: value(win).into(),
        label: format!("{}: {}", dates::moment(win.1.finished_at), written(value(win))),
    });
    let caption = format!("{title}, last {}", count(plotted.len() as u32, "win"));
    html! {
        <figure class="trend">
            <figcaption class="small">{&caption}</figcaption>
            <Plot description={format!("{caption}. The history lists each one.")} points={points.collect::<Vec<_>>()}
                top={i64::from(top)} y_labels={[0, top].map(written)}
                x_labels={[first, last].map(|result| dates::short_day(result.finished_at))} />
        </figure>
    }
}
