//! Among moves that perfect play cannot tell apart, those that a fallible opponent most often
//! answers wrongly.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::alpha_beta::{Horizon, best_moves};
use crate::rules::{Classic, Move, Outcome, Position};

/// 9!, which every count of free cells divides, so chances are whole numbers and ties are exact.
const CERTAIN: u32 = 362_880;

/// For each of the 5,478 positions, the chance that the side which just moved goes on to win, if it
/// keeps to its best moves and the other side plays at random.
static CHANCES: LazyLock<HashMap<Classic, u32>> = LazyLock::new(|| {
    let (mut known, empty) = (HashMap::new(), Classic::default());
    chance(empty, &mut known);
    known
});

/// Keeps the moves with the best chance of a win.
pub fn keep_best(position: &Classic, moves: &mut Vec<Move>) {
    let chance_after = |cell: &Move| CHANCES.get(&position.after(*cell));
    let best = moves.iter().map(chance_after).max().flatten();
    moves.retain(|cell| chance_after(cell) == best);
}

fn chance(position: Classic, known: &mut HashMap<Classic, u32>) -> u32 {
    if let Some(&found) = known.get(&position) {
        return found;
    }
    let found = match position.outcome() {
        Some(Outcome::Win(_)) => CERTAIN,
        Some(Outcome::Draw) => 0,
        None => {
            let (mut sum, mut replies) = (0, 0);
            for reply in position.legal_moves().map(|cell| position.after(cell)) {
                // Called for the table's sake: it must hold the other side's positions too.
                chance(reply, known);
                let answers = best_moves(&reply, Horizon::END_OF_GAME).moves;
                let chances = answers.into_iter().map(|cell| chance(reply.after(cell), known));
                sum += chances.max().unwrap_or(0);
                replies += 1;
            }
            sum / replies
        }
    };
    known.insert(position, found);
    found
}
