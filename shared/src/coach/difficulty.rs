//! Easy, medium and hard deals. A difficulty only chooses a seed, so a deal still depends on layout and seed alone.

use std::sync::Arc;

use super::{careful, order, table::Table};
use crate::{
    Difficulty, Draws, Seed,
    mahjong::{Layout, Mahjong},
};

const CANDIDATES: usize = 11;
/// Playouts for each candidate on a layout of 144 tiles. A larger one gets fewer.
const GAMES: usize = 48;

/// Of a few seeds drawn from `entropy`, the one whose deal a careful, unaided player clears most often, least often, or
/// in between.
pub fn pick_seed(layout: &Arc<Layout>, difficulty: Difficulty, entropy: Seed) -> Seed {
    let mut draws = Draws::new(entropy);
    let games = GAMES * 144 / layout.places().len().max(72);
    let mut candidates = [(); CANDIDATES].map(|()| {
        let seed = draws.seed();
        (careful::wins(&Table::from(Mahjong::new(layout.clone(), seed).position()), games), seed)
    });
    order::sort(&mut candidates, |&(wins, _)| wins as u32);
    match difficulty {
        Difficulty::Hard => candidates[0].1,
        Difficulty::Medium => candidates[CANDIDATES / 2].1,
        Difficulty::Easy => candidates[CANDIDATES - 1].1,
    }
}
