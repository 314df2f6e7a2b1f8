//! The large board, whose nine places are the small boards.

use super::set::{ALL, Set, completions, has_line};
use super::small_board::Facts;
use crate::rules::Mark;

/// What the small boards add up to. It fits in registers, so a move can be judged without copying
/// the small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BigBoard {
    pub mover: Side,
    pub opponent: Side,
    pub open: Set,
    /// The boards that the next move may go in.
    pub in_play: Set,
    pub to_move: Mark,
}

/// How one side stands in the small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub won: Set,
    /// The boards that the side has won or still could.
    winnable: Set,
    /// The boards that the side could win with one move.
    pub capturable: Set,
}

impl BigBoard {
    pub const fn empty(to_move: Mark) -> Self {
        let side = Side { won: 0, winnable: ALL, capturable: 0 };
        Self { mover: side, opponent: side, open: ALL, in_play: ALL, to_move }
    }

    /// Takes in the new facts of one small board.
    #[inline(always)]
    pub fn with(self, board: u8, facts: Facts) -> Self {
        Self {
            mover: self.mover.with(board, facts, self.to_move),
            opponent: self.opponent.with(board, facts, self.to_move.other()),
            open: self.open & !(Set::from(facts.is_closed()) << board),
            ..self
        }
    }

    /// Hands the move to the other side, who is sent to `board`.
    #[inline(always)]
    pub fn sending_to(self, board: u8) -> Self {
        let sent_to = self.open & 1 << board;
        Self {
            mover: self.opponent,
            opponent: self.mover,
            open: self.open,
            in_play: if sent_to == 0 { self.open } else { sent_to },
            to_move: self.to_move.other(),
        }
    }

    #[inline(always)]
    pub fn can_win_at_once(self) -> bool {
        completions(self.mover.won) & self.mover.capturable & self.in_play != 0
    }

    /// Whether no line of boards is left to either side, which makes the game a draw.
    #[inline(always)]
    pub fn is_dead(self) -> bool {
        !(has_line(self.mover.winnable) | has_line(self.opponent.winnable))
    }
}

impl Side {
    #[inline(always)]
    fn with(self, board: u8, facts: Facts, side: Mark) -> Self {
        let only_if = |is_true: bool| Set::from(is_true) << board;
        Self {
            won: self.won | only_if(facts.is_won_by(side)),
            winnable: self.winnable & !only_if(facts.is_hopeless_for(side)),
            capturable: self.capturable & !(1 << board) | only_if(facts.captures(side) != 0),
        }
    }
}
