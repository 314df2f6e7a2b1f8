//! The root of the solver, which turns yes-or-no answers into a value, its distance, and a move.

use super::geometry::{Geometry, Stones};
use super::goal::{Aim, Goal};
use super::search::Search;
use crate::engine::{Budget, Value};
use crate::rules::KInARow;

/// The nodes that each question gets at first. Nobody knows beforehand which question is the easy
/// one, so each gets this many, then twice as many, and so on. The table keeps most of what an
/// unfinished attempt has found.
pub const FIRST_ALLOWANCE: u64 = 500;
/// The most nodes that are spent on the distance of a win or a loss that is already proven.
const DISTANCE_NODES: u64 = 200_000;

/// Runs `search` on at most `allowance` nodes. Gives `Some(None)` if it needs a larger allowance,
/// and `None` if the whole budget has run out.
pub fn attempt<T>(
    budget: &mut Budget,
    allowance: u64,
    search: impl FnOnce(&mut Budget) -> Option<T>,
) -> Option<Option<T>> {
    budget.part(100, allowance, |part| {
        let found = search(part);
        (found.is_some() || part.nodes() > allowance).then_some(found)
    })
}

pub struct Solution {
    pub value: Value,
    pub plies: Option<u8>,
    pub cell: usize,
}

/// The position being solved, and what is proven of it so far. Each method that takes a budget
/// gives `None` when it runs out, and may then be called again.
pub struct Root<'a> {
    search: Search<'a>,
    stones: Stones,
    moves: Vec<usize>,
    /// The number of plies to try next. Neither side can force a line in fewer.
    horizon: u8,
    /// A move that does not lose before the horizon.
    longest_defence: usize,
    empty_cells: u8,
}

impl<'a> Root<'a> {
    /// Prepares to solve a position, or returns `None` if the board is full.
    pub fn new(geometry: &'a Geometry, position: &KInARow) -> Option<Self> {
        let stones = geometry.stones(position);
        let mut search = Search::new(geometry);
        let moves = search.sensible_moves(stones);
        let &longest_defence = moves.first()?;
        let empty_cells = geometry.empty(stones).count_ones() as u8;
        Some(Self { search, stones, moves, horizon: 1, longest_defence, empty_cells })
    }

    pub fn solve(&mut self, budget: &mut Budget) -> Option<Solution> {
        let mut allowance = FIRST_ALLOWANCE;
        let proven = loop {
            if let Some(exact) = attempt(budget, allowance, |part| self.deepen(part))? {
                return Some(exact);
            }
            allowance *= 2;
            if let Some(proven) = attempt(budget, 2 * allowance, |part| self.prove(part))? {
                break proven;
            }
        };
        if proven.value == Value::Draw {
            return Some(proven);
        }
        let exact = budget.part(50, DISTANCE_NODES, |part| self.deepen(part));
        let cell = if proven.value == Value::Loss { self.longest_defence } else { proven.cell };
        Some(exact.unwrap_or(Solution { cell, ..proven }))
    }

    pub fn look_ahead(mut self, plies: u8, budget: &mut Budget) -> Option<()> {
        self.empty_cells = self.empty_cells.min(plies);
        self.deepen(budget).map(drop)
    }

    /// Looks one ply further at a time: quick to find a short win, and slow to prove a draw.
    fn deepen(&mut self, budget: &mut Budget) -> Option<Solution> {
        while self.horizon <= self.empty_cells {
            let aim = if self.horizon.is_multiple_of(2) { Aim::Hold } else { Aim::Win };
            let plies = Some(self.horizon);
            match (aim, self.move_that_reaches(Goal { aim, plies: self.horizon }, budget)?) {
                (Aim::Win, Some(cell)) => return Some(Solution { value: Value::Win, plies, cell }),
                (Aim::Win, None) => {}
                (Aim::Hold, Some(cell)) => self.longest_defence = cell,
                (Aim::Hold, None) => {
                    return Some(Solution {
                        value: Value::Loss,
                        plies,
                        cell: self.longest_defence,
                    });
                }
            }
            self.horizon += 1;
        }
        Some(Solution { value: Value::Draw, plies: None, cell: self.longest_defence })
    }

    /// Finds the value but not the distance.
    fn prove(&mut self, budget: &mut Budget) -> Option<Solution> {
        let (value, cell) = match self.move_that_reaches(Goal::WIN, budget)? {
            Some(cell) => (Value::Win, cell),
            None => match self.move_that_reaches(Goal::HOLD, budget)? {
                Some(cell) => (Value::Draw, cell),
                None => (Value::Loss, self.longest_defence),
            },
        };
        Some(Solution { value, plies: None, cell })
    }

    fn move_that_reaches(&mut self, goal: Goal, budget: &mut Budget) -> Option<Option<usize>> {
        for &cell in &self.moves {
            if self.search.works(self.stones, cell, goal, budget)? {
                return Some(Some(cell));
            }
        }
        Some(None)
    }
}
