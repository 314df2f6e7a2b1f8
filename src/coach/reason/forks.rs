//! Blocks, threats and forks in three or four in a row. Each claim is found by playing the moves out.

use super::Reason;
use super::{winning_moves, wins};
use crate::engine::textbook::OpenLines;
use crate::rules::{AnyPosition, Move, Position};

/// The number of moves that are tried in place of a pass, in search of one that leaves a threat
/// alone.
const IDLE_MOVES: usize = 8;
/// The number of such moves on a large board, where the first free cells are seldom near the marks.
const IDLE_MOVES_WITH_ROOM: usize = 2;
/// A threat lacks only one mark, so the move that makes it is no further than this from another of its line.
const REACH: u8 = 2;

pub fn reason(position: &AnyPosition, cell: Move) -> Reason {
    if position.legal_moves().any(|other| wins(&position.after(other), cell)) {
        return Reason::Blocks;
    }
    threat(position, &position.after(cell)).unwrap_or_else(|| open_lines(position, cell))
}

/// The reason for a quiet move, which counts the lines through its cell.
pub fn open_lines(position: &AnyPosition, cell: Move) -> Reason {
    let lines = OpenLines::of(position);
    let mover = position.to_move();
    let [own, theirs] = [mover, mover.other()].map(|mark| lines.through(position, cell, mark));
    Reason::Lines { own, theirs }
}

/// The threat that the move from `position` to `next` makes or stops.
fn threat(position: &AnyPosition, next: &AnyPosition) -> Option<Reason> {
    if winning_moves(next).next().is_some() {
        return None;
    }
    if let Some(cells) = fork(next) {
        return Some(Reason::Forks(cells));
    }
    // A threat puts off any fork of the opponent's, whether or not its cell is still free.
    if let Some(&cell) = threats(next).first() {
        return Some(Reason::Threatens(cell));
    }
    // Where marks vanish, no move can stand in for a pass.
    if let AnyPosition::Vanishing(_) = position {
        return None;
    }
    match fork_if_left_alone(position) {
        Some(cell) if forking_move(next).is_none() => Some(Reason::StopsFork(cell)),
        _ => fork_if_left_alone(next).map(Reason::PreparesFork),
    }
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

/// A move that forks for the side to move.
fn forking_move(position: &AnyPosition) -> Option<Move> {
    let own = Vec::from_iter(position.marks().filter(|&(_, mark)| mark == position.to_move()));
    let is_near = |cell: &Move| own.iter().any(|(at, _)| at.distance(*cell) <= REACH);
    position.legal_moves().filter(is_near).find(|&cell| fork(&position.after(cell)).is_some())
}

/// A cell at which the side that has just moved could fork, if the other did nothing about it.
fn fork_if_left_alone(position: &AnyPosition) -> Option<Move> {
    idle_moves(position).find_map(|next| forking_move(&next))
}
