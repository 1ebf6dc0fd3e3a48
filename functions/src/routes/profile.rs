//! The caller's own profile and data.

use axum::{Json, http::StatusCode};
use shared::{
    Date,
    api::{Best, Confirmation, ErrorCode, Export, Player, ProAccess, ProfileChange},
};

use super::paging::{self, Cursor, Page};
use crate::{
    call::Call,
    credentials::Name,
    error::{ApiError, Result},
    keys,
    limits::Class,
    session::{SESSION, Session},
    store::{
        boards::{self, BestRow},
        games::{self, Filter, GameRow, Place},
        players::{self, PlayerRow},
        quests, statistics,
    },
};

/// Games on a page of the export. Each can hold 10,000 moves.
const EXPORT_LIMIT: usize = 50;

/// Read your profile
#[utoipa::path(get, path = "/api/me", tag = "Accounts", responses((status = 200, description = "You.", body = Player)))]
#[worker::send]
pub async fn read_me(call: Call) -> Result<Json<Player>> {
    call.limit(Class::Read).await?;
    Ok(Json(call.player().await?.into()))
}

/// Change your profile
///
/// `name` and `listed` need an account. Switching `pro` on without a session makes a guest and sets the cookie.
#[utoipa::path(
    patch, path = "/api/me", tag = "Accounts", request_body = ProfileChange,
    responses((status = 200, description = "You, as changed.", body = Player)),
)]
#[worker::send]
pub async fn change_me(call: Call) -> Result<Json<Player>> {
    let change = call.json::<ProfileChange>();
    // Making a guest draws on the day's starts, as it does by starting a game.
    call.limit(if call.session().is_some() { Class::Write } else { Class::Start }).await?;
    let ProfileChange { name, pro, listed } = change?;
    let needs_account = name.is_some() || listed.is_some();
    let player = call.visitor().await?;
    if player.is_none() && (needs_account || pro != Some(true)) {
        return Err(call.no_session());
    }
    let changes_pro = pro.is_some_and(|pro| pro != player.as_ref().is_some_and(|player| player.pro));
    if changes_pro && call.settings.pro_access == ProAccess::Granted {
        return Err(ApiError::new(ErrorCode::ProNotOpen, "On this site only the operator gives and takes Pro."));
    }
    let (mut batch, session) = match player {
        Some(player) if needs_account => (vec![], Session::from(&player.account()?)),
        Some(player) => (vec![], Session::from(&player)),
        None => {
            let (insert, session) = players::new_guest(keys::random_id(), call.now);
            (vec![insert], session)
        }
    };
    let is_new = !batch.is_empty();
    let name = name.as_deref().map(Name::parse).transpose()?;
    batch.extend(players::change_profile(&session.player_id, name.as_ref(), pro, listed));
    batch.push(players::in_session(&session));
    let player: PlayerRow = call.db.last_of(batch).await?.first()?.ok_or_else(|| call.no_session())?;
    if is_new {
        call.begin_session(&session)?;
    }
    Ok(Json(player.into()))
}

/// Delete everything
///
/// The player goes, with their games, statistics, bests and quests. It cannot be undone.
#[utoipa::path(
    delete, path = "/api/me", tag = "Accounts", request_body = Option<Confirmation>,
    responses((status = 204, description = "Deleted.")),
)]
#[worker::send]
pub async fn delete_me(call: Call) -> Result<StatusCode> {
    call.limit(Class::Write).await?;
    let body: Confirmation = call.json()?;
    let player = call.player().await?;
    if !player.guest {
        call.confirm(&player, body.password.as_deref()).await?;
    }
    call.db.batch([players::delete(&player.id)]).await?;
    call.set_cookie(&SESSION, None);
    call.forget_browser();
    Ok(StatusCode::NO_CONTENT)
}

/// Export everything
///
/// Follow `next` to the end, and join the pages' `games`, `bests` and `quests`. A page has at most 50 games.
#[utoipa::path(
    get, path = "/api/me/export", tag = "Accounts", params(Page),
    responses((status = 200, description = "A page of your data.", body = Export)),
)]
#[worker::send]
pub async fn export(call: Call) -> Result<Json<Export>> {
    call.limit(Class::Read).await?;
    let page: Page = call.query()?;
    let (id, before, limit): (_, Place, _) = (call.claimed_id(), page.cursor()?, page.limit()?.min(EXPORT_LIMIT));
    let history = games::history(id, &Filter { with_moves: true, ..Filter::default() }, before, limit + 1, call.now);
    let (player, [games, totals]) = call.read([history, statistics::of(id, call.now)]).await?;
    let player = player.ok_or_else(|| call.no_session())?;
    let mut games: Vec<GameRow> = games.all()?;
    let next = paging::cut(&mut games, limit).map(GameRow::place);
    // Each page takes the dates from its last game's up to the last game's of the page before, so none comes twice.
    let dates = Date::of(next.map_or(0, |next| next.started_at))..Date::of(before.started_at);
    let [bests, quests] = call.db.batch([boards::between(id, &dates), quests::between(id, &dates)]).await?;
    Ok(Json(Export {
        created_at: player.created_at,
        seen_at: player.seen_at,
        google_subject: player.google_subject.clone(),
        player: player.into(),
        statistics: statistics::read(&totals)?,
        games: games.into_iter().map(|row| row.into_record(true, call.now)).collect(),
        bests: bests.all::<BestRow>()?.into_iter().map(Best::from).collect(),
        quests: quests.all()?,
        next: next.map(|next| next.write()),
    }))
}
