//! Orders in which places can be emptied two at a time, whatever their faces.

use std::cmp::Reverse;

use super::{Shape, TileId, TileSet};
use crate::Draws;

const RANDOM_ATTEMPTS: usize = 4;
/// The search gives up after this many positions that lead nowhere.
const MAX_DEAD_ENDS: usize = 256;

/// Places in the order in which they are taken. Each two are free together.
pub type Clearing = Vec<TileId>;

/// What the searches know of a shape beforehand. They are given only positions that play can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stacks {
    /// For each place, the length of the longest stack that ends in it.
    heights: Vec<usize>,
    /// For each place, those beside it and those that it covers with none between. Taking it can free no others, so a
    /// tall stack costs no more than a low one.
    touches: Vec<Vec<u16>>,
}

/// A clearing of the `present` places, chosen at random.
pub fn random(shape: &Shape, stacks: &Stacks, present: TileSet, draws: &mut Draws) -> Option<Clearing> {
    (0..RANDOM_ATTEMPTS).find_map(|_| attempt(shape, stacks, present, draws)).or_else(|| {
        // Chance leaves the foot of a tall stack for last, where it has no partner.
        let mut order: Vec<TileId> = present.iter().collect();
        draws.shuffle(&mut order);
        search(shape, stacks, order)
    })
}

fn attempt(shape: &Shape, stacks: &Stacks, mut present: TileSet, draws: &mut Draws) -> Option<Clearing> {
    let mut clearing = Vec::with_capacity(present.len());
    let mut free = shape.free(&present);
    while !present.is_empty() {
        let count = free.len();
        if count < 2 {
            return None;
        }
        let first = free.nth(draws.below(count))?;
        free.remove(first);
        let second = free.nth(draws.below(count - 1))?;
        for id in [first, second] {
            shape.take_among(id, &stacks.touches[id], &mut present, &mut free);
            clearing.push(id);
        }
    }
    Some(clearing)
}

impl Stacks {
    pub fn of(shape: &Shape) -> Self {
        let places = shape.places();
        let mut upwards: Vec<TileId> = (0..places.len()).collect();
        sort_by_key(&mut upwards, |id| places[id].z);
        let (mut heights, mut touches) = (vec![1; places.len()], vec![vec![]; places.len()]);
        for id in upwards {
            let mut higher = TileSet::EMPTY;
            for upper in shape.above(id).iter() {
                heights[upper] = heights[upper].max(heights[id] + 1);
                higher = higher | *shape.above(upper);
            }
            for blocker in (shape.above(id).without(&higher) | *shape.left(id) | *shape.right(id)).iter() {
                touches[blocker].push(id as u16);
            }
        }
        Self { heights, touches }
    }
}

/// Searches depth first for a clearing of the places in `order`, trying the highest first, and equals in that order.
pub fn search(shape: &Shape, stacks: &Stacks, mut order: Vec<TileId>) -> Option<Clearing> {
    sort_by_key(&mut order, |id| Reverse(stacks.heights[id]));
    let present = order.iter().copied().collect();
    let mut search = Search { shape, stacks, taken: vec![], dead_ends: vec![] };
    search.clears(&order, present, shape.free(&present)).then_some(search.taken)
}

/// A stable insertion sort: for 288 items it is quick, and the site downloads far less code than with the library's.
fn sort_by_key<K: Ord>(ids: &mut [TileId], key: impl Fn(TileId) -> K) {
    for end in 1..ids.len() {
        let start = ids[..end].partition_point(|&id| key(id) <= key(ids[end]));
        ids[start..=end].rotate_right(1);
    }
}

struct Search<'a> {
    shape: &'a Shape,
    stacks: &'a Stacks,
    taken: Clearing,
    dead_ends: Vec<TileSet>,
}

impl Search<'_> {
    fn clears(&mut self, order: &[TileId], present: TileSet, free: TileSet) -> bool {
        if present.is_empty() {
            return true;
        }
        let Err(_) = self.dead_ends.binary_search(&present) else { return false };
        // Those that come first mostly go first, and the first pair that is tried mostly serves. So little is looked at.
        let order = &order[order.iter().take_while(|&&id| !present.contains(id)).count()..];
        let mut choices = order.iter().copied().filter(|&id| free.contains(id));
        // Each tile of a stack needs a partner from outside it.
        let hopeless = choices.clone().next().is_some_and(|id| 2 * self.stacks.heights[id] > present.len());
        if !hopeless {
            while let Some(first) = choices.next() {
                for second in choices.clone() {
                    if self.dead_ends.len() >= MAX_DEAD_ENDS {
                        return false;
                    }
                    let (mut present, mut free) = (present, free);
                    for id in [first, second] {
                        self.shape.take_among(id, &self.stacks.touches[id], &mut present, &mut free);
                        self.taken.push(id);
                    }
                    if self.clears(order, present, free) {
                        return true;
                    }
                    self.taken.truncate(self.taken.len() - 2);
                }
            }
        }
        self.dead_ends.insert(self.dead_ends.partition_point(|other| *other < present), present);
        false
    }
}
