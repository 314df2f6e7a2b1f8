use super::Value;
use crate::rules::Move;

/// What the engine knows of a position.
#[derive(Debug, Default)]
pub struct Analysis {
    /// For the side to move; `None` unless it is proven.
    pub value: Option<Value>,
    /// Moves by both sides until the win or the loss, with best play; `None` unless that is exact.
    pub plies: Option<u16>,
    /// In the points of the engine that searched, when the value is not proven.
    pub estimate: Option<i32>,
    /// The best move found, then any that are known to be as good. Empty once the game is over.
    pub best: Vec<Move>,
    pub nodes: u64,
}
