//! Plain minimax: the reference that the faster search is tested against.

use super::Score;
use crate::rules::{Mark, Position};

/// The value of `position` to `max`, found by visiting every position below it.
pub fn minimax(position: &impl Position, max: Mark, ply: u8, nodes: &mut u64) -> Score {
    *nodes += 1;
    if let Some(outcome) = position.outcome() {
        return Score::of_ending(outcome, max, ply);
    }
    let scores =
        position.legal_moves().map(|cell| minimax(&position.after(cell), max, ply + 1, nodes));
    if position.to_move() == max {
        scores.fold(-Score::INFINITE, Score::max)
    } else {
        scores.fold(Score::INFINITE, Score::min)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::classic;

    #[test]
    fn visits_the_whole_tree() {
        for (moves, expected) in [("", 549_946), ("11", 55_505)] {
            let mut nodes = 0;
            assert_eq!(minimax(&classic(moves), Mark::X, 0, &mut nodes), Score::DRAW);
            assert_eq!(nodes, expected);
        }
    }
}
