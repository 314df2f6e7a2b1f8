//! What a move does in ultimate.

use super::Reason;
use crate::engine::ultimate::{Grid, Step};
use crate::rules::{Move, Position, Ultimate};

/// What the move does in its small board, if anything, and then where it sends the opponent.
pub fn reasons(position: &Ultimate, cell: Move) -> Vec<Reason> {
    let here = in_small_board(&Grid::new(position), cell.into());
    let next = position.after(cell);
    let next_grid = Grid::new(&next);
    let can_win_it = next.legal_moves().any(|reply| next_grid.wins_board(reply.into()));
    let sends = match next.board_in_play() {
        _ if next.outcome().is_some() => Reason::EndsInDraw,
        Some(board) if can_win_it => Reason::SendsToWin(board),
        board => Reason::Sends(board),
    };
    here.into_iter().chain([sends]).collect()
}

/// What the move does in its own small board. Where that board decides the game, this says so.
fn in_small_board(grid: &Grid, step: Step) -> Option<Reason> {
    let mover = grid.big.to_move;
    let decides_for = |side| grid.is_decisive_for(side, step.board);
    if grid.blocks_board(step) && decides_for(mover.other()) {
        Some(Reason::Blocks)
    } else if grid.wins_board(step) {
        Some(Reason::WinsSmallBoard)
    } else if grid.threatens_board(step) && decides_for(mover) {
        let place = grid.change(step).new.captures(mover).trailing_zeros() as u8;
        Some(Reason::Threatens(Step { place, ..step }.into()))
    } else if grid.blocks_board(step) {
        Some(Reason::BlocksSmallBoard)
    } else {
        grid.threatens_board(step).then_some(Reason::ThreatensSmallBoard)
    }
}
