//! What a drawing comes to: whether it can be played, and what can be done with it.

use std::sync::Arc;

use client::{Event, editor::Drawing, route::GameAddress};
use frontend::{
    app::{self, address},
    browser::host,
    text,
    ui::{CopyButton, button, row},
};
use shared::{
    Puzzle, coach,
    mahjong::{Layout, LayoutError, MAX_NAME_CHARS, code, tidy_name},
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    Message,
    dialogs::{self, Asked},
};
use crate::layouts::{keep, thumbnail::thumbnail};

#[derive(PartialEq, Properties)]
pub struct OutcomeProps {
    pub drawing: Drawing,
    pub send: Callback<Message>,
}

/// How hard a layout is, in a sentence. It takes a few milliseconds.
pub fn difficulty(layout: &Arc<Layout>) -> String {
    text::editor_clearable(coach::grade_layout(coach::clear_rate(layout)).as_str(), layout.places().len())
}

/// The layout if it is one, and a word on it either way.
fn judge(drawing: &Drawing) -> (Option<Arc<Layout>>, String) {
    let layout = drawing.layout().map(Arc::new);
    let word = match &layout {
        Ok(layout) => difficulty(layout),
        Err(LayoutError::Empty) => text::editor_empty(),
        Err(LayoutError::OddCount(tiles)) => text::editor_odd(tiles),
        Err(_) => text::editor_unclearable(drawing.places.len()),
    };
    (layout.ok(), word)
}

#[component]
pub fn Outcome(OutcomeProps { drawing, send }: &OutcomeProps) -> Html {
    let asked = use_state(|| None);
    let (layout, word) = &*use_memo(drawing.places.clone(), |_| judge(drawing));
    let floating = drawing.places.iter().filter(|place| !drawing.is_held_up(place)).count();
    let name = Some(tidy_name(&drawing.name)).filter(|name| !name.is_empty()).unwrap_or_else(text::editor_unnamed);
    let oninput =
        send.reform(|event: InputEvent| Message::Rename(event.target_unchecked_into::<HtmlInputElement>().value()));
    let ask = asked.setter().to_callback();
    let dialog = match (*asked, layout) {
        (Some(Asked::Open), _) => dialogs::open(send, &ask.reform(|()| None)),
        (Some(Asked::Save), Some(layout)) => dialogs::save(layout, &name, &ask.reform(|()| None)),
        _ => Html::default(),
    };
    html! {
        <>
            <div class={classes!("verdict", layout.is_some().then_some("playable"))}>
                {thumbnail(&drawing.places)}
                <div role="status">
                    <p>{word}</p>
                    if floating > 0 { <p class="small">{text::editor_floating(floating)}</p> }
                </div>
            </div>
            <label class="field">
                {text::editor_name()}
                <input value={drawing.name.clone()} placeholder={text::editor_unnamed()} maxlength={MAX_NAME_CHARS.to_string()}
                    dir="auto" autocomplete="off" {oninput} />
            </label>
            {actions(layout.as_deref(), name, ask.reform(|_| Some(Asked::Save)))}
            {button("button", text::editor_open(), ask.reform(|_| Some(Asked::Open)))}
            {dialog}
        </>
    }
}

/// They stay in their places while the drawing cannot be played, so that the page does not jump at every other tile.
fn actions(layout: Option<&Layout>, name: String, save: Callback<MouseEvent>) -> Html {
    let shares = host::can_share();
    let share = if shares { text::editor_share() } else { text::editor_copy() };
    let Some(id) = layout.and_then(|layout| code::write(layout.places())) else {
        let unable = |class, label| html! { <button type="button" {class} disabled=true>{label}</button> };
        let others = [text::layouts_add(), share, text::editor_save()].map(|label| unable("button", label));
        return row([unable("button primary", text::layouts_play())].into_iter().chain(others).collect());
    };
    let path = GameAddress::Practice(Puzzle::Mahjong(id.clone())).to_string();
    let link = address::absolute(&path);
    let named = Callback::from({
        let (id, name) = (id.clone(), name.clone());
        move |_| keep(&id, &name)
    });
    let play = Callback::from(move |_| {
        app::send(Event::KeepLayouts(vec![(id.clone(), name.clone())]));
        address::go(&path);
    });
    row(vec![
        button("button primary", text::layouts_play(), play),
        button("button", text::layouts_add(), named),
        html! { <CopyButton label={share} text={link} {shares} /> },
        button("button", text::editor_save(), save),
    ])
}
