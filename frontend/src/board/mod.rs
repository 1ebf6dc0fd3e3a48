//! The two boards, drawn. They hold no rules and take no input.

mod cells;
mod glide;
mod mahjong;
mod merge;
mod merge_tile;
pub mod names;
mod runs;
mod tile;

pub use mahjong::{MahjongBoard, Marks, drawn_at, is_wide, tile_line};
pub use merge::{MergeBoard, Slide};
pub use merge_tile::{merge_line, sums_in_words};
