//! Among moves that perfect play cannot tell apart, those that a fallible opponent most often
//! answers wrongly.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::engine::alpha_beta::{Horizon, best_moves};
use crate::engine::score::Score;
use crate::rules::{Classic, Move, Outcome, Position};

/// 9!, which every count of free cells divides, so chances are whole numbers and ties are exact.
const CERTAIN: u32 = 362_880;

/// Searching every position takes a few milliseconds, once.
static KNOWN: LazyLock<HashMap<Classic, Known>> = LazyLock::new(|| {
    let mut known = HashMap::new();
    learn(Classic::default(), &mut known);
    known
});

#[derive(Clone, Copy)]
struct Known {
    /// What alpha-beta makes of the position, for the side to move.
    score: Score,
    /// That the side which just moved goes on to win, if it keeps to its best moves and the other
    /// side plays at random.
    chance: u32,
}

/// Of the moves with the best score, those with the best chance of a win.
pub fn best(position: &Classic) -> Vec<Move> {
    let worth = |cell: Move| KNOWN.get(&position.after(cell)).map(|known| known.worth());
    let best = position.legal_moves().map(worth).max();
    position.legal_moves().filter(|&cell| Some(worth(cell)) == best).collect()
}

impl Known {
    /// To the side which just moved.
    fn worth(self) -> (Score, u32) {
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
            let (mut sum, mut replies) = (0, 0);
            for reply in position.legal_moves().map(|cell| position.after(cell)) {
                // Called for the table's sake: it must hold the other side's positions too.
                learn(reply, known);
                let answers =
                    reply.legal_moves().map(|cell| learn(reply.after(cell), known).worth());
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
