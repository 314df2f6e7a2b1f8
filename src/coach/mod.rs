//! Hints, explanations, analyses and reviews, as data. Each caps its own work by nodes, so it repeats
//! exactly, and says less, never something false, when its budget runs out.

mod analysis;
mod comparison;
mod details;
mod evaluation;
mod explain;
mod hint;
mod reason;
mod retry;
mod review;
mod search;
#[cfg(test)]
mod tests;
mod two_moves;

pub use analysis::{PositionAnalysis, analyze, rank_moves};
pub use comparison::Comparison;
pub use details::{SearchDetails, search_details};
pub use evaluation::Evaluation;
pub use explain::{Explanation, Lapse, explain};
pub use hint::{Hint, hint, opening_hint};
pub use reason::Reason;
pub use retry::{Verdict, judge_try};
pub use review::{Grade, Review, Reviewed, review};
pub use search::{Candidate, positions};
