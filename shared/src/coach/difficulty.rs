//! Easy, medium and hard deals. A difficulty only chooses a seed, so a deal still depends on layout and seed alone.

use std::sync::Arc;

use super::{careful, table::Table};
use crate::{
    Difficulty, GameKey, Seed,
    mahjong::{Layout, Mahjong},
};

const CANDIDATES: usize = 11;
/// Playouts for each candidate on a layout of 144 tiles. A larger one gets fewer.
const GAMES: usize = 48;

/// Of a key's first few deals, the one that a careful, unaided player clears most often, least often, or in between.
pub fn pick_deal(layout: &Arc<Layout>, difficulty: Difficulty, key: GameKey) -> u8 {
    let games = GAMES * 144 / layout.places().len().max(72);
    let mut wins_on = careful_player(layout, games);
    let wins: [usize; CANDIDATES] = std::array::from_fn(|deal| wins_on(key.seed(deal as u8)));
    let wanted = match difficulty {
        Difficulty::Hard => 0,
        Difficulty::Medium => CANDIDATES / 2,
        Difficulty::Easy => CANDIDATES - 1,
    };
    // The site's first download has this code, and a sort would be 5 KB of it.
    let harder_than = |deal: usize| (0..CANDIDATES).filter(|&other| (wins[other], other) < (wins[deal], deal)).count();
    (0..CANDIDATES).find(|&deal| harder_than(deal) == wanted).unwrap_or(0) as u8
}

/// How many times in a hundred a careful, unaided player clears a layout, over many deals.
pub fn clear_rate(layout: &Arc<Layout>) -> usize {
    (0..25).map(Seed::from).map(careful_player(layout, 8)).sum::<usize>() / 2
}

/// Gives the wins in so many games of a deal. What blocks each tile is worked out once, for all the deals.
fn careful_player(layout: &Arc<Layout>, games: usize) -> impl FnMut(Seed) -> usize {
    let mut table = Table::new(layout.shape(), layout.shape().all(), |_| 0);
    move |seed| {
        let deal = Mahjong::new(layout.clone(), seed);
        table.set_faces(|id| deal.position().picture(id).face().into());
        careful::wins(&table, games)
    }
}

/// How hard a layout is, from its [`clear_rate`].
pub fn grade_layout(clear_rate: usize) -> Difficulty {
    match clear_rate {
        45.. => Difficulty::Easy,
        25.. => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
