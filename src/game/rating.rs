/// What the end of a game between people did to their ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rated {
    Yes { x: RatingChange, o: RatingChange },
    No(Unrated),
}

/// In whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    Hinted,
    BarelyStarted,
    /// The one who would gain has had all the points that this opponent can give.
    SameOpponent,
}

impl Unrated {
    pub const ALL: [Self; 3] = [Self::Hinted, Self::BarelyStarted, Self::SameOpponent];

    /// The name that the store keeps.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hinted => "hinted",
            Self::BarelyStarted => "barely-started",
            Self::SameOpponent => "same-opponent",
        }
    }
}
