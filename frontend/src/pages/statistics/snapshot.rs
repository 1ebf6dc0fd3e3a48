//! The statistics page's copy of what the server said, kept for the tab's session.

use frontend::{
    browser::{now, storage::Storage},
    net::{self, Failure},
    outbox::{LAST_RESULT_KEY, STATISTICS_KEY},
    today,
};
use futures_util::future::join;
use serde::{Deserialize, Serialize};
use shared::{
    api::{GameList, Statistics},
    calendar::MINUTE,
};

pub const HISTORY: &str = "/api/games?limit=40";

/// Nothing tells this device of a game on another, so a copy is fetched again at this age.
const FRESH_MS: i64 = 5 * MINUTE;

/// Whose statistics they are, and up to which result. Other tabs can change both.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    player: Option<String>,
    last_result: Option<String>,
}

impl Stamp {
    pub fn now() -> Self {
        Self { player: today::player().map(|player| player.id), last_result: Storage::Local.text(LAST_RESULT_KEY) }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    stamp: Stamp,
    pub taken_at: i64,
    pub statistics: Statistics,
    pub games: GameList,
}

impl Snapshot {
    pub fn kept(stamp: &Stamp) -> Option<Self> {
        Storage::Session.get(STATISTICS_KEY).filter(|kept: &Self| kept.stamp == *stamp)
    }

    pub async fn load(stamp: Stamp) -> Result<Self, Failure> {
        if let Some(kept) = Self::kept(&stamp).filter(|kept| (0..FRESH_MS).contains(&(now() - kept.taken_at))) {
            return Ok(kept);
        }
        let (statistics, games) = join(net::get("/api/statistics"), net::get(HISTORY)).await;
        let snapshot = Self { stamp, taken_at: now(), statistics: statistics?, games: games? };
        Storage::Session.set(STATISTICS_KEY, &snapshot);
        Ok(snapshot)
    }
}
