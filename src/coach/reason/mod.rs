//! What a move does, in a player's terms.

mod connect_four;
mod five_in_a_row;
mod forks;
#[cfg(test)]
mod tests;
mod ultimate;

use crate::rules::{AnyPosition, Move, Outcome, Position, Variant};

/// One thing that a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    OnlyMove,
    /// The opponent would win by playing here.
    Blocks,
    /// The opponent can now win at once, at this cell.
    LeavesWin(Move),
    /// The move threatens to win at each of these cells, and no answer stops them all.
    Forks(Vec<Move>),
    /// The opponent was ready to fork at this cell, and now has no fork.
    StopsFork(Move),
    Threatens(Move),
    PreparesFork(Move),
    /// The move has no tactical point. These are the numbers of lines through its cell that each
    /// side could still complete.
    Lines {
        own: u32,
        theirs: u32,
    },

    /// The move makes four in a row with both ends free.
    OpenFour,
    /// The move makes a four, which this cell would complete.
    Four(Move),
    /// The move makes a four, which this cell would complete, and an open three on another line.
    FourThree(Move),
    /// The move makes open threes on two lines.
    DoubleThree,
    /// One more stone would threaten five in two places on the move's line.
    OpenThree,
    /// One more stone would make an open three on the move's line.
    OpenTwo,
    BlocksFour,
    BlocksOpenThree,
    /// The opponent would have made fours or open threes on two lines by playing here.
    StopsDoubleThreat,
    /// The opponent would have made an open three by playing here.
    StopsOpenThree,
    /// The move makes and stops no named threat of five in a row.
    Quiet,
    /// The move makes a four, and renju forbids the opponent to block it at this cell.
    ForcesForbidden(Move),

    /// The move threatens to win at this cell, and at the one above it.
    StacksThreats(Move),
    /// The move makes a threat at a cell that no disc can land on yet. X's own rows are the odd ones, and O's the even.
    LaterThreat {
        cell: Move,
        is_on_own_row: bool,
    },
    /// The move fills the cell under the mover's own threat at this cell, which the opponent can now block.
    GivesUpThreat(Move),
    /// The opponent can now win at once at this cell, which is on top of the move.
    LeavesWinAbove(Move),

    WinsSmallBoard,
    /// The opponent would win the small board by playing here.
    BlocksSmallBoard,
    /// The mover could now win the small board at a cell at which they could not before.
    ThreatensSmallBoard,
    /// The move sends the opponent to this small board of ultimate, or with `None` to any.
    Sends(Option<Move>),
    /// The move sends the opponent to this small board, which they can win with one move.
    SendsToWin(Move),
    /// The move closes the last small board, and nobody has a line of them.
    EndsInDraw,
}

impl Reason {
    /// The move on `cell` lets the opponent win at once, on `win`.
    pub fn leaves_win(variant: Variant, cell: Move, win: Move) -> Self {
        if variant.has_gravity() && win.col == cell.col {
            Self::LeavesWinAbove(win)
        } else {
            Self::LeavesWin(win)
        }
    }
}

/// The one or two plainest things that a move does. No search goes into them, so every command gives the same.
pub fn reasons(position: &AnyPosition, cell: Move) -> Vec<Reason> {
    if wins(position, cell) {
        return vec![Reason::Wins];
    }
    if position.legal_moves().count() == 1 {
        return vec![Reason::OnlyMove];
    }
    let mut found = match position {
        AnyPosition::Ultimate(position) => ultimate::reasons(position, cell),
        AnyPosition::KInARow(board) if board.shape().k() == 5 && !board.size().is_small() => {
            five_in_a_row::reasons(board, cell)
        }
        &AnyPosition::ConnectFour(board) => connect_four::reasons(board, cell),
        AnyPosition::Classic(_) | AnyPosition::Vanishing(_) | AnyPosition::KInARow(_) => {
            vec![forks::reason(position, cell)]
        }
    };
    // A threat means nothing if the opponent wins first.
    if let Some(win) = winning_moves(&position.after(cell)).next() {
        found.retain(|reason| {
            matches!(reason, Reason::Blocks | Reason::BlocksFour | Reason::WinsSmallBoard)
        });
        found.push(Reason::leaves_win(position.variant(), cell, win));
    }
    if found.is_empty() {
        found.push(forks::open_lines(position, cell));
    }
    found
}

fn wins(position: &impl Position, cell: Move) -> bool {
    position.check(cell.into()).is_ok()
        && matches!(position.after(cell).outcome(), Some(Outcome::Win(_)))
}

fn winning_moves(position: &impl Position) -> impl Iterator<Item = Move> {
    position.legal_moves().filter(|&cell| wins(position, cell))
}
