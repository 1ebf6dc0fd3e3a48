//! Reading, listing and verifying games.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequestParts, RawPathParams},
    http::request::Parts,
};
use serde::Deserialize;
use shared::{
    Kind, Mode, RULES, Replay,
    api::{ErrorCode, GameList, GameReply, GameStatus, Verified, VerifyGame},
    mahjong::{Layout, layouts},
};
use utoipa::IntoParams;

use super::paging::{self, Cursor, Page};
use crate::{
    call::Call,
    error::{ApiError, Result},
    limits::Class,
    store::games::{self, Filter, GameRow},
};

/// The `{id}` of a path.
#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub struct GameId(
    /// The game's id.
    pub String,
);

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let params = RawPathParams::from_request_parts(parts, state).await.map_err(|_| no_such_game())?;
        params.iter().next().map(|(_, id)| Self(id.trim().to_ascii_lowercase())).ok_or_else(no_such_game)
    }
}

/// Also for another player's open game, whose existence is private.
pub fn no_such_game() -> ApiError {
    ApiError::new(ErrorCode::NotFound, "There is no game with this id, or it is not yours.")
}

/// `replay` is that of the row's own moves.
pub fn reply(call: &Call, row: GameRow, replay: &Replay, mine: bool) -> GameReply {
    GameReply { record: row.into_record(mine, call.now), state: replay.state(), token: None }
}

pub fn require_our_rules(rules: Option<u32>) -> Result<()> {
    let Some(theirs) = rules.filter(|&rules| rules != RULES) else { return Ok(()) };
    let message =
        format!("This server plays by version {RULES} of the rules, not {theirs}. Reload, or update your client.");
    Err(ApiError::new(ErrorCode::ClientOutdated, message))
}

/// The id and the layout that a request names: the Turtle by default, and none in Arithmetic Merge.
pub fn chosen_layout(game: Kind, id: Option<&str>) -> Result<Option<(&str, Arc<Layout>)>> {
    match (game, id) {
        (Kind::Merge, None) => Ok(None),
        (Kind::Merge, Some(_)) => Err(ApiError::invalid("`layout` is for Mahjong only.")),
        (Kind::Mahjong, id) => {
            let id = id.unwrap_or(layouts::TURTLE);
            let unknown = || ApiError::invalid(format!("There is no `layout` \"{id:.40}\". /api/layouts lists them."));
            Ok(Some((id, layouts::by_id(id).ok_or_else(unknown)?)))
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Which {
    /// `finished` gives every game with a result, so also the expired ones that show as abandoned.
    status: Option<GameStatus>,
    game: Option<Kind>,
    mode: Option<Mode>,
}

/// List your games
///
/// Newest first, without moves or state. The list is empty without a session.
#[utoipa::path(
    get, path = "/api/games", tag = "Games", params(Which, Page),
    responses((status = 200, description = "A page of games.", body = GameList)),
)]
#[worker::send]
pub async fn list_games(call: Call) -> Result<Json<GameList>> {
    call.limit(Class::Read).await?;
    let (Which { status, game, mode }, page): (_, Page) = (call.query()?, call.query()?);
    let (filter, limit) = (Filter { status, game, mode, with_moves: false }, page.limit()?);
    let history = games::history(call.claimed_id(), &filter, page.cursor()?, limit + 1, call.now);
    let (player, [rows]) = call.read([history]).await?;
    let mut rows: Vec<GameRow> = if player.is_some() { rows.all()? } else { vec![] };
    let next = paging::cut(&mut rows, limit).map(|last| last.place().write());
    Ok(Json(GameList { games: rows.into_iter().map(|row| row.into_record(true, call.now)).collect(), next }))
}

/// Read a game
///
/// Anyone may read a finished game, except another player's daily before 01:00 UTC on the next day.
#[utoipa::path(
    get, path = "/api/games/{id}", tag = "Games", params(GameId),
    responses((status = 200, description = "The game and its result.", body = GameReply)),
)]
#[worker::send]
pub async fn read_game(call: Call, GameId(id): GameId) -> Result<Json<GameReply>> {
    call.limit(Class::Read).await?;
    let (player, [row]) = call.read([games::by_id(&id)]).await?;
    let row: GameRow = row.first()?.ok_or_else(no_such_game)?;
    let mine = player.is_some_and(|player| player.id == row.player);
    if !mine && row.finished_at.is_none() {
        return Err(no_such_game());
    }
    let opens_at = row.date().closes_at();
    if !mine && row.mode == Mode::Daily && call.now < opens_at {
        let message = format!("This daily's replay opens at 01:00 UTC on {}.", row.date().plus(1));
        return Err(
            ApiError::new(ErrorCode::ReplayLocked, message).with(|problem| problem.available_at = Some(opens_at))
        );
    }
    let replay = row.replay(row.moves())?;
    Ok(Json(reply(&call, row, &replay, mine)))
}

/// Replay any game
///
/// Plays the moves from the seed, and stores nothing.
#[utoipa::path(
    post, path = "/api/verify", tag = "Games", request_body = VerifyGame,
    responses((status = 200, description = "Every move is legal.", body = Verified)),
)]
#[worker::send]
pub async fn verify(call: Call) -> Result<Json<Verified>> {
    call.limit(Class::Read).await?;
    let body: VerifyGame = call.json()?;
    require_our_rules(body.rules)?;
    let layout = chosen_layout(body.game, body.layout.as_deref())?.map(|(_, layout)| layout);
    let replay = Replay::new(body.game, body.seed, layout, &body.moves)?;
    let tally = replay.tally();
    Ok(Json(Verified {
        outcome: tally.status,
        move_count: tally.move_count,
        state: replay.state(),
        legal_moves: replay.legal_moves(),
    }))
}
