//! What the device owes the server: results, which wait until they are accepted, and the moves of open games.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use shared::{
    api::{ErrorCode, FinishGame, GameResult, SaveGame},
    calendar::DAY,
};
use wasm_bindgen_futures::spawn_local;

use crate::{
    browser::{
        now,
        storage::{self, Storage},
    },
    net::{self, Failure},
    save::{Save, Ticket},
    today,
    ui::notice,
};

pub const PREFIX: &str = "result.";
/// Where the statistics page keeps its copy, in session storage. A result that is counted removes it.
pub const STATISTICS_KEY: &str = "statistics";
/// Changes whenever a result is counted, which tells other tabs that their statistics are old.
pub const LAST_RESULT_KEY: &str = "last-result";

/// The server takes a result for 7 days, and 30 more once the game has expired.
const KEPT_MS: i64 = 37 * DAY;
const FIRST_RETRY_MS: u32 = 3_000;
const LONGEST_RETRY_MS: u32 = 300_000;

thread_local! {
    static RETRY: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static RETRY_MS: Cell<u32> = const { Cell::new(FIRST_RETRY_MS) };
}

#[derive(Serialize, Deserialize)]
struct Waiting {
    moves: String,
    played_ms: i64,
    since: i64,
}

/// Keeps a game's result until the server has it. A game that is not counted has none.
pub fn add(save: &Save) {
    if let Some(id) = save.id() {
        let waiting = Waiting { moves: save.moves.clone(), played_ms: save.played_ms, since: now() };
        Storage::Local.set(&[PREFIX, id].concat(), &waiting);
    }
}

pub fn holds(id: &str) -> bool {
    Storage::Local.text(&[PREFIX, id].concat()).is_some()
}

pub fn len() -> usize {
    storage::keys(PREFIX).len()
}

pub fn flush_later() {
    spawn_local(async {
        let _ = flush().await;
    });
}

/// Sends each waiting result. The server counts a result once however often it comes, so tabs need no lock.
pub async fn flush() -> Result<(), Failure> {
    for key in storage::keys(PREFIX) {
        if let Err(failure) = deliver(&key).await {
            let backoff = RETRY_MS.replace((RETRY_MS.get() * 2).min(LONGEST_RETRY_MS));
            let wait = failure.retry_after().map_or(backoff, |seconds| seconds * 1000);
            RETRY.set(Some(Timeout::new(wait, flush_later)));
            return Err(failure);
        }
    }
    RETRY_MS.set(FIRST_RETRY_MS);
    Ok(())
}

/// Fails only if it is worth trying again soon.
async fn deliver(key: &str) -> Result<(), Failure> {
    let Some(Waiting { moves, played_ms, since }) = Storage::Local.get(key) else { return Ok(()) };
    let id = &key[PREFIX.len()..];
    let finish = FinishGame { moves, played_ms: played_ms.try_into().ok() };
    match net::send::<GameResult>("POST", &format!("/api/games/{id}/finish"), &finish).await {
        Ok(result) => {
            Save::amend(id, &|ticket| ticket.result = Some(result.clone()));
            Storage::Session.remove(STATISTICS_KEY);
            Storage::Local.set_text(LAST_RESULT_KEY, Some(id));
            today::refresh_later();
        }
        Err(failure) if failure.is_passing() => return Err(failure),
        Err(failure) => match failure.code() {
            // The game's owner is signed out, and may sign in again.
            Some(ErrorCode::Unauthenticated | ErrorCode::NotFound) if now() - since < KEPT_MS => return Ok(()),
            Some(ErrorCode::AlreadyFinished) => {}
            _ => notice::show(&format!("A result was not counted. {failure}")),
        },
    }
    Storage::Local.remove(key);
    Ok(())
}

/// Gives the server the moves that it lacks, so that another device can carry on. Writes have a quota, so this is for
/// when the page is hidden. A save that has diverged is settled when its game is next opened.
pub fn send_saves() {
    for (_, save) in Save::all() {
        spawn_local(async move {
            send_save(save).await;
        });
    }
}

/// Returns whether the server now has every move.
async fn send_save(save: Save) -> bool {
    let behind = save.ticket.filter(|ticket| !save.ended && ticket.sent != save.moves.len());
    let Some(Ticket { id, .. }) = behind else { return true };
    let body = SaveGame { moves: save.moves, played_ms: save.played_ms.try_into().ok() };
    let sent = net::send::<IgnoredAny>("PUT", &format!("/api/games/{id}/moves"), &body).await.is_ok();
    if sent {
        Save::amend(&id, &|ticket| ticket.sent = body.moves.len());
    }
    sent
}

/// Before signing out: sends what is owed, and takes off the device each game that the server now holds whole.
pub async fn hand_over() {
    let _ = flush().await;
    for (address, save) in Save::all() {
        if save.ticket.is_some() && send_save(save).await {
            Storage::Local.remove(&Save::key(&address));
        }
    }
    Storage::Session.remove(STATISTICS_KEY);
}

/// After deleting the player: drops their games and results, which the server no longer knows.
pub fn discard() {
    let counted = Save::all().into_iter().filter(|(_, save)| save.ticket.is_some());
    let saves = counted.map(|(address, _)| Save::key(&address));
    saves.chain(storage::keys(PREFIX)).for_each(|key| Storage::Local.remove(&key));
    Storage::Session.remove(STATISTICS_KEY);
}
