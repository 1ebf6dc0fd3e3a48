//! Where new tiles come from.

use super::{Board, Tile};
use crate::{Draws, bits};

const SPAWNS_A_TURN: usize = 2;
const WORDS_A_SPAWN: usize = 2;

/// A source of new tiles.
pub trait Spawns {
    /// Called before a turn's tiles. The opening is turn 0, and a turn comes again after an undo.
    fn begin(&mut self, turn: usize);

    /// A new tile, and its cell: one of the bits of `free`, which has at least one.
    fn next(&mut self, free: u64) -> (usize, Tile);
}

impl Spawns for Draws {
    // Each turn owns its words, so an undo cannot reroll them.
    #[inline]
    fn begin(&mut self, turn: usize) {
        self.seek((turn * SPAWNS_A_TURN * WORDS_A_SPAWN) as u64);
    }

    #[inline]
    fn next(&mut self, free: u64) -> (usize, Tile) {
        random_spawn(free, |n| self.below(n))
    }
}

/// Chooses a free cell, and a tile that is an operator 67 times in 100. `below(n)` draws a number under `n`.
#[inline]
pub fn random_spawn(free: u64, mut below: impl FnMut(usize) -> usize) -> (usize, Tile) {
    let cell = bits::nth(free, below(free.count_ones() as usize));
    let tile = match below(2000) {
        0..670 => Tile::Plus,
        670..1340 => Tile::Minus,
        roll => Tile::Number(((roll - 1340) / 66) as i16),
    };
    (cell, tile)
}

impl Board {
    /// Adds a turn's tiles: two, or one if one cell is free. `next` is given the free cells, one bit each.
    #[inline]
    pub fn spawn(&mut self, mut next: impl FnMut(u64) -> (usize, Tile)) {
        let mut free = self.free_cells();
        for _ in 0..SPAWNS_A_TURN {
            if free != 0 {
                let (cell, tile) = next(free);
                self.set(cell, tile);
                free &= !(1 << cell);
            }
        }
    }
}
