//! How the bot plays the Swap2 opening: it sets up balanced positions, and takes the better side.

use std::iter;

use rand::Rng;
use rand::seq::IteratorRandom;

use super::lines::Engine;
use super::{Analysis, Budget, Level, Value};
use crate::rules::{Choice, KInARow, Mark, Move, Position, Task};

/// The number of candidates in each round of the search for a balanced position.
const ROUNDS: [usize; 3] = [96, 12, 3];
/// The most rows or columns between a new stone and the centre of the stones.
const SPREAD: u8 = 3;
/// The lead below which neither side is worth taking, so that two more stones are an option.
const BALANCED_POINTS: i32 = 60;

/// What the bot does in one turn of the opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    Take(Mark),
    /// The bot places these stones. Where it could have taken a side, they are the two more.
    Place(Vec<Move>),
}

impl Decision {
    /// The choice that this decision makes in answer to `task`, if it makes one.
    pub fn choice(&self, task: Task) -> Option<Choice> {
        match (self, task) {
            (&Self::Take(side), _) => Some(Choice::Take(side)),
            (Self::Place(_), Task::Choose { .. }) => Some(Choice::TwoMore),
            (Self::Place(_), Task::Place { .. }) => None,
        }
    }

    pub fn stones(&self) -> &[Move] {
        if let Self::Place(stones) = self { stones } else { &[] }
    }
}

/// The share of a turn's time that its decision may take. Whoever takes O must then also move.
pub const fn percent_of_turn(task: Task) -> u32 {
    match task {
        Task::Place { .. } => 100,
        Task::Choose { .. } => 65,
    }
}

/// Does the `task` of an opening. Every level sets up a fair game, but a lower one judges the sides
/// by a shorter search.
pub fn decide(
    position: &KInARow,
    task: Task,
    level: Level,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Decision {
    let engine = &mut Engine::for_shape(position.shape());
    let may_extend = match task {
        Task::Place { left } => {
            return Decision::Place(balanced_stones(engine, position, left, budget, rng));
        }
        Task::Choose { may_extend } => may_extend && rng.random_ratio(1, 2),
    };
    let most_nodes =
        level.pick([100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, u64::MAX]);
    let percent = if may_extend { 50 } else { 100 };
    let lead = lead(&budget.part(percent, most_nodes, |part| engine.analyze(position, None, part)));
    if may_extend && lead.abs() < BALANCED_POINTS {
        return Decision::Place(balanced_stones(engine, position, 2, budget, rng));
    }
    let mover = position.to_move();
    Decision::Take(if lead >= 0 { mover } else { mover.other() })
}

/// Finds `count` stones that leave a balanced position, by successive halving: it looks briefly at
/// many random candidates, and ever longer at the most balanced few.
fn balanced_stones(
    engine: &mut Engine,
    position: &KInARow,
    count: u8,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Vec<Move> {
    let mut candidates: Vec<_> =
        iter::repeat_with(|| random_stones(position, count, rng)).take(ROUNDS[0]).collect();
    for (round, kept) in ROUNDS.into_iter().enumerate() {
        candidates.truncate(kept);
        budget.part(100 / (ROUNDS.len() - round) as u32, u64::MAX, |budget| {
            let mut left = kept as u32;
            candidates.sort_by_cached_key(|(_, after)| {
                let percent = 100 / left;
                left -= 1;
                lead(&budget.part(percent, u64::MAX, |part| engine.analyze(after, None, part)))
                    .abs()
            });
        });
    }
    candidates.into_iter().next().map_or_else(Vec::new, |(stones, _)| stones)
}

/// Places random stones around one of those on the board, or around any cell if there is none.
fn random_stones(position: &KInARow, count: u8, rng: &mut impl Rng) -> (Vec<Move>, KInARow) {
    let cells = || position.size().cells();
    let stone = cells().filter(|&cell| position.mark_at(cell).is_some()).choose(rng);
    let centre = stone.or_else(|| cells().choose(rng));
    let is_close = |cell: &Move| centre.is_some_and(|it| it.distance(*cell) <= SPREAD);
    let mut stones = Vec::new();
    let mut after = position.clone();
    while stones.len() < count.into()
        && let Some(cell) = after.legal_moves().filter(is_close).choose(rng)
    {
        after = after.after(cell);
        stones.push(cell);
    }
    (stones, after)
}

/// The mover's lead in points.
fn lead(analysis: &Analysis) -> i32 {
    match analysis.value {
        Some(Value::Win) => i32::MAX,
        Some(Value::Loss) => -i32::MAX,
        Some(Value::Draw) | None => analysis.estimate.unwrap_or(0),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::rules::Shape;
    use crate::rules::testing::play;

    fn decision(position: &KInARow, task: Task, level: Level, nodes: u64, seed: u64) -> Decision {
        let rng = &mut StdRng::seed_from_u64(seed);
        decide(position, task, level, &mut Budget::of_nodes(nodes), rng)
    }

    #[test]
    fn its_openings_differ_and_are_balanced_by_a_longer_search() {
        let empty = KInARow::new(Shape::EXACT_FIVE);
        let mut seen = HashSet::new();
        let mut leads = Vec::new();
        for seed in 0..6 {
            let opening = decision(&empty, Task::Place { left: 3 }, Level::EASY, 40_000, seed);
            let position = opening.stones().iter().fold(empty.clone(), |it, &cell| it.after(cell));
            let budget = &mut Budget::of_nodes(30_000);
            leads.push(lead(&Engine::for_shape(empty.shape()).analyze(&position, None, budget)));
            assert!(opening.stones().len() == 3 && seen.insert(position));
        }
        assert!(leads.iter().all(|lead| lead.abs() < 150), "{leads:?}");
    }

    #[test]
    fn every_level_takes_the_side_that_is_far_ahead() {
        for (stones, side) in [("77 00 78", Mark::X), ("00 77 09", Mark::O)] {
            let position = play(KInARow::new(Shape::EXACT_FIVE), stones);
            for (seed, level) in (0..).zip(Level::all()) {
                let task = Task::Choose { may_extend: true };
                assert_eq!(decision(&position, task, level, 5_000, seed), Decision::Take(side));
            }
        }
    }

    #[test]
    fn it_places_its_stones_even_with_no_budget() {
        let position = play(KInARow::new(Shape::EXACT_FIVE), "00 01 10");
        let placed = decision(&position, Task::Place { left: 2 }, Level::EXPERT, 0, 1);
        assert_eq!(placed.stones().len(), 2);
    }
}
