//! Places, and which of them block which.

use serde::{Deserialize, Serialize};

use super::{MAX_TILES, TileId, TileSet};

/// Where a tile lies. `x` and `y` are in half tiles, so it spans two of each; `z` is the layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Place {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("there are {0} tiles, and the most is {MAX_TILES}")]
    TooManyTiles(usize),
    /// `first` and `second` are positions in the list of places.
    #[error("two tiles overlap at x {}, y {} on layer {}", at.x, at.y, at.z)]
    Overlap { first: TileId, second: TileId, at: Place },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Neighbours {
    above: TileSet,
    left: TileSet,
    right: TileSet,
    /// The tiles that have this one above or beside them.
    blocks: Vec<u16>,
}

/// Places that do not overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    places: Vec<Place>,
    neighbours: Vec<Neighbours>,
}

impl Shape {
    pub fn new(places: Vec<Place>) -> Result<Self, ShapeError> {
        if places.len() > MAX_TILES {
            return Err(ShapeError::TooManyTiles(places.len()));
        }
        let mut neighbours = vec![Neighbours::default(); places.len()];
        for (second, b) in places.iter().enumerate() {
            for (first, a) in places[..second].iter().enumerate() {
                let apart = a.x.abs_diff(b.x);
                if apart > 2 || a.y.abs_diff(b.y) > 1 {
                    continue;
                }
                match (apart == 2, a.z == b.z) {
                    (false, true) => return Err(ShapeError::Overlap { first, second, at: *b }),
                    (false, false) => {
                        let (lower, upper) = if a.z < b.z { (first, second) } else { (second, first) };
                        neighbours[lower].above.insert(upper);
                        neighbours[upper].blocks.push(lower as u16);
                    }
                    (true, true) => {
                        let (left, right) = if a.x < b.x { (first, second) } else { (second, first) };
                        neighbours[right].left.insert(left);
                        neighbours[left].right.insert(right);
                        neighbours[left].blocks.push(right as u16);
                        neighbours[right].blocks.push(left as u16);
                    }
                    (true, false) => {}
                }
            }
        }
        Ok(Self { places, neighbours })
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn all(&self) -> TileSet {
        (0..self.places.len()).collect()
    }

    /// The places that cover this one, on any higher layer.
    #[inline]
    pub fn above(&self, id: TileId) -> &TileSet {
        &self.neighbours[id].above
    }

    #[inline]
    pub fn left(&self, id: TileId) -> &TileSet {
        &self.neighbours[id].left
    }

    #[inline]
    pub fn right(&self, id: TileId) -> &TileSet {
        &self.neighbours[id].right
    }

    /// The places that this one covers or lies beside.
    #[inline]
    pub fn blocks(&self, id: TileId) -> impl Iterator<Item = TileId> {
        self.neighbours[id].blocks.iter().map(|&other| other.into())
    }

    /// Whether, among the `present` tiles, none covers this place and a side of it is open.
    #[inline]
    pub fn is_free(&self, id: TileId, present: &TileSet) -> bool {
        let Neighbours { above, left, right, .. } = &self.neighbours[id];
        !above.intersects(present) && (!left.intersects(present) || !right.intersects(present))
    }

    /// The free ones among the `present` tiles.
    pub fn free(&self, present: &TileSet) -> TileSet {
        present.iter().filter(|&id| self.is_free(id, present)).collect()
    }

    /// Takes a tile out of `present`, and keeps `free` true of what is left.
    #[inline]
    pub fn take(&self, id: TileId, present: &mut TileSet, free: &mut TileSet) {
        present.remove(id);
        free.remove(id);
        for other in self.blocks(id) {
            if present.contains(other) && self.is_free(other, present) {
                free.insert(other);
            }
        }
    }

    /// What keeps a tile from being free: those on top of it, or else those on both sides.
    pub fn blockers(&self, id: TileId, present: &TileSet) -> TileSet {
        if self.is_free(id, present) {
            TileSet::EMPTY
        } else if self.above(id).intersects(present) {
            *self.above(id) & *present
        } else {
            self.left(id).iter().chain(self.right(id).iter()).collect::<TileSet>() & *present
        }
    }
}
