//! What follows from the threats on the board for certain, with no search.

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::lanes::DIRECTIONS;
use super::pattern::{Pattern, REACH};
use super::threat::Threat;

/// What the threats leave the mover to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// This move wins within so many plies.
    Won(Cell, u8),
    /// The opponent has two cells that make five, or one that is forbidden to the mover.
    Lost,
    /// The opponent has one cell that makes five, and the mover must take it.
    MustBlock(Cell),
    /// The opponent is about to make an open four.
    Threatened,
    Free,
    /// The mover has no legal move.
    Full,
}

impl Grid {
    pub fn situation(&self) -> Situation {
        if let Some(cell) = self.mine(Threat::Five).first() {
            return Situation::Won(cell, 1);
        }
        if self.is_full() {
            return Situation::Full;
        }
        let fives = self.theirs(Threat::Five);
        if let Some(cell) = fives.first() {
            let can_block = fives == Cells::of(cell) && self.is_legal(cell);
            return if can_block { Situation::MustBlock(cell) } else { Situation::Lost };
        }
        if let Some(cell) = self.mine(Threat::OpenFour).first() {
            Situation::Won(cell, 3)
        } else if let Some(cell) = self.unstoppable_fork() {
            Situation::Won(cell, 5)
        } else if self.theirs(Threat::OpenFour).is_empty() {
            Situation::Free
        } else {
            Situation::Threatened
        }
    }

    fn is_full(&self) -> bool {
        self.empty().into_iter().all(|cell| !self.is_legal(cell))
    }

    /// Finds a fork that wins for the mover. One stone cannot block two lines, so a fork wins
    /// unless the reply can be a four. In renju, X's next stone may turn out to be forbidden.
    fn unstoppable_fork(&self) -> Option<Cell> {
        let four_threes = self.mine(Threat::FourThree);
        let double_threes = self.mine(Threat::DoubleThree);
        if (four_threes | double_threes).is_empty() || self.is_restricted() {
            return None;
        }
        let counters =
            Self::fours(|threat| self.theirs(threat)) | self.maybe_forbidden_to_opponent();
        if counters.is_empty() {
            return (four_threes | double_threes).first();
        }
        let is_safe = |&four: &Cell| self.block_of(four).is_some_and(|at| !counters.contains(at));
        four_threes.into_iter().find(is_safe)
    }

    fn fours(making: impl Fn(Threat) -> Cells) -> Cells {
        making(Threat::Four)
            | making(Threat::FourPlus)
            | making(Threat::FourThree)
            | making(Threat::OpenFour)
    }

    /// The cell where the opponent must answer the four that the mover can make on `four`.
    fn block_of(&self, four: Cell) -> Option<Cell> {
        let mover = self.mover();
        let cross = self.cross(self.mover(), four);
        let direction = (0..DIRECTIONS).find(|&direction| cross.has(direction, Pattern::Four))?;
        let stretch = self.lanes.stretch(four, direction);
        let completes = |&(_, place): &(Cell, u32)| {
            self.tables.patterns.for_side(mover, stretch.segment_with(place, mover))
                == Pattern::Five
        };
        stretch.empty_neighbours(REACH).find(completes).map(|(cell, _)| cell)
    }

    /// The legal moves that are worth a look: the defences if the mover is threatened, and otherwise the
    /// cells near a stone.
    pub fn likely_moves(&self) -> Cells {
        if self.theirs(Threat::OpenFour).is_empty() {
            self.legal(self.nearby())
        } else {
            self.defences()
        }
    }

    /// The moves that do not lose in four plies when the mover is [`Situation::Threatened`]: those
    /// that stop all the open fours, and the mover's own fours, which put them off.
    pub fn defences(&self) -> Cells {
        let open_fours = self.theirs(Threat::OpenFour).into_iter();
        let stops_all = open_fours.fold(self.empty(), |cells, at| cells & self.spoilers_of(at));
        self.legal(stops_all | self.possible_fours())
    }

    /// The cells where the mover makes a four, and in renju a few more, whose double three may hide one.
    pub fn possible_fours(&self) -> Cells {
        let fours = Self::fours(|threat| self.mine(threat));
        if self.is_restricted() { fours | self.mine(Threat::DoubleThree) } else { fours }
    }

    /// The moves after which the opponent no longer makes an open four on `target`.
    fn spoilers_of(&self, target: Cell) -> Cells {
        let mover = self.mover();
        let other = self.mover().other();
        let cross = self.cross(other, target);
        let mut spoilers = Cells::of(target);
        for direction in (0..DIRECTIONS).filter(|&direction| cross.has(direction, Pattern::Four)) {
            let stretch = self.lanes.stretch(target, direction);
            for (cell, place) in stretch.empty_neighbours(REACH) {
                let left = self.tables.patterns.for_side(other, stretch.segment_with(place, mover));
                if self.tables.threats[other.index()].of(cross.with(direction, left))
                    < Threat::OpenFour
                {
                    spoilers.toggle(cell);
                }
            }
        }
        spoilers
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::engine::lines::tests::{crowded_renju, random_game, shape};
    use crate::rules::Shape;

    fn random_grids() -> impl Iterator<Item = Grid> {
        let mut rng = StdRng::seed_from_u64(1);
        let shapes = [shape(9, 9, 5), shape(6, 7, 4), shape(3, 8, 3), Shape::EXACT_FIVE];
        let games = (0..400).flat_map(move |number| match shapes.get(number % 5) {
            Some(&shape) => random_game(shape, &mut rng),
            None => crowded_renju(9, &mut rng),
        });
        games.map(|position| Grid::new(&position))
    }

    /// Whether the mover can force a win within `plies`. It tries every move, and trusts nothing of
    /// the grid but where it sees a five.
    fn wins_within(grid: &Grid, plies: u8) -> bool {
        let wins = |cell| loses_within(&grid.after(cell), plies - 1);
        !grid.mine(Threat::Five).is_empty()
            || plies >= 3 && grid.legal(grid.empty()).into_iter().any(wins)
    }

    fn loses_within(grid: &Grid, plies: u8) -> bool {
        let loses = |cell| wins_within(&grid.after(cell), plies - 1);
        let can_only_lose = || !grid.is_full() && grid.legal(grid.empty()).into_iter().all(loses);
        grid.mine(Threat::Five).is_empty() && can_only_lose()
    }

    #[test]
    fn no_move_but_a_defence_lasts() {
        let threatened = random_grids().filter(|grid| grid.situation() == Situation::Threatened);
        let grids: Vec<_> = threatened.take(40).collect();
        assert_eq!(grids.len(), 40);
        for grid in grids {
            for cell in grid.legal(grid.empty()) - grid.defences() {
                assert!(wins_within(&grid.after(cell), 3));
            }
        }
    }

    #[test]
    fn forks_win_against_every_reply() {
        let fork = |grid: Grid| match grid.situation() {
            Situation::Won(cell, 5) => Some(grid.after(cell)),
            _ => None,
        };
        let forks: Vec<_> = random_grids().filter_map(fork).take(60).collect();
        assert_eq!(forks.len(), 60);
        assert!(forks.iter().all(|grid| loses_within(grid, 4)));
    }
}
