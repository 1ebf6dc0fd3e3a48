//! Finding the game that a seat should show: on the device, on the server, or new.

use frontend::{
    browser::{json, now, random_seed, storage::Storage},
    coach_client::{self, Dealt, Topic},
    library,
    net::{self, Failure, PATIENCE_MS},
    outbox,
    route::{self, Seat},
    save::Save,
    settings::Settings,
    today,
    ui::notice,
};
use shared::{
    Kind, Mode, RULES,
    api::{DailyStatus, ErrorCode, GameRecord, StartGame, Today},
    mahjong::layouts::TURTLE,
};

/// A ranked game cannot start without the server, so it waits longer than practice does.
const RANKED_PATIENCE_MS: u32 = 6_000;
/// A longer wait is the day's limit on starts, and practice goes on uncounted.
const LONGEST_WAIT_SECONDS: u32 = 60;

/// Why there is no game to show.
#[derive(Clone, PartialEq)]
pub enum Obstacle {
    /// A sprint's clock starts only when the player is ready.
    NotStarted,
    /// A rate limit, which lifts at this time.
    Wait(i64),
    Problem(String),
}

impl From<Failure> for Obstacle {
    fn from(failure: Failure) -> Self {
        match failure.retry_after() {
            Some(seconds) => Self::Wait(now() + i64::from(seconds) * 1000),
            None if failure == Failure::Outage => {
                Self::Problem("This game comes from the server, which cannot be reached just now.".into())
            }
            None => Self::Problem(failure.to_string()),
        }
    }
}

/// The seat's save, if it is still the one to show.
pub fn kept(seat: &Seat) -> Option<Save> {
    let key = Save::key(seat);
    let text = Storage::Local.text(&key)?;
    let Some(save) = json::read::<Save>(&text).filter(|save| save.game == seat.kind() && save.replay().is_some())
    else {
        // It may be from a later release, which can still read it.
        Storage::Local.set_text(&["unread.", &key].concat(), Some(&text));
        Storage::Local.remove(&key);
        notice::show("The saved game could not be read, so this is a new one.");
        return None;
    };
    let wanted = match (seat, &save.ticket) {
        // A daily belongs to the day on which it began, and can be played out after midnight.
        (Seat::Mode(_, Mode::Daily), Some(ticket)) => ticket.date == today::server_date() || save.in_progress(),
        _ => !save.ended,
    };
    wanted.then_some(save)
}

/// A game for a seat that has none to carry on with on this device.
pub async fn open(seat: &Seat) -> Result<Save, Obstacle> {
    match seat {
        Seat::Deal(kind, seed, layout) => Ok(Save::uncounted(*kind, *seed, layout)),
        Seat::Game(_, id) => {
            // A seat that already has the game may be further on than the server.
            let elsewhere = match Save::all().into_iter().find(|(_, save)| save.id() == Some(id) && !save.ended) {
                Some((address, _)) => address,
                None => match fetch(id).await? {
                    record if record.mine => return Ok(record.into()),
                    _ => format!("/replay/{id}"),
                },
            };
            route::replace(&elsewhere);
            Err(Obstacle::Problem("This game is at another address.".into()))
        }
        Seat::Mode(_, Mode::Sprint) => Err(Obstacle::NotStarted),
        Seat::Mode(kind, Mode::Daily) => {
            // Otherwise the server would hand back, as still open, a daily whose result is waiting here.
            outbox::flush().await?;
            let dailies = today::refresh_within(RANKED_PATIENCE_MS).await?.dailies;
            let daily = if *kind == Kind::Merge { dailies.merge } else { dailies.mahjong };
            match daily.game_id.filter(|_| daily.status == DailyStatus::Done) {
                Some(id) => Ok(fetch(&id).await?.into()),
                None => start(seat, RANKED_PATIENCE_MS).await,
            }
        }
        _ if Save::load(seat).is_some() || library::is_imported(layout_of(seat)) => start(seat, PATIENCE_MS).await,
        _ => {
            // The device may be new to this player, or have lost its storage.
            let began = now();
            let today = match today::recent(5_000) {
                Some(today) => Ok(today),
                None => today::refresh_within(PATIENCE_MS).await,
            };
            if let Some(id) = today.ok().and_then(|today| left_open(seat, today))
                && let Ok(record) = fetch(&id).await
            {
                return Ok(record.into());
            }
            start(seat, PATIENCE_MS.saturating_sub((now() - began) as u32)).await
        }
    }
}

fn left_open(seat: &Seat, today: Today) -> Option<String> {
    let fits = |game: &GameRecord| {
        (game.game, game.mode) == (seat.kind(), Mode::Practice)
            && game.layout.as_deref().unwrap_or(TURTLE) == layout_of(seat)
            && game.move_count > 0
            && !outbox::holds(&game.id)
    };
    today.open.into_iter().find(fits).map(|game| game.id)
}

fn layout_of(seat: &Seat) -> &str {
    match seat {
        Seat::Layout(id) => id,
        _ => TURTLE,
    }
}

pub async fn fetch(id: &str) -> Result<GameRecord, Failure> {
    let record: GameRecord = net::call("GET", &format!("/api/games/{id}"), None, RANKED_PATIENCE_MS).await?;
    today::set_clock(record.now);
    Ok(record)
}

/// A further game for the seat.
pub async fn restart(seat: &Seat) -> Result<Save, Obstacle> {
    let ranked = matches!(seat, Seat::Mode(_, Mode::Daily | Mode::Sprint));
    start(seat, if ranked { RANKED_PATIENCE_MS } else { PATIENCE_MS }).await
}

async fn start(seat: &Seat, timeout_ms: u32) -> Result<Save, Obstacle> {
    let (game, layout) = (seat.kind(), layout_of(seat));
    let mode = if let Seat::Mode(_, mode) = seat { *mode } else { Mode::Practice };
    if library::is_imported(layout) || library::find(layout).is_none() {
        return Ok(local(seat).await);
    }
    let is_mahjong = game == Kind::Mahjong;
    let difficulty = Settings::load().difficulty.filter(|_| is_mahjong && mode == Mode::Practice);
    let body = StartGame { game, mode, difficulty, layout: is_mahjong.then(|| layout.into()), rules: Some(RULES) };
    match net::call::<GameRecord>("POST", "/api/games", Some(&json::write(&body)), timeout_ms).await {
        Ok(record) => {
            today::set_clock(record.now);
            // The start may have made a guest.
            if today::player().is_none() {
                today::refresh_later();
            }
            Ok(record.into())
        }
        Err(failure) if mode != Mode::Practice => Err(failure.into()),
        Err(failure) if failure.retry_after().is_some_and(|wait| wait <= LONGEST_WAIT_SECONDS) => Err(failure.into()),
        Err(failure) => {
            let advice = if failure.code() == Some(ErrorCode::ClientOutdated) { " Reload to update." } else { "" };
            notice::show(&format!("{failure} This game will not be counted.{advice}"));
            Ok(local(seat).await)
        }
    }
}

/// Practice on a seed of the device's own.
pub async fn local(seat: &Seat) -> Save {
    let (layout, mut seed) = (layout_of(seat), random_seed());
    if let (Kind::Mahjong, Some(difficulty), Some(found)) =
        (seat.kind(), Settings::load().difficulty, library::find(layout))
    {
        let dealt = Dealt { places: found.places().to_vec(), seed, moves: String::new(), difficulty: Some(difficulty) };
        seed = coach_client::ask(Topic::Deal, &json::write(&dealt)).await.unwrap_or(seed);
    }
    Save::uncounted(seat.kind(), seed, layout)
}
