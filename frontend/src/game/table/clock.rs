//! Times on the screen. They are read from the clock, never counted in ticks, so a sleeping tab cannot lose any.

use frontend::{browser::now, ui::paragraph, wording};
use gloo_timers::callback::Interval;
use shared::score::SPRINT_SECONDS;
use yew::prelude::*;

const URGENT_SECONDS: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Stopped(i64),
    /// Running from this time on the device's clock.
    Since(i64),
}

impl Reading {
    pub fn ms(self) -> i64 {
        match self {
            Self::Stopped(ms) => ms,
            Self::Since(start) => (now() - start).max(0),
        }
    }

    pub fn seconds(self) -> u32 {
        (self.ms() / 1000) as u32
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dial {
    Elapsed(Reading),
    Sprint(Reading),
    /// A rate limit, which lifts at this time.
    Wait(i64),
}

impl Dial {
    fn seconds(self) -> u32 {
        match self {
            Self::Elapsed(reading) => reading.seconds(),
            Self::Sprint(reading) => SPRINT_SECONDS.saturating_sub(reading.seconds()),
            Self::Wait(until) => (((until - now()).max(0) + 999) / 1000) as u32,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dial: Dial,
    /// Called when a countdown reaches zero.
    pub on_zero: Callback<()>,
}

pub struct Clock {
    shown: u32,
    _ticks: Interval,
}

impl Component for Clock {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self { shown: u32::MAX, _ticks: Interval::new(200, move || link.send_message(())) }
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        let Props { dial, on_zero } = context.props();
        let changed = std::mem::replace(&mut self.shown, dial.seconds()) != self.shown;
        if changed && self.shown == 0 && !matches!(dial, Dial::Elapsed(_)) {
            on_zero.emit(());
        }
        changed
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let dial = context.props().dial;
        let seconds = dial.seconds();
        if let Dial::Wait(_) = dial {
            let wait = if seconds < 60 { format!("{seconds} s") } else { wording::clock(seconds) };
            return paragraph("warning", format!("That was a lot of new games. You can start another in {wait}."));
        }
        let urgent = matches!(dial, Dial::Sprint(_)) && seconds < URGENT_SECONDS;
        html! { <b role="timer" class={urgent.then_some("warning")}>{wording::clock(seconds)}</b> }
    }
}
