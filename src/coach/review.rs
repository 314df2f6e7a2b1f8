//! The review of a game, which grades each move and finds the turning point.

use super::Worth;
use super::appraisal::{Appraisal, appraise, candidate, for_tenths, margin, replay};
use crate::engine::{Budget, Value};
use crate::rules::{AnyPosition, Move, Variant};

/// The work that a whole review may do, in tenths of a second.
const TENTHS: u64 = 20;
/// The divisor that limits one search's share of the budget, since a short game need not use all of
/// its time.
const LARGEST_SHARE: u64 = 20;
/// The factor by which a position is searched longer when the move made in it is proven to lose.
const SECOND_LOOK: u64 = 4;

#[derive(Clone, Debug)]
pub struct Review {
    /// The position after the last move.
    pub position: AnyPosition,
    pub moves: Vec<Reviewed>,
}

/// One move of a game, with the coach's judgement of it.
#[derive(Clone, Debug)]
pub struct Reviewed {
    pub cell: Move,
    /// The position after the move.
    pub position: AnyPosition,
    pub grade: Grade,
    /// The worth of the move to the side that made it.
    pub worth: Worth,
    /// A better move, and its worth.
    pub better: Option<(Move, Worth)>,
}

/// The coach's judgement of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The move is proven to keep the best result there was.
    Sound,
    /// The move is proven to win, but later than another move.
    Slow,
    /// The move is proven to change the result.
    Mistake,
    /// Every move is proven to lose.
    AlreadyLost,
    /// Nothing is proven against the move, and its estimate is close to the best.
    Plausible,
    /// The move looks like a mistake, but at least one side of the comparison is an estimate.
    Doubtful,
    /// The budget ran out before the move could be judged.
    Unexamined,
    /// The stone only set up a Swap2 opening.
    Opening,
}

impl Review {
    /// Takes the grades off the first `stones`, whose player did not know which side would be theirs.
    pub fn after_opening(mut self, stones: usize) -> Self {
        for stone in self.moves.iter_mut().take(stones) {
            stone.grade = Grade::Opening;
            stone.better = None;
        }
        self
    }

    /// The number, counted from 1, of the last move that changed the result or walked into a proven
    /// loss that looked avoidable. If there is none, it is that of the move that lost most by
    /// estimate.
    pub fn turning_point(&self) -> Option<usize> {
        let is_decisive = |it: &Reviewed| {
            it.grade == Grade::Mistake || it.worth.sign() < 0 && it.better.is_some()
        };
        let costliest = || {
            let doubtful = self.moves.iter().zip(0..).filter(|(it, _)| it.grade == Grade::Doubtful);
            doubtful.max_by_key(|(it, _)| shortfall(it.worth, it.better)).map(|(_, index)| index)
        };
        self.moves.iter().rposition(is_decisive).or_else(costliest).map(|index| index + 1)
    }
}

/// Grades `moves`, up to the first that is not legal.
pub fn review(variant: Variant, moves: &[Move], budget: &mut Budget) -> Review {
    let positions = replay(variant, moves);
    let position = positions.last().cloned().unwrap_or_else(|| variant.initial_position());
    let moves = for_tenths(&position, TENTHS, budget, |budget| {
        let largest = budget.nodes_left() / LARGEST_SHARE;
        let mut following = appraise(&position, largest, budget).worth;
        let mut reviewed = Vec::new();
        // The review goes backwards, so that proofs carry to earlier moves, and only the opening is
        // missed if time runs out.
        for (index, (pair, &cell)) in positions.windows(2).zip(moves).enumerate().rev() {
            let share = largest.min(budget.nodes_left() / (2 * index as u64 + 3));
            let worth = following.for_last_mover();
            let before = appraise_knowing(&pair[0], cell, worth, share, budget);
            let worth = before.settle(cell, worth);
            let better = alternative(&pair[0], cell, &before, share, budget);
            let grade = grade(&pair[0], before.worth, worth, better);
            let better =
                better.filter(|_| matches!(grade, Grade::Slow | Grade::Mistake | Grade::Doubtful));
            reviewed.push(Reviewed { cell, position: pair[1].clone(), grade, worth, better });
            following = before.worth;
        }
        reviewed.reverse();
        reviewed
    });
    Review { position, moves }
}

/// Appraises a position in which the move `played` is known to have this `worth`.
fn appraise_knowing(
    position: &AnyPosition,
    played: Move,
    worth: Worth,
    share: u64,
    budget: &mut Budget,
) -> Appraisal {
    let found = appraise(position, share, budget);
    match (found.worth.value(), worth.value()) {
        (None, Some(Value::Win)) => {
            Appraisal { worth: Worth::Proven(Value::Win, None), best: vec![played] }
        }
        (None, Some(Value::Loss)) => {
            appraise(position, (SECOND_LOOK * share).min(budget.nodes_left() / 3), budget)
        }
        _ => found,
    }
}

/// The engine's move, unless it is the one that was played or looks lost too.
fn alternative(
    position: &AnyPosition,
    played: Move,
    before: &Appraisal,
    share: u64,
    budget: &mut Budget,
) -> Option<(Move, Worth)> {
    let &cell = before.best.first().filter(|_| !before.best.contains(&played))?;
    Some(match before.worth {
        // Estimates favour the side to move, so both moves are judged from the position after them.
        Worth::Estimate(_) => (cell, candidate(position, cell, share, budget).worth),
        worth => (cell, worth),
    })
    .filter(|(_, worth)| worth.points().is_none_or(|points| points > -Worth::OVERWHELMING))
}

fn shortfall(worth: Worth, better: Option<(Move, Worth)>) -> Option<i32> {
    Some(better?.1.points()? - worth.points()?)
}

fn grade(
    position: &AnyPosition,
    before: Worth,
    worth: Worth,
    better: Option<(Move, Worth)>,
) -> Grade {
    let best = better.map_or(before, |(_, worth)| worth);
    match (best, worth) {
        _ if before.value() == Some(Value::Loss) => Grade::AlreadyLost,
        (Worth::Proven(Value::Win, Some(soonest)), Worth::Proven(Value::Win, Some(plies)))
            if plies > soonest && better.is_some() =>
        {
            Grade::Slow
        }
        (_, Worth::Proven(Value::Win, _)) => Grade::Sound,
        (Worth::Proven(..), Worth::Proven(..)) if best.sign() > worth.sign() => Grade::Mistake,
        (_, Worth::Proven(..)) if before.value() == worth.value() => Grade::Sound,
        (Worth::Unknown, _) | (_, Worth::Unknown) => Grade::Unexamined,
        (_, Worth::Proven(Value::Loss, _)) => Grade::Doubtful,
        _ if shortfall(worth, better) > Some(margin(position)) => Grade::Doubtful,
        _ => Grade::Plausible,
    }
}
