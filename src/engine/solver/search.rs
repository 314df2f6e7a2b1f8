//! The yes-or-no search: can the side to move reach its goal?

use super::geometry::{Cells, Geometry, Stones};
use super::goal::{Aim, Goal, Verdict};
use super::survey::Survey;
use super::table::TranspositionTable;
use crate::engine::Budget;

/// The state of the search. Each method that takes a budget gives `None` when it runs out.
pub struct Search<'a> {
    geometry: &'a Geometry,
    table: TranspositionTable,
    /// The survey of the position that was visited last.
    survey: Survey,
    /// The moves of each node in the current line, one node after another.
    moves: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(geometry: &'a Geometry) -> Self {
        Self {
            geometry,
            table: TranspositionTable::new(),
            survey: Survey::default(),
            moves: Vec::new(),
        }
    }

    /// The moves that are worth trying, the likeliest first. One of them is a best move, even in a
    /// lost position.
    pub fn sensible_moves(&mut self, stones: Stones) -> Vec<usize> {
        self.survey.update(&self.geometry.lines, stones);
        let Survey { mover, opponent, .. } = &self.survey;
        let forks = mover.forks().map(|(cell, _)| 1 << cell).sum();
        let undominated = self.survey.undominated();
        let defences = undominated & self.survey.fork_defences();
        let by_urgency = [mover.wins, opponent.wins, forks, defences, undominated];
        let cells = by_urgency.into_iter().find(|&cells| cells != 0);
        let mut moves = Vec::new();
        self.survey.list_in_order(
            cells.unwrap_or(self.geometry.empty(stones)),
            Aim::Win,
            &mut moves,
        );
        moves
    }

    /// Whether playing `cell` reaches the goal.
    pub fn works(
        &mut self,
        stones: Stones,
        cell: usize,
        goal: Goal,
        budget: &mut Budget,
    ) -> Option<bool> {
        if self.geometry.has_line(stones.mover | 1 << cell) {
            return Some(true);
        }
        self.moves.clear();
        Some(!self.search(stones.after(cell), goal.opposed(), budget)?.reached)
    }

    fn search(&mut self, stones: Stones, goal: Goal, budget: &mut Budget) -> Option<Verdict> {
        budget.spend().then_some(())?;
        self.survey.update(&self.geometry.lines, stones);
        if let Some(verdict) = self.survey.verdict(goal) {
            return Some(verdict);
        }
        let Survey { mover, opponent, .. } = &self.survey;
        if opponent.wins != 0 {
            return self.try_moves(stones, opponent.wins, goal, budget);
        }
        let key = self.geometry.canonical(stones, mover.alive | opponent.alive);
        if let Some(reached) = self.table.get(key, goal) {
            return Some(Verdict::plain(reached));
        }
        let cells = self.survey.fork_defences() & self.survey.undominated();
        let verdict = self.try_moves(stones, cells, goal, budget)?;
        self.table.store(key, goal, verdict.reached);
        Some(verdict)
    }

    fn try_moves(
        &mut self,
        stones: Stones,
        mut cells: Cells,
        goal: Goal,
        budget: &mut Budget,
    ) -> Option<Verdict> {
        let start = self.moves.len();
        self.survey.list_in_order(cells, goal.aim, &mut self.moves);
        let mut verdict = Verdict::plain(false);
        for index in start..self.moves.len() {
            let cell = self.moves[index];
            if cells >> cell & 1 == 0 {
                continue;
            }
            let reply = self.search(stones.after(cell), goal.opposed(), budget)?;
            if !reply.reached {
                verdict = Verdict { reached: true, relies_on: reply.relies_on | 1 << cell };
                break;
            }
            // The same defence answers every move that leaves its cells alone.
            cells &= reply.relies_on;
        }
        self.moves.truncate(start);
        Some(verdict)
    }
}
