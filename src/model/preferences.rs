//! What a player has chosen for themselves.

/// A player's choice of where the bot tells them that it is their turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notify {
    #[default]
    Channel,
    DirectMessage,
    Off,
}

impl Notify {
    pub const ALL: [Self; 3] = [Self::Channel, Self::DirectMessage, Self::Off];

    /// The name that people type and the store keeps.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Channel => "channel",
            Self::DirectMessage => "dm",
            Self::Off => "off",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|notify| notify.key() == key)
    }
}
