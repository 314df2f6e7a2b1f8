//! The stones that a record sets up, and the position that they make.

use anyhow::{Result, anyhow, bail, ensure};

use crate::rules::{AnyPosition, Coordinates, KInARow, Mark, Misplaced, Position, Variant};

/// The position before a record's moves. By default it is the empty board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub stones: Vec<(Coordinates, Mark)>,
    pub to_move: Mark,
}

impl Default for Setup {
    fn default() -> Self {
        Self { stones: Vec::new(), to_move: Mark::X }
    }
}

impl Setup {
    /// K in a row takes stones in any numbers. In the other games the order of play matters, so there the stones
    /// must be a game when each side plays its own in turn.
    pub fn position(&self, variant: Variant) -> Result<AnyPosition> {
        let start = variant.initial_position();
        if let AnyPosition::KInARow(_) = start {
            let position =
                KInARow::set_up(variant.shape, self.stones.iter().copied(), self.to_move);
            return position.map(AnyPosition::KInARow).map_err(|misplaced| match misplaced {
                Misplaced::OffBoard(at) => {
                    anyhow!("The stone at {},{} is off the board.", at.row, at.col)
                }
                Misplaced::Twice(at) => anyhow!("It has two stones at {},{}.", at.row, at.col),
                Misplaced::TwoWinners => anyhow!("It sets up a winning line for both sides."),
            });
        }
        let no_game =
            format!("Its stones are no game of {variant} when they are played in their order.");
        let mut stones = Mark::BOTH.map(|side| self.stones.iter().filter(move |it| it.1 == side));
        let in_turn = (0..self.stones.len()).map(|ply| stones[ply % 2].next().map(|it| it.0));
        let Some(Ok((_, position))) =
            in_turn.collect::<Option<Vec<_>>>().map(|it| start.replay(it))
        else {
            bail!(no_game);
        };
        ensure!(position.to_move() == self.to_move, no_game);
        Ok(position)
    }
}
