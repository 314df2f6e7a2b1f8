//! The view of a position with the engine's analysis of it.

use super::View;
use crate::engine::{Analysis, Level, Value};
use crate::i18n::Phrase;
use crate::picture::Grid;
use crate::rules::{AnyPosition, Mark, Move, Notation, Outcome, Position};

/// Shows a position and its analysis. With a `level`, the best move is merely the one that this
/// level plays.
pub fn analysis(
    position: &AnyPosition,
    last: Option<Move>,
    analysis: &Analysis,
    level: Option<Level>,
) -> View {
    let labels = Notation::Numbers.on(position.variant());
    let lines = match position.outcome() {
        Some(outcome) => vec![ending(outcome)],
        None if let Some((level, cell)) = level.zip(analysis.best.first()) => {
            vec![
                Phrase::new("analysis-level").text("level", level).text("cell", labels.cell(*cell)),
            ]
        }
        None => {
            let best: Vec<String> = analysis.best.iter().map(|&cell| labels.cell(cell)).collect();
            vec![
                verdict(position.to_move(), analysis.value, analysis.plies),
                Phrase::new("analysis-best")
                    .number("count", best.len() as u64)
                    .text("moves", best.join(", ")),
                nodes_searched(analysis.nodes),
            ]
        }
    };
    View {
        grid: Some(Grid::new(position, last, true, Notation::Numbers)),
        lines,
        ..View::default()
    }
}

pub fn nodes_searched(nodes: u64) -> Phrase {
    Phrase::new("analysis-nodes").number("nodes", nodes)
}

pub(super) fn ending(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::Win(winner) => Phrase::new("analysis-won").text("mark", winner),
        Outcome::Draw => Phrase::new("draw"),
    }
}

/// Says who is to move, and what is proven of their position.
pub(super) fn verdict(mover: Mark, value: Option<Value>, plies: Option<u16>) -> Phrase {
    let verdict = Phrase::new(match (value, plies) {
        (Some(Value::Win), Some(_)) => "analysis-wins",
        (Some(Value::Win), None) => "analysis-can-win",
        (Some(Value::Draw), _) => "analysis-draws",
        (Some(Value::Loss), Some(_)) => "analysis-loses",
        (Some(Value::Loss), None) => "analysis-must-lose",
        (None, _) => "analysis-unknown",
    });
    verdict.text("mark", mover).number("plies", plies.unwrap_or(0))
}
