//! The view of the search behind a move of the bot.

use std::sync::Arc;

use super::wording;
use crate::chat::view::View;
use crate::coach::{Comparison, SearchDetails};
use crate::engine::Method;
use crate::i18n::Phrase;
use crate::picture::{Diagram, Grid, Picture, Scale};
use crate::rules::{AnyPosition, Notation, Position};

pub fn search_details(search_details: &SearchDetails, notation: Notation) -> View {
    let SearchDetails { position, played, level, line, tree, .. } = search_details;
    let mover = position.to_move();
    let labels = notation.on(position.variant());
    let mut lines = vec![method(search_details.method).text("level", level)];
    lines.extend(search_details.comparison.map(comparison));
    if search_details.comparison.is_some() && matches!(position, AnyPosition::Vanishing(_)) {
        lines.push(Phrase::new("explain-table"));
    }
    if line.len() > 1 {
        lines
            .push(Phrase::new("explain-line").text("moves", wording::line(position, line, labels)));
    }
    let grid = (!position.size().is_small()).then(|| {
        let mut grid = Grid::new(position, None, true, notation);
        grid.notes = wording::steps(position, line);
        grid
    });
    let illustration = tree.as_ref().map(|tree| {
        let diagram =
            Diagram::of_game(position, tree, Some(*played), Scale::Game { doubt: 0 }, notation);
        Arc::new(diagram) as Arc<dyn Picture>
    });
    let legend = Phrase::new("explain-tree").text("mark", mover).text("other", mover.other());
    let legend = illustration.is_some().then_some(legend);
    let heading = Phrase::new("workings").text("mark", mover).text("cell", labels.cell(*played));
    View { heading: Some(heading), grid, illustration, lines, legend, ..View::default() }
}

fn method(method: Method) -> Phrase {
    Phrase::new(match method {
        Method::Classic => "method-classic",
        Method::DepthLimited => "method-short-sighted",
        Method::Retrograde => "method-retrograde",
        Method::Solver => "method-solver",
        Method::BookAndSolver => "method-book",
        Method::Lines => "method-lines",
        Method::PatternsOnly => "method-at-sight",
        Method::Ultimate => "method-ultimate",
        Method::ShallowSearch => "method-glimpse",
    })
}

fn comparison(Comparison { depth, minimax, alpha_beta, engine }: Comparison) -> Phrase {
    let phrase = match depth {
        Some(depth) => Phrase::new("explain-nodes-to-depth").number("depth", depth),
        None => Phrase::new("explain-nodes"),
    };
    phrase.number("minimax", minimax).number("alpha-beta", alpha_beta).number("engine", engine)
}
