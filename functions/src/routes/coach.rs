//! The two coaches. They are public, and store nothing.

use axum::Json;
use shared::{
    api::ErrorCode,
    coach::{self, BoardAnalysis, BoardRequest, MergeAnalysis},
    state::MergeState,
};

use crate::{
    call::Call,
    error::{ApiError, Result},
    limits::Class,
};

/// Analyse a Mahjong board
///
/// Whether it can be won, every legal pair from best to worst, and the risk of a dead end. The body is a game's
/// `state`, or any board of up to 288 tiles.
#[utoipa::path(
    post, path = "/api/analyze-board", tag = "Coach", request_body = BoardRequest,
    responses((status = 200, description = "The analysis.", body = BoardAnalysis)),
)]
#[worker::send]
pub async fn analyze_board(call: Call) -> Result<Json<BoardAnalysis>> {
    call.limit(Class::Coach).await?;
    let invalid = |error| ApiError::new(ErrorCode::InvalidBoard, format!("That is not a board: {error}."));
    let is_object = call.bytes()?.starts_with(b"{");
    // Keeping track of the place of a fault slows the reading of 144 tiles, so that is done only once there is one.
    let request = serde_json::from_slice(call.bytes()?).ok().filter(|_| is_object);
    coach::analyze_board(&request.map_or_else(|| call.json(), Ok)?).map(Json).map_err(invalid)
}

/// Analyse an Arithmetic Merge board
///
/// Every legal slide, from best to worst. The body is a game's `state`.
#[utoipa::path(
    post, path = "/api/analyze-merge", tag = "Coach", request_body = MergeState,
    responses((status = 200, description = "The analysis.", body = MergeAnalysis)),
)]
#[worker::send]
pub async fn analyze_merge(call: Call) -> Result<Json<MergeAnalysis>> {
    call.limit(Class::Coach).await?;
    Ok(Json(coach::analyze_merge(&call.json::<MergeState>()?.board)))
}
