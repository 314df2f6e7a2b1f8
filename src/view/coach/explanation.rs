//! The view of an explanation of the bot's move.

use std::sync::Arc;

use super::wording::{self, chart};
use crate::coach::{Comparison, Explanation, Lapse, Reason};
use crate::engine::{Level, Method};
use crate::notation::{Labels, Notation};
use crate::rules::{AnyPosition, Position};
use crate::view::grid::Note;
use crate::view::{Diagram, Grid, Phrase, Picture, Scale, View};

pub fn explanation(explanation: &Explanation, notation: Notation) -> View {
    let Explanation { position, played, line, level, .. } = explanation;
    let mover = position.to_move();
    let labels = notation.on(position.size());
    let (grid, options) = if position.size().is_small() {
        chart(position, explanation.others.iter().chain([played]), played.cell, notation)
    } else {
        annotated(explanation, notation)
    };
    let mut lines = vec![wording::reason(mover, &explanation.reason, labels)];
    if explanation.reason != Reason::Wins {
        lines.push(wording::worth(mover, played.cell, played.worth, labels));
    }
    lines.extend(explanation.lapse.into_iter().flat_map(|lapse| admission(lapse, *level, labels)));
    lines.extend(options);
    if line.len() > 1 {
        let side = |(&cell, mark)| format!("{mark} {}", labels.cell(cell));
        let moves = line.iter().zip([mover, mover.other()].into_iter().cycle()).map(side);
        let end = line.iter().fold(position.clone(), |position, &cell| position.after(cell));
        let goes_on = end.outcome().is_none().then(|| "…".to_owned());
        let moves = moves.chain(goes_on).collect::<Vec<_>>().join(" → ");
        lines.push(Phrase::new("explain-line").text("moves", moves));
    }
    lines.push(method(explanation.method).text("level", level.name()));
    lines.extend(explanation.comparison.map(comparison));
    if explanation.comparison.is_some() && matches!(position, AnyPosition::Vanishing(_)) {
        lines.push(Phrase::new("explain-table"));
    }
    let illustration = explanation.tree.as_ref().map(|tree| {
        let scale = Scale::Game { doubt: 0 };
        let diagram = Diagram::of_game(position, tree, Some(played.cell), scale, notation);
        Arc::new(diagram) as Arc<dyn Picture>
    });
    let legend = Phrase::new("explain-tree").text("mark", mover).text("other", mover.other());
    let legend = illustration.is_some().then_some(legend);
    let heading = Phrase::new("explain").text("mark", mover).text("cell", labels.cell(played.cell));
    View {
        heading: Some(heading),
        grid: Some(grid),
        illustration,
        lines,
        legend,
        ..View::default()
    }
}

/// A large board with letters for the other candidates, and numbers for the expected line.
fn annotated(explanation: &Explanation, notation: Notation) -> (Grid, Vec<Phrase>) {
    let Explanation { position, others, line, .. } = explanation;
    let mover = position.to_move();
    let mut grid = Grid::new(position, None, true, notation);
    // The steps come first, since a board in text has room for only one note in a cell.
    let steps = (1..).zip([mover, mover.other()].into_iter().cycle());
    grid.notes
        .extend(line.iter().zip(steps).map(|(&at, (step, mark))| (at, Note::Step(step, mark))));
    let mut lines = Vec::new();
    for (letter, other) in ('A'..).zip(others) {
        grid.notes.push((other.cell, Note::Label(letter.into())));
        let worth = wording::worth(mover, other.cell, other.worth, grid.labels);
        lines.push(Phrase::new("explain-candidate").text("letter", letter).phrase("worth", worth));
    }
    lines.push(Phrase::new("explain-board"));
    (grid, lines)
}

/// The sentences that admit a lapse: the better move, and why the bot missed it.
fn admission(lapse: Lapse, level: Level, labels: Labels) -> [Phrase; 2] {
    let what = match lapse {
        Lapse::Proven(better) => Phrase::new("explain-mistake").text("cell", labels.cell(better)),
        Lapse::Likely(better) => Phrase::new("explain-doubtful").text("cell", labels.cell(better)),
    };
    let why = if level == Level::Expert { "explain-hurried" } else { "explain-on-purpose" };
    [what, Phrase::new(why).text("level", level.name())]
}

fn method(method: Method) -> Phrase {
    Phrase::new(match method {
        Method::Classic => "method-classic",
        Method::ShortSighted => "method-short-sighted",
        Method::Retrograde => "method-retrograde",
        Method::Solver => "method-solver",
        Method::Lines => "method-lines",
        Method::AtSight => "method-at-sight",
        Method::Ultimate => "method-ultimate",
        Method::Glimpse => "method-glimpse",
    })
}

fn comparison(Comparison { depth, minimax, alpha_beta, engine }: Comparison) -> Phrase {
    let phrase = match depth {
        Some(depth) => Phrase::new("explain-nodes-to-depth").number("depth", depth),
        None => Phrase::new("explain-nodes"),
    };
    phrase.number("minimax", minimax).number("alpha-beta", alpha_beta).number("engine", engine)
}
