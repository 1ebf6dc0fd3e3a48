//! Choosing a layout to begin from, and a file to save.

use client::editor::Drawing;
use frontend::{
    app, text,
    ui::{Dialog, button, paragraph},
};
use shared::{
    LayoutId,
    mahjong::{Draft, Layout, export, layouts},
};
use yew::prelude::*;

use super::Message;
use crate::{
    files::download,
    layouts::{is_upright, own_layouts, thumbnail::thumbnail},
    own_words::own_words,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Asked {
    Open,
    Save,
}

pub fn open(send: &Callback<Message>, close: &Callback<()>) -> Html {
    let site = app::state();
    let opening = |drawing: Drawing| {
        let (send, close) = (send.clone(), close.clone());
        Callback::from(move |_| {
            close.emit(());
            send.emit(Message::Open(drawing.clone()));
        })
    };
    let own = own_layouts(&site).into_iter().map(|(id, _)| id).chain(site.store().visiting_layouts());
    let choice = |id: LayoutId| {
        let (layout, name) = (layouts::by_id(id.as_str())?, text::layout(&site, &id));
        let shown = if site.store().layout_name(&id).is_some() { own_words(&name) } else { name.clone().into() };
        Some(html! {
            <li>
                <button type="button" class="choice" onclick={opening(Drawing::of(layout.places(), name))}>
                    {thumbnail(layout.places())}<span class="name">{shown}</span>
                </button>
            </li>
        })
    };
    html! {
        <Dialog title={text::editor_open()} on_close={close}>
            {paragraph("soft", text::editor_open_about())}
            {button("button", text::editor_blank(), opening(Drawing::blank(is_upright())))}
            <ul class="gallery compact">{for own.chain(layouts::all().map(|(id, _)| LayoutId::new(id))).filter_map(choice)}</ul>
        </Dialog>
    }
}

pub fn save(layout: &Layout, name: &str, close: &Callback<()>) -> Html {
    let Ok(layout) = Draft::new(name, layout.places().to_vec()).into_layout() else { return Html::default() };
    // Nothing that a browser would change, since the `.desktop` file names the other.
    let stem = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
    let file = |label: String, extension: &str, text: String| {
        let name = format!("{stem}.{extension}");
        button("button", label, Callback::from(move |_| download(&name, &text)))
    };
    html! {
        <Dialog title={text::editor_save()} on_close={close}>
            {paragraph("soft", text::editor_save_about())}
            {file(text::editor_save_mah(), "mah", export::mah(&layout))}
            {file(text::editor_save_kmahjongg(), "layout", export::kmahjongg(&layout))}
            {file(text::editor_save_desktop(), "desktop", export::kmahjongg_desktop(&layout, &format!("{stem}.layout")))}
        </Dialog>
    }
}
