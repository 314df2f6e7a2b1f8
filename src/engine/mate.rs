//! Mate search: an exact answer to whether a side can force a win within so many of its own moves.
//!
//! Unlike the engines, it leaves out no move that could matter, so a no is as certain as a yes. Its
//! work grows steeply with the number of moves, and it has no budget.

use crate::rules::{AnyPosition, Move, Outcome, Position};

/// Whether the side to move can force a win with at most `moves` moves.
pub fn can_win(position: &AnyPosition, moves: u8) -> bool {
    moves > 0 && position.outcome().is_none() && super::of(position).can_win(moves)
}

/// Whether a legal move begins a forced win of at most `moves` moves.
pub fn is_winning(position: &AnyPosition, cell: Move, moves: u8) -> bool {
    moves > 0 && super::of(&position.after(cell)).must_lose(moves - 1)
}

/// The moves that begin a forced win of at most `moves` moves, in reading order.
pub fn winning_moves(position: &AnyPosition, moves: u8) -> impl Iterator<Item = Move> {
    position.legal_moves().filter(move |&cell| is_winning(position, cell, moves))
}

/// Tries every move, and the quicker wins first, since those are much cheaper to find.
pub(super) fn attack(position: &impl Position, moves: u8) -> bool {
    let wins_in = |left| position.legal_moves().any(|it| defence_fails(&position.after(it), left));
    (0..moves).any(wins_in)
}

pub(super) fn defence_fails(position: &impl Position, moves: u8) -> bool {
    match position.outcome() {
        Some(outcome) => outcome == Outcome::Win(position.to_move().other()),
        None => moves > 0 && position.legal_moves().all(|it| attack(&position.after(it), moves)),
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::engine::lines::tests::crowded_renju;
    use crate::rules::{KInARow, Shape};

    #[test]
    fn the_search_by_threats_agrees_with_trying_every_move() {
        let rng = &mut StdRng::seed_from_u64(1);
        let mut counts = [0; 2];
        for (rows, cols, k, stones) in [(4, 4, 3, 5), (4, 5, 4, 9), (5, 5, 4, 13)] {
            for _ in 0..40 {
                let mut board = KInARow::new(Shape::new(rows, cols, k).unwrap());
                for _ in 0..stones {
                    let quiet = board.legal_moves().map(|cell| board.after(cell));
                    board = quiet.filter(|next| !attack(next, 1)).choose(rng).unwrap_or(board);
                }
                let position = AnyPosition::KInARow(board.clone());
                for moves in 1..=4 {
                    let wins = |&cell: &Move| defence_fails(&board.after(cell), moves - 1);
                    let expected: Vec<Move> = board.legal_moves().filter(wins).collect();
                    assert_eq!(Vec::from_iter(winning_moves(&position, moves)), expected);
                    assert_eq!(can_win(&position, moves), !expected.is_empty());
                    counts[usize::from(expected.is_empty())] += 1;
                }
            }
        }
        assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
    }

    #[test]
    fn the_search_of_renju_agrees_with_trying_every_move() {
        let rng = &mut StdRng::seed_from_u64(1);
        let mut counts = [0; 2];
        let is_open = |it: &KInARow| (32..40).contains(&it.marks().count()) && !attack(it, 1);
        for board in (0..120).flat_map(|_| crowded_renju(7, rng)).filter(is_open) {
            for moves in 2..=3 {
                let expected = Vec::from_iter(
                    board.legal_moves().filter(|&it| defence_fails(&board.after(it), moves - 1)),
                );
                let position = AnyPosition::KInARow(board.clone());
                assert_eq!(Vec::from_iter(winning_moves(&position, moves)), expected, "{board:?}");
                counts[usize::from(expected.is_empty())] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
    }
}
