//! The query of the current address.

use frontend::browser::window;
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

pub fn query(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// Changes the address without it counting as a new page, so that focus stays where it is.
pub fn set_query(query: &str) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(query)));
}

/// Where to go after signing in. Anyone can write the address, so it is never a place on another site.
pub fn return_to() -> String {
    let own_path = |address: String| {
        let origin = window().location().origin().ok()?;
        let url = Url::new_with_base(&address, &origin).ok()?;
        url.href().strip_prefix(&origin).filter(|path| path.starts_with('/') && !path.starts_with("//")).map(Into::into)
    };
    query("return_to").and_then(own_path).unwrap_or_else(|| "/account".into())
}

/// The address of a step of signing in, which ends at `destination`.
pub fn returning(step: &str, destination: &str) -> String {
    format!("{step}?return_to={}", encoded(destination))
}

pub fn encoded(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}
