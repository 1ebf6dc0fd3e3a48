//! Dates and times, in words.

use js_sys::JSON;
use shared::Date;
use wasm_bindgen::{JsValue, UnwrapThrowExt};

fn written(time: i64, options: &str) -> String {
    let options = JSON::parse(options).unwrap_throw();
    js_sys::Date::new(&JsValue::from_f64(time as f64)).to_locale_string("en-GB", &options).into()
}

/// `2 January 2027`. A game's date is the same everywhere.
pub fn day(date: Date) -> String {
    written(date.start(), r#"{"dateStyle": "long", "timeZone": "UTC"}"#)
}

/// `2 Jan`, in the device's time zone.
pub fn short_day(time: i64) -> String {
    written(time, r#"{"day": "numeric", "month": "short"}"#)
}

/// `2 Jan 2027, 14:05`, in the device's time zone.
pub fn moment(time: i64) -> String {
    written(time, r#"{"dateStyle": "medium", "timeStyle": "short"}"#)
}

/// `Sunday at 01:00`, in the device's time zone, for a time within the week.
pub fn soon(time: i64) -> String {
    format!("{} at {}", written(time, r#"{"weekday": "long"}"#), written(time, r#"{"timeStyle": "short"}"#))
}
