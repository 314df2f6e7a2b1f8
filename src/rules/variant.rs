use super::{Classic, Mark, Move, Outcome, Position, Size};

/// A kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Classic,
}

impl Variant {
    pub const ALL: [Self; 1] = [Self::Classic];

    /// The name that people type and the store keeps.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }

    pub fn empty_board(self) -> Board {
        match self {
            Self::Classic => Board::Classic(Classic::default()),
        }
    }
}

/// A position of any variant, so that nothing above the engine is generic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Classic(Classic),
}

impl Board {
    pub fn variant(&self) -> Variant {
        match self {
            Self::Classic(_) => Variant::Classic,
        }
    }
}

impl Position for Board {
    fn size(&self) -> Size {
        let Self::Classic(position) = self;
        position.size()
    }

    fn mark_at(&self, cell: Move) -> Option<Mark> {
        let Self::Classic(position) = self;
        position.mark_at(cell)
    }

    fn to_move(&self) -> Mark {
        let Self::Classic(position) = self;
        position.to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        let Self::Classic(position) = self;
        position.outcome()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let Self::Classic(position) = self;
        position.legal_moves()
    }

    fn after(&self, legal: Move) -> Self {
        let Self::Classic(position) = self;
        Self::Classic(position.after(legal))
    }

    fn winning_cells(&self) -> Vec<Move> {
        let Self::Classic(position) = self;
        position.winning_cells()
    }
}
