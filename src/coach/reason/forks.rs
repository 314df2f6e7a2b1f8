//! Blocks, threats and forks in three or four in a row. Each claim is found by playing the moves out.

use super::Reason;
use super::{winning_moves, wins};
use crate::engine::Budget;
use crate::engine::textbook::OpenLines;
use crate::rules::{AnyPosition, Move, Position};

/// The number of moves that are tried in place of a pass, in search of one that leaves a threat
/// alone.
const IDLE_MOVES: usize = 8;
/// The number of such moves on a large board, where the first free cells are seldom near the marks.
const IDLE_MOVES_WITH_ROOM: usize = 2;

pub fn reason(position: &AnyPosition, cell: Move, budget: &mut Budget) -> Reason {
    if position.legal_moves().any(|other| wins(&position.after(other), cell)) {
        return Reason::Blocks;
    }
    threat(position, &position.after(cell), budget).unwrap_or_else(|| open_lines(position, cell))
}

/// The reason for a quiet move, which counts the lines through its cell.
pub fn open_lines(position: &AnyPosition, cell: Move) -> Reason {
    let lines = OpenLines::of(position);
    let mover = position.to_move();
    let [own, theirs] = [mover, mover.other()].map(|mark| lines.through(position, cell, mark));
    Reason::Lines { own, theirs }
}

/// The threat that the move from `position` to `next` makes or stops. Returns `None` if there is
/// none, or if the budget runs out.
fn threat(position: &AnyPosition, next: &AnyPosition, budget: &mut Budget) -> Option<Reason> {
    if winning_moves(next).next().is_some() {
        return None;
    }
    if let Some(cells) = fork(next) {
        return Some(Reason::Forks(cells));
    }
    // Where marks vanish, no move can stand in for a pass.
    let marks_stay = !matches!(position, AnyPosition::Vanishing(_));
    if marks_stay
        && let Some(cell) = fork_if_left_alone(position, budget)?
        && forking_move(next, budget)?.is_none()
    {
        return Some(Reason::StopsFork(cell));
    }
    if let Some(&cell) = threats(next).first() {
        return Some(Reason::Threatens(cell));
    }
    let fork = fork_if_left_alone(next, budget)??;
    marks_stay.then_some(Reason::PreparesFork(fork))
}

/// The positions after a few moves that stand in for a pass.
fn idle_moves(position: &AnyPosition) -> impl Iterator<Item = AnyPosition> {
    let count = if position.size().is_small() { IDLE_MOVES } else { IDLE_MOVES_WITH_ROOM };
    position.legal_moves().take(count).map(|cell| position.after(cell))
}

/// The free cells at which the side that has just moved threatens to win.
fn threats(position: &AnyPosition) -> Vec<Move> {
    let idle: Vec<AnyPosition> = idle_moves(position).collect();
    position.legal_moves().filter(|&cell| idle.iter().any(|next| wins(next, cell))).collect()
}

/// The threats of the side that has just moved, if they are several and no answer stops them all.
fn fork(position: &AnyPosition) -> Option<Vec<Move>> {
    let cells = threats(position);
    let fails = |answer| cells.iter().any(|&cell| wins(&position.after(answer), cell));
    (cells.len() > 1 && position.legal_moves().all(fails)).then_some(cells)
}

/// Finds a move that forks for the side to move. The outer `None` means that the budget ran out.
fn forking_move(position: &AnyPosition, budget: &mut Budget) -> Option<Option<Move>> {
    for cell in position.legal_moves() {
        budget.spend().then_some(())?;
        if fork(&position.after(cell)).is_some() {
            return Some(Some(cell));
        }
    }
    Some(None)
}

/// Finds a cell at which the side that has just moved could fork, if the other did nothing about
/// it. The outer `None` means that the budget ran out.
fn fork_if_left_alone(position: &AnyPosition, budget: &mut Budget) -> Option<Option<Move>> {
    for next in idle_moves(position) {
        if let Some(cell) = forking_move(&next, budget)? {
            return Some(Some(cell));
        }
    }
    Some(None)
}
