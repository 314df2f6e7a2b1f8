//! One game, from an opening to its end.

use anyhow::{Context, Error, Result};

use crate::player::Entrant;
use crate::ttt::{self, Cell, Outcome};

pub struct Game {
    pub moves: Vec<Cell>,
    pub ending: Ending,
}

/// How a game ended. An entrant is given by its index.
pub enum Ending {
    WonBy(usize),
    Draw,
    /// An illegal move, a crash or a time-out, none of which says who plays better.
    Fault {
        by: usize,
        cause: Error,
    },
}

/// Plays one game from `opening`, in which `entrants[x]` plays X.
pub fn play(
    variant: &str,
    opening: &[Cell],
    entrants: &mut [Entrant; 2],
    x: usize,
    seed: u64,
) -> Result<Game> {
    let mut moves = opening.to_vec();
    let mut outcome = ttt::referee(variant, &moves).with_context(|| {
        format!("the referee refused {variant} with the opening {:?}", ttt::move_list(opening))
    })?;
    let ending = loop {
        let mover = (x + moves.len()) % 2;
        match outcome {
            Some(Outcome::X) => break Ending::WonBy(x),
            Some(Outcome::O) => break Ending::WonBy(1 - x),
            Some(Outcome::Draw) => break Ending::Draw,
            None => match take_turn(variant, &mut entrants[mover], &mut moves, seed) {
                Ok(next) => outcome = next,
                Err(cause) => break Ending::Fault { by: mover, cause },
            },
        }
    };
    entrants.iter_mut().for_each(Entrant::leave_game);
    Ok(Game { moves, ending })
}

fn take_turn(
    variant: &str,
    mover: &mut Entrant,
    moves: &mut Vec<Cell>,
    seed: u64,
) -> Result<Option<Outcome>> {
    let [row, col] = mover.play(variant, moves, seed + moves.len() as u64)?;
    moves.push([row, col]);
    ttt::referee(variant, moves).with_context(|| format!("the referee refused {row},{col}"))
}
