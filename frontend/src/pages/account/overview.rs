//! The account page.

use frontend::{
    browser::set_title,
    today,
    ui::{button, link, notice, paragraph},
};
use shared::api::{Player, ProAccess, ProfileChange, Today};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    change_profile,
    dialogs::{Task, TaskDialog, sign_out},
    export::export,
    use_fresh_today,
};
use crate::form::{Form, job};

#[component]
pub fn AccountPage() -> Html {
    set_title("Account");
    let remote = use_fresh_today();
    let task = use_state(|| None::<Task>);
    let begin = |label, class, chosen| {
        let task = task.clone();
        button(class, label, (move |_| task.set(Some(chosen))).into())
    };
    let on_close = {
        let task = task.clone();
        move |()| task.set(None)
    };
    let body = match today::known() {
        None => remote.view(|_| Html::default()),
        Some(today) => html! {
            <>
                if remote.failure().is_some() {
                    {paragraph("note", "Tileflow cannot be reached just now, so this may be out of date.")}
                }
                if let Some(account) = today.player.as_ref().filter(|player| !player.guest) {
                    {profile(account, &begin)}
                    {signing_in(account, today.google, &begin)}
                } else {
                    {invitation(today.player.is_some())}
                }
                <section class="card">{pro(&today, &begin)}</section>
                if today.player.is_some() {
                    {data(&begin)}
                }
                if let Some(task) = *task {
                    <TaskDialog {task} player={today.player} {on_close} />
                }
            </>
        },
    };
    html! { <div class="page account"><h1>{"Account"}</h1>{body}</div> }
}

/// Makes the button, of a label and a class, that opens a task's dialog.
type Begin<'a> = &'a dyn Fn(&'static str, &'static str, Task) -> Html;

fn setting(label: &'static str, detail: impl Into<Html>, control: Html) -> Html {
    html! { <div class="setting"><p>{label}<span class="small">{detail.into()}</span></p>{control}</div> }
}

fn invitation(guest: bool) -> Html {
    html! {
        <section class="card">
            <h2>{if guest { "You are playing as a guest" } else { "You are not signed in" }}</h2>
            {paragraph("soft", "Both games are complete without an account. A free one keeps your games on every device, \
                and opens the leaderboards and quests.")}
            <div class="row">
                {link("button primary", "Sign up", "/account/sign-up")}{link("button", "Sign in", "/account/sign-in")}
            </div>
        </section>
    }
}

fn profile(player: &Player, begin: Begin) -> Html {
    let onchange = |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let listed = input.checked();
        spawn_local(async move {
            if let Err(failure) =
                change_profile(ProfileChange { listed: Some(listed), ..ProfileChange::default() }).await
            {
                input.set_checked(!listed);
                notice::show(&format!("That was not saved. {failure}"));
            }
        });
    };
    let listing = match player {
        Player { struck: true, .. } => "Whoever runs this site has taken you off them.",
        Player { needs_name: true, .. } => "You appear once you have a name.",
        _ => "Others see your name, scores and replays.",
    };
    html! {
        <section class="card">
            <h2>{"Profile"}</h2>
            {match &player.name {
                Some(name) => setting("Name", html! { <bdi>{name}</bdi> }, begin("Change name", "button", Task::Rename)),
                None => setting("Name", "None yet.", begin("Pick a name", "button primary", Task::Rename)),
            }}
            <label class="switch">
                <span>{"Show me on the leaderboards"}<span class="small">{listing}</span></span>
                <input type="checkbox" checked={player.listed} {onchange} />
            </label>
        </section>
    }
}

fn signing_in(player: &Player, google_offered: bool, begin: Begin) -> Html {
    html! {
        <section class="card">
            <h2>{"Signing in"}</h2>
            if let Some(email) = &player.email {
                {setting("Email", email.clone(), Html::default())}
                if player.has_password {
                    {setting("Password", "", begin("Change password", "button", Task::Password))}
                } else {
                    {setting("Password", "None yet.", begin("Set a password", "button", Task::Password))}
                }
            }
            if player.google {
                {setting("Google", "Linked.", Html::default())}
            } else if google_offered {
                {setting("Google", "Not linked.", begin("Link Google", "button", Task::LinkGoogle))}
            }
            <div class="row sign-out">
                <Form submit="Sign out" class="button" job={job((), |(), _| sign_out(false))} />
                {begin("Sign out everywhere", "button", Task::SignOutEverywhere)}
            </div>
        </section>
    }
}

fn pro(today: &Today, begin: Begin) -> Html {
    if !today.player.as_ref().is_some_and(|player| player.pro) {
        return setting("Pro", "Undo, sprint, the coach and Elemental tiles.", begin("About Pro", "button", Task::Pro));
    }
    let off = job((), |(), _| change_profile(ProfileChange { pro: Some(false), ..ProfileChange::default() }));
    let control = html! {
        if today.pro_access == ProAccess::Open {
            <Form submit="Switch Pro off" class="button" job={off} />
        }
    };
    setting("Pro is on", "Undo, sprint, the coach and Elemental tiles.", control)
}

fn data(begin: Begin) -> Html {
    let download = html! { <Form submit="Export" class="button" job={job((), |(), _| export())} /> };
    let programs = html! { <>{"For programs that use "}{link("", "the API", "/developers")}{"."}</> };
    html! {
        <section class="card">
            <h2>{"Your data"}</h2>
            {setting("API token", programs, begin("Get a token", "button", Task::Token))}
            {setting("A copy of everything", "One JSON file.", download)}
            {setting("Delete everything", "It cannot be undone.", begin("Delete…", "button danger", Task::Delete))}
        </section>
    }
}
