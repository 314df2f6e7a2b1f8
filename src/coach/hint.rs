//! The move that the coach recommends, with its reason.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::reason::reasons;
use super::search::{candidates, evaluate, for_tenths};
use super::{Candidate, Evaluation, Reason};
use crate::engine::swap2::{self, Decision};
use crate::engine::{self, Budget, Level, Value};
use crate::rules::{AnyPosition, KInARow, Move, Position, Task};

#[derive(Clone, Debug)]
pub struct Hint {
    pub position: AnyPosition,
    pub cell: Move,
    pub reasons: Vec<Reason>,
    /// The evaluation of the position to the side to move.
    pub evaluation: Evaluation,
    /// Every legal move in reading order, if the variant has few moves. Otherwise the list is empty.
    pub options: Vec<Candidate>,
}

impl Hint {
    /// Whether there are other moves, and each is proven to lose where this one draws.
    pub fn is_only_draw(&self) -> bool {
        let losing = self.options.iter().filter(|option| option.evaluation.is_loss()).count();
        self.evaluation.value() == Some(Value::Draw)
            && losing > 0
            && losing + 1 == self.options.len()
    }
}

/// Recommends a side or some stones in a Swap2 opening. Its seed is fixed, so that it repeats.
pub fn opening_hint(position: &KInARow, task: Task, budget: &mut Budget) -> Decision {
    let task = match task {
        Task::Choose { .. } => Task::Choose { may_extend: false },
        Task::Place { .. } => task,
    };
    let rng = &mut StdRng::seed_from_u64(0);
    let decide = |part: &mut Budget| swap2::decide(position, task, Level::EXPERT, part, rng);
    for_tenths(&AnyPosition::KInARow(position.clone()), 4, budget, decide)
}

/// Recommends a move, or returns `None` once the game is over.
pub fn hint(position: &AnyPosition, budget: &mut Budget) -> Option<Hint> {
    let has_few_moves = position.variant().has_few_moves();
    let tenths = if has_few_moves { 1 } else { 4 };
    let root =
        for_tenths(position, tenths, budget, |part| evaluate(position, part.nodes_left(), part));
    // Even with no budget at all, the engine takes a win and blocks a line.
    let without_search =
        || engine::analyze(position, &mut Budget::of_nodes(0)).best.first().copied();
    let mut cell = root.best.first().copied().or_else(without_search)?;
    let mut evaluation = root.evaluation;
    if evaluation == Evaluation::Proven(Value::Loss, None) && !has_few_moves {
        // Every move loses, and the one that was refuted last may look absurd. A natural defence gives more chances.
        cell = without_search()?;
    }
    let cells = if has_few_moves { position.legal_moves().collect() } else { vec![] };
    let mut options = for_tenths(position, 4, budget, |part| candidates(position, &cells, part));
    for option in &mut options {
        option.evaluation = root.settle(option.cell, option.evaluation);
    }
    if evaluation.value().is_none()
        && let Some(best) = options
            .iter()
            .max_by_key(|it| (it.evaluation.sign(), it.cell == cell, it.evaluation.chance()))
    {
        // The searches of single moves may have proven more than that of the position.
        let all_proven = options.iter().all(|option| option.evaluation.value().is_some());
        cell = best.cell;
        if all_proven || best.evaluation.sign() > 0 {
            evaluation =
                best.evaluation.value().map_or(evaluation, |value| Evaluation::Proven(value, None));
        }
    }
    let reasons = reasons(position, cell);
    if reasons == [Reason::Wins] {
        evaluation = Evaluation::Proven(Value::Win, Some(1));
    }
    Some(Hint { position: position.clone(), cell, reasons, evaluation, options })
}
