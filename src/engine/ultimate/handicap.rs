//! How the levels below `expert` fall short: they overlook moves, and do not look far ahead.

use rand::Rng;

use super::deepening::best_step;
use super::grid::{Grid, Step};
use crate::engine::{Budget, Level};

/// The node limit of a handicapped search, which is enough for nearly every search of `hard`.
const MOST_NODES: u64 = 20_000;

/// The limits that a level puts on the search.
pub struct Handicap {
    /// The number of moves that the level considers, besides those that win a small board.
    breadth: usize,
    /// The fewest and the most plies that the level looks ahead.
    horizon: (i32, i32),
}

impl Handicap {
    /// The handicap of a level, or `None` for `expert`.
    pub fn of(level: Level) -> Option<Self> {
        match level {
            Level::Easy => Some(Self { breadth: 1, horizon: (1, 1) }),
            Level::Medium => Some(Self { breadth: 2, horizon: (1, 2) }),
            Level::Hard => Some(Self { breadth: usize::MAX, horizon: (2, 5) }),
            Level::Expert => None,
        }
    }

    pub fn pick(
        &self,
        grid: &Grid,
        shuffled: &[Step],
        budget: &mut Budget,
        rng: &mut impl Rng,
    ) -> Option<Step> {
        let (noticed, others) = shuffled.split_at(self.breadth.min(shuffled.len()));
        let captures = others.iter().filter(|&&step| grid.wins_board(step));
        let steps: Vec<Step> = noticed.iter().chain(captures).copied().collect();
        let horizon = rng.random_range(self.horizon.0..=self.horizon.1);
        Some(budget.part(100, MOST_NODES, |part| best_step(grid, &steps, horizon, part))?.step)
    }
}
