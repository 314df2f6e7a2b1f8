//! The setting of traps. Among drawing moves, it finds those that a fallible opponent most often
//! answers wrongly.

use super::table::plies_to_win;
use crate::rules::{Layout, Move, Position, Vanishing};

/// The number of the opponent's moves that are looked at.
const TURNS: u32 = 3;
/// The number that stands for a chance of 1. Every count of replies divides 840, so chances are
/// whole numbers and ties are exact.
const CERTAIN: u64 = 840_u64.pow(TURNS);

/// Keeps the moves with the best chance of a win.
pub fn keep_best(position: &Vanishing, moves: &mut Vec<Move>) {
    let chance_after = |&cell: &Move| {
        let next = position.after(cell);
        next.outcome().is_none().then(|| chance(next.layout(), TURNS))
    };
    let best = moves.iter().map(chance_after).max().flatten();
    moves.retain(|cell| chance_after(cell) == best);
}

/// The chance that the side to move goes wrong within `turns` moves, if it blocks a line when it
/// must and otherwise plays at random.
fn chance(layout: Layout, turns: u32) -> u64 {
    if turns == 0 {
        return 0;
    }
    let mut sum = 0;
    let mut replies = 0;
    for reply in layout.empty_cells().map(|cell| layout.after(cell)) {
        sum += match plies_to_win(reply) {
            Some(1) => continue,
            Some(plies) if plies.is_multiple_of(2) => 0,
            Some(_) => CERTAIN,
            None => {
                let answers = reply.empty_cells().map(|cell| reply.after(cell));
                let safe = answers.filter(|&answer| plies_to_win(answer).is_none());
                safe.map(|answer| chance(answer, turns - 1)).max().unwrap_or(0)
            }
        };
        replies += 1;
    }
    sum.checked_div(replies).unwrap_or(CERTAIN)
}
