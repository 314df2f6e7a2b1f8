//! Right and wrong moves for tests.

use super::Attempt;
use crate::engine::mate;
use crate::rules::{Move, Position};

pub fn right_move(attempt: &Attempt) -> Move {
    mate::winning_moves(&attempt.position(), attempt.moves_left()).next().unwrap()
}

/// The first few wrong moves.
pub fn wrong_moves(attempt: &Attempt) -> Vec<Move> {
    let position = attempt.position();
    let is_wrong = |&cell: &Move| !mate::is_winning(&position, cell, attempt.moves_left());
    position.legal_moves().filter(is_wrong).take(3).collect()
}
