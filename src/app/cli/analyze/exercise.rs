//! `--answer`, which checks a learner's answer to an exercise without giving the right one away.

use anyhow::{Context, Result, bail, ensure};

use crate::app::cli::stdout::say;
use crate::chat::command::MoveList;
use crate::engine::{self, Budget, Value};
use crate::record::tree;
use crate::rules::{AnyPosition, Notation, Position};

/// Checks that `answer` is the value of a tree.
pub fn check_value(value: f64, answer: &str) -> Result<()> {
    let given = tree::number(&answer.replace(',', "."));
    let given = given.with_context(|| format!("--answer: {answer:.32?} is not a number."))?;
    ensure!(given == value, "That is not the value. Add --trace in place of --answer to see why.");
    say("Right: that is the value of the tree.")
}

/// Checks that `answer` is a move which keeps the best result that the position has.
pub fn check_move(position: &AnyPosition, answer: &str, budget: &mut Budget) -> Result<()> {
    let cell = match MoveList::of(answer).on(position.variant()).as_deref() {
        Ok(&[at]) => position.check(at).ok(),
        _ => None,
    };
    let cell =
        cell.with_context(|| format!("--answer: {answer:.32?} is not a legal move here."))?;
    let best = budget.part(50, u64::MAX, |part| engine::analyze(position, part)).value;
    let for_opponent = engine::analyze(&position.after(cell), budget).value;
    let cell = Notation::Numbers.on(position.variant()).cell(cell);
    let unproven =
        "--answer: the result is not proven, so no move can be checked. Try more --time.";
    match best.zip(for_opponent).context(unproven)? {
        (_, Value::Loss) => say(&format!("Right: {cell} wins.")),
        (Value::Draw, Value::Draw) => say(&format!("Right: {cell} draws, and no move wins.")),
        (Value::Loss, _) => say("Right, but only because every move loses."),
        (Value::Win, Value::Draw) => bail!("{cell} only draws, and another move wins."),
        (_, Value::Win) => bail!("{cell} loses, and another move does not."),
    }
}
