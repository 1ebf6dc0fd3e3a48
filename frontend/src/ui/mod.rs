//! Small parts that several pages use.

mod dialog;
pub mod notice;
mod plot;
mod pro;

pub use dialog::Dialog;
pub use plot::{Plot, Point};
pub use pro::ProDialog;
use yew::prelude::*;

use crate::browser::host;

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
