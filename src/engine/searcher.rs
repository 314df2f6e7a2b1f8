//! Several searches of related positions, which share one transposition table.

use super::{Analysis, Budget, Tables, Value};
use crate::rules::{AnyPosition, Move, Position};

/// The nodes for a move of a line that the table has no move for, such as a forced block.
const NODES_FOR_A_GAP: u64 = 1_000;

/// The full engine of one variant. Each search finds in the table what the earlier ones have learned.
#[derive(Default)]
pub struct Searcher(Tables);

impl Searcher {
    pub fn analyze(&mut self, position: &AnyPosition, budget: &mut Budget) -> Analysis {
        super::of(position).analyze(&mut self.0, budget)
    }

    /// Analyses a position as if the moves in `excluded` were not legal. Returns `None` if no other
    /// move is worth a thought, or if the game is one that only has an exact solution.
    pub fn analyze_without(
        &mut self,
        position: &AnyPosition,
        excluded: &[Move],
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let rest: Vec<Move> = position.legal_moves().filter(|it| !excluded.contains(it)).collect();
        if rest.is_empty() {
            return None;
        }
        let analysis = super::of(position).analyze_among(&rest, &mut self.0, budget)?;
        // The line engine makes or blocks a five even if that move is excluded.
        analysis.best.first().is_some_and(|best| rest.contains(best)).then_some(analysis)
    }

    /// The principal variation: up to `most` moves of best play from a position that an earlier
    /// search has passed through.
    pub fn principal_variation(
        &mut self,
        mut position: AnyPosition,
        most: usize,
        budget: &mut Budget,
    ) -> Vec<Move> {
        let mut line = Vec::new();
        while line.len() < most && position.outcome().is_none() {
            let known = self.hash_move(&position);
            let search = |part: &mut Budget| self.analyze(&position, part).best.first().copied();
            let Some(cell) = known.or_else(|| budget.part(25, NODES_FOR_A_GAP, search)) else {
                break;
            };
            position = position.after(cell);
            line.push(cell);
        }
        line
    }

    /// Plays out a win for the side to move, in at most `most` moves. Each of the winner's moves is
    /// proven to keep the win. Returns `None` if the budget or the moves run out before the end.
    pub fn forced_win(
        &mut self,
        mut position: AnyPosition,
        most: usize,
        budget: &mut Budget,
    ) -> Option<Vec<Move>> {
        let winner = position.to_move();
        let mut line = Vec::new();
        while position.outcome().is_none() {
            let is_winners_turn = position.to_move() == winner;
            let percent = if is_winners_turn { 50 } else { 10 };
            let analysis = budget.part(percent, u64::MAX, |part| self.analyze(&position, part));
            if line.len() == most || is_winners_turn && analysis.value != Some(Value::Win) {
                return None;
            }
            let &cell = analysis.best.first()?;
            position = position.after(cell);
            line.push(cell);
        }
        Some(line)
    }

    fn hash_move(&self, position: &AnyPosition) -> Option<Move> {
        let cell = super::of(position).hash_move(&self.0);
        position.check(cell?.into()).ok()
    }
}
