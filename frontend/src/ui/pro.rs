//! The offer of Pro.

use serde::de::IgnoredAny;
use shared::api::{ProAccess, ProfileChange};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Dialog, button, paragraph, terms};
use crate::{net, today};

#[derive(PartialEq, Properties)]
pub struct ProProps {
    /// Told whether Pro is now on.
    pub on_close: Callback<bool>,
}

#[component]
pub fn ProDialog(ProProps { on_close }: &ProProps) -> Html {
    let problem = use_state(String::new);
    let switch_on = {
        let (problem, on_close) = (problem.clone(), on_close.clone());
        Callback::from(move |_| {
            let (problem, on_close) = (problem.clone(), on_close.clone());
            spawn_local(async move {
                let change = ProfileChange { pro: Some(true), ..ProfileChange::default() };
                let switched = net::send::<IgnoredAny>("PATCH", "/api/me", &change).await;
                match switched.and(today::refresh().await) {
                    Ok(_) => on_close.emit(true),
                    Err(failure) => problem.set(failure.to_string()),
                }
            });
        })
    };
    let granted = today::known().is_some_and(|today| today.pro_access == ProAccess::Granted);
    let cost = if granted {
        "On this site, whoever runs it gives Pro to players. Both games are complete without it."
    } else {
        "It is free, and there are no payments here. Both games are complete without it."
    };
    let extras = [
        ("Undo", "Take moves back, in both games."),
        ("Sprint", "Three minutes of Mahjong, with its own leaderboard."),
        ("Coach", "The best move, and whether a Mahjong board can still be won."),
        ("Elemental", "Tiles of Earth, Water, Fire and Air."),
    ];
    html! {
        <Dialog title="Tileflow Pro" on_close={on_close.reform(|()| false)}>
            {terms(&extras)}
            {paragraph("", cost)}
            <p class="warning" role="alert">{&*problem}</p>
            <div class="row">
                {button("button", if granted { "Back" } else { "Not now" }, on_close.reform(|_| false))}
                if !granted {
                    {button("button primary", "Switch Pro on", switch_on)}
                }
            </div>
        </Dialog>
    }
}
