//! The `ttt analyze` command, which searches a position or a typed tree and prints the result.

mod notation;
mod options;
mod position;
mod report;
mod textbook;
mod trace;
mod tree;

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub use self::options::Options;
use self::report::Report;
use super::say;
use crate::engine::{self, Analysis, Budget, Variety};
use crate::language::Language;
use crate::rules::{AnyPosition, Move};
use crate::view::{self, Diagram, Picture, Plain, Words};

pub fn run(options: &Options) -> Result<()> {
    if let Some(typed) = &options.tree {
        return tree::run(typed, options);
    }
    let (position, last) = position::replay(options.variant, &options.moves)?;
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

fn say_in_words(
    position: &AnyPosition,
    last: Option<Move>,
    analysis: &Analysis,
    options: &Options,
) -> Result<()> {
    let words = Words::built_in(Language::of_system());
    say(&view::analysis(position, last, analysis, options.level).text(&words, &Plain(&words)))
}

fn save(diagram: &Diagram, file: &Path) -> Result<()> {
    let is_png = file.extension().is_none_or(|kind| kind.eq_ignore_ascii_case("png"));
    ensure!(is_png, "--picture: the picture is a PNG, so give it a name that ends in .png.");
    let png = diagram.draw()?;
    fs::write(file, png.bytes)
        .with_context(|| format!("--picture: cannot write {}", file.display()))
}
