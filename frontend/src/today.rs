//! What the server last said of the player and the day, kept so that the site opens at once and offline.

use shared::{
    Date,
    api::{Player, Today},
};
use yew::prelude::*;

use crate::{
    browser::{
        now,
        storage::{Storage, use_changes},
    },
    net::{self, Failure},
};

pub const KEY: &str = "today";
/// How far the server's clock is ahead of the device's.
const CLOCK_KEY: &str = "clock";

/// It may be days old: compare its `date` with [`server_date`] before trusting its dailies.
pub fn known() -> Option<Today> {
    Storage::Local.get(KEY)
}

pub fn player() -> Option<Player> {
    known()?.player
}

pub fn is_pro() -> bool {
    player().is_some_and(|player| player.pro)
}

/// Asks the server again. Call it after anything that changes the player.
pub async fn refresh() -> Result<Today, Failure> {
    refresh_within(10_000).await
}

pub async fn refresh_within(timeout_ms: u32) -> Result<Today, Failure> {
    let today: Today = net::call("GET", "/api/today", None, timeout_ms).await?;
    set_clock(today.now);
    Storage::Local.set(KEY, &today);
    Ok(today)
}

/// What is known, if the server said it within `age_ms`.
pub fn recent(age_ms: i64) -> Option<Today> {
    known().filter(|today| (0..age_ms).contains(&(server_now() - today.now)))
}

/// Refreshes without waiting. After a failure, what is known stands.
pub fn refresh_later() {
    wasm_bindgen_futures::spawn_local(async {
        let _ = refresh().await;
    });
}

/// Notes the server's time, from a reply that has just come.
pub fn set_clock(server_now: i64) {
    Storage::Local.set(CLOCK_KEY, &(server_now - now()));
}

pub fn server_now() -> i64 {
    now() + lead()
}

/// What the device's clock reads at a time on the server's.
pub fn on_device_clock(server_time: i64) -> i64 {
    server_time - lead()
}

fn lead() -> i64 {
    Storage::Local.get(CLOCK_KEY).unwrap_or(0)
}

pub fn server_date() -> Date {
    Date::of(server_now())
}

#[hook]
pub fn use_today() -> Option<Today> {
    use_changes(KEY);
    known()
}
