//! Keys, taps and swipes, read as moves.

mod cursor;
mod mahjong;
mod merge;

pub use mahjong::{MahjongInput, ZOOMS};
pub use merge::{MergeInput, slide_key};
