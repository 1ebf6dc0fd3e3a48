//! Seeds, and the random draws that they key.

use std::{fmt, str::FromStr};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

/// 32 hex digits that decide every spawn, deal and shuffle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(value_type = String, pattern = "^[0-9a-fA-F]{32}$"))]
pub struct Seed([u8; 16]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is 32 hex digits")]
pub struct BadSeed;

impl Seed {
    pub const fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }
}

impl From<u128> for Seed {
    fn from(number: u128) -> Self {
        Self(number.to_be_bytes())
    }
}

impl FromStr for Seed {
    type Err = BadSeed;

    fn from_str(text: &str) -> Result<Self, BadSeed> {
        let mut bytes = [0; 16];
        hex::decode_to_slice(text.trim(), &mut bytes).map_err(|_| BadSeed)?;
        Ok(Self(bytes))
    }
}

impl TryFrom<String> for Seed {
    type Error = BadSeed;

    fn try_from(text: String) -> Result<Self, BadSeed> {
        text.parse()
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        hex::encode(seed.0)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from(*self))
    }
}

/// The words of ChaCha8 under a seed, and the few draws made from them.
///
/// The draws are our own because `rand`'s change between versions, and a released replay must not.
#[derive(Clone, Debug)]
pub struct Draws {
    words: ChaCha8Rng,
    position: u64,
}

impl Draws {
    pub fn new(seed: Seed) -> Self {
        let mut key = [0; 32];
        key[..16].copy_from_slice(&seed.0);
        Self { words: ChaCha8Rng::from_seed(key), position: 0 }
    }

    #[inline]
    pub fn word(&mut self) -> u32 {
        self.position += 1;
        self.words.next_u32()
    }

    /// A number below `n`, from exactly one word. The bias is under `n` in 2³².
    #[inline]
    pub fn below(&mut self, n: usize) -> usize {
        ((u64::from(self.word()) * n as u64) >> 32) as usize
    }

    /// Fisher-Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A further seed, from four words.
    pub fn seed(&mut self) -> Seed {
        (0..4).fold(0, |number: u128, _| number << 32 | u128::from(self.word())).into()
    }

    /// How many words lie before the next one.
    pub fn position(&self) -> u64 {
        self.position
    }

    #[inline]
    pub fn seek(&mut self, position: u64) {
        if position != self.position {
            self.position = position;
            self.words.set_word_pos(position.into());
        }
    }
}
