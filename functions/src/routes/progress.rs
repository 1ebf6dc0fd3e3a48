//! Statistics, leaderboards and quests.

use axum::Json;
use serde::Deserialize;
use shared::{
    Date,
    api::{BoardType, Entry, Leaderboard, QuestEntry, Quests, Statistics},
    quest::{QUESTS, Quest},
};
use utoipa::IntoParams;

use super::paging::{self, Cursor, Page};
use crate::{
    call::Call,
    error::Result,
    limits::Class,
    store::{
        self,
        boards::{self, BestRow, Standing},
    },
};

/// Read your statistics
///
/// All zero without a session.
#[utoipa::path(
    get, path = "/api/statistics", tag = "Progress",
    responses((status = 200, description = "Totals and bests for each game.", body = Statistics)),
)]
#[worker::send]
pub async fn statistics(call: Call) -> Result<Json<Statistics>> {
    call.limit(Class::Read).await?;
    let (player, [rows]) = call.read([store::statistics::of(call.claimed_id(), call.now)]).await?;
    Ok(Json(if player.is_some() { store::statistics::read(&rows)? } else { Statistics::default() }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Board {
    #[serde(rename = "type")]
    board: BoardType,
    /// Today by default.
    date: Option<Date>,
}

/// Read a leaderboard
///
/// Public. Each listed player has one entry, their best of the date.
#[utoipa::path(
    get, path = "/api/leaderboard", tag = "Progress", params(Board, Page),
    responses((status = 200, description = "A page of the board, and your own entry.", body = Leaderboard)),
)]
#[worker::send]
pub async fn leaderboard(call: Call) -> Result<Json<Leaderboard>> {
    call.limit(Class::Read).await?;
    let (Board { board, date }, page): (_, Page) = (call.query()?, call.query()?);
    let (date, limit) = (date.unwrap_or(call.today()), page.limit()?);
    let (ranks_before, after): (u32, Standing) = page.cursor()?;
    let reads = [boards::page(board, date, &after, limit + 1), boards::own(board, date, call.claimed_id())];
    let (player, [rows, own]) = call.read(reads).await?;
    let mut rows: Vec<BestRow> = rows.all()?;
    for (row, place) in rows.iter_mut().zip(1..) {
        row.rank = Some(ranks_before.saturating_add(place));
    }
    let next = paging::cut(&mut rows, limit).map(|last| (last.rank.unwrap_or(0), last.standing()).write());
    let me = own.first::<BestRow>()?.filter(|_| player.is_some()).map(Entry::from);
    let entries = rows.into_iter().map(Entry::from).collect();
    Ok(Json(Leaderboard { board, date, closes_at: date.closes_at(), entries, me, next }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Day {
    /// Today by default.
    date: Option<Date>,
}

/// Read your quests
///
/// A guest's progress is kept, and shows once they have an account.
#[utoipa::path(
    get, path = "/api/quests", tag = "Progress", params(Day),
    responses((status = 200, description = "The quests of the day and of its week.", body = Quests)),
)]
#[worker::send]
pub async fn quests(call: Call) -> Result<Json<Quests>> {
    call.limit(Class::Read).await?;
    let (id, date) = (call.claimed_id(), call.query::<Day>()?.date.unwrap_or(call.today()));
    let reads = [store::quests::between(id, &(date.monday()..date.plus(1))), store::quests::points(id)];
    let (player, [entries, points]) = call.read(reads).await?;
    player.ok_or_else(|| call.no_session())?.account()?;
    let entries: Vec<QuestEntry> = entries.all()?;
    let progress = |quest: &Quest| {
        let entry = entries.iter().find(|entry| entry.id == quest.id && entry.date == quest.first_day(date));
        quest.progress(date, entry.map_or(0, |entry| entry.current))
    };
    Ok(Json(Quests { points: points.number()?, quests: QUESTS.iter().map(progress).collect() }))
}
