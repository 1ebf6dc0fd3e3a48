//! The screen on which either game is played. One layer owns starting, saving, time and finishing for both.

mod action;
mod aids;
mod clock;
mod commentary;
mod dialogs;
mod kept;
mod lag;
mod lifecycle;
mod opening;
mod sitting;
mod summary;
mod tool;
mod view;

use std::cell::Cell;

use frontend::{
    browser::{
        events::{game_key, listen},
        is_upright, set_title,
        storage::{Storage, concerns},
    },
    outbox,
    route::Seat,
    save::{self, Save},
    settings::Settings,
    today,
    wording::game_name,
};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use shared::Kind;
use yew::prelude::*;

use self::{
    action::{Action, read_key},
    aids::{Aid, Coaching},
    lag::Lag,
    opening::Obstacle,
    sitting::Sitting,
};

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
    lag: Lag,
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
            self.coaching.board_changed();
            self.ask_coach(context);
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
            lag: Lag::default(),
            _listeners: listeners,
        };
        table.open(context);
        table
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let news = self.look(context);
        let is_move = matches!(action, Action::Play(_));
        let draw = self.act(context, action);
        *self.draw_all.get_mut() |= news || (draw && !is_move);
        draw || news
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.screen(context)
    }

    fn destroy(&mut self, context: &Context<Self>) {
        self.look(context);
        let Some(sitting) = &mut self.sitting else { return };
        sitting.store();
        // There is no end to the seats that links can name, so they keep only games worth coming back to.
        if matches!(self.seat, Seat::Deal(..) | Seat::Game(..)) && !sitting.save.in_progress() {
            Storage::Local.remove(&Save::key(&self.seat));
        }
    }
}
