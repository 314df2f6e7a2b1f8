//! `ttt analyze --tree`, which searches a tree that the user has typed.

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;

use super::output::save;
use super::trace::Trace;
use super::{Options, exercise};
use crate::app::cli::stdout::say;
use crate::engine::textbook::{Algorithm, Exercise, Halt, Side, Tip, search};
use crate::picture::{Diagram, Scale};
use crate::record;

const MAX_LEAVES_DRAWN: usize = 64;

pub fn run(typed: &str, options: &Options) -> Result<()> {
    let (tree, written) = record::tree::parse(typed).context("--tree")?;
    let agrees = options.root().zip(written).is_none_or(|(asked, written)| asked == written);
    ensure!(agrees, "--root names one side, and the tree's own max and min the other.");
    let exercise = &Exercise::new(tree, options.root().or(written).unwrap_or(Side::Max));
    let tree = &exercise.tree;
    // A typed tree has no depth to score, no order to improve and no node twice.
    let algorithm = match options.algorithm()? {
        Algorithm::Minimax => Algorithm::Minimax,
        _ => Algorithm::AlphaBeta,
    };
    let found =
        search(&mut &*exercise, &Vec::new(), algorithm, usize::MAX).map_err(|halt| match halt {
            Halt::NoValue(name) => {
                anyhow!("--tree: this search must read the leaf {name}, so give it a number. If that is the name of \
                     an inner node, leave it out.")
            }
            Halt::OutOfBudget => anyhow!("--tree: the search did not finish."),
        })?;
    let value = exercise.value(found.value);
    if let Some(answer) = &options.answer {
        return exercise::check_value(value, answer);
    }
    let tips = tree.tips(Some(&found));
    if let Some(file) = &options.picture {
        ensure!(
            tips.len() <= MAX_LEAVES_DRAWN,
            "--picture draws a tree of up to {MAX_LEAVES_DRAWN} leaves. Use --trace for this one."
        );
        save(&Diagram::of_typed(exercise, &found), file)?;
    }
    if options.prints_picture() {
        return Ok(());
    }
    let [read, pruned] = [true, false].map(|was_read| -> Vec<&Tip> {
        tips.iter().filter(|tip| tip.1 == was_read).map(|tip| tip.0).collect()
    });
    let value = Tip::Number(value);
    let nodes = found.nodes;
    let best = found.decisive().map(|index| index + 1);
    if options.json {
        let value = as_json(&value);
        let [read, pruned] =
            [read, pruned].map(|tips| Vec::from_iter(tips.into_iter().map(as_json)));
        let report =
            json!({"value": value, "branch": best, "nodes": nodes, "read": read, "pruned": pruned});
        return say(&report.to_string());
    }
    if options.trace {
        let name = |path: &[usize]| {
            let steps: Vec<String> = path.iter().map(|index| (index + 1).to_string()).collect();
            steps.join(".")
        };
        let scale = Scale::Typed(exercise);
        say(&Trace { scale, algorithm, root: exercise.side, name: &name }.of(&found))?;
    }
    say(&format!("Value: {value}"))?;
    if let Some(best) = best {
        say(&format!("Best branch: {best} of {}", tree.children().len()))?;
    }
    say(&format!("{}\n{}", in_words("read", &read), in_words("pruned", &pruned)))
}

/// A leaf in JSON, where a whole number has no point, and an infinite one can only be text.
fn as_json(tip: &Tip) -> serde_json::Value {
    match *tip {
        Tip::Number(number) if number.is_infinite() => json!(number.to_string()),
        Tip::Number(number) if number.fract() == 0.0 => json!(number as i64),
        Tip::Number(number) => json!(number),
        Tip::Name(ref name) => json!(name),
    }
}

fn in_words(fate: &str, tips: &[&Tip]) -> String {
    let list: Vec<String> = tips.iter().map(ToString::to_string).collect();
    match list.len() {
        0 => format!("Leaves {fate}: 0"),
        count => format!("Leaves {fate}: {count} ({})", list.join(" ")),
    }
}
