//! Arithmetic Merge: slide numbers and operators together until a tile is 67.

mod board;
mod game;
mod json;
mod slide;
mod spawn;
mod tile;

pub use board::{BadBoard, Board, CELLS, COLUMNS, LIMIT, Loss, NEAR_LIMIT, ROWS, TARGET};
pub use game::{Merge, Move};
pub use slide::{Direction, Sum, Trace};
pub use spawn::{Spawns, random_spawn};
pub use tile::Tile;
