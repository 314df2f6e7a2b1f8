//! The setting of traps. Among moves that perfect play cannot tell apart, it finds those that a
//! fallible opponent most often answers wrongly.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::engine::Score;
use crate::engine::alpha_beta::{Horizon, best_moves};
use crate::rules::{Classic, Move, Outcome, Position};

/// The number that stands for a chance of 1. It is 9!, which every count of free cells divides, so
/// chances are whole numbers and ties are exact.
const CERTAIN: u32 = 362_880;

/// The score and the chance of every position. Searching them all takes a few milliseconds, once.
static KNOWN: LazyLock<HashMap<Classic, Known>> = LazyLock::new(|| {
    let mut known = HashMap::new();
    learn(Classic::default(), &mut known);
    known
});

#[derive(Clone, Copy)]
struct Known {
    /// The alpha-beta score of the position, for the side to move.
    score: Score,
    /// The chance that the side which just moved goes on to win, if it keeps to its best moves and
    /// the other side plays at random.
    chance: u32,
}

/// The moves that have the best chance of a win, among those with the best score.
pub fn best(position: &Classic) -> Vec<Move> {
    let evaluation = |cell: Move| KNOWN.get(&position.after(cell)).map(|known| known.evaluation());
    let best = position.legal_moves().map(evaluation).max();
    position.legal_moves().filter(|&cell| Some(evaluation(cell)) == best).collect()
}

impl Known {
    /// The score and the chance for the side which just moved, as a sort key.
    fn evaluation(self) -> (Score, u32) {
        (-self.score, self.chance)
    }
}

fn learn(position: Classic, known: &mut HashMap<Classic, Known>) -> Known {
    if let Some(&found) = known.get(&position) {
        return found;
    }
    let chance = match position.outcome() {
        Some(Outcome::Win(_)) => CERTAIN,
        Some(Outcome::Draw) => 0,
        None => {
            let mut sum = 0;
            let mut replies = 0;
            for reply in position.legal_moves().map(|cell| position.after(cell)) {
                // This call only fills the table, which must hold the other side's positions too.
                learn(reply, known);
                let answers =
                    reply.legal_moves().map(|cell| learn(reply.after(cell), known).evaluation());
                sum += answers.max().map_or(0, |(_, chance)| chance);
                replies += 1;
            }
            sum / replies
        }
    };
    let found = Known { score: best_moves(&position, Horizon::END_OF_GAME).score, chance };
    known.insert(position, found);
    found
}
