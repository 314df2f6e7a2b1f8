//! Mate search for K in a row. It is exact, and quick because of two facts of freestyle: a stone never
//! harms its owner, and a cell matters only on a line that somebody has time to complete. Under the
//! other rules a stone can spoil a five or change what is forbidden, so there it tries every move.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::lanes::DIRECTIONS;
use super::pattern::Pattern;
use super::tactics::Situation;
use super::threat::Threat;
use crate::rules::{KInARow, LineRule, Mark};

/// Whether the side to move can force a win with at most `moves` moves, which is at least one.
pub fn can_win(position: &KInARow, moves: u8) -> bool {
    Search::default().attack(&Grid::new(position), moves)
}

/// Whether the side to move cannot hold out against `moves` of the opponent's, which is at least one.
pub fn must_lose(position: &KInARow, moves: u8) -> bool {
    Search::default().defence_fails(&Grid::new(position), moves)
}

/// In both methods, `moves` is the number that the attacker has left.
#[derive(Default)]
struct Search {
    /// The result of each attack so far, by the position's key and the moves left.
    known: HashMap<(u64, u8), bool>,
}

impl Search {
    fn attack(&mut self, grid: &Grid, moves: u8) -> bool {
        let playable = match grid.situation() {
            Situation::Won(_, plies) if plies < 2 * moves => return true,
            Situation::Lost | Situation::Full => return false,
            _ if moves == 1 => return false,
            Situation::MustBlock(cell) => Cells::of(cell),
            Situation::Won(..) | Situation::Threatened | Situation::Free => grid.empty(),
        };
        if moves == 2 {
            // In renju, a plain four may have a forbidden block.
            let is_renju = grid.tables.rule == LineRule::Renju;
            let fours = if is_renju { grid.possible_fours() } else { grid.mine(Threat::OpenFour) };
            return grid
                .legal(playable & fours)
                .into_iter()
                .any(|cell| self.defence_fails(&grid.after(cell), 1));
        }
        if let Some(&wins) = self.known.get(&(grid.key(), moves)) {
            return wins;
        }
        let matters = |&cell: &Cell| !is_freestyle(grid) || is_relevant(grid, cell, moves);
        let relevant = grid.legal(playable).into_iter().filter(matters);
        let wins = self.attack(grid, moves - 1)
            || by_promise(grid, grid.mover(), relevant)
                .any(|cell| self.defence_fails(&grid.after(cell), moves - 1));
        self.known.insert((grid.key(), moves), wins);
        wins
    }

    fn defence_fails(&mut self, grid: &Grid, moves: u8) -> bool {
        let replies = match grid.situation() {
            Situation::Won(..) | Situation::Full => return false,
            Situation::Lost => return true,
            _ if moves == 1 => return false,
            Situation::MustBlock(cell) => Cells::of(cell),
            Situation::Threatened => grid.defences(),
            Situation::Free if is_freestyle(grid) && !self.null_move_fails(grid, moves) => {
                return false;
            }
            Situation::Free => grid.legal(grid.empty()),
        };
        by_promise(grid, grid.mover().other(), replies.into_iter())
            .all(|cell| self.attack(&grid.after(cell), moves))
    }

    /// Whether the attacker wins if the defender passes. If not, every real move holds too.
    fn null_move_fails(&mut self, grid: &Grid, moves: u8) -> bool {
        let mut passed = grid.clone();
        passed.pass();
        self.attack(&passed, moves)
    }
}

fn is_freestyle(grid: &Grid) -> bool {
    grid.tables.rule == LineRule::Freestyle
}

/// Whether `cell` is on a line that the attacker could complete in `moves`, or the defender before that.
fn is_relevant(grid: &Grid, cell: Cell, moves: u8) -> bool {
    let completes = |side: Mark, moves: u8| {
        let least = match moves {
            ..=2 => Pattern::Four,
            3 => Pattern::Three,
            4 => Pattern::Two,
            5.. => Pattern::One,
        };
        (0..DIRECTIONS).any(|direction| grid.cross(side, cell).has(direction, least))
    };
    completes(grid.mover(), moves) || completes(grid.mover().other(), moves - 1)
}

/// Orders `cells` by what the attacker would make there. Those cells are the likeliest to win, and
/// also to defend.
fn by_promise(
    grid: &Grid,
    attacker: Mark,
    cells: impl Iterator<Item = Cell>,
) -> impl Iterator<Item = Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort_by_cached_key(|&cell| {
        let patterns = grid.cross(attacker, cell).patterns();
        Reverse(patterns.into_iter().map(|pattern| 1_u16 << pattern as u8).sum::<u16>())
    });
    cells.into_iter()
}
