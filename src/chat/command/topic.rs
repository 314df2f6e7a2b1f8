//! The pages of help.

/// A page of help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub const NAMED: [(&str, Self); 8] = [
        ("basics", Self::Basics),
        ("commands", Self::Commands),
        ("rules", Self::Rules),
        ("levels", Self::Levels),
        ("coach", Self::Coach),
        ("records", Self::Records),
        ("tournaments", Self::Tournaments),
        ("admin", Self::Admin),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED
            .into_iter()
            .find_map(|(name, it)| (it == self).then_some(name))
            .unwrap_or_default()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find_map(|(it, topic)| (it == name).then_some(topic))
    }

    /// The typed command that shows the page.
    pub fn command(self) -> String {
        format!("help {}", self.name())
    }
}
