//! The game that a manager has set up, and the engine that plays it.

use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::limits::Limits;
use crate::engine::lines::{Engine, Network, Parameters};
use crate::engine::swap2::{self, Decision};
use crate::engine::{Budget, Level, TranspositionTable, Variety};
use crate::rules::{
    Coordinates, Illegal, IllegalMove, KInARow, Mark, Move, Position, Shape, Swap2,
};

/// The protocol's numbers for the two rules that are played here.
const FREESTYLE: i64 = 0;
const EXACTLY_FIVE: i64 = 1;

#[derive(Default)]
pub struct Brain {
    /// The board, once `START` has given its size.
    board: Option<Shape>,
    rule: i64,
    moves: Vec<Coordinates>,
    limits: Limits,
    /// The engine, which keeps its table between moves, with the shape and the memory that it is for.
    engine: Option<(Engine<'static>, (Shape, usize))>,
}

impl Brain {
    pub fn inform(&mut self, key: &str, value: &str) {
        match (key, value.parse()) {
            ("rule", Ok(rule)) => self.rule = rule,
            (_, Ok(value)) => self.limits.inform(key, value),
            (_, Err(_)) => {}
        }
    }

    /// Begins a game on a board that has as many rows and columns as `size` says.
    pub fn start(&mut self, size: Coordinates) -> Result<()> {
        let sides = size.row.try_into().ok().zip(size.col.try_into().ok());
        self.board = sides.and_then(|(rows, cols)| Shape::new(rows, cols, 5));
        self.board.context("unsupported size: the sides go from 5 to 15")?;
        self.restart()
    }

    /// Begins another game on the same board.
    pub fn restart(&mut self) -> Result<()> {
        self.limits.new_game();
        self.set_board(&[])
    }

    /// Replaces the game. If the moves are not legal, the game stays as it was.
    pub fn set_board(&mut self, moves: &[Coordinates]) -> Result<()> {
        self.replay(moves)?;
        self.moves = moves.to_vec();
        Ok(())
    }

    /// Like [`Self::set_board`], for stones of the two sides in turn whose true order is not known. A stone
    /// that would end the game changes places with a later one, since a six may be listed through a five.
    pub fn set_up(&mut self, mut stones: Vec<Coordinates>) -> Result<()> {
        let mut position = self.replay(&[])?;
        for ply in 0..stones.len() {
            let goes_on = |index: usize| {
                let next = position.after(position.check(stones[index]).ok()?);
                next.outcome().is_none().then_some((index, next))
            };
            let Some((index, next)) = (ply..stones.len()).step_by(2).find_map(goes_on) else {
                break;
            };
            stones.swap(ply, index);
            position = next;
        }
        self.set_board(&stones)
    }

    pub fn play(&mut self, at: Coordinates) -> Result<()> {
        self.set_board(&[&self.moves[..], &[at]].concat())
    }

    pub fn take_back(&mut self, at: Coordinates) -> Result<()> {
        ensure!(self.moves.last() == Some(&at), "that was not the last move");
        self.moves.pop();
        Ok(())
    }

    /// Finds a move, and makes it.
    pub fn think(&mut self) -> Result<Move> {
        self.timed(|brain, position, budget| brain.best_move(position, budget))
    }

    /// Takes the turn of the Swap2 opening that the stones call for. It returns the stones that it
    /// places, or `None` if it takes X and so leaves the next move to the opponent.
    pub fn open_swap2(&mut self) -> Result<Option<Vec<Move>>> {
        let opening = match self.moves.len() {
            0 | 3 => Swap2::Open,
            5 => Swap2::Extended,
            count => bail!("a Swap2 opening has 0, 3 or 5 stones, not {count}"),
        };
        let (_, task) = opening.task(self.moves.len()).context("the opening is over")?;
        self.timed(|brain, position, budget| {
            let decide = |part: &mut Budget| {
                swap2::decide(position, task, Level::EXPERT, part, &mut rand::rng())
            };
            Ok(match budget.part(swap2::percent_of_turn(task), u64::MAX, decide) {
                Decision::Take(Mark::X) => None,
                Decision::Take(Mark::O) => Some(vec![brain.best_move(position, budget)?]),
                Decision::Place(stones) => {
                    brain.moves.extend(stones.iter().map(|&cell| Coordinates::from(cell)));
                    Some(stones)
                }
            })
        })
    }

    /// Runs `work` on the position in hand and the time for one move.
    fn timed<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &KInARow, &mut Budget) -> Result<T>,
    ) -> Result<T> {
        let start = Instant::now();
        let position = self.replay(&self.moves)?;
        let budget = &mut Budget::until(start + self.limits.think_time());
        let result = work(self, &position, budget);
        self.limits.spend(start.elapsed());
        result
    }

    fn best_move(&mut self, position: &KInARow, budget: &mut Budget) -> Result<Move> {
        let shape = position.shape();
        let bytes = self.limits.table_bytes();
        let wanted = (shape, bytes);
        self.engine.take_if(|(_, made_for)| *made_for != wanted);
        let (engine, _) = self.engine.get_or_insert_with(|| {
            let table = TranspositionTable::within(bytes);
            (Engine::new(Network::built_in(shape), Parameters::default(), table), wanted)
        });
        let best =
            engine.choose(position, None, Level::EXPERT, Variety::Off, budget, &mut rand::rng());
        let best = best.context("the game is over")?;
        self.moves.push(best.into());
        Ok(best)
    }

    fn replay(&self, moves: &[Coordinates]) -> Result<KInARow> {
        let board = self.board.context("START must come first")?;
        let shape = match self.rule {
            FREESTYLE => board,
            EXACTLY_FIVE => board.exact(),
            rule => bail!("unsupported rule {rule}: 0 is freestyle, and 1 is exactly five"),
        };
        let replayed = KInARow::new(shape).replay(moves.iter().copied());
        let (_, position) = replayed.map_err(|IllegalMove { at, why, .. }| {
            let why = match why {
                Illegal::GameOver => "comes after the end of the game",
                Illegal::OffBoard(_) => "is off the board",
                Illegal::Taken(_) | Illegal::WrongBoard { .. } | Illegal::ClosedBoard => "is taken",
            };
            anyhow!("{},{} {why}", at.col, at.row)
        })?;
        Ok(position)
    }
}
