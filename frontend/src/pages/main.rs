//! Every page that a game does not need. The `game` binary loads this one when an address first calls for it.

mod account;
mod address;
mod dates;
mod developers;
mod files;
mod form;
mod layouts;
mod leaderboards;
mod past_board;
mod quests;
mod remote;
mod replay;
mod review;
mod rules;
mod settings;
mod statistics;

use frontend::{
    browser::{document, set_title},
    route::{Route, use_route},
    ui::link,
};
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use crate::account::{AccountPage, Door, EntryPage, GooglePage};

fn main() {
    console_error_panic_hook::set_once();
    yew::Renderer::<Pages>::with_root(document().get_element_by_id("pages").unwrap_throw()).render();
}

#[component]
fn Pages() -> Html {
    let entry = |door: Door| html! { <EntryPage key={door as u8} {door} /> };
    match use_route() {
        Route::Home | Route::Play(_) => Html::default(),
        Route::Rules(kind) => rules::rules(kind),
        Route::Settings => html! { <settings::SettingsPage /> },
        Route::Review(seed, layout) => html! { <review::ReviewPage {seed} {layout} /> },
        Route::Statistics => html! { <statistics::StatisticsPage /> },
        Route::Leaderboards => html! { <leaderboards::LeaderboardsPage /> },
        Route::Quests => html! { <quests::QuestsPage /> },
        Route::Account => html! { <AccountPage /> },
        Route::SignIn => entry(Door::SignIn),
        Route::SignUp => entry(Door::SignUp),
        Route::Recover => entry(Door::Recover),
        Route::Google => html! { <GooglePage /> },
        Route::Layouts => html! { <layouts::LayoutsPage /> },
        Route::Replay(id) => html! { <replay::ReplayPage key={id.clone()} id={id.clone()} /> },
        Route::Developers => html! { <developers::DevelopersPage /> },
        Route::NotFound => {
            message_page("Nothing here", "No page has this address.", link("button primary", "Go to the games", "/"))
        }
    }
}

/// A page that has one thing to say, and the ways on from there.
fn message_page(title: &str, text: &str, actions: Html) -> Html {
    set_title(title);
    html! { <div class="page narrow message"><h1>{title}</h1><p>{text}</p><div class="row">{actions}</div></div> }
}
