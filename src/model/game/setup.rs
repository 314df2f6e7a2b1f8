//! What people choose before a game begins.

use strum::{Display, EnumString, VariantNames};

use super::{Starter, TimeControl};
use crate::model::Difficulty;
use crate::rules::Variant;

/// All that it takes to start a game against the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub level: Difficulty,
    pub first: First,
}

/// Who moves first against the bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum First {
    #[default]
    Me,
    Bot,
    Random,
}

/// What a challenge offers. A variant or a clock that is left out is the community's default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub variant: Option<Variant>,
    pub clock: Option<TimeControl>,
    pub starter: Starter,
    pub is_casual: bool,
    /// Whether the challenge gets a code, with which it can be accepted from anywhere.
    pub anywhere: bool,
}
