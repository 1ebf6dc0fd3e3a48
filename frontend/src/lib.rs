//! What the site's `game` and `pages` binaries share.
//!
//! Each binary has its own memory, so all state that both need lives in the browser's storage.

pub mod board;
pub mod browser;
pub mod coach_client;
pub mod library;
pub mod net;
pub mod outbox;
pub mod route;
pub mod save;
pub mod settings;
pub mod today;
pub mod ui;
pub mod wording;
