//! The screen on which either game is played. One layer owns starting, saving, time and finishing for both.

mod aids;
mod clock;
mod commentary;
mod dialogs;
mod kept;
mod lifecycle;
mod opening;
mod sitting;
mod summary;
mod tool;
mod view;

use std::cell::Cell;

use frontend::{
    browser::{
        document,
        events::{game_key, listen, send_after},
        is_upright, set_title,
        storage::{Storage, concerns},
    },
    coach_client::Advice,
    outbox,
    route::Seat,
    save::{self, Save},
    settings::Settings,
    today,
    wording::game_name,
};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use shared::{Kind, api::GameRecord};
use yew::prelude::*;

use self::{
    aids::{Aid, Coaching},
    lifecycle::Restart,
    opening::Obstacle,
    sitting::Sitting,
};
use crate::input::{ZOOMS, slide_key};

/// A move's own frame draws the board alone. The count, the news and the tools follow this much later, just after
/// a slide's results are laid down.
const FOLLOW_MS: u32 = 135;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: Seat,
}

#[derive(Clone)]
pub enum Popup {
    Help,
    Restart,
    /// With the aid that was asked for, if one was.
    Pro(Option<Aid>),
    /// Before the first aid in a ranked game.
    Assisted(Aid),
    /// The same game, as another device played it.
    Diverged(Box<Save>),
    Summary,
}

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
    /// Brings what is around the board up to date with it.
    Follow,
}

pub struct Table {
    seat: Seat,
    sitting: Option<Sitting>,
    /// Why the last start failed.
    obstacle: Option<Obstacle>,
    /// Whether a start is under way.
    starting: bool,
    popup: Option<Popup>,
    paused: bool,
    /// One of `ZOOMS`, by its index.
    zoom: usize,
    coaching: Coaching,
    surroundings: Surroundings,
    /// Lets the last move be seen before the summary covers it.
    summary_delay: Option<Timeout>,
    /// Whether the next drawing takes in what is around the board.
    draw_all: Cell<bool>,
    follow: Option<Timeout>,
    _listeners: [EventListener; 4],
}

/// What the table shows that is not its own.
#[derive(PartialEq)]
struct Surroundings {
    settings: Settings,
    pro: bool,
    guest: bool,
    waiting_results: usize,
    upright: bool,
}

impl Surroundings {
    fn elemental(&self) -> bool {
        self.settings.elemental && self.pro
    }

    fn now() -> Self {
        let player = today::player();
        Self {
            settings: Settings::load(),
            pro: player.as_ref().is_some_and(|player| player.pro),
            guest: player.is_none_or(|player| player.guest),
            waiting_results: outbox::len(),
            upright: is_upright(),
        }
    }
}

fn read_key(kind: Kind, key: &KeyboardEvent) -> Option<Action> {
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
    let slides = kind == Kind::Merge && slide_key(key).is_some();
    (!key.repeat() && !slides).then_some(action)
}

impl Table {
    fn is_introducing(&self) -> bool {
        self.seat.kind() == Kind::Merge && !self.surroundings.settings.introduced && self.sitting.is_none()
    }

    fn pause(&mut self, paused: bool) {
        if let Some(sitting) = self.sitting.as_mut().filter(|sitting| !sitting.save.ended) {
            sitting.run(!paused);
            sitting.store();
            self.paused = paused;
        }
    }

    /// Takes in what happened outside the table. Returns whether there is anything new to draw.
    fn look(&mut self, context: &Context<Self>) -> bool {
        let Some(sitting) = &mut self.sitting else { return false };
        let was_ended = sitting.save.ended;
        let written = sitting.catch_up();
        if written.is_some() && sitting.save.ended != was_ended {
            self.popup = sitting.save.ended.then_some(Popup::Summary);
            self.paused = false;
            sitting.run(true);
        }
        if written == Some(true) {
            self.board_changed(context);
        }
        self.end_if_decided(context) || written.is_some()
    }
}

impl Component for Table {
    type Message = Action;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let seat = context.props().seat.clone();
        set_title(game_name(seat.kind()));
        let (kind, link) = (seat.kind(), context.link().clone());
        let on = |name, action: Action| {
            let link = context.link().clone();
            listen(name, move |_: &Event| link.send_message(action.clone()))
        };
        let listeners = [
            listen("storage", {
                let link = context.link().clone();
                move |event: &Event| {
                    link.send_message(if concerns(event, save::PREFIX) { Action::Tick } else { Action::Look })
                }
            }),
            on("resize", Action::Look),
            on("visibilitychange", Action::Visibility),
            listen("keydown", move |event: &Event| {
                if let Some(action) = game_key(event, |key| read_key(kind, key)) {
                    link.send_message(action);
                }
            }),
        ];
        let mut table = Self {
            seat,
            sitting: None,
            obstacle: None,
            starting: false,
            popup: None,
            paused: false,
            zoom: 0,
            coaching: Coaching::default(),
            surroundings: Surroundings::now(),
            summary_delay: None,
            draw_all: Cell::new(true),
            follow: None,
            _listeners: listeners,
        };
        table.open(context);
        table
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let news = self.look(context);
        *self.draw_all.get_mut() |= news || !matches!(action, Action::Play(_));
        match action {
            Action::Play(mv) => {
                self.play(context, &mv);
                self.follow.get_or_insert_with(|| send_after(context, FOLLOW_MS, Action::Follow));
            }
            Action::Follow => self.follow = None,
            Action::Ask(aid) => self.ask(context, aid),
            Action::Use(aid) => self.use_aid(context, aid),
            Action::Advised(board, advice) => self.advised(context, board, advice),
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
            Action::Tick => return news,
            Action::Look => {
                let before = std::mem::replace(&mut self.surroundings, Surroundings::now());
                return news || before != self.surroundings;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.screen(context)
    }

    fn destroy(&mut self, _: &Context<Self>) {
        let Some(sitting) = &mut self.sitting else { return };
        sitting.catch_up();
        sitting.store();
        // There is no end to the seats that links can name, so they keep only games worth coming back to.
        if matches!(self.seat, Seat::Deal(..) | Seat::Game(..)) && !sitting.save.in_progress() {
            Storage::Local.remove(&Save::key(&self.seat));
        }
    }
}
