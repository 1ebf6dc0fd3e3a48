//! JSON values in the browser's storage. Where storage is blocked or full they stay in memory.

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::StorageEvent;
use yew::prelude::*;

use super::{events::use_event, host, json};

const PREFIX: &str = "tileflow.";

fn full_key(key: &str) -> JsValue {
    [PREFIX, key].concat().into()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Local,
    Session,
}

impl Storage {
    pub fn text(self, key: &str) -> Option<String> {
        host::read_item(self == Self::Session, &full_key(key)).as_string()
    }

    /// Returns whether the value will outlive the page.
    pub fn set_text(self, key: &str, text: Option<&str>) -> bool {
        host::tell_this_tab(&[PREFIX, key].concat());
        host::write_item(self == Self::Session, &full_key(key), &text.into())
    }

    pub fn get<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        json::read(&self.text(key)?)
    }

    /// Returns whether the value will outlive the page.
    pub fn set<T: Serialize>(self, key: &str, value: &T) -> bool {
        self.set_text(key, Some(&json::write(value)))
    }

    pub fn remove(self, key: &str) {
        self.set_text(key, None);
    }
}

/// A value in local storage that its owner looks at and writes on every move. Its text stays on the browser's side,
/// and its writes raise no event in this tab.
pub struct Slot {
    key: JsValue,
    /// What was last read or written. Anything else in storage is newer.
    seen: JsValue,
}

impl Slot {
    pub fn new(key: &str) -> Self {
        Self { key: full_key(key), seen: JsValue::UNDEFINED }
    }

    /// Returns whether the value will outlive the page.
    pub fn write<T: Serialize>(&mut self, value: &T) -> bool {
        self.seen = json::stringify(value).into();
        host::write_item(false, &self.key, &self.seen)
    }

    /// What someone else has written since the last look.
    pub fn news<T: DeserializeOwned>(&mut self) -> Option<T> {
        let before = std::mem::replace(&mut self.seen, host::read_item(false, &self.key));
        if before == self.seen { None } else { json::read(&self.seen.as_string()?) }
    }
}

/// The keys in local storage that start with `prefix`.
pub fn keys(prefix: &str) -> Vec<String> {
    host::stored_keys(&[PREFIX, prefix].concat()).iter().map(|key| key[PREFIX.len()..].into()).collect()
}

/// Whether a `storage` event, from this tab or another, is about a key that starts with `prefix`.
pub fn concerns(event: &Event, prefix: &str) -> bool {
    event.unchecked_ref::<StorageEvent>().key().is_none_or(|key| key.starts_with(&[PREFIX, prefix].concat()))
}

/// Renders the component again whenever a key that starts with `prefix` changes.
#[hook]
pub fn use_changes(prefix: &'static str) {
    let update = use_force_update();
    let on_storage = Callback::from(move |event: Event| {
        if concerns(&event, prefix) {
            update.force_update();
        }
    });
    use_event("storage", on_storage);
}
