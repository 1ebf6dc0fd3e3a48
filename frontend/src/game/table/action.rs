//! Everything that the table can be told, and what it does about each.

use frontend::{browser::document, coach_client::Advice, save::Save};
use shared::{Kind, api::GameRecord};
use yew::prelude::*;

use super::{Popup, Surroundings, Table, aids::Aid, commentary, lifecycle::Restart, opening::Obstacle};
use crate::input::ZOOMS;

#[derive(Clone)]
pub enum Action {
    /// A slide or a pair, as it is written.
    Play(String),
    Ask(Aid),
    Use(Aid),
    /// About the board of this number.
    Advised(u32, Option<Advice>),
    TogglePause,
    Zoom,
    Turn,
    Show(Option<Popup>),
    /// Finds the seat's game.
    Open,
    Restart(Restart),
    Opened(Result<Box<Save>, Obstacle>),
    End,
    /// The server's copy of the game has come.
    Heard(Box<GameRecord>),
    /// Carries on from another device's moves, or from this one's.
    Settle {
        theirs: bool,
    },
    WaitOver,
    Visibility,
    /// A save has been written, or time has run out. Every action looks for both, so this needs nothing more.
    Tick,
    /// The surroundings may have changed.
    Look,
    /// A move has been painted.
    Aftermath,
    /// Brings what is around the board up to date with it.
    Follow,
}

pub fn read_key(kind: Kind, key: &KeyboardEvent) -> Option<Action> {
    let action = match (&*key.key().to_ascii_lowercase(), kind) {
        ("u" | "z", _) => Action::Ask(Aid::Undo),
        ("h", _) => Action::Ask(Aid::Hint),
        ("c", _) => Action::Ask(Aid::Coach),
        // With Shift, because a stray shuffle cannot be taken back without Pro.
        ("s", Kind::Mahjong) if key.shift_key() => Action::Ask(Aid::Shuffle),
        ("p", _) => Action::TogglePause,
        ("n", _) => Action::Show(Some(Popup::Restart)),
        ("?", _) => Action::Show(Some(Popup::Help)),
        _ => return None,
    };
    (!key.repeat()).then_some(action)
}

impl Table {
    /// Returns whether to draw now.
    pub(super) fn act(&mut self, context: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Play(mv) => self.play(context, &mv),
            Action::Aftermath => {
                self.ask_coach(context);
                self.lag.go_on(context);
                return false;
            }
            Action::Follow => {
                self.ask_coach(context);
                self.lag.end();
            }
            Action::Ask(aid) => self.ask(context, aid),
            Action::Use(aid) => self.use_aid(context, aid),
            Action::Advised(board, advice) => {
                self.advised(context, board, advice);
                return !self.lag.is_on();
            }
            Action::TogglePause => self.pause(!self.paused),
            Action::Zoom => self.zoom = (self.zoom + 1) % ZOOMS.len(),
            Action::Turn => commentary::turn_board(),
            Action::Show(popup) => {
                self.surroundings = Surroundings::now();
                self.summary_delay = None;
                self.popup = popup;
            }
            Action::Open => {
                self.surroundings = Surroundings::now();
                self.open(context);
            }
            Action::Restart(how) => self.restart(context, how),
            Action::Opened(opened) => self.opened(context, opened),
            Action::End => self.end(context, 0),
            Action::Heard(record) => self.heard(context, *record),
            Action::Settle { theirs } => self.settle(context, theirs),
            Action::WaitOver => {
                self.obstacle = None;
                if self.sitting.is_none() {
                    self.open(context);
                }
            }
            Action::Visibility if document().hidden() => self.pause(true),
            Action::Visibility => self.compare_with_server(context),
            Action::Tick => return false,
            Action::Look => {
                let before = std::mem::replace(&mut self.surroundings, Surroundings::now());
                return before != self.surroundings && !self.lag.is_on();
            }
        }
        true
    }
}
