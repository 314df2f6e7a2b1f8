//! The view of a position with the engine's analysis of it.

use super::{Grid, Phrase, View};
use crate::engine::{Analysis, Level, Value};
use crate::notation::Notation;
use crate::rules::{AnyPosition, Move, Outcome, Position};

/// Shows a position and its analysis. With a `level`, the best move is merely the one that this
/// level plays.
pub fn analysis(
    position: &AnyPosition,
    last: Option<Move>,
    analysis: &Analysis,
    level: Option<Level>,
) -> View {
    let lines = match position.outcome() {
        Some(Outcome::Win(winner)) => vec![Phrase::new("analysis-won").text("mark", winner)],
        Some(Outcome::Draw) => vec![Phrase::new("draw")],
        None if let Some((level, cell)) = level.zip(analysis.best.first()) => {
            vec![Phrase::new("analysis-level").text("level", level.name()).text("cell", cell)]
        }
        None => {
            let verdict = Phrase::new(match (analysis.value, analysis.plies) {
                (Some(Value::Win), Some(_)) => "analysis-wins",
                (Some(Value::Win), None) => "analysis-can-win",
                (Some(Value::Draw), _) => "analysis-draws",
                (Some(Value::Loss), Some(_)) => "analysis-loses",
                (Some(Value::Loss), None) => "analysis-must-lose",
                (None, _) => "analysis-unknown",
            });
            let best: Vec<String> = analysis.best.iter().map(Move::to_string).collect();
            vec![
                verdict
                    .text("mark", position.to_move())
                    .number("plies", analysis.plies.unwrap_or(0)),
                Phrase::new("analysis-best")
                    .number("count", best.len() as u64)
                    .text("moves", best.join(", ")),
                Phrase::new("analysis-nodes").number("nodes", analysis.nodes),
            ]
        }
    };
    View {
        grid: Some(Grid::new(position, last, true, Notation::Numbers)),
        lines,
        ..View::default()
    }
}
