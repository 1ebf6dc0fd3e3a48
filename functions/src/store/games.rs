//! Games, from their start to their expiry.

use serde::Deserialize;
use shared::{
    Date, Difficulty, Kind, Mode, RULES, Replay, Seed,
    api::{GameRecord, GameResult, GameStatus, Outcome, UnrankedReason},
    calendar::DAY,
    mahjong::layouts,
};

use super::{Statement, flag, players::SHOWN, sql};
use crate::{
    error::{ApiError, Result},
    session::Session,
};

const MAX_OPEN: u32 = 20;
const OPEN_FOR: i64 = 7 * DAY;
/// How long after it expires a game can still be finished.
pub const GRACE: i64 = 30 * DAY;

/// Every column of a `GameRow` but the moves and the name.
const SUMMARY: &str = "number, games.id, player, game, mode, rules, seed, layout, difficulty, started_at, \
    expires_at, assisted, move_count, played_ms, finished_at, outcome, score, seconds, ranked, unranked_reason";

/// The games of player `?1` that are open at time `?2`.
const OPEN: &str = "games INDEXED BY games_unfinished WHERE player = ?1 AND finished_at IS NULL AND expires_at > ?2";

#[derive(Deserialize)]
pub struct GameRow {
    number: i64,
    pub id: String,
    pub player: String,
    pub game: Kind,
    pub mode: Mode,
    rules: u32,
    seed: Seed,
    pub layout: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub started_at: i64,
    pub expires_at: i64,
    #[serde(deserialize_with = "flag")]
    assisted: bool,
    pub move_count: u32,
    played_ms: Option<u64>,
    pub finished_at: Option<i64>,
    outcome: Option<Outcome>,
    score: Option<u32>,
    seconds: u32,
    #[serde(deserialize_with = "flag")]
    ranked: bool,
    unranked_reason: Option<UnrankedReason>,
    moves: Option<String>,
    name: Option<String>,
}

impl GameRow {
    pub fn date(&self) -> Date {
        Date::of(self.started_at)
    }

    pub fn moves(&self) -> &str {
        self.moves.as_deref().unwrap_or_default()
    }

    /// Plays `moves` on this game's setup.
    pub fn replay(&self, moves: &str) -> Result<Replay> {
        let unknown = || ApiError::internal("a stored game has a layout that this release lacks");
        let layout = self.layout.as_deref().map(|id| layouts::by_id(id).ok_or_else(unknown)).transpose()?;
        Ok(Replay::new(self.game, self.seed, layout, moves)?)
    }

    pub fn status(&self, now: i64) -> GameStatus {
        match self.finished_at {
            Some(_) => GameStatus::Finished,
            None if self.expires_at <= now => GameStatus::Expired,
            None => GameStatus::Open,
        }
    }

    pub fn result(&self, now: i64) -> Option<GameResult> {
        let left_with_moves = self.status(now) == GameStatus::Expired && self.move_count > 0;
        Some(GameResult {
            finished_at: self.finished_at.or(left_with_moves.then_some(self.expires_at))?,
            outcome: self.outcome.unwrap_or(Outcome::Abandoned),
            score: self.score,
            seconds: self.seconds,
            move_count: self.move_count,
            assisted: self.assisted,
            ranked: self.ranked,
            unranked_reason: self.unranked_reason,
            date: self.date(),
        })
    }

    pub fn into_record(self, mine: bool, now: i64) -> GameRecord {
        GameRecord {
            date: self.date(),
            status: self.status(now),
            result: self.result(now),
            id: self.id,
            game: self.game,
            mode: self.mode,
            rules: self.rules,
            seed: self.seed,
            layout: self.layout,
            difficulty: self.difficulty,
            started_at: self.started_at,
            now,
            assisted: self.assisted,
            move_count: self.move_count,
            played_ms: self.played_ms,
            moves: self.moves,
            mine,
            name: self.name,
        }
    }

    pub fn place(&self) -> Place {
        Place { started_at: self.started_at, number: self.number }
    }
}

pub fn by_id(id: &str) -> Statement {
    sql!(
        "SELECT {SUMMARY}, moves, CASE WHEN {SHOWN} THEN name END AS name
         FROM games JOIN players ON players.id = player WHERE games.id = ?1",
        id
    )
}

pub struct NewGame<'a> {
    pub id: &'a str,
    pub session: &'a Session,
    pub game: Kind,
    pub mode: Mode,
    pub seed: Seed,
    pub layout: Option<&'a str>,
    pub difficulty: Option<Difficulty>,
}

