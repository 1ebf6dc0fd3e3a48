//! How much danger a board is in: what happens to a player who slides at random.

use super::lookahead::{dice_for, spawned};
use crate::{
    Status,
    merge::{Board, Direction},
};

const GAMES: u32 = 100;
const SLIDES: usize = 20;

/// The share of games that are lost within a few slides.
pub fn losses(board: &Board) -> f64 {
    let mut dice = dice_for(board);
    let mut is_lost = || {
        let (mut board, mut slides) = (*board, 0);
        while slides < SLIDES && board.status() == Status::Playing {
            if let Some(after) = board.slid(Direction::ALL[dice.below(Direction::ALL.len())]) {
                board = spawned(&after, &mut dice);
                slides += 1;
            }
        }
        board.status() == Status::Lost
    };
    (0..GAMES).filter(|_| is_lost()).count() as f64 / f64::from(GAMES)
}
