//! Plays two engines against each other, from both sides of each opening, and scores the first.

mod codingame;
mod game;
mod gomocup;
mod lab;
mod player;
mod process;
mod tally;
mod ttt;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bot::rules::{Move, Variant};
use rayon::prelude::*;

use self::game::Ending;
pub use self::game::play_pair;
pub use self::lab::serve;
pub use self::player::{Entrant, Limit, Player};
use self::tally::{Clock, Tally};
use crate::openings::{self, Check};
use crate::rng_for;
use crate::setup::Setup;

/// A generated opening must look balanced to a glance, and then to a longer search.
const BALANCED: [Check; 3] = [(1, 250), (300, 150), (5_000, 80)];

/// Play paired games between two engines
///
/// A player is a level (1 to 10, or its name), or `analyze` for the full engine. That takes
/// changes, as in `analyze,weights=FILE,defence_cost=12`. Other programs are `lab:PATH` for another
/// build of the lab, `ttt:PATH` or `ttt:PATH@LEVEL` for a build of the bot, and `gomocup:PATH` or
/// `codingame:PATH` for an engine that speaks one of those protocols.
#[derive(clap::Args)]
pub struct Options {
    /// The player whose score is reported
    #[arg(default_value = "expert")]
    player: String,
    #[arg(default_value = "hard")]
    opponent: String,
    #[arg(long, default_value = "gomoku", value_parser = crate::variant)]
    variant: Variant,
    /// Openings to play, each from both sides
    #[arg(long, default_value_t = 5)]
    pairs: usize,
    /// Stop as soon as a sequential test tells a gain of this many Elo from none
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// Time for each move
    #[arg(long, default_value = "50ms", value_parser = humantime::parse_duration)]
    time: Duration,
    /// The opponent's time for each move, if it differs
    #[arg(long, value_parser = humantime::parse_duration)]
    opponent_time: Option<Duration>,
    /// Nodes for each move in place of a time, which makes a match repeat exactly
    #[arg(long, conflicts_with_all = ["time", "opponent_time"])]
    nodes: Option<u64>,
    /// One opening a line, as `row,col` moves [default: generated from the seed]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Moves in a generated opening
    #[arg(long, default_value_t = 4)]
    opening_plies: usize,
    /// The seed for the generated openings and for the levels' random choices
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Print the moves of every game
    #[arg(long)]
    show_moves: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { variant, time, seed, .. } = *options;
    let names = [&options.player, &options.opponent];
    let entrant = |name: &str, time: Duration| -> Result<Entrant> {
        let limit = options.nodes.map_or(Limit::Time(time), Limit::Nodes);
        Ok(Entrant { player: Player::named(name, variant)?, limit })
    };
    let entrants =
        [entrant(names[0], time)?, entrant(names[1], options.opponent_time.unwrap_or(time))?];
    let listed = options.openings.as_deref().map(read_openings).transpose()?;
    let judge = Setup::new(variant, None).ok();
    let play = |pair: usize| {
        let rng = &mut rng_for(seed, pair);
        let opening = match &listed {
            Some(listed) => listed[pair % listed.len()].clone(),
            None => generate_opening(variant, options.opening_plies, judge.as_ref(), rng),
        };
        play_pair(variant, &opening, &entrants, rng)
    };

    println!("{variant}: {} against {}", names[0], names[1]);
    let mut tally = Tally::default();
    let mut clocks = [Clock::default(), Clock::default()];
    let mut faults = 0;
    let pairs: Vec<usize> = (0..options.pairs).collect();
    for round in pairs.chunks(4 * rayon::current_num_threads()) {
        for games in round.par_iter().copied().map(play).collect::<Result<Vec<_>>>()? {
            for game in &games {
                clocks.iter_mut().zip(&game.times).for_each(|(clock, times)| clock.add(times));
                if let Ending::Fault { by, cause } = &game.ending {
                    faults += 1;
                    println!("not counted, {} failed: {cause:#}", names[*by]);
                }
                if options.show_moves || game.half_points().is_none() {
                    println!("  {}", move_list(&game.moves));
                }
            }
            if let [Some(as_x), Some(as_o)] = games.map(|game| game.half_points()) {
                tally.add_pair([as_x, as_o]);
            }
        }
        println!("{tally}");
        if let Some(elo) = options.sprt
            && let Some(is_gain) = tally.sequential_test(elo)
        {
            println!(
                "The test {} a gain of {elo} Elo.",
                if is_gain { "accepts" } else { "rejects" }
            );
            break;
        }
    }
    for (name, clock) in names.into_iter().zip(clocks) {
        println!("{name}: {clock}");
    }
    ensure!(faults == 0, "{faults} games ended in an illegal move, a crash or a time-out");
    Ok(())
}

/// A random opening. It is balanced if the variant has an engine with estimates to `judge` that.
pub fn generate_opening(
    variant: Variant,
    plies: usize,
    judge: Option<&Setup>,
    rng: &mut impl rand::Rng,
) -> Vec<Move> {
    match judge {
        Some(judge) => openings::balanced(variant, plies, judge, &BALANCED, rng).0,
        None => openings::random(variant, plies, rng).0,
    }
}

fn read_openings(path: &Path) -> Result<Vec<Vec<Move>>> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let parse = |line: &str| {
        let cell = |word| parse_pair(word, ',').map(|[row, col]| Move { row, col });
        let cells: Option<_> = line.split_whitespace().map(cell).collect();
        cells.with_context(|| format!("{line:?} is not a list of row,col moves"))
    };
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let openings: Vec<_> = lines.map(parse).collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "the list of openings is empty");
    Ok(openings)
}

fn move_list(moves: &[Move]) -> String {
    let moves: Vec<_> = moves.iter().map(|Move { row, col }| format!("{row},{col}")).collect();
    moves.join(" ")
}

/// Reads the first two of some numbers, such as `7,8`.
fn parse_pair(text: &str, separator: char) -> Option<[u8; 2]> {
    let mut numbers = text.split(separator).map(|number| number.trim().parse().ok());
    Some([numbers.next()??, numbers.next()??])
}
