//! A game's life: start, save, finish.

use axum::{Json, http::StatusCode};
use shared::{
    Kind, Mode, Relation, Seed,
    api::{ErrorCode, FinishGame, GameReply, GameResult, SaveGame, StartGame},
    mahjong::layouts::TURTLE,
    score::Ending,
};

use super::games::{GameId, chosen_layout, no_such_game, reply, require_our_rules};
use crate::{
    call::Call,
    error::{ApiError, Result},
    keys::{self, Purpose},
    limits::Class,
    session::Session,
    store::{
        games::{self, GRACE, GameRow, NewGame},
        players,
        results::{self, Consumed},
    },
};

const MAX_KEY: usize = 255;
/// A save is tried again only when another has just succeeded.
const SAVE_TRIES: usize = 8;

/// Start a game
///
/// Without a session this makes a guest, sets the cookie and gives the same session as `token`. A daily that you have
/// open is given again, and so is the game of an `Idempotency-Key` that you have used. Other open games are left alone.
#[utoipa::path(
    post, path = "/api/games", tag = "Games", request_body = StartGame,
    params(("Idempotency-Key" = Option<String>, Header, nullable = false, max_length = 255,
        description = "Makes the start safe to repeat within a session.")),
    responses(
        (status = 201, description = "A new game.", body = GameReply),
        (status = 200, description = "A game that was started before.", body = GameReply),
    ),
)]
#[worker::send]
pub async fn start_game(call: Call) -> Result<(StatusCode, Json<GameReply>)> {
    call.limit(Class::Start).await?;
    let body: StartGame = call.json()?;
    require_our_rules(body.rules)?;
    let (layout, seed) = set_up(&call, &body)?;
    let (game, mode, difficulty) = (body.game, body.mode, body.difficulty);
    let start = |session: &Session| {
        let id = &game_id(&call, session)?;
        Ok::<_, ApiError>(games::start(&NewGame { id, session, game, mode, seed, layout, difficulty }, call.now))
    };
    // The statements check the session and Pro themselves, so a start is one round trip.
    let own = match call.session() {
        Some(session) => call.read(start(session)?).await.map(|(player, rows)| player.zip(Some(rows)))?,
        None => None,
    };
    if mode == Mode::Sprint && !own.as_ref().is_some_and(|(player, _)| player.pro) {
        return Err(ApiError::new(ErrorCode::ProRequired, "Sprint is part of Pro."));
    }
    let ([inserted, _, row], token) = match own {
        Some((_, rows)) => (rows, None),
        None => {
            let (insert, session) = players::new_guest(keys::random_id(), call.now);
            (call.db.batch_after(insert, start(&session)?).await?.1, Some(call.begin_session(&session)?))
        }
    };
    let row: GameRow = row.first()?.ok_or_else(|| ApiError::internal("a start selected no game"))?;
    if (row.game, row.mode, row.layout.as_deref(), row.difficulty) != (game, mode, layout, difficulty) {
        return Err(ApiError::new(ErrorCode::KeyReused, "This Idempotency-Key started another kind of game."));
    }
    let replay = row.replay(row.moves())?;
    let status = if inserted.changes() > 0 { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(GameReply { token, ..reply(&call, row, &replay, true) })))
}

/// The layout's id and the seed.
fn set_up<'a>(call: &Call, body: &'a StartGame) -> Result<(Option<&'a str>, Seed)> {
    if (body.game, body.mode) == (Kind::Merge, Mode::Sprint) {
        return Err(ApiError::invalid("The `mode` sprint is for Mahjong only."));
    }
    let layout = chosen_layout(body.game, body.layout.as_deref())?;
    let layout_id = layout.as_ref().map(|(id, _)| *id);
    if body.mode != Mode::Practice && layout_id.is_some_and(|id| id != TURTLE) {
        return Err(ApiError::invalid("Only practice takes another `layout` than the Turtle."));
    }
    let seed = match (body.mode, layout, body.difficulty) {
        (Mode::Daily, _, None) => call.settings.keys.daily_seed(body.game, call.today()),
        (_, _, None) => keys::random_seed(),
        (Mode::Practice, Some((_, layout)), Some(difficulty)) => {
            shared::coach::pick_seed(&layout, difficulty, keys::random_seed())
        }
        _ => return Err(ApiError::invalid("`difficulty` is for Mahjong practice only.")),
    };
    Ok((layout_id, seed))
}

