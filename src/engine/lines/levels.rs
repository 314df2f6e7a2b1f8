//! How each level chooses its move.

use rand::Rng;

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::root::{MAX_DEPTH, Root};
use super::threat::Threat;
use super::{Engine, Network};
use crate::engine::search::Handicap;
use crate::engine::{Budget, Level, Variety};

/// How much care goes into one move.
#[derive(Clone, Copy)]
enum Attention {
    /// The player builds its own lines, and sees nothing of the opponent's.
    OwnLines,
    /// The player builds its own lines, and also blocks a five.
    Fives,
    /// The player also answers an open three, and otherwise builds its own lines.
    Threes,
    /// The player follows the policy, and so sees what both sides are building. It does not look
    /// ahead.
    Glance,
    /// The player searches this many nodes.
    Search(u64),
}

/// The most noise that is added to a move's value when there is no search.
const POLICY_NOISE: i32 = 300;
/// What each pattern is worth to a player who sees only their own lines, on the policy's scale.
const OWN_LINE: [i32; 13] = [0, 0, 0, 30, 40, 150, 250, 200, 450, 550, 400, 1_500, 0];
/// The most noise that a level below `expert` adds to a move's score.
const SCORE_NOISE: i32 = 60;
/// The most points that `expert` gives up for variety while there are few stones.
const OPENING_NOISE: i32 = 30;
/// The most points that `expert` gives up for variety after the opening.
const LATER_NOISE: i32 = 2;
const OPENING_STONES: usize = 6;

const fn handicap(level: Level) -> Handicap<Attention> {
    use Attention::{Fives, Glance, OwnLines, Search, Threes};
    Handicap(level.pick([
        &[(OwnLines, 50), (Fives, 50)],
        &[(OwnLines, 10), (Fives, 35), (Threes, 55)],
        &[(Fives, 8), (Threes, 42), (Glance, 50)],
        &[(Threes, 10), (Glance, 90)],
        &[(Glance, 55), (Search(60), 45)],
        &[(Glance, 15), (Search(90), 85)],
        &[(Search(260), 100)],
        &[(Search(850), 100)],
        &[(Search(3_000), 100)],
        &[(Search(u64::MAX), 100)],
    ]))
}

/// The percentage of a level's moves that come from a search.
pub fn percent_searched(level: Level) -> u8 {
    let searches = handicap(level).0.iter().filter(|(it, _)| matches!(it, Attention::Search(_)));
    searches.map(|(_, share)| share).sum()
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
    let block = grid.legal(grid.theirs(Threat::Five)).first();
    let near = those_or_all(grid.nearby(), allowed);
    let seen = those_or_all(pressing_moves(grid), allowed);
    match handicap(level).attention(rng)? {
        Attention::OwnLines => win.or_else(|| noisy_best(own_lines(grid, near), rng)),
        Attention::Fives => win.or(block).or_else(|| noisy_best(own_lines(grid, near), rng)),
        Attention::Threes => win.or(block).or_else(|| noisy_best(own_lines(grid, seen), rng)),
        Attention::Glance => {
            win.or(block).or_else(|| noisy_best(policies(engine.network, grid, seen), rng))
        }
        Attention::Search(most_nodes) => {
            let mut root = Root::new(engine.network, grid, allowed)?;
            if let Some(cell) = root.forced() {
                return Some(cell);
            }
            let noise = match (level, variety) {
                (Level::EXPERT, Variety::Off) => 0,
                (Level::EXPERT, Variety::On) if stones < OPENING_STONES => OPENING_NOISE,
                (Level::EXPERT, Variety::On) => LATER_NOISE,
                _ => SCORE_NOISE,
            };
            root.set_noise(|| rng.random_range(0..=noise));
            let search = |part: &mut Budget| root.search(&mut engine.search(part), MAX_DEPTH);
            Some(budget.part(100, most_nodes, search).cell)
        }
    }
}

/// The moves that the threats on the board leave to choose from: the mover's open fours, or else
/// the defences to the opponent's, or else all near the stones.
fn pressing_moves(grid: &Grid) -> Cells {
    let open_fours = grid.mine(Threat::OpenFour);
    if open_fours.is_empty() { grid.likely_moves() } else { open_fours }
}

/// Each of `cells` with its value to the mover's own lines.
fn own_lines(grid: &Grid, cells: Cells) -> Vec<(Cell, i32)> {
    let evaluation = |cell| {
        let patterns = grid.cross(grid.mover(), cell).patterns();
        (cell, patterns.into_iter().map(|pattern| OWN_LINE[pattern as usize]).sum())
    };
    cells.into_iter().map(evaluation).collect()
}

/// Each of `cells` with its policy.
fn policies(network: &Network, grid: &Grid, cells: Cells) -> Vec<(Cell, i32)> {
    let accumulator = network.refresh(grid);
    let evaluation = network.evaluate(&accumulator, grid.mover());
    let mut moves = Vec::new();
    let list = |cell, policy| moves.push((cell, policy));
    network.policy(&accumulator, &evaluation, grid, cells, list);
    moves
}

/// The allowed moves among `those`, or all the allowed moves if there is none.
fn those_or_all(those: Cells, allowed: Cells) -> Cells {
    if (those & allowed).is_empty() { allowed } else { those & allowed }
}

/// The move that is worth most, after random noise either way.
fn noisy_best(moves: Vec<(Cell, i32)>, rng: &mut impl Rng) -> Option<Cell> {
    let mut noise = || rng.random_range(-POLICY_NOISE..=POLICY_NOISE);
    let noisy = moves.into_iter().map(|(cell, evaluation)| (cell, evaluation + noise()));
    noisy.max_by_key(|&(_, evaluation)| evaluation).map(|(cell, _)| cell)
}
