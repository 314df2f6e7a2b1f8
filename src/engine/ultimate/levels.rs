//! How each level chooses its move. Those below `expert` overlook moves, and do not look far ahead.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Engine;
use super::grid::{Grid, Step};
use crate::engine::search::Handicap;
use crate::engine::{Budget, Level, Variety};
use crate::rules::{Move, Position, Ultimate};

/// The node limit of a level below `expert`, which is enough for nearly every search of `hard`.
const MOST_NODES: u64 = 5_000;
/// The most points that `expert` gives up for variety while there are few marks.
const OPENING_NOISE: i32 = 20;
const OPENING_MARKS: u8 = 6;

/// How much care goes into one move.
#[derive(Clone, Copy)]
struct Attention {
    /// The number of moves that the player considers, besides those that win a small board.
    breadth: usize,
    /// The number of plies that the player looks ahead.
    horizon: u8,
}

impl Attention {
    const fn few_moves(breadth: usize, horizon: u8) -> Self {
        Self { breadth, horizon }
    }

    const fn every_move(horizon: u8) -> Self {
        Self { breadth: usize::MAX, horizon }
    }
}

const fn handicap(level: Level) -> Handicap<Attention> {
    use Attention as A;
    Handicap(match level {
        Level::Easy => const { &[(A::few_moves(1, 1), 100)] },
        Level::Medium => const { &[(A::few_moves(2, 1), 50), (A::few_moves(2, 2), 50)] },
        Level::Hard => {
            const { &[(A::few_moves(5, 1), 20), (A::every_move(2), 40), (A::every_move(4), 40)] }
        }
        Level::Expert => const { &[(A::every_move(u8::MAX), 100)] },
    })
}

/// The move that `level` plays, or `None` once the game is over.
pub fn choose(
    position: &Ultimate,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Option<Move> {
    let mut steps: Vec<Step> = position.legal_moves().map(Step::from).collect();
    if let [forced] = steps[..] {
        return Some(forced.into());
    }
    let varies = (level, variety) != (Level::Expert, Variety::Off);
    if varies {
        steps.shuffle(rng);
    }
    let grid = Grid::new(position);
    let Attention { breadth, horizon } = handicap(level).attention(rng)?;
    let (noticed, others) = steps.split_at(breadth.min(steps.len()));
    let captures = others.iter().filter(|&&step| grid.wins_board(step));
    let is_opening = grid.playable_cells() > 81 - OPENING_MARKS;
    let noise = if varies && is_opening { OPENING_NOISE } else { 0 };
    let with_noise = |&step: &Step| (step, rng.random_range(0..=noise));
    let steps: Vec<_> = noticed.iter().chain(captures).map(with_noise).collect();
    let most_nodes = if level == Level::Expert { u64::MAX } else { MOST_NODES };
    let search = |part: &mut Budget| Engine::default().best_step(&grid, &steps, horizon, part);
    Some(budget.part(100, most_nodes, search)?.step.into())
}
