//! Hints, explanations, analyses and reviews, as data. Each caps its own work by nodes, so it repeats
//! exactly, and says less, never something false, when its budget runs out.

mod appraisal;
mod assessment;
mod comparison;
mod explain;
mod hint;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod two_moves;
mod workings;
mod worth;

pub use appraisal::{Candidate, positions};
pub use assessment::{Assessment, assess, rank_moves};
pub use comparison::Comparison;
pub use explain::{Explanation, Lapse, explain};
pub use hint::{Hint, hint, opening_hint};
pub use reason::Reason;
pub use review::{Grade, Review, Reviewed, review};
pub use workings::{Workings, workings};
pub use worth::Worth;
