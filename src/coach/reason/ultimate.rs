//! What a move does in ultimate.

use super::Reason;
use crate::engine::ultimate::{Grid, Step};
use crate::rules::{Move, Position, Ultimate};

/// What the move does in its small board, if anything, and then where it sends the opponent.
pub fn reasons(position: &Ultimate, cell: Move) -> Vec<Reason> {
    let grid = Grid::new(position);
    let step = Step::from(cell);
    let here = [
        (grid.wins_board(step), Reason::WinsSmallBoard),
        (grid.blocks_board(step), Reason::BlocksSmallBoard),
        (grid.threatens_board(step), Reason::ThreatensSmallBoard),
    ];
    let here = here.into_iter().find_map(|(is_true, reason)| is_true.then_some(reason));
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
