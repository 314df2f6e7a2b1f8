//! Recognises the positions in which advice would solve a puzzle for somebody.

use crate::engine::mate;
use crate::engine::puzzle::fingerprint::Fingerprint;
use crate::engine::puzzle::judge::{Verdict, judge};
use crate::engine::puzzle::problem::Puzzle;
use crate::model::game::is_mirror;
use crate::rules::{AnyPosition, Position};

/// Whether any of `positions` comes up in solving `puzzle`, or just before it, however it is turned.
/// On a small board this takes a search.
pub fn gives_away(puzzle: &Puzzle, positions: &[AnyPosition]) -> bool {
    let start = puzzle.position();
    if !start.size().has_few_positions() {
        // The opening of the puzzle's game gives nothing away, and honest games may share it.
        let is_late = |it: &&AnyPosition| 4 * it.marks().count() >= 3 * puzzle.moves.len();
        return positions.iter().filter(is_late).any(|it| is_mirror(it, &start, &puzzle.moves));
    }
    let alike = positions.iter().filter(|position| position.variant() == puzzle.variant);
    let asked: Vec<Fingerprint> = alike.map(Fingerprint::of).collect();
    if asked.is_empty() {
        return false;
    }
    let earlier = &puzzle.moves[..puzzle.moves.len().saturating_sub(1)];
    let before = puzzle.variant.initial_position().after_all(earlier);
    asked.contains(&Fingerprint::of(&before)) || is_on_the_way(&start, puzzle.length, &asked)
}

/// Whether a solver who has `moves` left can meet one of the `asked` positions.
fn is_on_the_way(position: &AnyPosition, moves: u8, asked: &[Fingerprint]) -> bool {
    let is_asked = |position: &AnyPosition| asked.contains(&Fingerprint::of(position));
    is_asked(position)
        || mate::winning_moves(position, moves).any(|cell| match judge(position, cell, moves) {
            Verdict::Right(reply) => {
                let next = position.after(cell);
                is_asked(&next) || is_on_the_way(&next.after(reply), moves - 1, asked)
            }
            Verdict::Won | Verdict::Wrong(_) => false,
        })
}
