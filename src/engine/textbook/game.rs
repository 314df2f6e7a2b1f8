//! A game as a tree. Max is the side to move at its root.

use std::cmp::Reverse;

use super::{Halt, Leaf, OpenLines, Points, Source, Tree};
use crate::engine::{Budget, Value};
use crate::rules::{AnyPosition, Mark, Move, Outcome, Position, Vanishing};

/// The refinements of a search. By default it goes to the end of the game, tries moves in reading
/// order, and scores +1, 0 or −1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// The number of moves after which the search stops, and estimates by open lines.
    pub depth: Option<u8>,
    /// Whether a win loses a point for each move that it takes, and a loss gains one.
    pub depth_scoring: bool,
    /// Whether wins are tried first, then blocks, forks and threats, and among equals the best
    /// estimate.
    pub ordering: bool,
}

impl Style {
    pub const FULL: Self = Self { depth: None, depth_scoring: true, ordering: true };
}

pub struct GameTree<'a> {
    max: Mark,
    style: Style,
    lines: OpenLines,
    /// The greatest distance from zero that an estimate can have.
    max_estimate: Points,
    win: Points,
    budget: &'a mut Budget,
}

impl<'a> GameTree<'a> {
    /// Builds the tree of a position, and returns it with its root.
    pub fn new(
        position: &AnyPosition,
        style: Style,
        budget: &'a mut Budget,
    ) -> (Self, (AnyPosition, u8)) {
        let lines = OpenLines::of(position);
        let max_estimate = if style.depth.is_some() { lines.most() } else { 0 };
        let longest_game = match position {
            AnyPosition::Vanishing(_) => Vanishing::MOVE_LIMIT,
            AnyPosition::Classic(_)
            | AnyPosition::Ultimate(_)
            | AnyPosition::KInARow(_)
            | AnyPosition::ConnectFour(_) => position.size().cells().count(),
        };
        let delay = if style.depth_scoring { longest_game as Points } else { 0 };
        // A win scores a round number, large enough that even the slowest win beats every estimate.
        let win =
            (max_estimate + delay).checked_ilog10().map_or(1, |digits| Points::pow(10, digits + 1));
        (
            Self { max: position.to_move(), style, lines, max_estimate, win, budget },
            (position.clone(), 0),
        )
    }

    /// The greatest distance from zero that an estimate can have. Any value beyond it is a win or a
    /// loss.
    pub fn max_estimate(&self) -> Points {
        self.max_estimate
    }

    /// What the root's value proves, and the moves until that win or loss if the scores tell.
    pub fn verdict(&self, value: Points, estimated: bool) -> (Option<Value>, Option<u16>) {
        if value.abs() <= self.max_estimate {
            return ((!estimated).then_some(Value::Draw), None);
        }
        let plies = self.style.depth_scoring.then(|| (self.win - value.abs()) as u16);
        (Some(if value > 0 { Value::Win } else { Value::Loss }), plies)
    }

    fn promise(&self, position: &AnyPosition, cell: Move) -> impl Ord + use<> {
        let next = position.after(cell);
        let me = position.to_move();
        let wins = next.outcome() == Some(Outcome::Win(me));
        let [mine, yours] = [me, me.other()].map(|mark| self.lines.threats(&next, mark));
        (wins, Reverse(yours), mine, self.lines.estimate(&next, me))
    }
}

impl Tree for GameTree<'_> {
    /// A position, and the number of moves since the root.
    type Node = (AnyPosition, u8);
    type Branch = Move;

    fn read(&mut self, (position, ply): &Self::Node) -> Result<Option<Leaf>, Halt> {
        if !self.budget.spend() {
            return Err(Halt::OutOfBudget);
        }
        let win = self.win - if self.style.depth_scoring { Points::from(*ply) } else { 0 };
        let (points, source) = match position.outcome() {
            Some(Outcome::Win(winner)) if winner == self.max => (win, Source::End),
            Some(Outcome::Win(_)) => (-win, Source::End),
            Some(Outcome::Draw) => (0, Source::End),
            None if self.style.depth == Some(*ply) => {
                (self.lines.estimate(position, self.max), Source::Estimate)
            }
            None => return Ok(None),
        };
        Ok(Some(Leaf { points, source }))
    }

    fn branches(&self, (position, _): &Self::Node) -> Vec<Move> {
        let mut moves: Vec<Move> = position.legal_moves().collect();
        if self.style.ordering {
            moves.sort_by_cached_key(|&cell| Reverse(self.promise(position, cell)));
        }
        moves
    }

    fn follow(&self, (position, ply): &Self::Node, cell: Move) -> Self::Node {
        (position.after(cell), ply + 1)
    }
}
