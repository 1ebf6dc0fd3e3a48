//! Boards as JSON: what games show of themselves, and what the coaches take.

use serde::{Deserialize, Serialize};

use crate::{mahjong::Position, merge::Board, words};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub enum State {
    Merge(MergeState),
    Mahjong(MahjongState),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MergeState {
    pub board: Board,
}

impl From<&Board> for MergeState {
    fn from(board: &Board) -> Self {
        Self { board: *board }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MahjongState {
    #[cfg_attr(feature = "schema", schema(max_items = 288))]
    pub tiles: Vec<MahjongTile>,
}

/// A tile and its place. Coordinates are in half tiles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MahjongTile {
    /// In a game, the place in the layout. The coach takes any distinct integers.
    pub id: i64,
    /// Tiles of one type match. In a game it is 0 to 35; the coach takes any integers.
    #[serde(rename = "type")]
    pub face: i64,
    pub x: i32,
    pub y: i32,
    pub z: i32,
    #[serde(default)]
    pub state: TileState,
}

words! {
    #[derive(Default)]
    #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
    TileState { #[default] Idle = "idle", Selected = "selected", Matched = "matched" }
}

impl From<&Position> for MahjongState {
    fn from(position: &Position) -> Self {
        let tiles = position.shape().places().iter().enumerate().map(|(id, place)| MahjongTile {
            id: id as i64,
            face: position.picture(id).face().into(),
            x: place.x,
            y: place.y,
            z: place.z,
            state: if position.present().contains(id) { TileState::Idle } else { TileState::Matched },
        });
        Self { tiles: tiles.collect() }
    }
}
