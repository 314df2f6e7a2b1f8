//! What `--json` prints for a position.

use serde::Serialize;

use crate::coach::{Candidate, Evaluation, PositionAnalysis};
use crate::engine::{Analysis, Value};
use crate::rules::{AnyPosition, LineRule, Mark, Move, Outcome, Position};

#[derive(Serialize)]
pub struct Report {
    to_move: &'static str,
    outcome: Option<&'static str>,
    legal: usize,
    /// The cells that are forbidden to the side to move, in a game that has such a rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    forbidden: Option<Vec<[u8; 2]>>,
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
            forbidden: (position.variant().shape.rule() == LineRule::Renju)
                .then(|| position.forbidden_moves().iter().map(|(cell, _)| pair(cell)).collect()),
            best: analysis.best.first().map(pair),
            value: name(analysis.value),
            plies: analysis.plies,
            nodes: analysis.nodes,
        }
    }
}

/// The report on a large board.
#[derive(Serialize)]
pub struct Ranked {
    #[serde(flatten)]
    report: Report,
    chance: Option<f64>,
    line: Vec<[u8; 2]>,
    candidates: Vec<RankedMove>,
}

#[derive(Serialize)]
struct RankedMove {
    #[serde(rename = "move")]
    cell: [u8; 2],
    value: &'static str,
    chance: Option<f64>,
}

impl Ranked {
    pub fn new(analysis: &Analysis, position_analysis: &PositionAnalysis) -> Self {
        let ranked = |Candidate { cell, evaluation, .. }: &Candidate| RankedMove {
            cell: pair(cell),
            value: name(evaluation.value()),
            chance: share(*evaluation),
        };
        Self {
            report: Report::new(&position_analysis.position, analysis),
            chance: share(position_analysis.evaluation),
            line: position_analysis.line.iter().map(pair).collect(),
            candidates: position_analysis.candidates.iter().map(ranked).collect(),
        }
    }
}

fn pair(cell: &Move) -> [u8; 2] {
    [cell.row, cell.col]
}

fn name(value: Option<Value>) -> &'static str {
    match value {
        Some(Value::Win) => "win",
        Some(Value::Draw) => "draw",
        Some(Value::Loss) => "loss",
        None => "unknown",
    }
}

/// The winning chance, from 0 to 1.
fn share(evaluation: Evaluation) -> Option<f64> {
    evaluation.chance().map(|chance| f64::from(chance.percent()) / 100.0)
}
