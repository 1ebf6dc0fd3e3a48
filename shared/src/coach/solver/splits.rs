use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::lanes::ones;

/// One of the three ways to make two pairs of a quad: way `w` pairs member `m` with member `m ^ (w + 1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub quad: usize,
    pub way: usize,
}

/// A set of splits: for each way, one bit a quad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Splits(pub [u128; 3]);

impl Splits {
    /// Every split of these quads.
    pub fn of(quads: u128) -> Self {
        Self([quads; 3])
    }

    pub fn contains(&self, split: Split) -> bool {
        self.0[split.way] >> split.quad & 1 == 1
    }

    pub fn insert(&mut self, split: Split) {
        self.0[split.way] |= 1 << split.quad;
    }

    pub fn remove(&mut self, split: Split) {
        self.0[split.way] &= !(1 << split.quad);
    }

    /// The quads that have a split in the set.
    pub fn quads(&self) -> u128 {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// The quads that have several.
    pub fn undecided(&self) -> u128 {
        let [a, b, c] = self.0;
        a & (b | c) | b & c
    }

    pub fn ways(&self, quad: usize) -> [bool; 3] {
        [0, 1, 2].map(|way| self.contains(Split { quad, way }))
    }

    pub fn iter(self) -> impl Iterator<Item = Split> + Clone {
        (0..3).flat_map(move |way| ones(self.0[way]).map(move |quad| Split { quad, way }))
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u128, u128) -> u128) -> Self {
        let (Self([a, b, c]), Self([x, y, z])) = (self, other);
        Self([join(a, x), join(b, y), join(c, z)])
    }
}

impl From<Split> for Splits {
    fn from(split: Split) -> Self {
        let mut splits = Self::default();
        splits.insert(split);
        splits
    }
}

impl BitAnd for Splits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Splits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for Splits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl BitOrAssign for Splits {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
