//! Sentences in every language, from the Fluent files in `locales/`.

mod phrase;
mod phrasebook;
mod proofread;
mod words;

pub use phrase::Phrase;
pub use phrasebook::Phrasebook;
pub use proofread::proofread;
pub use words::{Markup, Words};
