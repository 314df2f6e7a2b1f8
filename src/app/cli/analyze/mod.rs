//! The `ttt analyze` command, which searches a position or a typed tree and prints the result.

mod exercise;
mod options;
mod output;
mod position;
mod report;
mod textbook;
mod trace;
mod tree;

use std::time::Instant;

use anyhow::Result;
use rand::SeedableRng;
use rand::rngs::StdRng;

pub use self::options::Options;
use self::output::{say_in_words, say_view};
use self::report::{Ranked, Report};
use super::stdout::say;
use crate::chat::view;
use crate::coach;
use crate::engine::{self, Analysis, Budget, Variety};
use crate::rules::{AnyPosition, Move, Notation, Position};

/// The share of the time that goes into the best move on a large board. The rest ranks a few others.
const PERCENT_FOR_BEST: u32 = 92;

pub fn run(options: &Options) -> Result<()> {
    if let Some(typed) = &options.tree {
        return tree::run(typed, options);
    }
    let (position, last) = position::of(options)?;
    let budget = &mut Budget::until(Instant::now() + options.time);
    if let Some(answer) = &options.answer {
        return exercise::check_move(&position, answer, budget);
    }
    if options.is_for_textbook() {
        return textbook::run(&position, last, options);
    }
    let analysis = match options.level {
        None if !position.variant().has_few_moves() => {
            return rank(&position, last, options, budget);
        }
        None => engine::analyze(&position, budget),
        Some(level) => {
            let mut rng = StdRng::seed_from_u64(options.seed.unwrap_or_else(rand::random));
            let best = engine::of(&position).choose(level, Variety::On, budget, &mut rng);
            let best = best.into_iter().collect();
            Analysis { best, nodes: budget.nodes(), ..Analysis::default() }
        }
    };
    if options.json {
        return say(&serde_json::to_string(&Report::new(&position, &analysis))?);
    }
    say_in_words(&position, last, &analysis, options)
}

/// Analyses a large board, where a chance, a line and other candidates say what no proof can.
fn rank(
    position: &AnyPosition,
    last: Option<Move>,
    options: &Options,
    budget: &mut Budget,
) -> Result<()> {
    let (analysis, position_analysis) = coach::rank_moves(position, PERCENT_FOR_BEST, budget);
    if options.json {
        return say(&serde_json::to_string(&Ranked::new(&analysis, &position_analysis))?);
    }
    let mut view = view::position_analysis(&position_analysis, last, Notation::Numbers);
    view.lines.extend(position.outcome().is_none().then(|| view::nodes_searched(analysis.nodes)));
    say_view(&view)
}