/// A key decides the id, so a repeated start meets the game's own unique index and nothing more is stored.
fn game_id(call: &Call, session: &Session) -> Result<String> {
    match call.header("Idempotency-Key").filter(|key| !key.is_empty()) {
        None => Ok(keys::random_id()),
        Some(key) if key.chars().count() > MAX_KEY => {
            Err(ApiError::invalid(format!("An Idempotency-Key has at most {MAX_KEY} characters.")))
        }
        Some(key) => Ok(call.settings.keys.digest(Purpose::GameId, &format!("{} {key}", session.player_id))),
    }
}

/// The caller's game, unless it expired too long ago.
async fn own_game(call: &Call, id: &str) -> Result<GameRow> {
    let (player, [row]) = call.read_quietly([games::by_id(id)]).await?;
    let player = player.ok_or_else(|| call.no_session())?;
    let row = row.first()?.filter(|row: &GameRow| row.player == player.id).ok_or_else(no_such_game)?;
    if row.finished_at.is_none() && call.now > row.expires_at + GRACE {
        return Err(ApiError::new(ErrorCode::GameClosed, "This game expired more than 30 days ago."));
    }
    Ok(row)
}

fn already_finished() -> ApiError {
    ApiError::new(ErrorCode::AlreadyFinished, "This game was already finished, with other moves.")
}

/// Save a game
///
/// The moves must go on from those saved. The same moves, or the start of them, change nothing.
#[utoipa::path(
    put, path = "/api/games/{id}/moves", tag = "Games", params(GameId), request_body = SaveGame,
    responses((status = 200, description = "The game as it is now saved.", body = GameReply)),
)]
#[worker::send]
pub async fn save_game(call: Call, GameId(id): GameId) -> Result<Json<GameReply>> {
    call.limit(Class::Write).await?;
    let body: SaveGame = call.json()?;
    let mut row = own_game(&call, &id).await?;
    let replay = row.replay(&body.moves)?;
    let played_ms = body.played_ms.map(|played| played.min(call.now.abs_diff(row.started_at)));
    for _ in 0..SAVE_TRIES {
        let relation = Relation::of_text(row.game, &body.moves, row.moves())?;
        match relation {
            Relation::Same => return Ok(Json(reply(&call, row, &replay, true))),
            Relation::Behind => {
                let saved = row.replay(row.moves())?;
                return Ok(Json(reply(&call, row, &saved, true)));
            }
            _ if row.finished_at.is_some() => return Err(already_finished()),
            Relation::Diverged => {
                let error = ApiError::new(ErrorCode::Diverged, "This game was saved with other moves.");
                return Err(error.with(|problem| problem.moves = Some(row.moves().into())));
            }
            Relation::Ahead => {
                let [saved, current] =
                    call.db.batch([games::save(&row, &replay, played_ms), games::by_id(&id)]).await?;
                row = current.first()?.ok_or_else(no_such_game)?;
                if saved.changes() > 0 {
                    return Ok(Json(reply(&call, row, &replay, true)));
                }
            }
        }
    }
    Err(ApiError::unavailable("This game's save").because("it lost too many races with other saves"))
}

/// Finish a game
///
/// The server replays the moves and counts the result, once. The same moves again give the same reply.
#[utoipa::path(
    post, path = "/api/games/{id}/finish", tag = "Games", params(GameId), request_body = FinishGame,
    responses((status = 200, description = "The result.", body = GameResult)),
)]
#[worker::send]
pub async fn finish_game(call: Call, GameId(id): GameId) -> Result<Json<GameResult>> {
    call.limit(Class::Write).await?;
    let body: FinishGame = call.json()?;
    let mut row = own_game(&call, &id).await?;
    if row.finished_at.is_none() {
        let replay = row.replay(&body.moves)?;
        let ending = Ending {
            game: row.game,
            mode: row.mode,
            tally: replay.tally(),
            started_at: row.started_at,
            now: call.now,
            played_ms: body.played_ms,
            min_move_ms: call.settings.min_move_ms,
        };
        let result = ending.result();
        match call.db.first_of(results::finish(&id, &replay.notation(), &ending, &result)).await {
            Ok(consumed) => {
                let Consumed { assisted } = consumed.first()?.ok_or_else(no_such_game)?;
                return Ok(Json(GameResult { assisted, ..result }));
            }
            // Another finish got there first. The owner may have signed in since, so the session is not asked again.
            Err(error) if error.code() == ErrorCode::AlreadyFinished => {
                let [current] = call.db.batch([games::by_id(&id)]).await?;
                row = current.first()?.ok_or_else(no_such_game)?;
            }
            Err(error) => return Err(error),
        }
    }
    let same_moves = Relation::of_text(row.game, &body.moves, row.moves()) == Ok(Relation::Same);
    row.result(call.now).filter(|_| same_moves).map(Json).ok_or_else(already_finished)
}
