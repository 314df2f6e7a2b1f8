//! The best that the book and the solver can prove of a position in the time that there is.

use super::book::{Book, Entry};
use super::{Solver, estimate};
use crate::engine::{Budget, Score, Value};
use crate::rules::ConnectFour;

/// The nodes for learning whether another column is as good as the best, beyond those that found the best.
const NODES_FOR_A_TIE: u64 = 20_000;

/// A proven result for the side to move.
pub struct Proof {
    pub value: Value,
    /// The exact distance of a win or a loss, if there was time to find it.
    pub plies: Option<u16>,
    /// At least one column that keeps the value. With a distance, each is a quickest win or a slowest loss.
    pub columns: Vec<u8>,
}

impl Proof {
    /// The book's column, and then those that the book shows to be as good.
    pub fn from_book(position: ConnectFour) -> Option<Self> {
        let Entry { score, column } = Book::BUILT_IN.get(position)?;
        let is_tie = |&other: &u8| {
            let child = position.dropped(other).and_then(|child| Book::BUILT_IN.get(child));
            other != column && child.is_some_and(|child| -child.score.delayed(1) == score)
        };
        Some(Self::exact(score, column, position.open_columns().filter(is_tie)))
    }

    /// Proves the value of a game that goes on, which takes about half the work of finding its distance.
    pub fn of_value(
        solver: &mut Solver,
        position: ConnectFour,
        budget: &mut Budget,
    ) -> Option<Self> {
        let score = solver.solve_weakly(position, budget)?;
        let column = match score.value() {
            // Every column loses, so an estimate picks one that is likely to last long.
            Value::Loss => estimate::best_column(position, budget)?,
            Value::Win | Value::Draw => solver.column_for(position, score, budget)?,
        };
        Some(Self { value: score.value(), plies: None, columns: vec![column] })
    }

    /// Adds the distance and the columns that are as good, as far as the budget goes.
    pub fn refined(self, solver: &mut Solver, position: ConnectFour, budget: &mut Budget) -> Self {
        let mut refine = || {
            let score = solver.solve(position, budget)?;
            let column = solver.column_for(position, score, budget)?;
            let nodes = budget.nodes() + NODES_FOR_A_TIE;
            let is_tie = |&other: &u8| {
                let ask = |part: &mut Budget| solver.secures(position, other, score, part);
                other != column && budget.part(50, nodes, ask) == Some(true)
            };
            Some(Self::exact(score, column, position.open_columns().filter(is_tie)))
        };
        refine().unwrap_or(self)
    }

    fn exact(score: Score, column: u8, ties: impl Iterator<Item = u8>) -> Self {
        Self {
            value: score.value(),
            plies: score.plies(),
            columns: [column].into_iter().chain(ties).collect(),
        }
    }
}
