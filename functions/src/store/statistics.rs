//! Each player's totals, by game, mode and layout.

use serde::Deserialize;
use shared::{
    Kind, Mode,
    api::{GameStatistics, ModeStatistics, Statistics},
    score::sort_key,
};

use super::{
    Rows, Statement,
    results::{CREDITED, Counting},
    sql,
};
use crate::error::Result;

pub(super) fn add(counting: &Counting) -> Statement {
    let games = counting.games;
    sql!(
        "INSERT INTO statistics
         SELECT {CREDITED}, game, mode, coalesce(layout, ''), sum(outcome = 'won'), sum(outcome = 'lost'),
             sum(outcome = 'abandoned'), sum(progress), coalesce(sum(played_ms), 0),
             min(CASE WHEN outcome = 'won' THEN played_ms END), min(sort)
         FROM games WHERE {games} AND counted GROUP BY 1, 2, 3, 4
         ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses,
             abandoned = abandoned + excluded.abandoned, moves = moves + excluded.moves,
             played_ms = played_ms + excluded.played_ms,
             best_ms = coalesce(min(best_ms, excluded.best_ms), best_ms, excluded.best_ms),
             best_sort = coalesce(min(best_sort, excluded.best_sort), best_sort, excluded.best_sort)",
        counting.key,
        counting.heir,
    )
}

/// An expired game shows as abandoned, but may yet be finished, so it is counted here and not in the table.
pub fn of(player: &str, now: i64) -> Statement {
    sql!(
        "SELECT game, mode, nullif(layout, '') AS layout, sum(wins) AS wins, sum(losses) AS losses,
             sum(abandoned) AS abandoned, sum(moves) AS moves, sum(played_ms) AS played_ms, min(best_ms) AS best_ms,
             min(best_sort) AS best_sort
         FROM (
             SELECT game, mode, layout, wins, losses, abandoned, moves, played_ms, best_ms, best_sort
             FROM statistics WHERE player = ?1
             UNION ALL
             SELECT game, mode, coalesce(layout, ''), 0, 0, 1, 0, 0, NULL, NULL FROM games INDEXED BY games_unfinished
             WHERE player = ?1 AND finished_at IS NULL AND expires_at <= ?2 AND move_count > 0
         ) GROUP BY 1, 2, 3",
        player,
        now,
    )
}

#[derive(Deserialize)]
struct Row {
    game: Kind,
    mode: Mode,
    layout: Option<String>,
    wins: u32,
    losses: u32,
    abandoned: u32,
    moves: u64,
    played_ms: u64,
    best_ms: Option<u64>,
    best_sort: Option<i64>,
}

/// Reads the rows of `of`.
pub fn read(rows: &Rows) -> Result<Statistics> {
    let (merge, mahjong): (Vec<Row>, _) = rows.all()?.into_iter().partition(|row: &Row| row.game == Kind::Merge);
    Ok(Statistics { merge: total(Kind::Merge, merge), mahjong: total(Kind::Mahjong, mahjong) })
}

fn total(game: Kind, rows: Vec<Row>) -> GameStatistics {
    let score = |sort: Option<i64>| sort.map(|sort| sort_key(game, sort) as u32);
    let mode = |row: Row| ModeStatistics {
        mode: row.mode,
        layout: row.layout,
        wins: row.wins,
        losses: row.losses,
        abandoned: row.abandoned,
        moves: row.moves,
        seconds: row.played_ms / 1000,
        best_ms: row.best_ms,
        best_score: score(row.best_sort),
    };
    GameStatistics {
        wins: rows.iter().map(|row| row.wins).sum(),
        losses: rows.iter().map(|row| row.losses).sum(),
        abandoned: rows.iter().map(|row| row.abandoned).sum(),
        moves: rows.iter().map(|row| row.moves).sum(),
        seconds: rows.iter().map(|row| row.played_ms).sum::<u64>() / 1000,
        best_ms: rows.iter().filter_map(|row| row.best_ms).min(),
        best_score: score(rows.iter().filter(|row| row.mode != Mode::Sprint).filter_map(|row| row.best_sort).min()),
        modes: rows.into_iter().map(mode).collect(),
    }
}
