//! Decides whether a Mahjong position can be won.
//!
//! Taking tiles off never blocks anything, so once every tile has its partner, taking whatever is free decides the game.
//! The search is therefore over partners and not over moves.

mod crowds;
mod lanes;
mod scan;
mod search;
mod splits;

use super::table::Table;
use crate::mahjong::{Pair, TileSet};
use scan::Scan;
use search::Search;

/// What a search found out. `Won` and `Lost` are proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<T = Solution> {
    Won(T),
    Lost,
    /// The work ran out.
    Unknown,
}

impl<T> Verdict<T> {
    pub fn winnable(&self) -> Option<bool> {
        match self {
            Self::Won(_) => Some(true),
            Self::Lost => Some(false),
            Self::Unknown => None,
        }
    }

    fn map<U>(self, convert: impl FnOnce(T) -> U) -> Verdict<U> {
        match self {
            Self::Won(proof) => Verdict::Won(convert(proof)),
            Self::Lost => Verdict::Lost,
            Self::Unknown => Verdict::Unknown,
        }
    }
}

/// A partner for every tile, with which the board clears in whatever order the pairs come free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Vec<[u16; 2]>);

impl Solution {
    pub(super) fn contains(&self, pair: Pair) -> bool {
        let [first, second] = pair.ids().map(|id| id as u16);
        self.0.iter().any(|&own| own == [first, second] || own == [second, first])
    }

    /// The solution of the position before `pair` was taken.
    pub(super) fn with(mut self, pair: Pair) -> Self {
        self.0.push(pair.ids().map(|id| id as u16));
        self
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.0.iter().map(|pair| pair.map(usize::from).into())
    }

    /// The pairs that are on `table`, in an order in which they can be played.
    pub fn moves(&self, table: &Table) -> Vec<Pair> {
        let mut present = table.present;
        let mut waiting: Vec<Pair> = self.pairs().filter(|pair| present.contains(pair.ids()[0])).collect();
        let mut free: TileSet = table.shape.free(&present);
        let mut moves = Vec::with_capacity(waiting.len());
        while let Some(index) = waiting.iter().position(|pair| pair.ids().iter().all(|&id| free.contains(id))) {
            let pair = waiting.swap_remove(index);
            pair.ids().into_iter().for_each(|id| table.shape.take(id, &mut present, &mut free));
            moves.push(pair);
        }
        moves
    }
}

/// What a search may still spend. A unit is one look at four tiles in 128 scenarios, about 8 ns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work(pub u64);

impl Work {
    pub const UNLIMITED: Self = Self(u64::MAX);

    fn spend(&mut self, units: u64) {
        self.0 = self.0.saturating_sub(units);
    }

    /// Runs a search on at most `units` of what is left.
    pub(super) fn lend<T>(&mut self, units: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let lent = units.min(self.0);
        let mut left = Self(lent);
        let found = search(&mut left);
        self.spend(lent - left.0);
        found
    }
}

/// Searches until the position is decided or `work` is spent.
///
/// ```
/// use shared::{coach::{Table, Verdict, Work, solve}, mahjong::{Mahjong, layouts}};
///
/// let game = Mahjong::new(layouts::turtle(), 7.into());
/// let table = Table::from(game.position());
/// let Verdict::Won(solution) = solve(&table, &mut Work(100_000)) else { panic!("every deal can be cleared") };
/// assert_eq!(solution.moves(&table).len(), 72);
/// ```
pub fn solve(table: &Table, work: &mut Work) -> Verdict {
    if table.has_odd_face() {
        Verdict::Lost
    } else if table.faces().any(|tiles| tiles.len() > 4) {
        crowds::solve(table, table.faces().map(Vec::from).collect(), work)
    } else {
        search(table, table.faces(), work).map(Solution)
    }
}

/// Pairs off the tiles of each group. Groups of more than four are played optimistically, and get no pairs.
fn search<'a>(
    table: &Table,
    groups: impl Iterator<Item = &'a [u16]> + Clone,
    work: &mut Work,
) -> Verdict<Vec<[u16; 2]>> {
    if work.0 == 0 {
        return Verdict::Unknown;
    }
    let mut scan = Scan::new(&table.blockers, groups);
    let verdict = Search::new(&mut scan).run(work.0);
    work.spend(scan.work);
    verdict.map(|splits| scan.pairs(splits))
}
