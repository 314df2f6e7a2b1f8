//! The coach's commands.

pub mod analysis;
pub mod explanation;
pub mod hint;
pub mod review;
mod state;

pub use state::Coach;
