//! The views of hints, explanations, analyses and reviews. Their text makes sense without their
//! pictures.

mod assessment;
mod explanation;
mod hint;
mod review;
#[cfg(test)]
mod tests;
pub(super) mod wording;
mod workings;

pub use assessment::{assessment, assessment_page};
pub use explanation::explanation_page;
pub use hint::hint;
pub use review::review;
pub use workings::workings;
