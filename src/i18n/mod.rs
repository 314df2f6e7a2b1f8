//! Sentences in every language, from the Fluent files in `locales/`.

mod phrase;
mod phrasebook;
pub mod proofread;
mod words;

pub use phrase::Phrase;
pub use phrasebook::Phrasebook;
pub use words::{Markup, Words};
