//! The count of slides, or of tiles left.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Setting new text is a large part of a frame, so the count follows the board by this much.
const LAG_MS: u32 = 110;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub number: usize,
    pub label: &'static str,
}

pub struct Count {
    due: Option<Timeout>,
}

impl Component for Count {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { due: None }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let link = context.link().clone();
        self.due.get_or_insert_with(|| Timeout::new(LAG_MS, move || link.send_message(())));
        false
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.due = None;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        html! { <p><b>{context.props().number}</b>{context.props().label}</p> }
    }
}
