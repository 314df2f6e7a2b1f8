//! The wording that the coach's views share.

use crate::coach::{Candidate, Evaluation, Reason};
use crate::engine::{Chance, Value};
use crate::i18n::Phrase;
use crate::picture::{Grid, Note, small_board};
use crate::rules::{AnyPosition, Labels, Mark, Move, Notation, Position};

/// The note that points at the move which the coach recommends.
pub fn pointer(cell: Move) -> (Move, Note) {
    (cell, Note::Label("!".into()))
}

/// One sentence on what `mover` gets by playing `cell`.
pub fn evaluation(mover: Mark, cell: Move, evaluation: Evaluation, labels: Labels) -> Phrase {
    let cell = labels.cell(cell);
    let (winner, cell, plies) = match evaluation {
        Evaluation::Proven(Value::Win, plies) => (mover, cell, plies),
        // The winner named is the other side, so a bare cell would read as the winner's own move.
        Evaluation::Proven(Value::Loss, plies) => (mover.other(), format!("{mover} {cell}"), plies),
        Evaluation::Proven(Value::Draw, _) => return Phrase::new("worth-draw").text("cell", cell),
        Evaluation::Estimate(chance) => return chances(mover, chance),
        Evaluation::Unknown => return Phrase::new("worth-unknown").text("cell", cell),
    };
    let phrase = match plies {
        Some(plies) => Phrase::new("worth-win-in").number("plies", plies),
        None => Phrase::new("worth-win"),
    };
    phrase.text("winner", winner).text("cell", cell)
}

/// The sentence that names the best move of a lost position. Only an exact distance proves it the longest.
pub fn defence(cell: Move, evaluation: Evaluation, labels: Labels) -> Phrase {
    let is_exact = matches!(evaluation, Evaluation::Proven(_, Some(_)));
    Phrase::new(if is_exact { "defence-longest" } else { "defence-natural" })
        .text("cell", labels.cell(cell))
}

/// Both sides' winning chances, given that of `side`.
pub fn chances(side: Mark, chance: Chance) -> Phrase {
    let for_x = if side == Mark::X { chance } else { chance.other() };
    Phrase::new("chances").text("x", for_x).text("o", for_x.other())
}

/// The sentences on what a move does, as one paragraph.
pub fn reasons(mover: Mark, reasons: &[Reason], labels: Labels) -> Phrase {
    let sentence = |(index, it): (usize, &Reason)| match it {
        Reason::LeavesWin(cell) | Reason::LeavesWinAbove(cell) if index > 0 => {
            Phrase::new("reason-still-loses")
                .text("other", mover.other())
                .text("cell", labels.cell(*cell))
        }
        _ => reason(mover, it, labels),
    };
    paragraph(reasons.iter().enumerate().map(sentence))
}

pub fn paragraph(sentences: impl IntoIterator<Item = Phrase>) -> Phrase {
    Phrase::new("paragraph").sentences("sentences", sentences.into_iter().collect())
}

fn reason(mover: Mark, reason: &Reason, labels: Labels) -> Phrase {
    let at = |key: &'static str, cell: &Move| Phrase::new(key).text("cell", labels.cell(*cell));
    let in_column =
        |key: &'static str, cell: &Move| Phrase::new(key).text("cell", labels.col(cell.col));
    let to = |key: &'static str, board: &Move| {
        Phrase::new(key).phrase("board", small_board(*board, labels))
    };
    let phrase = match reason {
        Reason::Wins => Phrase::new("reason-wins"),
        Reason::OnlyMove => Phrase::new("reason-only-move"),
        Reason::Blocks => Phrase::new("reason-blocks"),
        Reason::LeavesWin(cell) => at("reason-leaves-win", cell),
        Reason::Forks(threats) => {
            let cells: Vec<String> = threats.iter().map(|&cell| labels.cell(cell)).collect();
            Phrase::new("reason-forks").text("cells", cells.join(", "))
        }
        Reason::StopsFork(cell) => at("reason-stops-fork", cell),
        Reason::Threatens(cell) => at("reason-threatens", cell),
        Reason::PreparesFork(cell) => at("reason-prepares-fork", cell),
        &Reason::Lines { own, theirs } => {
            Phrase::new("reason-lines").number("own", own).number("theirs", theirs)
        }
        Reason::OpenFour => Phrase::new("reason-open-four"),
        Reason::Four(cell) => at("reason-four", cell),
        Reason::FourThree(cell) => at("reason-four-three", cell),
        Reason::DoubleThree => Phrase::new("reason-double-three"),
        Reason::OpenThree => Phrase::new("reason-open-three"),
        Reason::OpenTwo => Phrase::new("reason-open-two"),
        Reason::BlocksFour => Phrase::new("reason-blocks-four"),
        Reason::BlocksOpenThree => Phrase::new("reason-blocks-three"),
        Reason::StopsDoubleThreat => Phrase::new("reason-stops-double"),
        Reason::StopsOpenThree => Phrase::new("reason-stops-three"),
        Reason::Quiet => Phrase::new("reason-quiet"),
        Reason::ForcesForbidden(cell) => at("reason-forces-forbidden", cell),
        Reason::StacksThreats(cell) => in_column("reason-stacks-threats", cell),
        Reason::LaterThreat { cell, is_on_own_row } => {
            let key = match (mover, is_on_own_row) {
                (Mark::X, true) => "reason-odd-threat",
                (Mark::O, true) => "reason-even-threat",
                (_, false) => "reason-later-threat",
            };
            in_column(key, cell).number("row", labels.row(cell.row))
        }
        Reason::GivesUpThreat(cell) => in_column("reason-gives-up-threat", cell),
        Reason::LeavesWinAbove(cell) => in_column("reason-leaves-win-above", cell),
        Reason::WinsSmallBoard => Phrase::new("reason-wins-board"),
        Reason::BlocksSmallBoard => Phrase::new("reason-blocks-board"),
        Reason::ThreatensSmallBoard => Phrase::new("reason-threatens-board"),
        Reason::Sends(Some(board)) => to("reason-sends", board),
        Reason::Sends(None) => Phrase::new("reason-frees"),
        Reason::SendsToWin(board) => to("reason-sends-to-win", board),
        Reason::EndsInDraw => Phrase::new("draw"),
    };
    phrase.text("mark", mover).text("other", mover.other())
}

