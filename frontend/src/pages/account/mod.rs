//! The player's account: getting into it, and changing it.

mod dialogs;
mod entry;
mod export;
mod google;
mod overview;
mod secret;

use frontend::{
    browser::storage::Storage,
    net::{self, Failure},
    outbox,
    today::{self, use_today},
};
use serde::de::IgnoredAny;
use shared::api::{ProfileChange, Today};
use yew::prelude::*;

pub use self::{
    entry::{Door, EntryPage},
    google::GooglePage,
    overview::AccountPage,
};
use crate::remote::{Remote, use_remote};

/// Asks the server who is playing, and renders the component again whenever that changes.
#[hook]
pub fn use_fresh_today() -> Remote<Today> {
    use_today();
    use_remote((), |()| today::refresh())
}

async fn change_profile(change: ProfileChange) -> Result<(), Failure> {
    net::send::<IgnoredAny>("PATCH", "/api/me", &change).await?;
    today::refresh().await.map(drop)
}

/// After the session has changed hands. If the server falls silent now, the old player is not left on show.
async fn meet_new_player() {
    if today::refresh().await.is_err() {
        Storage::Local.remove(today::KEY);
    }
    outbox::flush_later();
}
