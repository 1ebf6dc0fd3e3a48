//! Estimates of how likely a Mahjong game is to end stuck.

use serde::{Deserialize, Serialize};

use super::{careful, features::Features, table::Table};
use crate::words;

words! {
    /// `playouts` simulates a careful, unaided player. `heuristic` is a fixed formula over the features.
    #[derive(Default)]
    #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
    PredictorKind { #[default] Playouts = "playouts", Heuristic = "heuristic" }
}

impl PredictorKind {
    pub(super) fn predictor(self) -> &'static dyn Predictor {
        match self {
            Self::Playouts => &Playouts,
            Self::Heuristic => &Heuristic,
        }
    }
}

pub(super) trait Predictor {
    /// From 0 to 1. `winnable` is what the solver proved, and `games` is the most that may be simulated.
    fn dead_end_probability(&self, table: &Table, winnable: Option<bool>, games: usize) -> f64;

    /// Whether a position is rated the same before and after a safe pair.
    fn assumes_safe_pairs(&self) -> bool;
}

/// The share of games in which the careful player ends stuck.
pub(super) struct Playouts;

impl Predictor for Playouts {
    fn dead_end_probability(&self, table: &Table, winnable: Option<bool>, games: usize) -> f64 {
        if winnable == Some(false) {
            return 1.0;
        }
        // 1 is kept for what is proven, so a board that every game lost is given half a win.
        let wins = (careful::wins(table, games) as f64).max(0.5);
        1.0 - wins / games as f64
    }

    fn assumes_safe_pairs(&self) -> bool {
        true
    }
}

struct Heuristic;

impl Predictor for Heuristic {
    fn dead_end_probability(&self, table: &Table, _: Option<bool>, _: usize) -> f64 {
        if table.present.is_empty() {
            return 0.0;
        }
        let features = Features::of(table, table.present.len());
        let score = -1.8
            + 2.5 * (1.0 - features.mobility)
            + 2.0 * features.isolation_ratio
            + 1.5 * (1.0 - features.free_ratio)
            + 0.8 * (features.mean_burial_depth / 4.0).min(1.0)
            + if features.available_pairs == 0 { 3.0 } else { 0.0 };
        1.0 / (1.0 + (-score).exp())
    }

    fn assumes_safe_pairs(&self) -> bool {
        false
    }
}
