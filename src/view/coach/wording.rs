//! The wording that hints, explanations and reviews share.

use crate::coach::{Candidate, Reason, Worth};
use crate::engine::Value;
use crate::notation::{Labels, Notation};
use crate::rules::{AnyPosition, Mark, Move, Position};
use crate::view::grid::Note;
use crate::view::variants::small_board;
use crate::view::{Grid, Phrase};

/// The note that points at the move which the coach recommends.
pub fn pointer(cell: Move) -> (Move, Note) {
    (cell, Note::Label("!".into()))
}

/// One sentence on what `mover` gets by playing `cell`.
pub fn worth(mover: Mark, cell: Move, worth: Worth, labels: Labels) -> Phrase {
    let phrase = match worth {
        Worth::Proven(Value::Draw, _) => Phrase::new("worth-draw"),
        Worth::Proven(value, plies) => {
            let winner = if value == Value::Win { mover } else { mover.other() };
            let phrase = match plies {
                Some(plies) => Phrase::new("worth-win-in").number("plies", plies),
                None => Phrase::new("worth-win"),
            };
            phrase.text("winner", winner)
        }
        Worth::Estimate(points) if points.abs() >= Worth::OVERWHELMING => {
            let winner = if points > 0 { mover } else { mover.other() };
            Phrase::new("worth-likely-win").text("winner", winner)
        }
        Worth::Estimate(points) => {
            Phrase::new("worth-estimate").text("points", format!("{points:+}").replace('-', "−"))
        }
        Worth::Unknown => Phrase::new("worth-unknown"),
    };
    // Where the winner named is the other side, a bare cell would read as the winner's own move.
    let helps_other = match worth {
        Worth::Estimate(points) => points <= -Worth::OVERWHELMING,
        _ => worth.value() == Some(Value::Loss),
    };
    let cell = labels.cell(cell);
    let cell = if helps_other { format!("{mover} {cell}") } else { cell };
    phrase.text("cell", cell).text("mark", mover)
}

pub fn reason(mover: Mark, reason: &Reason, labels: Labels) -> Phrase {
    let at = |key: &'static str, cell: &Move| Phrase::new(key).text("cell", labels.cell(*cell));
    let phrase = match reason {
        Reason::Wins => Phrase::new("reason-wins"),
        Reason::OnlyMove => Phrase::new("reason-only-move"),
        Reason::Blocks => Phrase::new("reason-blocks"),
        Reason::Forks(threats) => {
            let cells: Vec<String> = threats.iter().map(|&cell| labels.cell(cell)).collect();
            Phrase::new("reason-forks").text("cells", cells.join(", "))
        }
        Reason::StopsFork(cell) => at("reason-stops-fork", cell),
        Reason::Threatens(cell) => at("reason-threatens", cell),
        Reason::PreparesFork(cell) => at("reason-prepares-fork", cell),
        Reason::WinsSmallBoard => Phrase::new("reason-wins-board"),
        Reason::Sends(Some(to)) => {
            Phrase::new("reason-sends").phrase("board", small_board(*to, labels))
        }
        Reason::Sends(None) => Phrase::new("reason-frees"),
        &Reason::Lines { own, theirs } => {
            Phrase::new("reason-lines").number("own", own).number("theirs", theirs)
        }
    };
    phrase.text("mark", mover).text("other", mover.other())
}

/// A small board with each option's result in its cell, and the legend to it.
pub fn chart<'a>(
    position: &AnyPosition,
    options: impl IntoIterator<Item = &'a Candidate>,
    pick: Move,
    notation: Notation,
) -> (Grid, Vec<Phrase>) {
    let mut grid = Grid::new(position, None, true, notation);
    let mut legend = vec![Phrase::new("chart").text("mark", position.to_move())];
    let mut has_gaps = false;
    for &Candidate { cell, worth, .. } in options {
        let plies = |plies: Option<u16>| plies.filter(|&n| n < 100).map(|n| n.to_string());
        let text = match worth {
            Worth::Proven(Value::Win, n) => format!("+{}", plies(n).unwrap_or_default()),
            Worth::Proven(Value::Loss, n) => format!("-{}", plies(n).unwrap_or_default()),
            Worth::Proven(Value::Draw, _) => "=".into(),
            Worth::Estimate(_) | Worth::Unknown => "?".into(),
        };
        has_gaps |= matches!(text.as_str(), "?" | "+" | "-");
        grid.notes.push((cell, Note::Label(if cell == pick { format!("<{text}>") } else { text })));
    }
    if has_gaps {
        legend.push(Phrase::new("chart-gaps"));
    }
    (grid, legend)
}