/// Adds the game, if the session may and neither its id nor an open attempt at that daily exists. Then expires any
/// surplus, and selects whichever game it is.
pub fn start(new: &NewGame, now: i64) -> [Statement; 3] {
    let date = Date::of(now);
    // The attempts at the daily of game `?3` on date `?4`. There are none unless mode `?5` is daily.
    const ATTEMPT: &str = "?5 = 'daily' AND mode = 'daily' AND game = ?3 AND date = ?4";
    let insert = sql!(
        "INSERT INTO games
             (player, started_at, game, date, mode, id, week, expires_at, rules, seed, layout, difficulty, assisted)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12,
             EXISTS (SELECT 1 FROM games WHERE player = ?1 AND {ATTEMPT})
         FROM players WHERE id = ?1 AND epoch = ?13 AND (pro OR ?5 != 'sprint')
             AND NOT EXISTS (SELECT 1 FROM {OPEN} AND {ATTEMPT})
         ON CONFLICT (id) DO NOTHING",
        new.session.player_id,
        now,
        new.game,
        date,
        new.mode,
        new.id,
        date.monday(),
        now + OPEN_FOR,
        RULES,
        new.seed,
        new.layout,
        new.difficulty,
        new.session.epoch,
    );
    let expire = sql!(
        "UPDATE games SET expires_at = ?2
         WHERE number IN (SELECT number FROM {OPEN} ORDER BY expires_at DESC, number DESC LIMIT -1 OFFSET {MAX_OPEN})",
        new.session.player_id,
        now,
    );
    let select = sql!(
        "SELECT {SUMMARY}, moves FROM games WHERE number = coalesce(
             (SELECT number FROM games WHERE id = ?6), (SELECT max(number) FROM {OPEN} AND {ATTEMPT}))",
        new.session.player_id,
        now,
        new.game,
        date,
        new.mode,
        new.id,
    );
    [insert, expire, select]
}

/// Writes only over the save that was read. Saves only ever grow, so their length tells them apart.
pub fn save(read: &GameRow, replay: &Replay, played_ms: Option<u64>) -> Statement {
    let tally = replay.tally();
    sql!(
        "UPDATE games SET moves = ?3, move_count = ?4, assisted = assisted OR ?5, played_ms = coalesce(?6, played_ms)
         WHERE id = ?1 AND move_count = ?2 AND finished_at IS NULL",
        read.id,
        read.move_count,
        replay.notation(),
        tally.move_count,
        tally.assisted,
        played_ms,
    )
}

/// The newest open game of each game and mode.
pub fn newest_open(player: &str, now: i64) -> Statement {
    sql!("SELECT {SUMMARY}, max(started_at) FROM {OPEN} GROUP BY game, mode", player, now)
}

/// For each daily of the date: the win that counted, or else the latest finished attempt with moves.
pub fn daily_results(player: &str, date: Date) -> Statement {
    sql!(
        "SELECT {SUMMARY}, max(CASE WHEN outcome = 'won' AND counted THEN 1e18 ELSE finished_at END) FROM games
         WHERE player = ?1 AND date = ?2 AND mode = 'daily' AND finished_at IS NOT NULL AND move_count > 0
         GROUP BY game",
        player,
        date,
    )
}

/// A game's place in its player's history.
#[derive(Clone, Copy)]
pub struct Place {
    pub started_at: i64,
    pub number: i64,
}

#[derive(Default)]
pub struct Filter {
    pub status: Option<GameStatus>,
    pub game: Option<Kind>,
    pub mode: Option<Mode>,
    pub with_moves: bool,
}

/// Newest first.
pub fn history(player: &str, filter: &Filter, before: Place, limit: usize, now: i64) -> Statement {
    let moves = if filter.with_moves { ", moves" } else { "" };
    let source = match filter.status {
        None => "games WHERE player = ?1",
        Some(GameStatus::Open) => OPEN,
        Some(GameStatus::Expired) => {
            "games INDEXED BY games_unfinished WHERE player = ?1 AND finished_at IS NULL AND expires_at <= ?2"
        }
        Some(GameStatus::Finished) => {
            "games WHERE player = ?1 AND (finished_at IS NOT NULL OR expires_at <= ?2 AND move_count > 0)"
        }
    };
    sql!(
        "SELECT {SUMMARY}{moves} FROM {source}
         AND (date, started_at, number) < (?3, ?4, ?5) AND game = coalesce(?6, game) AND mode = coalesce(?7, mode)
         ORDER BY date DESC, started_at DESC, number DESC LIMIT ?8",
        player,
        now,
        Date::of(before.started_at),
        before.started_at,
        before.number,
        filter.game,
        filter.mode,
        limit as u32,
    )
}
