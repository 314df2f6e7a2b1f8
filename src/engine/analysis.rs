//! The result of a search, in the form that every engine reports.

use super::Value;
use crate::rules::Move;

/// What the engine knows of a position.
#[derive(Debug, Default)]
pub struct Analysis {
    /// The result for the side to move, or `None` unless it is proven.
    pub value: Option<Value>,
    /// The number of plies until the win or the loss with best play, or `None` unless that is
    /// exact.
    pub plies: Option<u16>,
    /// An estimate in the points of the engine that searched, given when the value is not proven.
    pub estimate: Option<i32>,
    /// The best move found, then any that are known to be as good. The list is empty once the game
    /// is over.
    pub best: Vec<Move>,
    pub nodes: u64,
}
