//! The learned worth of a board. `examples/train_merge.rs` makes `weights.bin`.

use std::{array, sync::LazyLock};

use wide::f32x4;

use super::patterns::{PATTERNS, Patterns};
use crate::{Status, merge::Board};

/// What a win is worth for each further move that it takes.
pub const DISCOUNT: f32 = 0.985;

const UNITS: usize = 32;
/// A stored weight is a whole number of its row's steps, at most this many. Few values compress well.
const STEPS: f32 = 15.0;

/// A number for each hidden unit.
pub type Units = [f32x4; UNITS / 4];

/// One hidden layer of rectified units between the patterns and the value.
pub struct Network {
    /// What each pattern adds to the units.
    pub inputs: Vec<Units>,
    pub output: Units,
}

impl Network {
    pub(super) fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &TRAINED
    }

    /// A network whose weights all come from `weight`.
    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        let mut units = || array::from_fn(|_| f32x4::from_array(array::from_fn(|_| weight())));
        Self { output: units(), inputs: (0..PATTERNS).map(|_| units()).collect() }
    }

    /// The expected `DISCOUNT` to the power of the moves still needed, for a board after a slide and before its spawn.
    pub fn value(&self, board: &Board) -> f32 {
        match board.status() {
            Status::Won => 1.0,
            Status::Lost => 0.0,
            Status::Playing => self.read(&self.units(&Patterns::of(board))).min(DISCOUNT),
        }
    }

    pub fn units(&self, patterns: &Patterns) -> Units {
        let mut units = [f32x4::splat(0.0); UNITS / 4];
        for pattern in patterns.iter() {
            units.iter_mut().zip(&self.inputs[pattern]).for_each(|(unit, &weight)| *unit += weight);
        }
        units.map(|unit| unit.fast_max(f32x4::splat(0.0)))
    }

    pub fn read(&self, units: &Units) -> f32 {
        let sums = units.iter().zip(&self.output).fold(f32x4::splat(0.0), |sum, (&unit, &weight)| sum + unit * weight);
        sums.to_array().iter().sum()
    }

    /// The output's weights as floats, each pattern's step size as a float, then each pattern's weights in steps.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = |units: &Units| units.iter().flat_map(|four| four.to_array()).collect::<Vec<_>>();
        let mut floats = weights(&self.output);
        let mut steps = vec![];
        for row in self.inputs.iter().map(weights) {
            let largest = row.iter().fold(f32::EPSILON, |largest, weight| weight.abs().max(largest));
            // Rounded up to a few significant bits, which compress better too.
            let step = f32::from_bits((largest / STEPS).to_bits().next_multiple_of(1 << 21));
            floats.push(step);
            steps.extend(row.iter().map(|weight| (weight / step).round() as i8 as u8));
        }
        floats.into_iter().flat_map(f32::to_le_bytes).chain(steps).collect()
    }

    /// # Panics
    /// If the bytes are not from [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (floats, steps) = bytes.split_at(4 * (UNITS + PATTERNS));
        let floats: Vec<f32> = floats.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect();
        let (output, sizes) = floats.split_at(UNITS);
        let units = |weights: [f32; UNITS]| array::from_fn(|index| f32x4::from_array(weights.as_chunks().0[index]));
        let row = |(row, size): (&[u8; UNITS], &f32)| units(row.map(|steps| f32::from(steps as i8) * size));
        Self {
            inputs: steps.as_chunks().0.iter().zip(sizes).map(row).collect(),
            output: units(array::from_fn(|unit| output[unit])),
        }
    }
}
