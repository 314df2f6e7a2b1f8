//! An exact solver for Connect Four: alpha-beta with null windows, on bitboards.
//!
//! Inside it, a score is the number of discs that the winner has left before their last move, negative for a
//! loss and 0 for a draw. Unlike a distance, that is the same all along a line of perfect play.

mod follow_up;
mod node;
mod search;
mod table;

use fearless_simd::{Level, dispatch};

use self::node::Node;
use self::search::Search;
use self::table::Table;
use super::{Budget, Score};
use crate::rules::connect_four::ConnectFour;

/// A solver keeps what it has proven, for the searches of related positions.
pub struct Solver(Table);

/// The least and the greatest score that a position can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bounds {
    lower: i8,
    upper: i8,
}

impl Solver {
    /// A solver whose table takes at most this many bytes.
    pub fn new(table_bytes: usize) -> Self {
        Self(Table::new(table_bytes))
    }

    /// The result for the side to move, with its exact distance. It is `None` if the budget runs out first.
    pub fn solve(&mut self, position: ConnectFour, budget: &mut Budget) -> Option<Score> {
        if let Some(outcome) = position.outcome() {
            return Some(Score::of_ending(outcome, position.to_move(), 0));
        }
        let root = Node::new(position);
        if root.wins_at_once() {
            return Some(Score::win_at(1));
        }
        let mut search = Search { table: &mut self.0, budget };
        // This is MTD(f): each search asks whether the score is above the bound that the last one found.
        let (Bounds { mut lower, mut upper }, mut found) = (root.bounds(), 0);
        while lower < upper {
            let alpha = found.clamp(lower, upper - 1);
            found = dispatch!(Level::new(), simd => search.bound(simd, &root, alpha))?;
            *(if found > alpha { &mut lower } else { &mut upper }) = found;
        }
        // The game ends after this many plies or one more, whichever is the winner's turn.
        let plies = (root.empty_count + 1 - 2 * lower.abs()) as u8;
        Some(match lower {
            0 => Score::DRAW,
            1.. => Score::win_at(plies | 1),
            _ => Score::loss_at(plies.next_multiple_of(2)),
        })
    }
}

impl Bounds {
    fn exactly(score: i8) -> Self {
        Self { lower: score, upper: score }
    }

    /// The same bounds for the other side, unless it `is_same_side`.
    #[inline(always)]
    fn seen_by(self, is_same_side: bool) -> Self {
        if is_same_side { self } else { Self { lower: -self.upper, upper: -self.lower } }
    }

    /// The bound that shows on which side of `alpha` the score is, if one does.
    #[inline(always)]
    fn settling(self, alpha: i8) -> Option<i8> {
        if self.lower > alpha {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }
}

#[cfg(test)]
mod tests;
