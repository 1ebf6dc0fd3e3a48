//! The gallery of Mahjong layouts: the built-in ones, and the player's own.

mod importer;
mod thumbnail;

use frontend::{
    board::is_wide,
    browser::{set_title, storage::use_changes},
    library,
    route::Seat,
    save::Save,
    settings::use_settings,
    ui::{Dialog, button, difficulty_choices, icon, paragraph},
    wording::count,
};
use shared::mahjong::{Layout, layouts};
use yew::prelude::*;

use self::{importer::Importer, thumbnail::thumbnail};

#[component]
pub fn LayoutsPage() -> Html {
    set_title("Layouts");
    let settings = use_settings();
    html! {
        <div class="page wide">
            <div class="heading">
                <div class="lede"><h1>{"Layouts"}</h1>{paragraph("soft", "Every deal can be cleared.")}</div>
                {difficulty_choices(settings.difficulty)}
            </div>
            <ul class="gallery" aria-label="Built-in layouts">
                for (id, layout) in layouts::all() {
                    <li>{card(id, &layout)}</li>
                }
            </ul>
            <section class="own-layouts">
                <h2>{"Your own"}</h2>
                {paragraph("soft", "Open a KMahjongg, Kyodai or mah file to practise on. It stays on this device, and its \
                    games are not counted.")}
                <Importer />
                <Imported />
            </section>
        </div>
    }
}

fn card(id: &str, layout: &Layout) -> Html {
    let seat = Seat::practice(id);
    let remark = match Save::load(&seat) {
        Some(save) if save.in_progress() => " · in progress",
        _ if !is_wide(layout) => " · upright",
        _ => "",
    };
    html! {
        <a href={seat.to_string()}>
            {thumbnail(layout)}
            <bdi class="name">{layout.name()}</bdi>{" "}
            <span class="small">{count(layout.places().len() as u32, "tile")}{remark}</span>
        </a>
    }
}

#[component]
fn Imported() -> Html {
    use_changes(library::PREFIX);
    // What to call the layouts that are about to be removed, and their ids.
    let removing = use_state(|| None::<(String, Vec<String>)>);
    let ids = library::imported_ids();
    let found = use_memo(ids.clone(), |ids| {
        let mut found: Vec<_> = ids.iter().filter_map(|id| Some((id.clone(), library::find(id)?))).collect();
        found.sort_by_cached_key(|(_, layout)| layout.name().to_lowercase());
        found
    });
    let ask = |what: String, ids: Vec<String>| {
        let removing = removing.clone();
        Callback::from(move |_| removing.set(Some((what.clone(), ids.clone()))))
    };
    let dialog = (*removing).clone().map(|(what, ids)| {
        let removing = removing.clone();
        let close = Callback::from(move |()| removing.set(None));
        let remove = close.reform(move |_| ids.iter().for_each(|id| library::remove(id)));
        html! {
            <Dialog title={format!("Remove {what}?")} on_close={close.clone()}>
                {paragraph("soft", "Your files are not touched, so you can open them again.")}
                <div class="row">{button("button", "Keep", close.reform(drop))}{button("button danger", "Remove", remove)}</div>
            </Dialog>
        }
    });
    html! {
        <>
            if !found.is_empty() {
                <ul class="gallery" aria-label="Your layouts">
                    for (id, layout) in found.iter() {
                        <li key={id.clone()}>
                            {card(id, layout)}
                            <button type="button" class="tool" aria-label={format!("Remove {}", layout.name())}
                                onclick={ask(layout.name().into(), vec![id.clone()])}>{icon("close")}</button>
                        </li>
                    }
                </ul>
            }
            if ids.len() > 1 {
                {button("button quiet", "Remove all", ask(format!("all {}", count(ids.len() as u32, "layout")), ids.clone()))}
            }
            {dialog}
        </>
    }
}
