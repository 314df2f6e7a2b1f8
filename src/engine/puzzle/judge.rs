//! Judges a solver's moves, and plays the defence. Any move that still wins in time is right.

use crate::engine::{self, Budget, mate};
use crate::rules::{AnyPosition, Move, Outcome, Position};

/// The search that picks the most natural of several defences that hold equally long.
const NODES_FOR_A_DEFENCE: u64 = 1_000;
/// The most replies that are tried for a refutation which gives nothing away.
const OTHER_REFUTATIONS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    /// The move keeps the win, and this is the most stubborn defence.
    Right(Move),
    /// The move does not win in time. This reply refutes it, unless the move has drawn the game.
    Wrong(Option<Move>),
}

/// Judges a legal move by a solver who has `moves` left, this one included.
pub fn judge(position: &AnyPosition, cell: Move, moves: u8) -> Verdict {
    let next = position.after(cell);
    match next.outcome() {
        Some(Outcome::Win(_)) => return Verdict::Won,
        Some(Outcome::Draw) => return Verdict::Wrong(None),
        None => {}
    }
    let replies = natural_first(&next);
    let holding = |moves: u8| {
        replies.iter().copied().find(|&reply| !mate::can_win(&next.after(reply), moves))
    };
    let left = moves.saturating_sub(1);
    // A refutation on the winning cell would give the puzzle away, so another comes first.
    let is_solution = |reply: Move| {
        position.check(reply.into()).is_ok() && mate::is_winning(position, reply, moves)
    };
    match holding(left) {
        Some(first) if is_solution(first) => {
            let others =
                replies.iter().copied().take(OTHER_REFUTATIONS).filter(|&it| !is_solution(it));
            let mut holding = others.filter(|&reply| !mate::can_win(&next.after(reply), left));
            Verdict::Wrong(holding.next().or(Some(first)))
        }
        Some(refutation) => Verdict::Wrong(Some(refutation)),
        None => (0..left).rev().find_map(holding).map_or(Verdict::Wrong(None), Verdict::Right),
    }
}

/// Plays out a win in `moves` against the most stubborn defence. It is empty if there is no such win.
pub fn solution(position: &AnyPosition, moves: u8) -> Vec<Move> {
    let mut cells = natural_first(position).into_iter();
    let Some(cell) = cells.find(|&cell| mate::is_winning(position, cell, moves)) else {
        return Vec::new();
    };
    let mut line = vec![cell];
    if let Verdict::Right(reply) = judge(position, cell, moves) {
        line.push(reply);
        line.extend(solution(&position.after(cell).after(reply), moves - 1));
    }
    line
}

/// The legal moves, beginning with the engine's choice and going on by their distance from it.
fn natural_first(position: &AnyPosition) -> Vec<Move> {
    let analysis = engine::analyze(position, &mut Budget::of_nodes(NODES_FOR_A_DEFENCE));
    let mut cells: Vec<Move> = position.legal_moves().collect();
    if let Some(best) = analysis.best.first() {
        cells.sort_by_key(|cell| cell.distance(*best));
    }
    cells
}
