//! What a player has chosen for themselves.

use strum::{Display, EnumString, VariantNames};

/// A player's choice of where the bot tells them that it is their turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Notify {
    #[default]
    Channel,
    #[strum(serialize = "dm")]
    DirectMessage,
    Off,
}
