//! What a move is worth once repetitions and the move limit are taken into account. Those can only
//! delay one of the table's wins, or turn it into a draw.

use super::table::plies_to_win;
use crate::engine::{Budget, Score};
use crate::rules::{Mark, Outcome, Position, Vanishing};

/// The node limit for each move whose value the game's history puts in doubt.
const MAX_NODES: u64 = 10_000;

/// Bounds on the value of a move to the side that makes it. A greater outlook is a better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outlook {
    pub at_least: Score,
    pub at_most: Score,
}

impl Outlook {
    pub const DRAW: Self = Self::between(Score::DRAW, Score::DRAW);

    /// The outlook of the move that led to `next`.
    pub fn of_move_to(next: &Vanishing, budget: &mut Budget) -> Self {
        let mover = next.to_move().other();
        let Some(soonest) = plies_to_win(next.layout()) else { return Self::DRAW };
        let winner = if soonest.is_multiple_of(2) { mover } else { mover.other() };
        let moves_left = Vanishing::MOVE_LIMIT.saturating_sub(next.moves_played()) as u8;
        budget.part(100, MAX_NODES, |budget| {
            for plies in (soonest..=moves_left).step_by(2) {
                let score = Score::of_ending(Outcome::Win(winner), mover, plies + 1);
                match wins_within(next, winner, plies, budget) {
                    Some(true) => return Self::between(score, score),
                    Some(false) => {}
                    None => return Self::between(score.min(Score::DRAW), score.max(Score::DRAW)),
                }
            }
            Self::DRAW
        })
    }

    const fn between(at_least: Score, at_most: Score) -> Self {
        Self { at_least, at_most }
    }
}

/// Whether `winner` can force a win within `plies`, or `None` if the budget runs out. The move
/// limit must not fall within `plies`.
fn wins_within(position: &Vanishing, winner: Mark, plies: u8, budget: &mut Budget) -> Option<bool> {
    if let Some(outcome) = position.outcome() {
        return Some(outcome == Outcome::Win(winner));
    }
    let winners_turn = position.to_move() == winner;
    let in_time = |&soonest: &u8| soonest <= plies && soonest.is_multiple_of(2) != winners_turn;
    let Some(soonest) = plies_to_win(position.layout()).filter(in_time) else { return Some(false) };
    // The quickest win comes nearer with each ply, so it meets only nearer layouts, and each once.
    let in_the_way = |layout| plies_to_win(layout).is_some_and(|nearer| nearer < soonest);
    if !position.repeated_layouts().any(in_the_way) {
        return Some(true);
    }
    budget.spend().then_some(())?;
    for cell in position.legal_moves() {
        if wins_within(&position.after(cell), winner, plies - 1, budget)? == winners_turn {
            return Some(winners_turn);
        }
    }
    Some(!winners_turn)
}
