//! `ttt analyze` with a textbook search of a game.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::Options;
use super::output::{save, say_in_words};
use super::report::Report;
use super::trace::Trace;
use crate::app::cli::stdout::{remark, say};
use crate::engine::textbook::{Algorithm, GameTree, Points, Side, Style, Visit, search};
use crate::engine::{Analysis, Budget};
use crate::picture::{Diagram, Scale};
use crate::rules::{AnyPosition, Move, Notation, Position};

const MAX_NODES: u64 = 2_000_000;
/// The time limit of a textbook search, unless `--time` is longer. The default of `--time` is too
/// short here, since it suits an engine that can stop at any moment.
const LONGEST: Duration = Duration::from_secs(10);
/// With more free cells than this, no textbook search reaches the end of the game.
const MAX_FREE_CELLS: u64 = 50;

#[derive(Serialize)]
struct Scored {
    #[serde(flatten)]
    report: Report,
    /// The score for the side to move, in the search's own points.
    score: Points,
    depth: Option<u8>,
}

pub fn run(position: &AnyPosition, last: Option<Move>, options: &Options) -> Result<()> {
    let algorithm = options.algorithm()?;
    let time = options.time.max(LONGEST);
    let levels = if options.is_shown() { options.levels.unwrap_or(u8::MAX) } else { 1 };
    let run = |style: Style| {
        Budget::until(Instant::now() + time).part(100, MAX_NODES, |budget| {
            let (mut tree, root) = GameTree::new(position, style, budget);
            let found = search(&mut tree, &root, algorithm, levels.into()).ok()?;
            let verdict = tree.verdict(found.value, found.estimated);
            Some((found, verdict, Scale::Game { doubt: tree.max_estimate() }))
        })
    };
    let mut style = options.style();
    let may_stop_early = options.picture.is_some() && style.depth.is_none();
    let is_hopeless = may_stop_early && free_cells(position) > MAX_FREE_CELLS;
    let mut searched = if is_hopeless { None } else { run(style) };
    if searched.is_none() && may_stop_early {
        let depth = depth_that_fits(position);
        style.depth = Some(depth);
        searched = run(style);
        remark(&format!(
            "This game is too large to search to its end, so the search stops at --depth {depth}."
        ));
    }
    let (found, (value, plies), scale) = searched.ok_or_else(|| refusal(position, time))?;
    let best = best_moves(&found, algorithm);
    if let Some(file) = &options.picture {
        save(
            &Diagram::of_game(position, &found, best.first().copied(), scale, Notation::Numbers),
            file,
        )?;
    }
    if options.prints_picture() {
        return Ok(());
    }
    let analysis = Analysis { value, plies, estimate: None, best, nodes: found.nodes };
    if options.json {
        let report = Report::new(position, &analysis);
        let scored = Scored { report, score: found.value, depth: style.depth };
        return say(&serde_json::to_string(&scored)?);
    }
    if options.trace {
        let mover = |level: usize| [position.to_move(), position.to_move().other()][level % 2];
        let name = |path: &[Move]| {
            let cell = path.last().map(|&cell| Notation::Numbers.on(position.variant()).cell(cell));
            cell.map_or(String::new(), |cell| format!("{} {cell}", mover(path.len() - 1)))
        };
        say(&Trace { scale, algorithm, root: Side::Max, name: &name }.of(&found))?;
    }
    say_in_words(position, last, &analysis, options)?;
    say(&format!("Score for {}: {}", position.to_move(), scale.label(&found)))
}

/// The moves that are known to reach the root's value. Plain alpha-beta gives only the first,
/// because a later move with the same value may have only a bound.
fn best_moves(found: &Visit<Move>, algorithm: Algorithm) -> Vec<Move> {
    let ties = found.children.iter().filter(|(_, child)| child.value == found.value);
    let finds_ties = matches!(algorithm, Algorithm::Minimax | Algorithm::Full);
    let mut best: Vec<Move> =
        ties.map(|&(cell, _)| cell).take(if finds_ties { usize::MAX } else { 1 }).collect();
    best.sort_unstable();
    best
}

fn free_cells(position: &AnyPosition) -> u64 {
    position.size().cells().filter(|&cell| position.mark_at(cell).is_none()).count() as u64
}

/// The greatest depth at which even minimax stays within [`MAX_NODES`].
fn depth_that_fits(position: &AnyPosition) -> u8 {
    let choices = match position {
        // Most moves are confined to one small board, but a few are free.
        AnyPosition::Ultimate(_) => 16,
        AnyPosition::ConnectFour(_) => position.size().cols.into(),
        AnyPosition::Classic(_) | AnyPosition::Vanishing(_) | AnyPosition::KInARow(_) => {
            free_cells(position).max(6)
        }
    };
    MAX_NODES.ilog(choices) as u8
}

/// The error for a search that is too large, with a depth that would fit.
fn refusal(position: &AnyPosition, time: Duration) -> anyhow::Error {
    anyhow!(
        "This search is too large: the limits are {MAX_NODES} positions and {}. Stop it early, \
         as with --depth {}, or ask the bot's own engine with no other option than --variant, \
         --moves and --time.",
        humantime::format_duration(time),
        depth_that_fits(position)
    )
}
