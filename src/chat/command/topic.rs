//! The pages of help.

use strum::{Display, EnumString, VariantArray, VariantNames};

/// A page of help.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    /// The first page, which is all that a newcomer needs.
    #[default]
    Basics,
    Commands,
    Rules,
    Levels,
    Coach,
    Records,
    Tournaments,
    Admin,
}

impl Topic {
    /// The typed command that shows the page.
    pub fn command(self) -> String {
        format!("help {self}")
    }
}
