//! Small parts that several pages use.

mod dialog;
pub mod notice;
mod plot;
mod pro;

pub use dialog::Dialog;
pub use plot::{Plot, Point};
pub use pro::ProDialog;
use shared::Difficulty;
use yew::prelude::*;

use crate::{browser::host, settings::Settings};

/// One of the icons in `styles/icons.css`.
pub fn icon(name: &'static str) -> Html {
    html! { <span class="icon" data-icon={name} aria-hidden="true"></span> }
}

pub fn button(class: &'static str, label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{label.into()}</button> }
}

pub fn link(class: &'static str, label: impl Into<AttrValue>, address: impl Into<AttrValue>) -> Html {
    html! { <a {class} href={address.into()}>{label.into()}</a> }
}

pub fn paragraph(class: &'static str, text: impl Into<AttrValue>) -> Html {
    html! { <p {class}>{text.into()}</p> }
}

/// Terms and their meanings, side by side.
pub fn terms(rows: &[(&str, &str)]) -> Html {
    definitions("terms", rows)
}

/// A few large numbers, each over its label.
pub fn figures(rows: &[(&str, &str)]) -> Html {
    definitions("figures", rows)
}

fn definitions(class: &'static str, rows: &[(&str, &str)]) -> Html {
    html! { <dl {class}> for &(term, meaning) in rows { <div><dt>{term}</dt><dd>{meaning}</dd></div> } </dl> }
}

/// A row of buttons, of which one is chosen.
pub fn choices(name: &'static str, labels: &[&'static str], chosen: usize, on_choose: &Callback<usize>) -> Html {
    html! {
        <div class="choices" role="group" aria-label={name}>
            for (index, &label) in labels.iter().enumerate() {
                <button type="button" aria-pressed={if index == chosen { "true" } else { "false" }}
                    onclick={on_choose.reform(move |_| index)}>{label}</button>
            }
        </div>
    }
}

/// Sets how hard new practice deals of Mahjong are.
pub fn difficulty_choices(chosen: Option<Difficulty>) -> Html {
    const LEVELS: [Option<Difficulty>; 4] =
        [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)];
    let choose = Callback::from(|index: usize| Settings::change(|settings| settings.difficulty = LEVELS[index]));
    let chosen = LEVELS.iter().position(|level| *level == chosen).unwrap_or(0);
    choices("Difficulty of new deals", &["Any", "Easy", "Medium", "Hard"], chosen, &choose)
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: AttrValue,
    pub text: AttrValue,
}

/// Copies text. Where the browser refuses, it shows the text to be copied by hand.
#[component]
pub fn CopyButton(CopyProps { label, text }: &CopyProps) -> Html {
    let copied = use_state(|| None);
    let copy = {
        let (copied, text) = (copied.clone(), text.clone());
        Callback::from(move |_| {
            let (copied, text) = (copied.clone(), text.clone());
            wasm_bindgen_futures::spawn_local(async move { copied.set(Some(host::copy_text(&text).await.is_ok())) });
        })
    };
    match *copied {
        Some(false) => paragraph("copy-by-hand", text),
        Some(true) => button("button", "Copied", copy),
        None => button("button", label, copy),
    }
}
