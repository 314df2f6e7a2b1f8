//! The result of a search, in the form that every engine reports.

use super::{Score, Value};
use crate::rules::{Move, Position};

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

impl Analysis {
    /// The analysis of a game that is over, or `None` if it goes on.
    pub fn of_finished(position: &impl Position) -> Option<Self> {
        let score = Score::of_ending(position.outcome()?, position.to_move(), 0);
        Some(Self { value: Some(score.value()), plies: score.plies(), nodes: 1, ..Self::default() })
    }
}
