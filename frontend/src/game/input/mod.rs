//! Keys, taps and swipes, read as moves.

mod cursor;
mod mahjong;
mod merge;
mod presses;

pub use mahjong::{MahjongInput, ZOOMS};
pub use merge::MergeInput;
