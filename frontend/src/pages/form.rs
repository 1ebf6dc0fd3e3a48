//! Forms that call the API: one request at a time, with its failure shown in place.

use std::pin::Pin;

use frontend::net::Failure;
use shared::api::{NAME_LENGTH, PASSWORD_LENGTH};
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;
use web_sys::FormData;
use yew::prelude::*;

/// What was typed into a form.
pub struct Fields(FormData);

impl Fields {
    pub fn text(&self, name: &str) -> String {
        self.0.get(name).as_string().unwrap_or_default()
    }

    pub fn filled(&self, name: &str) -> Option<String> {
        Some(self.text(name)).filter(|text| !text.is_empty())
    }
}

pub type Job = Callback<Fields, Pin<Box<dyn Future<Output = Result<(), Failure>>>>>;

/// A form's work. Each run gets its own clone of `with`.
pub fn job<W, F>(with: W, run: impl Fn(W, Fields) -> F + 'static) -> Job
where
    W: Clone + 'static,
    F: Future<Output = Result<(), Failure>> + 'static,
{
    Callback::from(move |fields| Box::pin(run(with.clone(), fields)) as Pin<Box<dyn Future<Output = _>>>)
}

#[derive(PartialEq, Properties)]
pub struct FormProps {
    /// The words on the button.
    pub submit: AttrValue,
    #[prop_or("button primary")]
    pub class: &'static str,
    pub job: Job,
    /// The fields. With none, the form is a button that waits for its request.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Form(FormProps { submit, class, job, children }: &FormProps) -> Html {
    let (busy, problem) = (use_state(|| false), use_state(String::new));
    let onsubmit = {
        let (busy, problem, job) = (busy.clone(), problem.clone(), job.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            if *busy {
                return;
            }
            let work = job.emit(Fields(FormData::new_with_form(&event.target_unchecked_into()).unwrap_throw()));
            busy.set(true);
            problem.set(String::new());
            let (busy, problem) = (busy.clone(), problem.clone());
            spawn_local(async move {
                problem.set(work.await.err().map(|failure| failure.to_string()).unwrap_or_default());
                busy.set(false);
            });
        }
    };
    // A button that is really disabled would drop the keyboard's focus.
    html! {
        <form class="form" method="post" {onsubmit}>
            {children.clone()}
            <p class="warning" role="alert">{&*problem}</p>
            <button class={*class} aria-disabled={busy.then_some("true")}>{submit}</button>
        </form>
    }
}

pub fn email_field() -> Html {
    html! {
        <label class="field">
            {"Email"}<input name="email" type="email" autocomplete="username" autocapitalize="none" required=true />
        </label>
    }
}

pub fn name_field(current: Option<&str>) -> Html {
    html! {
        <div class="field">
            <label for="name">{"Name"}</label>
            <input id="name" name="name" autocomplete="nickname" dir="auto" required=true aria-describedby="name-help"
                ~defaultValue={current.unwrap_or_default().to_owned()} />
            <p id="name-help" class="small">
                {format!("Shown on the leaderboards. Up to {} characters, in any script.", NAME_LENGTH.end())}
            </p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PasswordProps {
    pub label: &'static str,
    pub name: &'static str,
    /// Whether the player is choosing it, so that a password manager offers to make one.
    #[prop_or_default]
    pub new: bool,
    #[prop_or(true)]
    pub required: bool,
}

#[component]
pub fn PasswordField(&PasswordProps { label, name, new, required }: &PasswordProps) -> Html {
    let shown = use_state(|| false);
    let toggle = {
        let shown = shown.clone();
        move |_| shown.set(!*shown)
    };
    html! {
        <div class="field password">
            <label for={name}>{label}</label>
            <input id={name} {name} type={if *shown { "text" } else { "password" }} {required}
                autocomplete={if new { "new-password" } else { "current-password" }} autocapitalize="none" spellcheck="false"
                minlength={new.then(|| PASSWORD_LENGTH.start().to_string())} aria-describedby={new.then_some("password-help")} />
            <button type="button" class="tool" onclick={toggle}>{if *shown { "Hide" } else { "Show" }}</button>
            if new {
                <p id="password-help" class="small">
                    {format!("{} to {} characters.", PASSWORD_LENGTH.start(), PASSWORD_LENGTH.end())}
                </p>
            }
        </div>
    }
}
