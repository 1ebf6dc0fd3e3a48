//! The coaches, through the crate's public interface.

mod analysis;
mod boards;
mod merge;
mod practice;
mod solver;
