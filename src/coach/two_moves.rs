//! The search that an explanation draws: alpha-beta over a move and its answer, with the engine's
//! proofs at the leaves. It scores +1, 0 or −1.

use super::Candidate;
use super::search::evaluate;
use crate::engine::Budget;
use crate::engine::textbook::{Algorithm, Halt, Leaf, Source, Tree, Visit, search};
use crate::rules::{AnyPosition, Move, Position};

struct TwoMoves<'a> {
    position: &'a AnyPosition,
    options: &'a [Candidate],
    played: Move,
    budget: &'a mut Budget,
}

/// Runs the search. It tries `played` first and each move's best answer first, as an engine does
/// with the moves that it expects.
pub fn search_from(
    position: &AnyPosition,
    options: &[Candidate],
    played: Move,
    budget: &mut Budget,
) -> Option<Visit<Move>> {
    let mut tree = TwoMoves { position, options, played, budget };
    search(&mut tree, &Vec::new(), Algorithm::AlphaBeta, 2).ok()
}

impl TwoMoves<'_> {
    fn after(&self, line: &[Move]) -> AnyPosition {
        self.position.clone().after_all(line)
    }

    fn option(&self, line: &[Move]) -> Option<&Candidate> {
        self.options.iter().find(|option| line.first() == Some(&option.cell))
    }
}

impl Tree for TwoMoves<'_> {
    /// The moves since the root.
    type Node = Vec<Move>;
    type Branch = Move;

    fn read(&mut self, line: &Vec<Move>) -> Result<Option<Leaf>, Halt> {
        let position = self.after(line);
        let is_over = position.outcome().is_some();
        let evaluation = match (self.option(line).copied(), line.get(1)) {
            (Some(option), None) if is_over => option.evaluation,
            (Some(option), Some(&reply)) if option.reply == Some(reply) && !is_over => {
                option.evaluation
            }
            // A proven win holds against every answer.
            (Some(option), Some(_)) if option.evaluation.sign() > 0 && !is_over => {
                option.evaluation
            }
            (_, Some(_)) => {
                evaluate(&position, self.budget.nodes_left() / 8, self.budget).evaluation
            }
            (_, None) => return Ok(None),
        };
        let source = match evaluation.value() {
            Some(_) if is_over => Source::End,
            Some(_) => Source::Proof,
            None => Source::Estimate,
        };
        Ok(Some(Leaf { points: evaluation.sign(), source }))
    }

    fn branches(&self, line: &Vec<Move>) -> Vec<Move> {
        let first = self.option(line).map_or(Some(self.played), |option| option.reply);
        let mut moves: Vec<Move> = self.after(line).legal_moves().collect();
        moves.sort_by_key(|&cell| Some(cell) != first);
        moves
    }

    fn follow(&self, line: &Vec<Move>, cell: Move) -> Vec<Move> {
        line.iter().copied().chain([cell]).collect()
    }
}
