//! Negamax with alpha-beta pruning and nothing else, for the levels that look only so far.

use super::Score;
use crate::rules::{Move, Position};

/// How many plies a search looks ahead. Whatever lies beyond counts as even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Horizon(pub u8);

impl Horizon {
    pub const END_OF_GAME: Self = Self(u8::MAX);
}

/// The result of a search: the best score, and the moves that reach it.
#[derive(Debug)]
pub struct Best {
    pub score: Score,
    /// Every move that reaches the score, in reading order. The list is empty once the game is
    /// over.
    pub moves: Vec<Move>,
}

pub fn best_moves(position: &impl Position, horizon: Horizon) -> Best {
    if let Some(outcome) = position.outcome() {
        let score = Score::of_ending(outcome, position.to_move(), 0);
        return Best { score, moves: Vec::new() };
    }
    let mut best = -Score::INFINITE;
    let mut moves = Vec::new();
    for cell in position.legal_moves() {
        // With alpha one point under the best so far, a tie comes back exact, not as a bound.
        let alpha = best - 1;
        let score = -negamax(&position.after(cell), horizon, 1, -Score::INFINITE, -alpha);
        if score > best {
            best = score;
            moves.clear();
        }
        if score == best {
            moves.push(cell);
        }
    }
    Best { score: best, moves }
}

fn negamax(
    position: &impl Position,
    horizon: Horizon,
    ply: u8,
    mut alpha: Score,
    beta: Score,
) -> Score {
    if let Some(outcome) = position.outcome() {
        return Score::of_ending(outcome, position.to_move(), ply);
    }
    if ply >= horizon.0 {
        return Score::DRAW;
    }
    let mut best = -Score::INFINITE;
    for cell in position.legal_moves() {
        best = best.max(-negamax(&position.after(cell), horizon, ply + 1, -beta, -alpha));
        alpha = alpha.max(best);
        if alpha >= beta {
            // The opponent has a better way than to come here, so the other moves do not matter.
            break;
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::minimax::minimax;
    use crate::rules::testing::{classic, every_classic_position, moves};

    #[test]
    fn equals_minimax_on_every_position() {
        for position in every_classic_position() {
            let side = position.to_move();
            let score = minimax(&position, side, 0, &mut 0);
            let keeps_it = |&cell: &Move| minimax(&position.after(cell), side, 1, &mut 0) == score;
            let moves: Vec<_> = position.legal_moves().filter(keeps_it).collect();
            let found = best_moves(&position, Horizon::END_OF_GAME);
            assert_eq!((found.score, found.moves), (score, moves), "{position:?}");
        }
    }

    #[test]
    fn takes_the_quickest_win_and_the_slowest_loss() {
        let winning = best_moves(&classic("00 01 11 02"), Horizon::END_OF_GAME);
        assert_eq!((winning.moves, winning.score.plies()), (moves("22"), Some(1)));
        let losing = best_moves(&classic("00 01 11"), Horizon::END_OF_GAME);
        assert_eq!((losing.moves, losing.score.plies()), (moves("22"), Some(4)));
    }
}
