//! Plain measures of a Mahjong position.

use serde::{Deserialize, Serialize};

use super::{order, table::Table};
use crate::mahjong::{TileId, TileSet};

/// Measures of the tiles still on the board. A share of nothing is 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Features {
    /// Tiles on the board.
    pub total_active: usize,
    pub free_count: usize,
    pub free_ratio: f64,
    /// Pairs of free tiles that match.
    pub available_pairs: usize,
    /// Faces with two or more free tiles.
    pub available_types: usize,
    /// `available_types` as a share of the faces left.
    pub mobility: f64,
    /// Faces with one free tile, and a partner that is not free.
    pub isolated_types: usize,
    /// `isolated_types` as a share of the faces left.
    pub isolation_ratio: f64,
    /// The mean number of tiles that lie on a tile, or on those, and so on up.
    pub mean_burial_depth: f64,
    /// The share of the tiles that are on layer `max_z`.
    pub top_layer_ratio: f64,
    /// The highest layer with a tile, or 0 on a clear board.
    pub max_z: i32,
    /// The share of all the tiles that are matched.
    pub progress: f64,
}

impl Features {
    /// `dealt` counts the matched tiles too.
    pub(super) fn of(table: &Table, dealt: usize) -> Self {
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        let (total_active, free) = (table.present.len(), table.shape.free(&table.present));
        let (mut faces, mut available_pairs, mut available_types, mut isolated_types) = (0, 0, 0, 0);
        for tiles in table.faces() {
            let ready = tiles.iter().filter(|&&tile| free.contains(tile.into())).count();
            faces += 1;
            available_pairs += ready * ready.saturating_sub(1) / 2;
            available_types += usize::from(ready >= 2);
            isolated_types += usize::from(ready == 1 && tiles.len() > 1);
        }

        let layer = |id: TileId| table.shape.places()[id].z;
        let mut downwards: Vec<TileId> = table.present.iter().collect();
        order::sort(&mut downwards, |&id| -i64::from(layer(id)));
        let max_z = downwards.first().map_or(0, |&id| layer(id));
        let mut burying = vec![TileSet::EMPTY; table.shape.places().len()];
        for &id in &downwards {
            for above in table.blockers[id].above.map(usize::from).into_iter().filter(|&id| table.present.contains(id))
            {
                burying[id] = burying[id] | burying[above];
                burying[id].insert(above);
            }
        }

        Self {
            total_active,
            free_count: free.len(),
            free_ratio: share(free.len(), total_active),
            available_pairs,
            available_types,
            mobility: share(available_types, faces),
            isolated_types,
            isolation_ratio: share(isolated_types, faces),
            mean_burial_depth: share(burying.iter().map(TileSet::len).sum(), total_active),
            top_layer_ratio: share(downwards.partition_point(|&id| layer(id) == max_z), total_active),
            max_z,
            progress: share(dealt - total_active, dealt),
        }
    }
}
