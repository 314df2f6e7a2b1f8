//! What a finished game records of its effect on ratings.

/// What the end of a game between people did to their ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rated {
    Yes { x: RatingChange, o: RatingChange },
    No(Unrated),
}

/// One player's rating before and after a game, in whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
}

/// The reason that a game changed no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    /// Only games from an earlier version have this reason.
    Hinted,
    /// Only games that an earlier version ended have this reason.
    BarelyStarted,
    /// The challenge asked for an unrated game.
    Casual,
    /// A manager has taken the game's changes back.
    Voided,
    /// Only games that an earlier version began have this reason.
    SameOpponent,
    /// The players were in different channels, which need share no leaderboard.
    Remote,
}

impl Unrated {
    const ALL: [Self; 6] = [
        Self::Hinted,
        Self::BarelyStarted,
        Self::Casual,
        Self::Voided,
        Self::SameOpponent,
        Self::Remote,
    ];

    /// The name that the store keeps.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Hinted => "hinted",
            Self::BarelyStarted => "barely-started",
            Self::Casual => "casual",
            Self::Voided => "voided",
            Self::SameOpponent => "same-opponent",
            Self::Remote => "remote",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reason| reason.key() == key)
    }
}
