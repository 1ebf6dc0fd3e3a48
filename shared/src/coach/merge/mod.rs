//! The answer to `/api/analyze-merge`.

mod careless;
mod lookahead;
pub mod network;
pub mod patterns;

use serde::{Deserialize, Serialize};

use crate::{
    Status,
    merge::{Board, Direction, NEAR_LIMIT, TARGET},
};

/// With this few free cells, room matters more than sums.
const CROWDED: u32 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MergeAnalysis {
    /// Null on a finished board.
    pub best: Option<Direction>,
    pub advice: String,
    /// How often sliding at random loses this board within 20 slides.
    pub dead_end_probability: f64,
    /// Every legal direction, best first.
    pub moves: Vec<MergeMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MergeMove {
    pub direction: Direction,
    /// The board after the slide and before any spawn.
    pub board: Board,
    /// 1 for a slide that wins and 0 for one that loses. Each further move that a win needs multiplies it by 0.985.
    pub value: f32,
}

/// Ranks the slides. The same board gets the same answer.
pub fn analyze_merge(board: &Board) -> MergeAnalysis {
    let moves = if board.status() == Status::Playing { lookahead::rank(board) } else { vec![] };
    let best = moves.first();
    MergeAnalysis {
        best: best.map(|best| best.direction),
        advice: advice(board, best),
        dead_end_probability: careless::losses(board),
        moves,
    }
}

fn advice(board: &Board, best: Option<&MergeMove>) -> String {
    let Some(best) = best else {
        return if board.status() == Status::Won { "You have made 67." } else { "This game is over." }.into();
    };
    let way = best.direction.name();
    let distance = |board: &Board| board.numbers().map(|number| number.abs_diff(TARGET)).min();
    let nearest = best.board.numbers().min_by_key(|number| number.abs_diff(TARGET));
    let sums = board.number_cells().count_ones() - best.board.number_cells().count_ones();
    let crowded = board.free_cells().count_ones() <= CROWDED;
    match (best.board.status(), nearest) {
        (Status::Won, _) => format!("Slide {way} to make {TARGET}."),
        (Status::Lost, _) => "Every slide from here ends the game.".into(),
        _ if best.board.numbers().any(|number| number.abs() > NEAR_LIMIT) => {
            format!("Slide {way}, and mind the number that is near the limit.")
        }
        _ if crowded && best.board.free_cells().count_ones() > board.free_cells().count_ones() => {
            format!("The board is filling up, so slide {way} to make room.")
        }
        (_, Some(nearest)) if distance(&best.board) < distance(board) => {
            format!("Slide {way} to make {nearest}, which is {} from {TARGET}.", nearest.abs_diff(TARGET))
        }
        _ if sums > 0 => format!("Slide {way} to gather the numbers into fewer tiles."),
        _ => format!("Slide {way} to line the tiles up for later sums."),
    }
}
