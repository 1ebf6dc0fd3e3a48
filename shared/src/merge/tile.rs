//! One tile, and the 16-bit code that a board holds it as.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Number(i16),
    Plus,
    Minus,
}

// A number is its own code. The other codes lie below every number, so one comparison tells them apart.
pub(super) const EMPTY: i16 = i16::MIN;
pub(super) const PLUS: i16 = i16::MIN + 1;
pub(super) const MINUS: i16 = i16::MIN + 2;

impl Tile {
    /// The largest number that a written board may hold. No game gets beyond ±2000.
    pub const MAX: i16 = 9999;

    pub fn number(value: i64) -> Option<Self> {
        (value.unsigned_abs() <= Self::MAX as u64).then_some(Self::Number(value as i16))
    }

    pub fn parse(text: &str) -> Option<Self> {
        match text {
            "+" => Some(Self::Plus),
            "-" => Some(Self::Minus),
            _ => Self::number(text.parse().ok()?),
        }
    }

    #[inline]
    pub(super) fn code(self) -> i16 {
        match self {
            Self::Number(value) => value,
            Self::Plus => PLUS,
            Self::Minus => MINUS,
        }
    }

    #[inline]
    pub(super) fn from_code(code: i16) -> Option<Self> {
        match code {
            EMPTY => None,
            PLUS => Some(Self::Plus),
            MINUS => Some(Self::Minus),
            value => Some(Self::Number(value)),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => value.fmt(f),
            Self::Plus => f.write_str("+"),
            Self::Minus => f.write_str("-"),
        }
    }
}
