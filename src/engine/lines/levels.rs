//! How each level chooses its move.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::points::Points;
use super::root::Root;
use super::tactics::Situation;
use super::threat::Threat;
use crate::engine::{Budget, Level, Variety};

/// How much care goes into one move.
#[derive(Clone, Copy)]
enum Attention {
    /// The player builds its own lines, and sees nothing of the opponent's.
    OwnLines,
    /// The player builds its own lines, and also blocks a five.
    Fives,
    /// The player also answers an open three and weighs both sides' lines, but does not look ahead.
    Glance,
    /// The player searches this many nodes.
    Search(u64),
}

/// The most noise that is added to a move's promise when there is no search.
const PROMISE_NOISE: i32 = 150;
/// The most noise that `easy` adds to a move's promise.
const EASY_PROMISE_NOISE: i32 = 900;
/// The promise added for making an open four. The weights do not know its worth, since the search
/// takes one without asking them.
const OPEN_FOUR_PROMISE: i32 = 1_000;
/// The most noise that a level below `expert` adds to a move's score.
const SCORE_NOISE: Points = 60;
/// The most points that `expert` gives up for variety while there are few stones.
const OPENING_NOISE: Points = 30;
/// The most points that `expert` gives up for variety after the opening.
const LATER_NOISE: Points = 2;
const OPENING_STONES: usize = 6;

/// The kinds of attention that a level pays, each with the percentage of its moves.
const fn habits(level: Level) -> &'static [(Attention, u8)] {
    match level {
        Level::Easy => {
            &[(Attention::OwnLines, 45), (Attention::Fives, 40), (Attention::Glance, 15)]
        }
        Level::Medium => &[(Attention::Fives, 10), (Attention::Glance, 90)],
        Level::Hard => &[(Attention::Search(1_500), 100)],
        Level::Expert => &[(Attention::Search(u64::MAX), 100)],
    }
}

pub fn choose(
    grid: &Grid,
    allowed: Cells,
    stones: usize,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let &(attention, _) = habits(level).choose_weighted(rng, |&(_, share)| share).ok()?;
    let win = grid.mine(Threat::Five).first();
    let block = grid.theirs(Threat::Five).first();
    let own_lines = |cell| grid.appeal(grid.mover(), cell).attack.into();
    let noise = if level == Level::Easy { EASY_PROMISE_NOISE } else { PROMISE_NOISE };
    match attention {
        Attention::OwnLines => win.or_else(|| most_promising(grid, allowed, own_lines, noise, rng)),
        Attention::Fives => {
            win.or(block).or_else(|| most_promising(grid, allowed, own_lines, noise, rng))
        }
        Attention::Glance => win.or(block).or_else(|| {
            most_promising(grid, defences_or_all(grid, allowed), grid.promises(), noise, rng)
        }),
        Attention::Search(most_nodes) => {
            let mut root = Root::new(grid, allowed)?;
            if let Some(cell) = root.forced() {
                return Some(cell);
            }
            let noise = match (level, variety) {
                (Level::Expert, Variety::Off) => 0,
                (Level::Expert, Variety::On) if stones < OPENING_STONES => OPENING_NOISE,
                (Level::Expert, Variety::On) => LATER_NOISE,
                _ => SCORE_NOISE,
            };
            root.set_noise(|| rng.random_range(0..=noise));
            Some(budget.part(100, most_nodes, |budget| root.search(budget)).cell)
        }
    }
}

/// The allowed moves that answer an open three. If there is no such threat or no such move, all the
/// allowed moves are returned.
fn defences_or_all(grid: &Grid, allowed: Cells) -> Cells {
    let threatened = grid.situation() == Situation::Threatened;
    let defences = threatened.then(|| grid.defences() & allowed);
    defences.filter(|cells| !cells.is_empty()).unwrap_or(allowed)
}

/// The move with the most promise, after random noise of up to `noise` either way.
fn most_promising(
    grid: &Grid,
    allowed: Cells,
    promise: impl Fn(Cell) -> i32,
    noise: i32,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let nearby = allowed & grid.nearby();
    let cells = if nearby.is_empty() { allowed } else { nearby };
    let open_fours = grid.mine(Threat::OpenFour);
    cells.into_iter().max_by_key(|&cell| {
        let bonus = if open_fours.contains(cell) { OPEN_FOUR_PROMISE } else { 0 };
        promise(cell) + bonus + rng.random_range(-noise..=noise)
    })
}
