//! What `--json` prints for a position.

use serde::Serialize;

use crate::engine::{Analysis, Value};
use crate::rules::{AnyPosition, Mark, Outcome, Position};

#[derive(Serialize)]
pub struct Report {
    to_move: &'static str,
    outcome: Option<&'static str>,
    legal: usize,
    best: Option<[u8; 2]>,
    value: &'static str,
    plies: Option<u16>,
    nodes: u64,
}

impl Report {
    pub fn new(position: &AnyPosition, analysis: &Analysis) -> Self {
        Self {
            to_move: position.to_move().name(),
            outcome: position.outcome().map(|outcome| match outcome {
                Outcome::Win(winner) => Mark::name(winner),
                Outcome::Draw => "draw",
            }),
            legal: position.legal_moves().count(),
            best: analysis.best.first().map(|cell| [cell.row, cell.col]),
            value: match analysis.value {
                Some(Value::Win) => "win",
                Some(Value::Draw) => "draw",
                Some(Value::Loss) => "loss",
                None => "unknown",
            },
            plies: analysis.plies,
            nodes: analysis.nodes,
        }
    }
}
