//! What a move does, in a player's terms. Each claim is found by playing the moves out.

use crate::engine::Budget;
use crate::engine::textbook::OpenLines;
use crate::rules::{AnyPosition, Move, Outcome, Position, Ultimate};

/// The number of moves that are tried in place of a pass, in search of one that leaves a threat
/// alone.
const IDLE_MOVES: usize = 8;
/// The number of such moves on a large board, where the first free cells are seldom near the marks.
const IDLE_MOVES_WITH_ROOM: usize = 2;

/// The plainest thing that a move achieves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    OnlyMove,
    /// The opponent would win by playing here.
    Blocks,
    /// The move threatens to win at each of these cells, and no answer stops them all.
    Forks(Vec<Move>),
    /// The opponent was ready to fork at this cell, and now has no fork.
    StopsFork(Move),
    Threatens(Move),
    PreparesFork(Move),
    WinsSmallBoard,
    /// The move sends the opponent to this small board of ultimate, or with `None` to any.
    Sends(Option<Move>),
    /// The move has no tactical point. These are the numbers of lines through its cell that each
    /// side could still complete.
    Lines {
        own: u32,
        theirs: u32,
    },
}

pub fn reason(board: &AnyPosition, cell: Move, budget: &mut Budget) -> Reason {
    if wins(board, cell) {
        return Reason::Wins;
    }
    if board.legal_moves().count() == 1 {
        return Reason::OnlyMove;
    }
    if board.legal_moves().any(|other| wins(&board.after(other), cell)) {
        return Reason::Blocks;
    }
    match board {
        AnyPosition::Ultimate(before) => in_ultimate(before, &before.after(cell)),
        AnyPosition::Classic(_) | AnyPosition::Vanishing(_) | AnyPosition::KInARow(_) => {
            threat(board, &board.after(cell), budget).unwrap_or_else(|| open_lines(board, cell))
        }
    }
}

/// The reason for a quiet move, which counts the lines through its cell.
fn open_lines(board: &AnyPosition, cell: Move) -> Reason {
    let lines = OpenLines::of(board);
    let mover = board.to_move();
    let [own, theirs] = [mover, mover.other()].map(|mark| lines.through(board, cell, mark));
    Reason::Lines { own, theirs }
}

fn in_ultimate(before: &Ultimate, after: &Ultimate) -> Reason {
    let won = |position: &Ultimate| {
        let boards = (0..3).flat_map(|row| (0..3).map(move |col| Move { row, col }));
        boards.filter(|&at| matches!(position.board_outcome(at), Some(Outcome::Win(_)))).count()
    };
    if won(after) > won(before) {
        Reason::WinsSmallBoard
    } else {
        Reason::Sends(after.board_in_play())
    }
}

/// The threat that the move from `position` to `next` makes or stops. Returns `None` if there is
/// none, or if the budget runs out.
fn threat(board: &AnyPosition, next: &AnyPosition, budget: &mut Budget) -> Option<Reason> {
    // A threat means nothing if the opponent wins first.
    if winning_moves(next).next().is_some() {
        return None;
    }
    if let Some(cells) = fork(next) {
        return Some(Reason::Forks(cells));
    }
    // Where marks vanish, no move can stand in for a pass.
    let marks_stay = match board {
        AnyPosition::Vanishing(_) => false,
        AnyPosition::Classic(_) | AnyPosition::Ultimate(_) | AnyPosition::KInARow(_) => true,
    };
    if marks_stay
        && let Some(cell) = fork_if_left_alone(board, budget)?
        && forking_move(next, budget)?.is_none()
    {
        return Some(Reason::StopsFork(cell));
    }
    if let Some(&cell) = threats(next).first() {
        return Some(Reason::Threatens(cell));
    }
    fork_if_left_alone(next, budget)?.filter(|_| marks_stay).map(Reason::PreparesFork)
}

fn wins(board: &AnyPosition, cell: Move) -> bool {
    board.check(cell.into()).is_ok() && matches!(board.after(cell).outcome(), Some(Outcome::Win(_)))
}

fn winning_moves(board: &AnyPosition) -> impl Iterator<Item = Move> {
    board.legal_moves().filter(|&cell| wins(board, cell))
}

/// The positions after a few moves that stand in for a pass.
fn idle_moves(board: &AnyPosition) -> impl Iterator<Item = AnyPosition> {
    let count = if board.size().is_small() { IDLE_MOVES } else { IDLE_MOVES_WITH_ROOM };
    board.legal_moves().take(count).map(|cell| board.after(cell))
}

/// The free cells at which the side that has just moved threatens to win.
fn threats(board: &AnyPosition) -> Vec<Move> {
    let idle: Vec<AnyPosition> = idle_moves(board).collect();
    board.legal_moves().filter(|&cell| idle.iter().any(|next| wins(next, cell))).collect()
}

/// The threats of the side that has just moved, if they are several and no answer stops them all.
fn fork(board: &AnyPosition) -> Option<Vec<Move>> {
    let cells = threats(board);
    let fails = |answer| cells.iter().any(|&cell| wins(&board.after(answer), cell));
    (cells.len() > 1 && board.legal_moves().all(fails)).then_some(cells)
}

/// Finds a move that forks for the side to move. The outer `None` means that the budget ran out.
fn forking_move(board: &AnyPosition, budget: &mut Budget) -> Option<Option<Move>> {
    for cell in board.legal_moves() {
        budget.spend().then_some(())?;
        if fork(&board.after(cell)).is_some() {
            return Some(Some(cell));
        }
    }
    Some(None)
}

/// Finds a cell at which the side that has just moved could fork, if the other did nothing about
/// it. The outer `None` means that the budget ran out.
fn fork_if_left_alone(board: &AnyPosition, budget: &mut Budget) -> Option<Option<Move>> {
    for next in idle_moves(board) {
        if let Some(cell) = forking_move(&next, budget)? {
            return Some(Some(cell));
        }
    }
    Some(None)
}
