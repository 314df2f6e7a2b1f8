//! The coach's commands.

pub mod analysis;
pub mod explanation;
pub mod hint;
mod queue;
pub mod review;

pub use queue::Coach;
