//! The views of a review: its summary, and each of its moves.

use super::wording::{self, pointer};
use crate::coach::{Grade, Review, Reviewed, Worth};
use crate::engine::Value;
use crate::notation::{Labels, Notation};
use crate::rules::{Mark, Position};
use crate::view::{Grid, Phrase, View};

/// The most moves that a summary names. A longer game shows only its grades, so that it fits one
/// message.
const MOST_MOVES_NAMED: usize = 30;
const GRADES_PER_GROUP: usize = 10;

/// Shows the summary, or with `step` the board after that move, counted from 1.
pub fn review(review: &Review, step: Option<usize>, notation: Notation) -> View {
    let labels = notation.on(review.position.size());
    let at = |number: usize| Some((number, review.moves.get(number.checked_sub(1)?)?));
    match step.and_then(|number| at(number.max(1).min(review.moves.len()))) {
        Some((number, reviewed)) => {
            let heading = about("review-step", number, reviewed, labels);
            let heading = Some(heading.number("count", review.moves.len() as u64));
            View { heading, ..one_move(reviewed, Phrase::new(verdict(reviewed)), labels) }
        }
        None => {
            let heading = Some(Phrase::new("review").number("count", review.moves.len() as u64));
            View { heading, ..summary(review, review.turning_point().and_then(at), labels) }
        }
    }
}

fn summary(review: &Review, turning_point: Option<(usize, &Reviewed)>, labels: Labels) -> View {
    let mut view = match turning_point {
        Some((number, reviewed)) => {
            let is_proven = reviewed.grade == Grade::Mistake;
            let key = if is_proven { "review-turn" } else { "review-likely-turn" };
            one_move(reviewed, about(key, number, reviewed, labels), labels)
        }
        None => {
            let is_proven =
                |it: &Reviewed| matches!(it.grade, Grade::Sound | Grade::Slow | Grade::AlreadyLost);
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
    if !review.moves.is_empty() {
        view.lines.push(Phrase::new("review-grades").text("grades", grades(&review.moves, labels)));
        view.lines.push(Phrase::new("review-legend"));
    }
    view
}

/// The board after a move, with `opening` and then what the move and a better one lead to.
fn one_move(reviewed: &Reviewed, opening: Phrase, labels: Labels) -> View {
    let mover = mover(reviewed);
    let cell = reviewed.cell;
    let is_small = reviewed.position.size().is_small();
    let mut grid = Grid::new(&reviewed.position, Some(cell), is_small, labels.notation);
    let mut lines = vec![opening.text("mark", mover)];
    if reviewed.worth != Worth::Unknown {
        lines.push(wording::worth(mover, cell, reviewed.worth, labels));
    }
    if let Some((better, worth)) = reviewed.better {
        let key = if reviewed.grade == Grade::Doubtful { "review-try" } else { "review-better" };
        grid.notes.push(pointer(better));
        lines.push(Phrase::new(key).text("cell", labels.cell(better)));
        lines.push(wording::worth(mover, better, worth, labels));
    } else if reviewed.grade == Grade::Doubtful {
        lines.push(Phrase::new("review-no-better"));
    }
    View { grid: Some(grid), lines, ..View::default() }
}

fn about(key: &'static str, number: usize, reviewed: &Reviewed, labels: Labels) -> Phrase {
    let phrase = Phrase::new(key).number("number", number as u64);
    phrase.text("cell", labels.cell(reviewed.cell)).text("mark", mover(reviewed))
}

fn mover(reviewed: &Reviewed) -> Mark {
    reviewed.position.to_move().other()
}

fn verdict(reviewed: &Reviewed) -> &'static str {
    match reviewed.grade {
        Grade::Sound => "grade-sound",
        Grade::Slow => "grade-slow",
        Grade::Mistake if reviewed.worth.value() == Some(Value::Draw) => "grade-missed-win",
        Grade::Mistake => "grade-losing",
        Grade::AlreadyLost => "grade-already-lost",
        Grade::Plausible => "grade-plausible",
        Grade::Doubtful => "grade-doubtful",
        Grade::Unexamined => "grade-unexamined",
        Grade::Opening => "grade-opening",
    }
}

fn symbol(grade: Grade) -> char {
    match grade {
        Grade::Sound | Grade::Slow => '✓',
        Grade::Mistake => '✗',
        Grade::AlreadyLost => '–',
        Grade::Plausible => '≈',
        Grade::Doubtful => '?',
        Grade::Unexamined | Grade::Opening => '…',
    }
}

fn grades(moves: &[Reviewed], labels: Labels) -> String {
    if moves.len() <= MOST_MOVES_NAMED {
        let named = |(number, it): (usize, &Reviewed)| {
            format!("({number}) {} {} {}", mover(it), labels.cell(it.cell), symbol(it.grade))
        };
        return (1..).zip(moves).map(named).collect::<Vec<_>>().join(", ");
    }
    let group = |(first, group): (usize, &[Reviewed])| {
        format!("({first}) {}", group.iter().map(|it| symbol(it.grade)).collect::<String>())
    };
    let groups = (1..).step_by(GRADES_PER_GROUP).zip(moves.chunks(GRADES_PER_GROUP));
    groups.map(group).collect::<Vec<_>>().join(" ")
}
