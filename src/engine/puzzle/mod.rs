//! Puzzles as problems: their positions, and whether a move solves one.

pub mod fingerprint;
pub mod judge;
pub mod problem;
