//! The `ttt analyze` command, which searches a position or a typed tree and prints the result.

mod notation;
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
use self::output::say_in_words;
use self::report::Report;
use super::stdout::say;
use crate::engine::{self, Analysis, Budget, Variety};

pub fn run(options: &Options) -> Result<()> {
    if let Some(typed) = &options.tree {
        return tree::run(typed, options);
    }
    let (position, last) = position::of(options)?;
    if options.is_for_textbook() {
        return textbook::run(&position, last, options);
    }
    let mut budget = Budget::until(Instant::now() + options.time);
    let analysis = match options.level {
        None => engine::analyze(&position, &mut budget),
        Some(level) => {
            let mut rng = StdRng::seed_from_u64(options.seed.unwrap_or_else(rand::random));
            let best = engine::choose(&position, level, Variety::On, &mut budget, &mut rng);
            let best = best.into_iter().collect();
            Analysis { best, nodes: budget.nodes(), ..Analysis::default() }
        }
    };
    if options.json {
        return say(&serde_json::to_string(&Report::new(&position, &analysis))?);
    }
    say_in_words(&position, last, &analysis, options)
}
