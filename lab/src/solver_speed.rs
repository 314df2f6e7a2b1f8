//! Times the Connect Four solver on positions whose values are known.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use bot::engine::Budget;
use bot::engine::connect_four::Solver;
use bot::rules::connect_four::ConnectFour;

const POSITIONS: &str = include_str!("../../tests/data/connect-four-values.csv");

/// Time the Connect Four solver, with an empty table for each position
#[derive(clap::Args)]
pub struct Options {
    /// Leave out the positions with fewer discs than this
    #[arg(long, default_value_t = 8)]
    from_ply: usize,
    /// The size of the table, in MiB
    #[arg(long, default_value_t = 64)]
    table: u16,
}

#[derive(Default)]
struct Total {
    positions: u32,
    nodes: u64,
    time: Duration,
}

pub fn run(options: &Options) -> Result<()> {
    let mut by_ply = BTreeMap::<usize, Total>::new();
    for row in POSITIONS.lines().skip(1) {
        let [moves, _, plies, ..] = Vec::from_iter(row.split(','))[..] else { continue };
        if moves.len() < options.from_ply {
            continue;
        }
        let position = ConnectFour::from_columns(moves).context("a position is illegal")?;
        let mut solver = Solver::new(usize::from(options.table) << 20);
        let (budget, began) = (&mut Budget::of_nodes(u64::MAX), Instant::now());
        let score = solver.solve(position, budget).context("the budget has run out")?;
        let total = by_ply.entry(moves.len()).or_default();
        total.time += began.elapsed();
        total.nodes += budget.nodes();
        total.positions += 1;
        ensure!(score.plies() == plies.parse().ok(), "{moves} is solved wrongly");
    }
    for (ply, Total { positions, time, .. }) in &by_ply {
        println!("{ply:2} plies: a mean of {:.1?} in {positions} positions", *time / *positions);
    }
    let time: Duration = by_ply.values().map(|it| it.time).sum();
    println!("In all: {time:.2?} and {} nodes", by_ply.values().map(|it| it.nodes).sum::<u64>());
    Ok(())
}
