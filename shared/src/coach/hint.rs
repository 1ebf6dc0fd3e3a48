//! The free hint.

use super::{
    solver::{Verdict, Work, solve},
    table::Table,
};
use crate::mahjong::{Pair, Position};

const WORK: u64 = 800_000;

/// A legal pair, if there is any: one that keeps the board winnable whenever the solver finds that it is.
pub fn hint(position: &Position) -> Option<Pair> {
    let table = Table::from(position);
    if let Some(safe) = table.choices().find(|choice| choice.safe) {
        return Some(safe.pair);
    }
    let verdict = solve(&table, &mut Work(WORK));
    let keeps_it = |&pair: &Pair| if let Verdict::Won(solution) = &verdict { solution.contains(pair) } else { true };
    table.choices().map(|choice| choice.pair).find(keeps_it)
}
