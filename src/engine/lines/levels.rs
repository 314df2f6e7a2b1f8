//! How each level chooses its move.

use rand::Rng;

use super::Engine;
use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::network::Network;
use super::root::{MAX_DEPTH, Root};
use super::threat::Threat;
use crate::engine::search::Handicap;
use crate::engine::{Budget, Level, Variety};

/// How much care goes into one move.
#[derive(Clone, Copy)]
enum Attention {
    /// The player builds its own lines, and sees nothing of the opponent's.
    OwnLines,
    /// The player builds its own lines, and also blocks a five.
    Fives,
    /// The player also answers an open three and follows the policy, but does not look ahead.
    Glance,
    /// The player searches this many nodes.
    Search(u64),
}

/// The most noise that is added to a move's policy when there is no search.
const POLICY_NOISE: i32 = 300;
/// The most noise that `easy` adds to a move's policy.
const EASY_POLICY_NOISE: i32 = 1_100;
/// What each pattern is worth to a player who sees only their own lines, on the policy's scale.
const OWN_LINE: [i32; 12] = [0, 0, 30, 40, 150, 250, 200, 450, 550, 400, 1_500, 0];
/// The most noise that a level below `expert` adds to a move's score.
const SCORE_NOISE: i32 = 60;
/// The most points that `expert` gives up for variety while there are few stones.
const OPENING_NOISE: i32 = 30;
/// The most points that `expert` gives up for variety after the opening.
const LATER_NOISE: i32 = 2;
const OPENING_STONES: usize = 6;

const fn handicap(level: Level) -> Handicap<Attention> {
    Handicap(match level {
        Level::Easy => {
            &[(Attention::OwnLines, 55), (Attention::Fives, 30), (Attention::Glance, 15)]
        }
        Level::Medium => &[(Attention::Fives, 10), (Attention::Glance, 90)],
        Level::Hard => &[(Attention::Search(200), 100)],
        Level::Expert => &[(Attention::Search(u64::MAX), 100)],
    })
}

/// The position in which a level chooses its move.
pub struct Turn<'a> {
    pub grid: &'a Grid,
    pub allowed: Cells,
    pub stones: usize,
}

pub fn choose(
    engine: &mut Engine,
    Turn { grid, allowed, stones }: Turn,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let win = grid.mine(Threat::Five).first();
    let block = grid.theirs(Threat::Five).first();
    let noise = if level == Level::Easy { EASY_POLICY_NOISE } else { POLICY_NOISE };
    match handicap(level).attention(rng)? {
        Attention::OwnLines => win.or_else(|| noisy_best(own_lines(grid, allowed), noise, rng)),
        Attention::Fives => {
            win.or(block).or_else(|| noisy_best(own_lines(grid, allowed), noise, rng))
        }
        Attention::Glance => {
            win.or(block).or_else(|| noisy_best(glance(engine.network, grid, allowed), noise, rng))
        }
        Attention::Search(most_nodes) => {
            let mut root = Root::new(engine.network, grid, allowed)?;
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
            let search = |part: &mut Budget| root.search(&mut engine.search(part), MAX_DEPTH);
            Some(budget.part(100, most_nodes, search).cell)
        }
    }
}

/// The moves near the stones, each with its worth to the mover's own lines.
fn own_lines(grid: &Grid, allowed: Cells) -> Vec<(Cell, i32)> {
    let worth = |cell| {
        let patterns = grid.cross(grid.mover(), cell).patterns();
        (cell, patterns.into_iter().map(|pattern| OWN_LINE[pattern as usize]).sum())
    };
    those_or_all(grid.nearby(), allowed).into_iter().map(worth).collect()
}

/// The moves that a player sees at a glance, each with its policy. The policy never learns of an
/// open four, since the search makes one without asking it.
fn glance(network: &Network, grid: &Grid, allowed: Cells) -> Vec<(Cell, i32)> {
    let open_fours = grid.mine(Threat::OpenFour);
    let seen = if open_fours.is_empty() { grid.likely_moves() } else { open_fours };
    let accumulator = network.refresh(grid);
    let evaluation = network.evaluate(&accumulator, grid.mover());
    let mut moves = Vec::new();
    let list = |cell, policy| moves.push((cell, policy));
    network.policy(&accumulator, &evaluation, grid, those_or_all(seen, allowed), list);
    moves
}

/// The allowed moves among `those`, or all the allowed moves if there is none.
fn those_or_all(those: Cells, allowed: Cells) -> Cells {
    if (those & allowed).is_empty() { allowed } else { those & allowed }
}

/// The move that is worth most, after random noise of up to `noise` either way.
fn noisy_best(moves: Vec<(Cell, i32)>, noise: i32, rng: &mut impl Rng) -> Option<Cell> {
    let with_noise = |(cell, worth): (Cell, i32)| (cell, worth + rng.random_range(-noise..=noise));
    moves.into_iter().map(with_noise).max_by_key(|&(_, worth)| worth).map(|(cell, _)| cell)
}
