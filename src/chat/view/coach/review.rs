//! The views of a review: its summary, and each of its moves.

use std::sync::Arc;

use super::wording::{self, paragraph, pointer};
use crate::chat::view::View;
use crate::coach::{Evaluation, Grade, Reason, Review, Reviewed};
use crate::engine::{Chance, Value};
use crate::i18n::Phrase;
use crate::picture::{Graph, Grid, Note};
use crate::rules::{AnyPosition, Labels, Mark, Notation};

/// The most mistakes of one side that a summary lists.
const MAX_MISTAKES: usize = 15;
/// The most bars of a graph in text, which fit a phone's width.
const MAX_BARS: usize = 32;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Shows the summary, or with `step` the board after that move, counted from 1.
pub fn review(review: &Review, step: Option<usize>, notation: Notation) -> View {
    let (mut view, cursor) = review_text(review, step, notation);
    // A small board gets no graph of chances, since its text gives proven results.
    if let Some(grid) =
        view.grid.as_mut().filter(|grid| !grid.fits_keypad() && !review.moves.is_empty())
    {
        let board = grid.clone();
        // In text, a large board has no room for the numbers of a forced win.
        grid.notes.retain(|(_, note)| matches!(note, Note::Label(_)));
        let chances = review.chances();
        if step.is_none() {
            let in_text = Phrase::new("review-bars").text("bars", bars(&chances));
            view.lines.push(Phrase::new("review-graph").or_without_picture(in_text));
        }
        let mistakes = review.mistakes().map(|(number, it)| (number, it.mover())).collect();
        view.illustration = Some(Arc::new(Graph { board, chances, mistakes, cursor }));
    }
    view
}

/// Like [`review`], but with no graph. It also returns the number of the move that the board shows.
pub fn review_text(
    review: &Review,
    step: Option<usize>,
    notation: Notation,
) -> (View, Option<usize>) {
    let labels = notation.on(review.position.variant());
    let count = review.moves.len() as u64;
    let at = |number: usize| Some((number, review.moves.get(number.checked_sub(1)?)?));
    match step.and_then(|it| at(it.max(1).min(review.moves.len()))) {
        Some((number, reviewed)) => {
            let heading = about("review-step", number, reviewed, labels).number("count", count);
            let view = one_move(reviewed, Phrase::new(verdict(reviewed)), labels);
            (View { heading: Some(heading), ..view }, Some(number))
        }
        None => {
            let heading = Some(Phrase::new("review").number("count", count));
            let turning_point = review.turning_point();
            (View { heading, ..summary(review, turning_point.and_then(at), labels) }, turning_point)
        }
    }
}

fn summary(review: &Review, turning_point: Option<(usize, &Reviewed)>, labels: Labels) -> View {
    let mut view = match turning_point {
        Some((number, reviewed)) => {
            let key = match (reviewed.grade, reviewed.evaluation.value()) {
                (Grade::Mistake, _) => "review-turn",
                (_, Some(Value::Loss)) => "review-decided",
                _ => "review-likely-turn",
            };
            let mut view = one_move(reviewed, about(key, number, reviewed, labels), labels);
            let costliest = review.costliest_mistake(reviewed.mover());
            if let Some((earlier, mistake)) = costliest.filter(|&(it, _)| it != number)
                && let Some(lost) = chance_drop(mistake)
            {
                view.lines
                    .push(paragraph([about("review-costliest", earlier, mistake, labels), lost]));
            }
            view
        }
        None => {
            let is_proven = |it: &Reviewed| {
                it.evaluation.value().is_some() && it.evaluation.value() == it.best.value()
            };
            let key = match &review.moves[..] {
                [] => "review-empty",
                moves if moves.iter().all(is_proven) => "review-flawless",
                _ => "review-no-turn",
            };
            let last = review.moves.last().map(|it| it.cell);
            let grid = Grid::new(&review.position, last, false, labels.notation);
            View { grid: Some(grid), ..Phrase::new(key).into() }
        }
    };
    if review.mistakes().next().is_some() {
        view.lines.extend(Mark::BOTH.map(|side| mistakes(review, side)));
    }
    view
}

