//! The moment after a move. Its own frame draws the board alone, and the rest of the table follows in two steps.

use std::{cell::RefCell, rc::Rc};

use frontend::browser::events::send_after;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Action, Table};

/// Once the move's frame is out, a decided game is ended and the coach is asked.
const AFTERMATH_MS: u32 = 30;
/// The count, the clock, the news and the tools are drawn just after a slide's results are laid down.
pub const FOLLOW_MS: u32 = 135;

/// Its clones share one timer, which is set for as long as the table is behind the board.
#[derive(Clone, Default)]
pub struct Lag(Rc<RefCell<Option<Timeout>>>);

impl Lag {
    pub fn is_on(&self) -> bool {
        self.0.borrow().is_some()
    }

    /// Fast play does not put the table off any further.
    pub fn begin(&self, context: &Context<Table>) {
        self.0.borrow_mut().get_or_insert_with(|| send_after(context, AFTERMATH_MS, Action::Aftermath));
    }

    pub fn go_on(&self, context: &Context<Table>) {
        self.0.replace(Some(send_after(context, FOLLOW_MS - AFTERMATH_MS, Action::Follow)));
    }

    pub fn end(&self) {
        self.0.take();
    }
}

impl PartialEq for Lag {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
