//! Times on the screen. They are read from the clock, never counted in ticks, so a sleeping tab cannot lose any.

use frontend::{
    browser::{events::send_after, now},
    ui::paragraph,
    wording,
};
use gloo_timers::callback::Timeout;
use shared::score::SPRINT_SECONDS;
use yew::prelude::*;

use super::lag::{FOLLOW_MS, Lag};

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
    /// How long it is until the dial shows another second, if it ever will.
    fn ms_to_next(self) -> Option<u32> {
        let ms = match self {
            Self::Elapsed(Reading::Since(start)) | Self::Sprint(Reading::Since(start)) | Self::Wait(start) => {
                now() - start
            }
            _ => return None,
        };
        Some(1000 - ms.rem_euclid(1000) as u32)
    }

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
    /// A tick waits for it, so as not to share a move's frame.
    #[prop_or_default]
    pub lag: Lag,
}

pub struct Clock {
    _tick: Option<Timeout>,
}

impl Clock {
    /// Sets the next tick. This comes before the drawing, so that no second can turn unseen between the two.
    fn wound(context: &Context<Self>) -> Self {
        let Props { dial, on_zero, .. } = context.props();
        let next = dial.ms_to_next();
        if !matches!(dial, Dial::Elapsed(_)) && dial.seconds() == 0 {
            on_zero.emit(());
            return Self { _tick: None };
        }
        Self { _tick: next.map(|ms| send_after(context, ms, ())) }
    }
}

impl Component for Clock {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self::wound(context)
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        if context.props().lag.is_on() {
            self._tick = Some(send_after(context, FOLLOW_MS, ()));
            return false;
        }
        *self = Self::wound(context);
        true
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        *self = Self::wound(context);
        true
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
