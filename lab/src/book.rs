//! Generates the opening book of Connect Four.
//!
//! The book has every position of the first moves. Beyond those it has only the positions that `expert` can meet
//! as either side, which are far fewer.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use bot::engine::Budget;
use bot::engine::connect_four::book::{Book, Entry};
use bot::engine::connect_four::{CENTRE_FIRST, Solver};
use bot::rules::Position;
use bot::rules::connect_four::{COLUMNS, ConnectFour};
use rayon::prelude::*;

const BUILT_IN_FILE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../src/engine/connect_four/book.bin");
/// The book has every position of up to so many discs.
const COMPLETE_PLIES: usize = 4;
/// Beyond [`Book::REPERTOIRE_PLIES`], it has only the hard positions, and what follows those. In them the bot would
/// need more nodes than this to be sure of a move.
const HARD_NODES: u64 = 500_000;
/// The positions that each thread solves between two saves.
const BATCH: usize = 100;

/// Generate the opening book of Connect Four, or go on with one that was begun
#[derive(clap::Args)]
pub struct Options {
    /// The book's file [default: the bot's own]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The size of each thread's table, in MiB
    #[arg(long, default_value_t = 512)]
    table: u16,
}

/// A book that is being written.
struct Draft<'a> {
    file: &'a Path,
    entries: Vec<[u8; 8]>,
    solvers: Vec<Solver>,
    began: Instant,
}

pub fn run(options: &Options) -> Result<()> {
    let file = options.out.as_deref().unwrap_or(Path::new(BUILT_IN_FILE));
    let saved = if file.exists() { fs::read(file)? } else { Vec::new() };
    let solver = |_| Solver::new(usize::from(options.table) << 20);
    let mut draft = Draft {
        file,
        entries: saved.as_chunks().0.to_vec(),
        solvers: (0..rayon::current_num_threads()).map(solver).collect(),
        began: Instant::now(),
    };
    let mut layers = vec![vec![ConnectFour::default()]];
    for discs in 0..COMPLETE_PLIES {
        layers.push(distinct(layers[discs].iter().flat_map(|&it| children(it))));
    }
    draft.add(&layers[COMPLETE_PLIES], |position, solver, _| solved(position, solver))?;
    layers.iter().rev().try_for_each(|layer| draft.add(layer, from_children))?;

    let mut turns = [layers.remove(0), layers.remove(0)];
    while turns.iter().any(|positions| !positions.is_empty()) {
        for positions in &mut turns {
            draft.add(positions, |position, solver, _| {
                let is_wanted =
                    position.marks().count() <= Book::REPERTOIRE_PLIES || is_hard(position);
                is_wanted.then(|| solved(position, solver))?
            })?;
            let played = |it: &ConnectFour| it.dropped(Book(&draft.entries).get(*it)?.column);
            *positions = distinct(positions.iter().filter_map(played).flat_map(children));
        }
    }
    Ok(())
}

impl Draft<'_> {
    /// Adds what `entry` gives for each position that the book lacks.
    fn add(
        &mut self,
        positions: &[ConnectFour],
        entry: impl Fn(ConnectFour, &mut Solver, Book) -> Option<Entry> + Sync,
    ) -> Result<()> {
        let is_due = |&it: &ConnectFour| !wins_at_once(it) && Book(&self.entries).get(it).is_none();
        let due: Vec<ConnectFour> = positions.iter().copied().filter(is_due).collect();
        let mut left = due.len();
        for round in due.chunks(BATCH * self.solvers.len()) {
            let book = Book(&self.entries);
            let solve = |(solver, batch): (&mut Solver, &[ConnectFour])| -> Vec<[u8; 8]> {
                batch.iter().filter_map(|&it| Some(entry(it, solver, book)?.encode(it))).collect()
            };
            let batches = self.solvers.par_iter_mut().zip(round.par_chunks(BATCH));
            let found: Vec<[u8; 8]> = batches.flat_map_iter(solve).collect();
            self.entries.extend(found);
            self.entries.sort_unstable();
            self.save().with_context(|| format!("cannot write {}", self.file.display()))?;
            left -= round.len();
            let (seconds, discs) = (self.began.elapsed().as_secs(), round[0].marks().count());
            println!("{seconds} s: {} entries; {left} left of {discs} discs", self.entries.len());
        }
        Ok(())
    }

    /// Replaces the file in one step, so that a run can be stopped at any time.
    fn save(&self) -> std::io::Result<()> {
        let partial = self.file.with_extension("partial");
        fs::write(&partial, self.entries.as_flattened())?;
        fs::rename(partial, self.file)
    }
}

fn solved(position: ConnectFour, solver: &mut Solver) -> Option<Entry> {
    let budget = &mut Budget::of_nodes(u64::MAX);
    let score = solver.solve(position, budget)?;
    Some(Entry { score, column: solver.column_for(position, score, budget)? })
}

/// The entry of a position whose children are in the book.
fn from_children(position: ConnectFour, solver: &mut Solver, book: Book) -> Option<Entry> {
    let entry = |column: u8| {
        let child = position.dropped(column)?;
        let known = book.get(child).map(|entry| entry.score);
        let score = known.or_else(|| solver.solve(child, &mut Budget::of_nodes(u64::MAX)))?;
        Some(Entry { score: -score.delayed(1), column })
    };
    CENTRE_FIRST.into_iter().rev().filter_map(entry).max_by_key(|entry| entry.score)
}

fn is_hard(position: ConnectFour) -> bool {
    let (mut solver, budget) = (Solver::default(), &mut Budget::of_nodes(HARD_NODES));
    let score = solver.solve_weakly(position, budget);
    score.and_then(|score| solver.column_for(position, score, budget)).is_none()
}

fn children(position: ConnectFour) -> impl Iterator<Item = ConnectFour> {
    (0..COLUMNS).filter_map(move |column| position.dropped(column))
}

fn wins_at_once(position: ConnectFour) -> bool {
    children(position).any(|child| child.outcome().is_some())
}

/// The games that go on, without repeats and mirror images. They keep their order, in which neighbours share
/// much of their searches.
fn distinct(positions: impl Iterator<Item = ConnectFour>) -> Vec<ConnectFour> {
    let mut seen = HashSet::new();
    positions.filter(|it| it.outcome().is_none() && seen.insert(it.shared_key())).collect()
}
