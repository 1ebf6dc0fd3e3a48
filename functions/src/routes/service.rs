//! The server's health, its layouts and its description, and the day at a glance.

use axum::{Json, http::header, response::IntoResponse};
use shared::{
    Kind, Mode, RULES,
    api::{BuiltInLayout, Dailies, Daily, DailyStatus, Health, Layouts, Today},
    mahjong,
};

use crate::{
    call::Call,
    error::Result,
    limits::Class,
    store::games::{self, GameRow},
};

/// Check the server
///
/// Answers 503 if a setting is missing or the database is behind.
#[utoipa::path(get, path = "/api/health", tag = "Service", responses((status = 200, description = "It is up.", body = Health)))]
#[worker::send]
pub async fn health(call: Call) -> Result<Json<Health>> {
    call.limit(Class::Read).await?;
    // Costs a round trip only until this isolate has seen the schema.
    call.db.batch([]).await?;
    Ok(Json(Health { status: "ok".into(), version: env!("CARGO_PKG_VERSION").into(), rules: RULES }))
}

/// Read the day at a glance
///
/// The server's time, the caller, how their dailies stand and which games they can resume. It needs no session.
#[utoipa::path(get, path = "/api/today", tag = "Service", responses((status = 200, description = "Today.", body = Today)))]
#[worker::send]
pub async fn today(call: Call) -> Result<Json<Today>> {
    call.limit(Class::Read).await?;
    let (id, date) = (call.claimed_id(), call.today());
    let (player, [open, done]) = call.read([games::newest_open(id, call.now), games::daily_results(id, date)]).await?;
    let (open, done): (Vec<GameRow>, Vec<GameRow>) =
        if player.is_some() { (open.all()?, done.all()?) } else { Default::default() };
    let daily = |game: Kind| {
        let is_it = |row: &&GameRow| row.game == game && row.mode == Mode::Daily && row.date() == date;
        let (open, done) = (open.iter().find(is_it), done.iter().find(is_it));
        let status = match (open, done) {
            (Some(_), _) => DailyStatus::InProgress,
            (None, Some(_)) => DailyStatus::Done,
            (None, None) => DailyStatus::New,
        };
        let game_id = open.or(done).map(|row| row.id.clone());
        Daily { status, game_id, result: done.and_then(|row| row.result(call.now)) }
    };
    Ok(Json(Today {
        now: call.now,
        date,
        player: player.map(Into::into),
        google: call.settings.google.is_some(),
        pro_access: call.settings.pro_access,
        dailies: Dailies { merge: daily(Kind::Merge), mahjong: daily(Kind::Mahjong) },
        open: open.into_iter().map(|row| row.into_record(true, call.now)).collect(),
    }))
}

/// List the built-in Mahjong layouts
#[utoipa::path(get, path = "/api/layouts", tag = "Service", responses((status = 200, description = "The layouts.", body = Layouts)))]
#[worker::send]
pub async fn layouts(call: Call) -> Result<Json<Layouts>> {
    call.limit(Class::Read).await?;
    let layouts = mahjong::layouts::all().map(|(id, layout)| BuiltInLayout {
        id: id.into(),
        name: layout.name().into(),
        places: layout.places().to_vec(),
    });
    Ok(Json(Layouts { layouts: layouts.collect() }))
}

/// Read this document
#[utoipa::path(get, path = "/api/openapi.json", tag = "Service", responses((status = 200, description = "OpenAPI 3.1.", body = Object)))]
#[worker::send]
pub async fn openapi(call: Call) -> Result<impl IntoResponse> {
    call.limit(Class::Read).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], include_str!("../../openapi.json")))
}
