//! A part of the screen that stays as it is until it is given something new.

use yew::prelude::*;

#[derive(Properties)]
pub struct Props {
    pub fresh: Option<Html>,
}

// Comparing two drawings would cost as much as making one.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.fresh.is_none() && other.fresh.is_none()
    }
}

pub struct Kept;

impl Component for Kept {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        context.props().fresh.is_some()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().fresh.clone().unwrap_or_default()
    }
}
