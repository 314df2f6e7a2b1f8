//! The game that a manager has set up, and the engine that plays it.

use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::limits::Limits;
use crate::engine::lines::{Engine, Network, Parameters};
use crate::engine::swap2::{self, Decision};
use crate::engine::{Budget, Level, TranspositionTable, Variety};
use crate::rules::{
    Coordinates, Illegal, KInARow, LineRule, Mark, Misplaced, Move, Position, Shape, Swap2,
};

#[derive(Default)]
pub struct Brain {
    /// The board, once `START` has given its size.
    board: Option<Shape>,
    rule: i64,
    moves: Vec<Coordinates>,
    /// The number of the first `moves` that were given as a board, in no known order.
    set_up: usize,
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
        let most = Shape::SIDES.end();
        self.board.with_context(|| format!("unsupported size: the sides go from 5 to {most}"))?;
        self.restart()
    }

    /// Begins another game on the same board.
    pub fn restart(&mut self) -> Result<()> {
        self.limits.new_game();
        self.set_board(&[])
    }

    /// Replaces the game with stones of the two sides in turn. If they are not legal, the game stays as it was.
    pub fn set_board(&mut self, stones: &[Coordinates]) -> Result<()> {
        self.replay(stones, stones.len())?;
        (self.moves, self.set_up) = (stones.to_vec(), stones.len());
        Ok(())
    }

    pub fn play(&mut self, at: Coordinates) -> Result<()> {
        self.replay(&[&self.moves[..], &[at]].concat(), self.set_up)?;
        self.moves.push(at);
        Ok(())
    }

    pub fn take_back(&mut self, at: Coordinates) -> Result<()> {
        ensure!(self.moves.last() == Some(&at), "that was not the last move");
        self.moves.pop();
        self.set_up = self.set_up.min(self.moves.len());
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
        let position = self.replay(&self.moves, self.set_up)?;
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

    /// The position after `moves`, of which the first `set_up` may have been played in any order.
    fn replay(&self, moves: &[Coordinates], set_up: usize) -> Result<KInARow> {
        let board = self.board.context("START must come first")?;
        let rule = LineRule::ALL.into_iter().find(|rule| self.rule == i64::from(rule.number()));
        let rule = rule.with_context(|| {
            format!(
                "unsupported rule {}: 0 is freestyle, 1 is exactly five, and 4 is renju",
                self.rule
            )
        })?;
        let refusal = |at: Coordinates, why: &str| anyhow!("{},{} {why}", at.col, at.row);
        let (stones, moves) = moves.split_at(set_up);
        let stones = stones.iter().copied().zip(Mark::BOTH.into_iter().cycle());
        let start = KInARow::set_up(board.under(rule), stones, Mark::BOTH[set_up % 2]);
        let start = start.map_err(|misplaced| match misplaced {
            Misplaced::OffBoard(at) => refusal(at, "is off the board"),
            Misplaced::Twice(at) => refusal(at, "is taken"),
            Misplaced::TwoWinners => anyhow!("both sides have five"),
        })?;
        moves.iter().try_fold(start, |position, &at| match position.check(at.into()) {
            Ok(cell) => Ok(position.after(cell)),
            Err(Illegal::GameOver) => Err(refusal(at, "comes after the end of the game")),
            Err(Illegal::OffBoard) => Err(refusal(at, "is off the board")),
            Err(Illegal::Forbidden(..)) => Err(refusal(at, "is forbidden")),
            Err(_) => Err(refusal(at, "is taken")),
        })
    }
}
