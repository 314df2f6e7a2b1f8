//! An exact solver: alpha-beta with null windows, on bitboards.
//!
//! Inside it, a score is the number of discs that the winner has left before their last move, negative for a
//! loss and 0 for a draw. Unlike a distance, that is the same all along a line of perfect play.

use fearless_simd::{Level, dispatch};

use super::CENTRE_FIRST;
use super::bounds::Bounds;
use super::node::Node;
use super::search::Search;
use super::table::Table;
use crate::engine::{Budget, Score, Value};
use crate::rules::Position;
use crate::rules::connect_four::ConnectFour;

/// A solver keeps what it has proven, for the searches of related positions. Each of its methods returns `None`
/// if the budget runs out first.
pub struct Solver(Table);

impl Default for Solver {
    fn default() -> Self {
        Self::new(4 << 20)
    }
}

impl Solver {
    /// A solver whose table takes at most this many bytes.
    pub fn new(table_bytes: usize) -> Self {
        Self(Table::new(table_bytes))
    }

    /// The result for the side to move, with its exact distance.
    pub fn solve(&mut self, position: ConnectFour, budget: &mut Budget) -> Option<Score> {
        if let Some(outcome) = position.outcome() {
            return Some(Score::of_ending(outcome, position.to_move(), 0));
        }
        let root = Node::new(position);
        if root.wins_at_once() {
            return Some(Score::win_at(1));
        }
        // This is MTD(f): each search asks whether the score is above the bound that the last one found.
        let (Bounds { mut lower, mut upper }, mut found) = (root.bounds(), 0);
        while lower < upper {
            let alpha = found.clamp(lower, upper - 1);
            found = self.bound(position, alpha, budget)?;
            *(if found > alpha { &mut lower } else { &mut upper }) = found;
        }
        Some(to_score(lower, position))
    }

    /// A score that the side to move is sure of, in a game that goes on. It has the right [`Value`], but a win
    /// may come sooner and a loss later. That takes about half the work of [`Self::solve`].
    pub fn solve_weakly(&mut self, position: ConnectFour, budget: &mut Budget) -> Option<Score> {
        let mut found = self.bound(position, 0, budget)?;
        if found == 0 {
            found = self.bound(position, -1, budget)?;
        }
        let score = to_score(found, position);
        Some(if score.value() == Value::Loss { Score::loss_at(2) } else { score })
    }

    /// Whether a disc in an open column secures at least `score` for the side to move.
    pub fn secures(
        &mut self,
        position: ConnectFour,
        column: u8,
        score: Score,
        budget: &mut Budget,
    ) -> Option<bool> {
        let alpha = -to_discs(score, position);
        Some(self.bound(position.dropped(column)?, alpha, budget)? <= alpha)
    }

    /// A column that secures `score`, which a search has just found. The table mostly knows one.
    pub fn column_for(
        &mut self,
        position: ConnectFour,
        score: Score,
        budget: &mut Budget,
    ) -> Option<u8> {
        let mut search = |budget: &mut Budget| {
            let secures =
                |&column: &u8| self.secures(position, column, score, budget) == Some(true);
            CENTRE_FIRST.into_iter().find(secures)
        };
        search(&mut Budget::of_nodes(0)).or_else(|| search(budget))
    }

    /// A lower bound on the score that is above `alpha`, or else an upper bound that is not.
    fn bound(&mut self, position: ConnectFour, alpha: i8, budget: &mut Budget) -> Option<i8> {
        if let Some(outcome) = position.outcome() {
            return Some(to_discs(Score::of_ending(outcome, position.to_move(), 0), position));
        }
        let root = Node::new(position);
        if root.wins_at_once() {
            return Some(to_discs(Score::win_at(1), position));
        }
        let (quiet, is_same_side) = root.after_forced_moves();
        if let Some(bound) = quiet.bounds().seen_by(is_same_side).settling(alpha) {
            return Some(bound);
        }
        let mut search = Search { table: &mut self.0, budget };
        dispatch!(Level::new(), simd => search.bound_for(simd, &quiet, is_same_side, alpha))
    }
}

fn to_score(discs: i8, position: ConnectFour) -> Score {
    // The game ends after this many plies or one more, whichever is the winner's turn.
    let plies = (position.empty().count_ones() as i8 + 1 - 2 * discs.abs()) as u8;
    match discs {
        0 => Score::DRAW,
        1.. => Score::win_at(plies | 1),
        _ => Score::loss_at(plies.next_multiple_of(2)),
    }
}

fn to_discs(score: Score, position: ConnectFour) -> i8 {
    let Some(plies) = score.plies() else { return 0 };
    let discs = (position.empty().count_ones() as i8 + 2 - plies as i8) / 2;
    if score.is_win() { discs } else { -discs }
}
