//! Measures how many of the moves in people's games would have had a button.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use bot::engine::shortlist;
use bot::rules::notation::from_letters;
use bot::rules::{KInARow, Position, Shape};

/// Under swap2 these stones may be placed by either player, to balance the game and not to win it.
const OPENING_STONES: usize = 5;
/// The choice of a side, and the turn that it skips. Each takes the place of a move.
const SWAPS: [&str; 4] = ["white", "black", "swap", "--"];
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// Measure the share of the moves in people's gomoku games that have a button
#[derive(clap::Args)]
pub struct Options {
    /// An export of PlayOK, with any number of games on 15x15
    file: PathBuf,
    /// Leave out this many games at the start, such as those that the weights were fitted to
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Leave out this player's moves
    #[arg(long, value_name = "NAME")]
    without: Option<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let bytes = fs::read(&options.file)
        .with_context(|| format!("cannot read {}", options.file.display()))?;
    let text = String::from_utf8_lossy(&bytes);
    let (mut games, mut found) = (0, Vec::new());
    for (number, game) in (1..).zip(text.split("[Event ").skip(1)).skip(options.skip) {
        let without = options.without.as_deref();
        found.extend(replay(game, without).with_context(|| format!("in game {number}"))?);
        games += 1;
    }
    ensure!(!found.is_empty(), "there is no move to count");
    let (moves, hits) = (found.len(), found.iter().filter(|&&has_button| has_button).count());
    let share = hits as f64 / moves as f64;
    println!("{hits} of {moves} moves in {games} games have a button: {:.1}%", 100.0 * share);
    println!("{:.2} presses for a move", share + 3.0 * (1.0 - share));
    Ok(())
}

/// Whether each move that counts had a button. PlayOK's gomoku is exactly five.
fn replay(game: &str, without: Option<&str>) -> Result<Vec<bool>> {
    let (tags, movetext) = game.rsplit_once(']').context("its tags have no end")?;
    let is_left_out = ["Black", "White"]
        .map(|side| without.is_some_and(|name| tags.contains(&format!("[{side} \"{name}\""))));
    let words = movetext.split_whitespace().take_while(|word| !RESULTS.contains(word));
    let turns = words.filter(|word| !word.ends_with('.')).enumerate();
    let mut position = KInARow::new(Shape::EXACT_FIVE);
    let (mut moves, mut found) = (Vec::new(), Vec::new());
    for (turn, word) in turns.filter(|(_, word)| !SWAPS.contains(word)) {
        let at = from_letters(word, position.size()).and_then(|at| position.check(at.into()).ok());
        let at = at.with_context(|| format!("{word:.8} is not a legal move"))?;
        if moves.len() >= OPENING_STONES && !is_left_out[turn % 2] {
            found.push(shortlist::of(&position, &moves).contains(&at));
        }
        position = position.after(at);
        moves.push(at);
    }
    Ok(found)
}
