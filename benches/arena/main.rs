//! Plays two engines against each other, from both sides of each opening, and scores the first.
//!
//! ```text
//! cargo bench --bench arena -- hard medium --variant ultimate --pairs 50
//! cargo bench --bench arena -- expert ttt:../old/ttt@expert --pairs 20 --time 300ms
//! cargo bench --bench arena -- analyze gomocup:../pbrain-wine --pairs 20 --time 300ms
//! ```
//!
//! The arena knows no rules: every player is a process, and `ttt analyze` is the referee.

mod game;
mod gomocup;
mod openings;
mod player;
mod process;
mod tally;
mod ttt;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;

use crate::game::Ending;
use crate::player::{Entrant, Player};
use crate::tally::Tally;

/// Paired games between two engines.
///
/// A player is a level of this build (easy, medium, hard, expert), `analyze` for its analysis,
/// `ttt:PATH` or `ttt:PATH@LEVEL` for another build, or `gomocup:PATH` for an outside engine.
#[derive(Parser)]
struct Options {
    /// The player whose score is reported
    #[arg(default_value = "expert")]
    player: Player,
    #[arg(default_value = "hard")]
    opponent: Player,
    #[arg(long, default_value = "gomoku")]
    variant: String,
    /// Openings to play, each from both sides
    #[arg(long, default_value_t = 5)]
    pairs: usize,
    /// Time for each move
    #[arg(long, default_value = "50ms", value_parser = humantime::parse_duration)]
    time: Duration,
    /// The opponent's time for each move, if it differs
    #[arg(long, value_parser = humantime::parse_duration)]
    opponent_time: Option<Duration>,
    /// One opening a line, as `row,col` moves [default: built in for gomoku, else random]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Moves in a random opening
    #[arg(long, default_value_t = 2)]
    opening_plies: usize,
    /// The seed for the random openings and for the levels' random choices
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Print the moves of every game
    #[arg(long)]
    show_moves: bool,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let Options { variant, time, .. } = &options;
    let mut entrants = [
        Entrant::new(options.player.clone(), *time),
        Entrant::new(options.opponent.clone(), options.opponent_time.unwrap_or(*time)),
    ];
    let mut tally = Tally::default();
    let mut faults = 0;
    println!("{variant}: {} against {}", options.player, options.opponent);
    let openings = openings::of_match(&options)?;
    let games = openings.iter().flat_map(|opening| [(opening, 0), (opening, 1)]);
    for (number, (opening, x)) in (1..).zip(games) {
        let seed = u64::from(options.seed) << 32 | number << 16;
        let game = game::play(variant, opening, &mut entrants, x, seed)?;
        let result = match &game.ending {
            Ending::WonBy(0) => tally.add_win(),
            Ending::WonBy(_) => tally.add_loss(),
            Ending::Draw => tally.add_draw(),
            Ending::Fault { by, cause } => {
                faults += 1;
                &format!("not counted, {} failed: {cause:#};", entrants[*by].player)
            }
        };
        let mark = ["X", "O"][x];
        let length = game.moves.len();
        println!("game {number} as {mark}: {result} after {length} moves, {tally}");
        if options.show_moves || matches!(game.ending, Ending::Fault { .. }) {
            println!("  {}", ttt::move_list(&game.moves));
        }
    }
    println!("\n{}: {}", options.player, tally.summary());
    for entrant in &entrants {
        println!("{}: {}", entrant.player, entrant.clock);
    }
    ensure!(faults == 0, "{faults} games ended in an illegal move, a crash or a time-out");
    Ok(())
}
