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
const HASTE: i32 = 150;
/// The most noise that `easy` adds to a move's promise.
const EASY_HASTE: i32 = 900;
/// The promise added for making an open four. The weights do not know its worth, since the search
/// takes one without asking them.
const OPEN_FOUR_PROMISE: i32 = 1_000;
/// The most noise that a level below `expert` adds to a move's score.
const MISJUDGEMENT: Points = 60;
/// The most points that `expert` gives up for variety while there are few stones.
const OPENING_WHIM: Points = 30;
/// The most points that `expert` gives up for variety after the opening.
const LATER_WHIM: Points = 2;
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
    (level, variety): (Level, Variety),
    budget: &mut Budget,
    dice: &mut impl Rng,
) -> Option<Cell> {
    let &(attention, _) = habits(level).choose_weighted(dice, |&(_, share)| share).ok()?;
    let (win, block) = (grid.mine(Threat::Five).first(), grid.theirs(Threat::Five).first());
    let own_lines = |cell| grid.appeal(grid.mover(), cell).attack.into();
    let haste = if level == Level::Easy { EASY_HASTE } else { HASTE };
    match attention {
        Attention::OwnLines => win.or_else(|| at_sight(grid, allowed, own_lines, haste, dice)),
        Attention::Fives => {
            win.or(block).or_else(|| at_sight(grid, allowed, own_lines, haste, dice))
        }
        Attention::Glance => win
            .or(block)
            .or_else(|| at_sight(grid, prudent(grid, allowed), grid.promises(), haste, dice)),
        Attention::Search(most_nodes) => {
            let mut root = Root::new(grid, allowed)?;
            if let Some(cell) = root.forced() {
                return Some(cell);
            }
            let whim = match (level, variety) {
                (Level::Expert, Variety::Off) => 0,
                (Level::Expert, Variety::On) if stones < OPENING_STONES => OPENING_WHIM,
                (Level::Expert, Variety::On) => LATER_WHIM,
                _ => MISJUDGEMENT,
            };
            root.set_likings(|| dice.random_range(0..=whim));
            Some(budget.part(100, most_nodes, |budget| root.search(budget)).cell)
        }
    }
}

/// The allowed moves that answer an open three. If there is no such threat or no such move, all the
/// allowed moves are returned.
fn prudent(grid: &Grid, allowed: Cells) -> Cells {
    let threatened = grid.situation() == Situation::Threatened;
    let defences = threatened.then(|| grid.defences() & allowed);
    defences.filter(|cells| !cells.is_empty()).unwrap_or(allowed)
}

/// The move with the most promise, after random noise of up to `noise` either way.
fn at_sight(
    grid: &Grid,
    allowed: Cells,
    promise: impl Fn(Cell) -> i32,
    haste: i32,
    dice: &mut impl Rng,
) -> Option<Cell> {
    let nearby = allowed & grid.nearby();
    let cells = if nearby.is_empty() { allowed } else { nearby };
    let open_fours = grid.mine(Threat::OpenFour);
    cells.into_iter().max_by_key(|&cell| {
        let bonus = if open_fours.contains(cell) { OPEN_FOUR_PROMISE } else { 0 };
        promise(cell) + bonus + dice.random_range(-haste..=haste)
    })
}
