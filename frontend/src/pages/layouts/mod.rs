//! The gallery of Mahjong layouts: the built-in ones, and the player's own.

mod editor;
mod importer;
mod surprise;
mod thumbnail;

use client::{
    Event,
    route::{GameAddress, Page},
};
use frontend::{
    app::{self, Site, use_site},
    board::{PHONE, can_turn},
    browser::{set_title, window_size},
    text,
    ui::{Dialog, button, difficulty_choices, icon, link, notice, paragraph, row},
};
use shared::{
    LayoutId, Puzzle,
    mahjong::{Place, code, layouts},
};
use yew::prelude::*;

pub use self::editor::EditorPage;
use self::{importer::Importer, surprise::Surprise, thumbnail::thumbnail};
use crate::{list::take_focus, own_words::own_words};

#[component]
pub fn LayoutsPage() -> Html {
    set_title(&text::home_layouts());
    let (site, is_surprised) = (use_site(), use_state(|| false));
    let surprise = is_surprised.setter().to_callback();
    html! {
        <div class="page wide">
            <div class="heading">
                <div class="lede"><h1>{text::home_layouts()}</h1>{paragraph("soft", text::layouts_about())}</div>
                {difficulty_choices(site.store().settings().difficulty)}
            </div>
            {row(vec![
                button("button", text::surprise_title(), surprise.reform(|_| true)),
                link("button", text::editor_title(), Page::Editor),
            ])}
            if *is_surprised { <Surprise on_close={surprise.reform(|()| false)} /> }
            <ul class="gallery" aria-label={text::layouts_built_in()}>
                for (id, layout) in layouts::all() {
                    <li>{card(&site, LayoutId::new(id), layout.places(), text::layout_name(id).into())}</li>
                }
            </ul>
            <OwnLayouts />
        </div>
    }
}

fn is_upright() -> bool {
    let window = window_size();
    window.height > window.width
}

/// Each one's code and name, in the order of their names.
pub fn own_layouts(site: &Site) -> Vec<(LayoutId, String)> {
    let mut own: Vec<_> =
        site.store().own_layouts().into_iter().map(|id| (id.clone(), text::layout(site, &id))).collect();
    own.sort_by_cached_key(|(id, name)| (name.to_lowercase(), id.clone()));
    own
}

/// Adds a layout to the player's own, and says so.
fn keep(id: &LayoutId, name: &str) {
    app::send(Event::KeepLayouts(vec![(id.clone(), name.into())]));
    let is_kept = app::state().store().is_layout_kept(id);
    notice::show(&if is_kept { text::layouts_added() } else { text::import_not_kept(1) });
}

fn card(site: &Site, id: LayoutId, places: &[Place], name: Html) -> Html {
    let address = GameAddress::Practice(Puzzle::Mahjong(id));
    let remark = match site.game_at(&address) {
        Some(game) if game.is_in_progress() => "in-progress",
        _ if can_turn(places, PHONE) => "wide",
        _ => "upright",
    };
    html! {
        <a href={address.to_string()}>
            {thumbnail(places)}
            <span class="name">{name}</span>{" "}
            <span class="small">{text::layouts_caption(remark, places.len())}</span>
        </a>
    }
}

#[component]
fn OwnLayouts() -> Html {
    let (site, heading) = (use_site(), use_node_ref());
    // The question to ask, and the layouts that a yes removes.
    let removing = use_state(|| None::<(String, Vec<LayoutId>)>);
    let own = own_layouts(&site);
    let ids: Vec<_> = own.iter().map(|(id, _)| id.clone()).collect();
    let found = use_memo(own, |own| {
        own.iter()
            .filter_map(|(id, name)| Some((id.clone(), name.clone(), code::places(id.as_str()).ok()?)))
            .collect::<Vec<_>>()
    });
    // The button that opened the dialog has gone with its layout, so focus cannot go back to it.
    let has_removed = use_mut_ref(|| false);
    use_effect({
        let (has_removed, heading) = (has_removed.clone(), heading.clone());
        move || {
            if has_removed.take() {
                take_focus(&heading);
            }
        }
    });
    let change = |places: Vec<Place>, name: String| move |_| editor::edit(&places, name.clone());
    let set_removing = removing.setter().to_callback();
    let ask =
        |question: String, ids: Vec<LayoutId>| set_removing.reform(move |_| Some((question.clone(), ids.clone())));
    let dialog = (*removing).clone().map(|(title, ids)| {
        let close = set_removing.reform(|()| None);
        let remove = close.reform(move |_| {
            app::send(Event::RemoveLayouts(ids.clone()));
            has_removed.replace(true);
        });
        html! {
            <Dialog {title} on_close={&close}>
                {paragraph("soft", text::layouts_remove_about())}
                {row(vec![button("button", text::layouts_keep(), close.reform(drop)), button("button danger", text::layouts_remove(), remove)])}
            </Dialog>
        }
    });
    html! {
        <section class="own-layouts">
            <h2 ref={heading} tabindex="-1">{text::layouts_own()}</h2>
            {paragraph("soft", text::layouts_own_about())}
            <Importer />
            if !found.is_empty() {
                <ul class="gallery" aria-label={text::layouts_own_list()}>
                    for (id, name, places) in found.iter() {
                        <li key={id.as_str()}>
                            {card(&site, id.clone(), places, own_words(name))}
                            <button type="button" class="tool change" aria-label={text::layouts_change_named(name)}
                                onclick={change(places.clone(), name.clone())}>{icon("edit")}</button>
                            <button type="button" class="tool" aria-label={text::layouts_remove_named(name)}
                                onclick={ask(text::layouts_remove_one(name), vec![id.clone()])}>{icon("close")}</button>
                        </li>
                    }
                </ul>
            }
            if ids.len() > 1 {
                {button("button quiet", text::layouts_remove_all(), ask(text::layouts_remove_many(ids.len()), ids.clone()))}
            }
            {dialog}
        </section>
    }
}