/// The moves of a line from `position`, each with its mark.
pub fn line(position: &AnyPosition, line: &[Move], labels: Labels) -> String {
    let moves =
        numbered(position, line).map(|(cell, _, mark)| format!("{mark} {}", labels.cell(cell)));
    let goes_on = position.clone().after_all(line).outcome().is_none().then(|| "…".to_owned());
    moves.chain(goes_on).collect::<Vec<_>>().join(" → ")
}

/// The notes that number the moves of a line from `position`.
pub fn steps(position: &AnyPosition, line: &[Move]) -> Vec<(Move, Note)> {
    numbered(position, line).map(|(cell, step, mark)| (cell, Note::Step(step, mark))).collect()
}

fn numbered(position: &AnyPosition, line: &[Move]) -> impl Iterator<Item = (Move, u16, Mark)> {
    let marks = [position.to_move(), position.to_move().other()].into_iter().cycle();
    line.iter().zip(1..).zip(marks).map(|((&cell, step), mark)| (cell, step, mark))
}

/// The candidates that have a winning chance, each with its letter.
fn lettered(candidates: &[Candidate]) -> impl Iterator<Item = (char, (Move, Chance))> {
    ('A'..='Z').zip(candidates.iter().filter_map(|it| Some((it.cell, it.evaluation.chance()?))))
}

/// The letters that mark the candidates on a board.
pub fn candidate_notes(candidates: &[Candidate]) -> impl Iterator<Item = (Move, Note)> {
    lettered(candidates).map(|(letter, (cell, _))| (cell, Note::Label(letter.into())))
}

/// A line for each candidate, with its letter and its winning chance.
pub fn candidate_lines(candidates: &[Candidate], labels: Labels) -> Vec<Phrase> {
    let line = |(letter, (cell, chance))| {
        let line = Phrase::new("candidate").text("letter", letter);
        line.text("cell", labels.cell(cell)).text("chance", chance)
    };
    lettered(candidates).map(line).collect()
}

/// A small board with each option's result in its cell, and the legend to it.
pub fn chart<'a>(
    position: &AnyPosition,
    options: impl IntoIterator<Item = &'a Candidate>,
    pick: Move,
    notation: Notation,
) -> (Grid, Vec<Phrase>) {
    let mut grid = Grid::new(position, None, true, notation);
    let key = if grid.labels.is_by_column { "chart-columns" } else { "chart" };
    let mut legend = vec![Phrase::new(key).text("mark", position.to_move())];
    let mut has_gaps = false;
    for &Candidate { cell, evaluation, .. } in options {
        let plies = |plies: Option<u16>| plies.filter(|&n| n < 100).map(|n| n.to_string());
        let text = match evaluation {
            Evaluation::Proven(Value::Win, n) => format!("+{}", plies(n).unwrap_or_default()),
            Evaluation::Proven(Value::Loss, n) => format!("-{}", plies(n).unwrap_or_default()),
            Evaluation::Proven(Value::Draw, _) => "=".into(),
            Evaluation::Estimate(_) | Evaluation::Unknown => "?".into(),
        };
        has_gaps |= matches!(text.as_str(), "?" | "+" | "-");
        grid.notes.push((cell, Note::Label(if cell == pick { format!("<{text}>") } else { text })));
    }
    if has_gaps {
        legend.push(Phrase::new("chart-gaps"));
    }
    (grid, legend)
}
