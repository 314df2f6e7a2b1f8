//! Hints, explanations and reviews, as data. Each caps its own work by nodes, so it repeats
//! exactly, and says less, never something false, when its budget runs out.

mod appraisal;
mod comparison;
mod explain;
mod hint;
mod review;
mod tactics;
#[cfg(test)]
mod tests;
mod two_moves;
mod worth;

pub use appraisal::Candidate;
pub use comparison::Comparison;
pub use explain::{Explanation, Lapse, explain};
pub use hint::{Hint, hint, opening_hint};
pub use review::{Grade, Review, Reviewed, review};
pub use tactics::Reason;
pub use worth::Worth;
