//! The views of hints, explanations and reviews. Their text makes sense without their pictures.

mod explanation;
mod hint;
mod review;
#[cfg(test)]
mod tests;
mod wording;

pub use explanation::explanation;
pub use hint::hint;
pub use review::review;
