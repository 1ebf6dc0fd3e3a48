//! 128 scenarios at once, one bit each.

use wide::u64x2;

pub type Lanes = u64x2;

pub const NONE: Lanes = Lanes::splat(0);
pub const ALL: Lanes = Lanes::splat(u64::MAX);

#[inline]
pub fn bits(lanes: Lanes) -> u128 {
    let [low, high] = lanes.to_array();
    u128::from(low) | u128::from(high) << 64
}

#[inline]
pub fn lanes(bits: u128) -> Lanes {
    Lanes::from_array([bits as u64, (bits >> 64) as u64])
}

#[inline]
pub fn any(lanes: Lanes) -> bool {
    let [low, high] = lanes.to_array();
    low | high != 0
}

/// The positions of the set bits, lowest first.
#[inline]
pub fn ones(mut bits: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The lanes that are set most often in `sets`, of which there are fewer than 512.
pub fn most_set(sets: &[Lanes]) -> Lanes {
    let mut digits = [NONE; 9];
    for &set in sets {
        let mut carry = set;
        for digit in &mut digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }
    digits.iter().rev().fold(ALL, |most, &digit| if any(most & digit) { most & digit } else { most })
}

/// A coin for every lane (two xorshift generators side by side).
#[derive(Clone, Copy)]
pub struct Coins(Lanes);

impl Coins {
    pub fn new() -> Self {
        Self(Lanes::from_array([0x9e37_79b9_7f4a_7c15, 0xd1b5_4a32_d192_ed03]))
    }

    #[inline]
    pub fn toss(&mut self) -> Lanes {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }
}
