//! `ttt analyze --tree`, which searches a tree that the user has typed.

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;

use super::notation;
use super::options::Options;
use super::output::save;
use super::trace::Trace;
use crate::cli::stdout::say;
use crate::engine::textbook::{Algorithm, Halt, Tip, search};
use crate::view::{Diagram, Scale};

const MOST_LEAVES_DRAWN: usize = 64;

pub fn run(typed: &str, options: &Options) -> Result<()> {
    let tree = notation::parse(typed).context("--tree")?;
    // A typed tree has no depth to score, no order to improve and no node twice.
    let algorithm = match options.algorithm()? {
        Algorithm::Minimax => Algorithm::Minimax,
        _ => Algorithm::AlphaBeta,
    };
    let found =
        search(&mut &tree, &Vec::new(), algorithm, usize::MAX).map_err(|halt| match halt {
            Halt::NoValue(name) => {
                anyhow!("--tree: this search must read the leaf {name}, so give it a number.")
            }
            Halt::OutOfBudget => anyhow!("--tree: the search did not finish."),
        })?;
    let tips = tree.tips(Some(&found));
    if let Some(file) = &options.picture {
        ensure!(
            tips.len() <= MOST_LEAVES_DRAWN,
            "--picture draws a tree of up to {MOST_LEAVES_DRAWN} leaves. Use --trace for this one."
        );
        save(&Diagram::of_typed(&tree, &found), file)?;
    }
    let [read, pruned] = [true, false].map(|was_read| -> Vec<&Tip> {
        tips.iter().filter(|tip| tip.1 == was_read).map(|tip| tip.0).collect()
    });
    let value = found.value;
    let nodes = found.nodes;
    let best = found.decisive().map(|index| index + 1);
    if options.json {
        let read = as_json(&read);
        let pruned = as_json(&pruned);
        let report =
            json!({"value": value, "branch": best, "nodes": nodes, "read": read, "pruned": pruned});
        return say(&report.to_string());
    }
    if options.trace {
        let name = |path: &[usize]| {
            let steps: Vec<String> = path.iter().map(|index| (index + 1).to_string()).collect();
            steps.join(".")
        };
        say(&Trace { scale: Scale::Plain, algorithm, name: &name }.of(&found))?;
    }
    say(&format!("Value: {value}"))?;
    if let Some(best) = best {
        say(&format!("Best branch: {best} of {}", tree.children().len()))?;
    }
    say(&format!("{}\n{}", in_words("read", &read), in_words("pruned", &pruned)))
}

fn as_json(tips: &[&Tip]) -> serde_json::Value {
    let one = |tip: &&Tip| match tip {
        Tip::Number(number) => json!(number),
        Tip::Name(name) => json!(name),
    };
    tips.iter().map(one).collect()
}

fn in_words(fate: &str, tips: &[&Tip]) -> String {
    let list: Vec<String> = tips.iter().map(ToString::to_string).collect();
    match list.len() {
        0 => format!("Leaves {fate}: 0"),
        count => format!("Leaves {fate}: {count} ({})", list.join(" ")),
    }
}
