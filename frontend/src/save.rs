//! Games kept on the device: a setup and its moves, one for each seat.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use shared::{
    Date, Kind, Mode, RULES, Replay, Seed,
    api::{GameRecord, GameResult, GameStatus},
    mahjong::layouts::TURTLE,
};

use crate::{
    browser::storage::{self, Storage},
    library,
    route::Seat,
    wording::mode_name,
};

pub const PREFIX: &str = "save.";
const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    rules: u32,
    pub game: Kind,
    pub mode: Mode,
    pub seed: Seed,
    pub layout: String,
    pub moves: String,
    /// Without pauses.
    pub played_ms: i64,
    /// A game without one is not counted.
    pub ticket: Option<Ticket>,
    /// No more moves are taken. The result is the ticket's, or is waiting in the outbox.
    pub ended: bool,
}

/// The server's side of a game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub id: String,
    pub date: Date,
    /// By the server's clock.
    pub started_at: i64,
    /// Whether the server holds it assisted, whatever the moves.
    pub assisted: bool,
    /// How many characters of the moves the server has.
    pub sent: usize,
    /// Another device's moves, which the player chose not to carry on from.
    pub passed_over: Option<String>,
    pub result: Option<GameResult>,
}

impl Save {
    pub fn uncounted(game: Kind, seed: Seed, layout: &str) -> Self {
        let (mode, layout, moves) = (Mode::Practice, layout.into(), String::new());
        Self {
            version: VERSION,
            rules: RULES,
            game,
            mode,
            seed,
            layout,
            moves,
            played_ms: 0,
            ticket: None,
            ended: false,
        }
    }

    /// The key in storage of a seat, or of its address.
    pub fn key(seat: &dyn Display) -> String {
        format!("{PREFIX}{seat}")
    }

    pub fn load(seat: &Seat) -> Option<Self> {
        Storage::Local.get(&Self::key(seat))
    }

    /// Every save on the device, with its seat's address.
    pub fn all() -> Vec<(String, Self)> {
        let load = |key: String| Some((key[PREFIX.len()..].into(), Storage::Local.get(&key)?));
        storage::keys(PREFIX).into_iter().filter_map(load).collect()
    }

    /// Changes each save of the game with this id, as it stands now.
    pub fn amend(id: &str, change: &dyn Fn(&mut Ticket)) {
        for (address, mut save) in Self::all() {
            if let Some(ticket) = save.ticket.as_mut().filter(|ticket| ticket.id == id) {
                change(ticket);
                Storage::Local.set(&Self::key(&address), &save);
            }
        }
    }

    /// `None` if the save is damaged, from a later release, or on a layout that is gone.
    pub fn replay(&self) -> Option<Replay> {
        let layout = if self.game == Kind::Mahjong { Some(library::find(&self.layout)?) } else { None };
        let known = self.version == VERSION && self.rules == RULES;
        Replay::new(self.game, self.seed, layout, &self.moves).ok().filter(|_| known)
    }

    /// Which game this is, beyond its name: `Daily of 2027-01-02`, or `Turtle, not counted`.
    pub fn caption(&self, game: &Replay) -> String {
        let name = match game {
            Replay::Mahjong(game) if self.mode == Mode::Practice => game.position().layout().name(),
            _ => mode_name(self.mode),
        };
        match &self.ticket {
            Some(ticket) if self.mode == Mode::Daily => format!("Daily of {}", ticket.date),
            Some(_) => name.into(),
            None => format!("{name}, not counted"),
        }
    }

    pub fn id(&self) -> Option<&str> {
        Some(&self.ticket.as_ref()?.id)
    }

    pub fn in_progress(&self) -> bool {
        !self.ended && !self.moves.is_empty()
    }
}

impl From<GameRecord> for Save {
    fn from(record: GameRecord) -> Self {
        let GameRecord { id, date, started_at, assisted, .. } = record;
        let moves = record.moves.unwrap_or_default();
        let ended = record.status == GameStatus::Finished;
        let result = record.result.filter(|_| ended);
        // A game that was saved without its time is taken to have had no pause.
        let saved_ms = record.played_ms.map_or(record.now - started_at, |ms| ms as i64);
        let played_ms = result.as_ref().map_or(saved_ms, |result| i64::from(result.seconds) * 1000);
        Self {
            rules: record.rules,
            mode: record.mode,
            played_ms: if moves.is_empty() { 0 } else { played_ms },
            ticket: Some(Ticket { id, date, started_at, assisted, sent: moves.len(), passed_over: None, result }),
            moves,
            ended,
            ..Self::uncounted(record.game, record.seed, record.layout.as_deref().unwrap_or(TURTLE))
        }
    }
}
