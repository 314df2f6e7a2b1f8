//! The choices for a game against the bot.

use crate::model::ladder::Difficulty;
use crate::rules::Variant;

/// All that it takes to start a game against the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub level: Difficulty,
    pub first: First,
}

/// Who moves first against the bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum First {
    #[default]
    Me,
    Bot,
    Random,
}

impl First {
    pub const ALL: [Self; 3] = [Self::Me, Self::Bot, Self::Random];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Me => "me",
            Self::Bot => "bot",
            Self::Random => "random",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|first| first.name() == name)
    }
}
