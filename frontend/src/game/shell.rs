//! What runs on every page: navigation, the theme, and sending what is owed.

use frontend::{
    browser::{document, events::listen, host, set_attribute, storage::concerns, window},
    outbox,
    route::{self, Route},
    settings::{self, Settings},
    ui::{button, paragraph},
};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlAnchorElement, HtmlElement};
use yew::prelude::*;

use crate::{home::Home, table::Table};

pub struct Shell {
    pages_missing: bool,
    _listeners: [EventListener; 5],
}

pub enum Message {
    Navigated,
    PagesMissing,
}

impl Component for Shell {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        apply_theme();
        outbox::flush_later();
        let link = context.link().clone();
        let listeners = [
            listen("popstate", move |_: &Event| link.send_message(Message::Navigated)),
            listen("click", follow_link),
            listen("online", |_: &Event| outbox::flush_later()),
            listen(
                "visibilitychange",
                |_: &Event| if document().hidden() { outbox::send_saves() } else { outbox::flush_later() },
            ),
            listen("storage", |event: &Event| {
                if concerns(event, settings::KEY) {
                    apply_theme()
                }
            }),
        ];
        arrive(context);
        Self { pages_missing: false, _listeners: listeners }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.pages_missing = matches!(message, Message::PagesMissing);
        if !self.pages_missing {
            arrive(context);
            // A screen reader starts at the top of the new page, as it would after a page load.
            if let Ok(Some(main)) = document().query_selector("main") {
                let _ = main.unchecked_into::<HtmlElement>().focus();
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        match Route::current() {
            Route::Home => html! { <Home /> },
            // The key gives each seat a table of its own.
            Route::Play(seat) => html! { <Table key={seat.to_string()} seat={seat.clone()} /> },
            _ if self.pages_missing => html! {
                <div class="page narrow">
                    {paragraph("", "This page could not be loaded. Check your connection.")}
                    {button("button", "Try again", context.link().callback(|_| Message::Navigated))}
                </div>
            },
            _ => Html::default(),
        }
    }
}

/// Marks the header's link to this page, and fetches the `pages` binary if the page is one of its own.
fn arrive(context: &Context<Shell>) {
    let path = window().location().pathname().unwrap_or_default();
    let mut next = document().query_selector(".site-header nav a").ok().flatten();
    while let Some(link) = next {
        let current = link.get_attribute("href").is_some_and(|href| path.starts_with(&href));
        set_attribute(&link, "aria-current", current.then_some("page"));
        next = link.next_element_sibling();
    }
    let route = Route::current();
    mark_root("data-screen", if matches!(route, Route::Play(_)) { "table" } else { "page" });
    if !matches!(route, Route::Home | Route::Play(_)) {
        context.link().send_future_batch(async { host::load_pages().await.err().map(|_| Message::PagesMissing) });
    }
}

fn follow_link(event: &MouseEvent) {
    let elsewhere = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let anchor = target.and_then(|target| target.closest("a[href^='/']:not([download], [target])").ok()?);
    let Some(anchor) = anchor.map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
    if !elsewhere && !event.default_prevented() && Route::parse(&anchor.pathname()).is_some() {
        event.prevent_default();
        route::go(&anchor.href());
    }
}

fn apply_theme() {
    mark_root("data-theme", Settings::load().theme.as_str());
}

fn mark_root(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(attribute, value);
    }
}
