//! A Mahjong position in the form that the searches want.

use std::array;

use super::order;
use crate::mahjong::{MAX_TILES, Pair, Position, Shape, TileId, TileSet};

/// Stands for no tile.
pub(super) const NOBODY: u16 = MAX_TILES as u16;

/// The tiles that block one tile directly. Unused entries are `NOBODY`.
#[derive(Clone, Copy)]
pub(super) struct Blockers {
    /// These do not overlap each other, since the upper of two that did would have to go first anyway. So four is enough.
    pub above: [u16; 4],
    pub left: [u16; 2],
    pub right: [u16; 2],
}

impl Blockers {
    pub const NONE: Self = Self { above: [NOBODY; 4], left: [NOBODY; 2], right: [NOBODY; 2] };

    /// The blockers of every place, by tile id.
    pub fn of(shape: &Shape, present: &TileSet) -> Vec<Self> {
        let mut blockers = vec![Self::NONE; shape.places().len()];
        present.iter().for_each(|id| blockers[id] = Self::new(shape, id, present));
        blockers
    }

    fn new(shape: &Shape, id: TileId, present: &TileSet) -> Self {
        let mut blockers = Self::NONE;
        for (side, neighbours) in [(&mut blockers.left, shape.left(id)), (&mut blockers.right, shape.right(id))] {
            (*neighbours & *present).iter().for_each(|tile| *side = [tile as u16, side[0]]);
        }
        let mut above = *shape.above(id) & *present;
        for entry in &mut blockers.above {
            let Some(lowest) = above.iter().min_by_key(|&tile| shape.places()[tile].z) else { break };
            *entry = lowest as u16;
            above.remove(lowest);
            above = above.without(shape.above(lowest));
        }
        blockers
    }

    #[inline]
    pub fn map(&self, rename: impl Fn(u16) -> u16) -> Self {
        Self {
            above: array::from_fn(|index| rename(self.above[index])),
            left: array::from_fn(|index| rename(self.left[index])),
            right: array::from_fn(|index| rename(self.right[index])),
        }
    }

    /// All but the first blocker above and on each side.
    pub fn further(&self) -> [u16; 5] {
        [self.above[1], self.above[2], self.above[3], self.left[1], self.right[1]]
    }
}

/// A pair that can be taken now.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub pair: Pair,
    /// Every remaining tile of its face is free, so taking it cannot lose the game.
    pub safe: bool,
}

/// Some tiles on a shape, grouped by face.
#[derive(Clone)]
pub struct Table<'a> {
    pub(super) shape: &'a Shape,
    pub(super) present: TileSet,
    /// By tile id.
    pub(super) blockers: Vec<Blockers>,
    /// The tiles, with those of a face together.
    tiles: Vec<u16>,
    /// Where each face starts in `tiles`, and where the last one ends.
    bounds: Vec<u16>,
}

impl<'a> Table<'a> {
    /// A table with a face, which may be any number, or nothing on each place. Places past the end of `faces` are empty.
    pub fn with_faces(shape: &'a Shape, faces: &[Option<i64>]) -> Self {
        let faces = &faces[..faces.len().min(shape.places().len())];
        let present = (0..faces.len()).filter(|&id| faces[id].is_some()).collect();
        let numbers = face_numbers(&faces.iter().map(|face| face.unwrap_or(0)).collect::<Vec<_>>());
        Self::new(shape, present, |id| numbers[id].into())
    }

    pub(super) fn new(shape: &'a Shape, present: TileSet, face: impl Fn(TileId) -> usize) -> Self {
        let mut table = Self { shape, present, blockers: Blockers::of(shape, &present), tiles: vec![], bounds: vec![] };
        table.set_faces(face);
        table
    }

    /// `face` gives each present tile a number below `MAX_TILES`.
    pub(super) fn set_faces(&mut self, face: impl Fn(TileId) -> usize) {
        let (present, mut next) = (self.present, [0u16; MAX_TILES]);
        let mut faces = 0;
        present.iter().for_each(|id| {
            next[face(id)] += 1;
            faces = faces.max(face(id) + 1);
        });
        let mut bounds = Vec::with_capacity(faces + 1);
        let mut total = 0;
        for next in &mut next[..faces] {
            bounds.push(total);
            total += std::mem::replace(next, total);
        }
        bounds.push(total);
        let mut tiles = vec![NOBODY; total.into()];
        present.iter().for_each(|id| {
            tiles[usize::from(next[face(id)])] = id as u16;
            next[face(id)] += 1;
        });
        (self.tiles, self.bounds) = (tiles, bounds);
    }

    /// Gives the tiles other faces. Each of `faces` holds tiles that match.
    pub(super) fn regroup<'f>(&mut self, faces: impl Iterator<Item = &'f [u16]>) {
        self.tiles.clear();
        self.bounds.truncate(1);
        for face in faces {
            self.tiles.extend(face);
            self.bounds.push(self.tiles.len() as u16);
        }
    }

    /// The tiles of each face that has any.
    pub(super) fn faces(&self) -> impl Iterator<Item = &[u16]> + Clone {
        let faces = self.bounds.windows(2).map(|bounds| &self.tiles[bounds[0].into()..bounds[1].into()]);
        faces.filter(|tiles| !tiles.is_empty())
    }

    /// Every pair of free tiles that match, face by face.
    pub(super) fn choices(&self) -> impl Iterator<Item = Choice> {
        let free = self.shape.free(&self.present);
        self.faces().flat_map(move |tiles| {
            let ready: TileSet = tiles.iter().map(|&tile| tile.into()).filter(|&id| free.contains(id)).collect();
            let safe = ready.len() == tiles.len();
            ready.iter().flat_map(move |second| {
                let earlier = ready.iter().take_while(move |&first| first < second);
                earlier.map(move |first| Choice { pair: Pair::new(first, second), safe })
            })
        })
    }

    /// Whether some tile has no partner.
    pub(super) fn has_odd_face(&self) -> bool {
        self.faces().any(|tiles| tiles.len() % 2 == 1)
    }

    /// The table without a free pair.
    pub(super) fn after(&self, pair: Pair) -> Self {
        let mut after = self.clone();
        for id in pair.ids() {
            after.present.remove(id);
            if let Some(index) = after.tiles.iter().position(|&tile| usize::from(tile) == id) {
                after.tiles.remove(index);
                after.bounds.iter_mut().for_each(|bound| *bound -= u16::from(usize::from(*bound) > index));
            }
        }
        after
    }
}

impl<'a> From<&'a Position> for Table<'a> {
    fn from(position: &'a Position) -> Self {
        Self::new(position.shape(), *position.present(), |id| position.picture(id).face().into())
    }
}

/// Numbers a caller's faces from below `MAX_TILES`, in their order. Where they lie makes no difference to the numbers.
pub(super) fn face_numbers(faces: &[i64]) -> Vec<u16> {
    if faces.iter().all(|face| (0..MAX_TILES as i64).contains(face)) {
        return faces.iter().map(|&face| face as u16).collect();
    }
    let mut sorted = faces.to_vec();
    order::sort(&mut sorted, |&face| face);
    faces.iter().map(|&face| sorted.partition_point(|&other| other < face) as u16).collect()
}
