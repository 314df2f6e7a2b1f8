//! The views of hints, explanations, analyses and reviews. Their text makes sense without their
//! pictures.

mod analysis;
mod details;
mod explanation;
mod hint;
mod retry;
mod review;
#[cfg(test)]
mod tests;
pub(super) mod wording;

pub use analysis::{analysis_page, analysis_summary, position_analysis};
pub use details::search_details;
pub use explanation::explanation_page;
pub use hint::{hint, hint_page, play_hinted};
pub use retry::{practice_verdict, tried};
pub use review::{review, review_text};
pub use wording::evaluation;
