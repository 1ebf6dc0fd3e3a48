//! The player's preferences, kept on the device.

use serde::{Deserialize, Serialize};
use shared::{Difficulty, words};
use yew::prelude::*;

use crate::browser::storage::{Storage, use_changes};

pub const KEY: &str = "settings";

words! {
    #[derive(Default)]
    Theme { #[default] System = "system", Light = "light", Dark = "dark" }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    /// Chosen, though shown only with Pro: see [`Settings::shows_elemental`].
    pub elemental: bool,
    pub hide_timer: bool,
    pub dim_blocked: bool,
    pub sounds: bool,
    /// Turn a wide Mahjong board a quarter on an upright screen.
    pub turned: bool,
    /// None deals whatever the seed gives.
    pub difficulty: Option<Difficulty>,
    /// Keep the coach open in games that are not ranked.
    pub coach: bool,
    /// Arithmetic Merge's introduction was finished or skipped.
    pub introduced: bool,
}

impl Settings {
    pub fn load() -> Self {
        Storage::Local.get(KEY).unwrap_or_default()
    }

    pub fn change(change: impl FnOnce(&mut Self)) {
        let mut settings = Self::load();
        change(&mut settings);
        Storage::Local.set(KEY, &settings);
    }

    pub fn shows_elemental(&self) -> bool {
        self.elemental && crate::today::is_pro()
    }
}

#[hook]
pub fn use_settings() -> Settings {
    use_changes(KEY);
    Settings::load()
}
