//! One type for the positions of every variant.

use super::{
    Classic, ConnectFour, Forbidden, Illegal, KInARow, Mark, Move, Outcome, Position, Rules, Size,
    Target, Ultimate, Vanishing, Variant,
};

/// A position of any variant, so that nothing above the engine is generic.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnyPosition {
    Classic(Classic),
    Vanishing(Vanishing),
    Ultimate(Ultimate),
    KInARow(KInARow),
    ConnectFour(ConnectFour),
}

macro_rules! with_position {
    ($any:expr, $position:ident => $body:expr) => {
        match $any {
            AnyPosition::Classic($position) => $body,
            AnyPosition::Vanishing($position) => $body,
            AnyPosition::Ultimate($position) => $body,
            AnyPosition::KInARow($position) => $body,
            AnyPosition::ConnectFour($position) => $body,
        }
    };
}

impl AnyPosition {
    /// The variant whose rules the position follows. A game may add an opening rule to those.
    pub fn variant(&self) -> Variant {
        match self {
            Self::Classic(_) => Variant::CLASSIC,
            Self::Vanishing(_) => Variant::VANISHING,
            Self::Ultimate(_) => Variant::ULTIMATE,
            Self::KInARow(position) => Variant::k_in_a_row(position.shape()),
            Self::ConnectFour(_) => Variant::CONNECT_FOUR,
        }
    }
}

impl Variant {
    /// The empty board on which a game of this variant begins.
    pub fn initial_position(self) -> AnyPosition {
        match self.rules {
            Rules::Classic => AnyPosition::Classic(Classic::default()),
            Rules::Vanishing => AnyPosition::Vanishing(Vanishing::default()),
            Rules::Ultimate => AnyPosition::Ultimate(Ultimate::default()),
            Rules::KInARow => AnyPosition::KInARow(KInARow::new(self.shape)),
            Rules::ConnectFour => AnyPosition::ConnectFour(ConnectFour::default()),
        }
    }
}

impl Position for AnyPosition {
    fn size(&self) -> Size {
        with_position!(self, position => position.size())
    }

    fn mark_at(&self, cell: Move) -> Option<Mark> {
        with_position!(self, position => position.mark_at(cell))
    }

    fn to_move(&self) -> Mark {
        with_position!(self, position => position.to_move())
    }

    fn outcome(&self) -> Option<Outcome> {
        with_position!(self, position => position.outcome())
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        with_position!(self, position => position.legal_moves().collect::<Vec<_>>()).into_iter()
    }

    fn after(&self, legal: Move) -> Self {
        match self {
            Self::Classic(position) => Self::Classic(position.after(legal)),
            Self::Vanishing(position) => Self::Vanishing(position.after(legal)),
            Self::Ultimate(position) => Self::Ultimate(position.after(legal)),
            Self::KInARow(position) => Self::KInARow(position.after(legal)),
            Self::ConnectFour(position) => Self::ConnectFour(position.after(legal)),
        }
    }

    fn winning_cells(&self) -> Vec<Move> {
        with_position!(self, position => position.winning_cells())
    }

    fn forbidden_moves(&self) -> Vec<(Move, Forbidden)> {
        with_position!(self, position => position.forbidden_moves())
    }

    fn check(&self, at: Target) -> Result<Move, Illegal> {
        with_position!(self, position => position.check(at))
    }
}
