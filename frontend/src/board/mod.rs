//! The two boards, drawn. They hold no rules and take no input.

mod mahjong;
mod merge;
pub mod names;

pub use mahjong::{MahjongBoard, Marks, drawn_at, is_wide, tile_line};
pub use merge::{MergeBoard, Slide, merge_line, sums_in_words};
