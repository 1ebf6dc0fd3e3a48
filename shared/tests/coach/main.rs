//! The coaches.

mod solver;