/// The board after a move, with `opening`, then what the move leads to, and then a better one.
pub(super) fn one_move(reviewed: &Reviewed, opening: Phrase, labels: Labels) -> View {
    let Reviewed { cell, position, best, evaluation, forced_win, .. } = reviewed;
    let mover = reviewed.mover();
    let is_small = position.variant().has_few_moves();
    let mut grid = Grid::new(position, Some(*cell), is_small, labels.notation);
    let mut view = View::from(opening.text("mark", mover));
    view.lines.extend(chance_drop(reviewed));
    if let &[win] = &forced_win[..] {
        let reason = Reason::leaves_win(position.variant(), *cell, win);
        view.lines.push(wording::reasons(mover, &[reason], labels));
    } else if !forced_win.is_empty() {
        let moves = wording::line(position, forced_win, labels);
        let winner = mover.other();
        let written = Phrase::new("review-win-written").text("winner", winner).text("moves", moves);
        // A vanishing line plays cells again, so numbers on its board would hide each other.
        if let AnyPosition::Vanishing(_) = position {
            view.lines.push(written);
        } else {
            let drawn = Phrase::new("review-win-drawn").text("winner", winner);
            view.lines.push(if is_small { drawn } else { drawn.or_without_picture(written) });
            grid.notes = wording::steps(position, forced_win);
        }
    } else if *evaluation != Evaluation::Unknown
        && (chance_drop(reviewed).is_none() || evaluation.value().is_some())
    {
        view.lines.push(wording::evaluation(mover, *cell, *evaluation, labels));
    }
    if let Some((better, reasons)) = &reviewed.better {
        let key = if best.value().is_some() { "review-better" } else { "review-try" };
        grid.notes.insert(0, pointer(*better));
        let advice = Phrase::new(key).text("cell", labels.cell(*better));
        view.lines.push(paragraph([advice, wording::reasons(mover, reasons, labels)]));
        if best.value().is_some() {
            view.lines.push(wording::evaluation(mover, *better, *best, labels));
        }
    }
    View { grid: Some(grid), ..view }
}

/// How far a doubtful move has lowered its player's winning chance. A proven mistake needs no figures.
fn chance_drop(reviewed: &Reviewed) -> Option<Phrase> {
    let (from, to) = reviewed.best.chance().zip(reviewed.evaluation.chance())?;
    let fell = Phrase::new("review-fell").text("mark", reviewed.mover());
    (reviewed.grade == Grade::Doubtful).then(|| fell.text("from", from).text("to", to))
}

fn about(key: &'static str, number: usize, reviewed: &Reviewed, labels: Labels) -> Phrase {
    let phrase = Phrase::new(key).number("number", number as u64);
    phrase.text("cell", labels.cell(reviewed.cell)).text("mark", reviewed.mover())
}

pub(super) fn verdict(reviewed: &Reviewed) -> &'static str {
    match reviewed.grade {
        Grade::Sound => "grade-sound",
        Grade::Slow => "grade-slow",
        Grade::Mistake if reviewed.best.value() == Some(Value::Win) => "grade-missed-win",
        Grade::Mistake => "grade-losing",
        Grade::Hasty => "grade-hasty",
        Grade::AlreadyLost => "grade-already-lost",
        Grade::Plausible => "grade-plausible",
        Grade::Doubtful => "grade-doubtful",
        Grade::Unexamined => "grade-unexamined",
        Grade::Opening => "grade-opening",
    }
}

fn mistakes(review: &Review, side: Mark) -> Phrase {
    let own = review.mistakes().filter(|(_, it)| it.mover() == side);
    let mut numbers: Vec<String> = own.map(|(number, _)| number.to_string()).collect();
    let count = numbers.len();
    if count > MAX_MISTAKES {
        numbers.splice(..count - MAX_MISTAKES, ["…".to_owned()]);
    }
    let key = if count == 0 { "review-no-mistakes" } else { "review-mistakes" };
    Phrase::new(key).text("mark", side).text("moves", numbers.join(", "))
}

/// The graph in text. In a long game, each bar is the last of a few moves.
fn bars(chances: &[Option<Chance>]) -> String {
    let bar = |moves: &[Option<Chance>]| match moves.last().copied().flatten() {
        Some(chance) => BARS[usize::from(chance.percent()) * BARS.len() / 101],
        None => '·',
    };
    chances.chunks(chances.len().div_ceil(MAX_BARS).max(1)).map(bar).collect()
}
