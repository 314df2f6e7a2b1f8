//! The view of the analysis of a position.

use super::wording::{self, candidate_lines, candidate_notes, chart, paragraph};
use crate::chat::view::View;
use crate::chat::view::analysis::{ending, verdict};
use crate::coach::{Evaluation, PositionAnalysis};
use crate::i18n::Phrase;
use crate::picture::Grid;
use crate::rules::{Move, Notation, Position};

/// An analysis under the name of its variant, which may be a guess.
pub fn analysis_page(
    analysis: &PositionAnalysis,
    last: Option<Move>,
    is_guess: bool,
    notation: Notation,
) -> View {
    let variant = analysis.position.variant();
    let mut view = position_analysis(analysis, last, notation);
    view.heading = Some(Phrase::new("assessment").text("variant", variant));
    let example = Phrase::new("assessment-guess").command("analyze", "analyze variant:ultimate");
    view.lines.extend(is_guess.then(|| example.text("variant", variant)));
    view
}

pub fn position_analysis(
    analysis: &PositionAnalysis,
    last: Option<Move>,
    notation: Notation,
) -> View {
    let PositionAnalysis { position, candidates, line, .. } = analysis;
    let labels = notation.on(position.variant());
    let mut view = analysis_summary(analysis, last, notation);
    if !position.variant().has_few_moves() && !candidates.is_empty() {
        view.lines.push(Phrase::new("assessment-candidates").text("mark", position.to_move()));
        view.lines.extend(candidate_lines(candidates, labels));
    }
    if line.len() > 1 {
        view.lines
            .push(Phrase::new("explain-line").text("moves", wording::line(position, line, labels)));
    }
    view
}

/// An analysis without its lists of moves, which its board marks.
pub fn analysis_summary(
    analysis: &PositionAnalysis,
    last: Option<Move>,
    notation: Notation,
) -> View {
    let PositionAnalysis { position, evaluation, candidates, reasons, .. } = analysis;
    let mover = position.to_move();
    let labels = notation.on(position.variant());
    let mut grid = Grid::new(position, last, true, notation);
    let Some(best) = candidates.first() else {
        let lines = position.outcome().map(ending).into_iter().collect();
        return View { grid: Some(grid), lines, ..View::default() };
    };
    let mut lines = vec![match *evaluation {
        Evaluation::Proven(value, plies) => verdict(mover, Some(value), plies),
        Evaluation::Estimate(chance) => paragraph([
            Phrase::new("assessment-to-move").text("mark", mover),
            wording::chances(mover, chance),
        ]),
        Evaluation::Unknown => verdict(mover, None, None),
    }];
    let best_move = Phrase::new("analysis-best").number("count", 1_u8);
    lines.push(if evaluation.is_loss() {
        wording::defence(best.cell, *evaluation, labels)
    } else {
        best_move.text("moves", labels.cell(best.cell))
    });
    lines.push(wording::reasons(mover, reasons, labels));
    if position.variant().has_few_moves() {
        let legend;
        (grid, legend) = chart(position, candidates, best.cell, notation);
        lines.extend(legend);
    } else {
        grid.notes.extend(candidate_notes(candidates));
    }
    View { grid: Some(grid), lines, ..View::default() }
}
