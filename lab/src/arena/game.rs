//! One game, from an opening to its end.

use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};
use bot::rules::{AnyPosition, Move, Outcome, Position, Variant};
use rand::Rng;

use super::player::{Entrant, Question, Session};
use crate::openings::replay;

pub struct Game {
    pub moves: Vec<Move>,
    pub ending: Ending,
    /// The wall-clock time of each entrant's moves.
    pub times: [Vec<Duration>; 2],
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

impl Game {
    /// The first entrant's score in half points, or `None` after a fault.
    pub fn half_points(&self) -> Option<usize> {
        match self.ending {
            Ending::WonBy(0) => Some(2),
            Ending::Draw => Some(1),
            Ending::WonBy(_) => Some(0),
            Ending::Fault { .. } => None,
        }
    }
}

/// Plays an opening twice. The first entrant is X in the first game, and O in the second.
pub fn play_pair(
    variant: Variant,
    opening: &[Move],
    entrants: &[Entrant; 2],
    rng: &mut impl Rng,
) -> Result<[Game; 2]> {
    let start = replay(variant, opening)?;
    let mut play_as = |x: usize| play(start.clone(), opening.to_vec(), entrants, x, rng);
    Ok([play_as(0)?, play_as(1)?])
}

/// Plays on from `position`, with `entrants[x]` as X.
fn play(
    mut position: AnyPosition,
    mut moves: Vec<Move>,
    entrants: &[Entrant; 2],
    x: usize,
    rng: &mut impl Rng,
) -> Result<Game> {
    let mut sessions = [entrants[0].start(&position)?, entrants[1].start(&position)?];
    let mut times = [Vec::new(), Vec::new()];
    let ending = loop {
        match position.outcome() {
            Some(Outcome::Win(winner)) => break Ending::WonBy((x + winner.index()) % 2),
            Some(Outcome::Draw) => break Ending::Draw,
            None => {}
        }
        let mover = (x + position.to_move().index()) % 2;
        let limit = entrants[mover].limit;
        let question = Question { position: &position, moves: &moves, limit, seed: rng.random() };
        let start = Instant::now();
        let answer = ask(sessions[mover].as_mut(), &question);
        times[mover].push(start.elapsed());
        match answer {
            Ok(cell) => {
                position = position.after(cell);
                moves.push(cell);
            }
            Err(cause) => break Ending::Fault { by: mover, cause },
        }
    };
    Ok(Game { moves, ending, times })
}

fn ask(session: &mut dyn Session, question: &Question) -> Result<Move> {
    let cell = session.play(question)?;
    question.position.check(cell.into()).ok().with_context(|| format!("{cell} is not legal"))
}
