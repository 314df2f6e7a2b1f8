//! How each level chooses its move. Those below `expert` do not look far ahead, and the lowest often
//! see only the small board in hand.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Engine, Grid, Step};
use crate::engine::search::Handicap;
use crate::engine::{Budget, Level, Variety};
use crate::rules::{Move, Position, Ultimate};

/// The most noise that a level below `expert` adds to a move's score.
const SCORE_NOISE: i32 = 60;
/// The most points that `expert` gives up for variety while there are few marks.
const OPENING_NOISE: i32 = 30;
const OPENING_MARKS: u8 = 6;

/// How much care goes into one move.
#[derive(Clone, Copy)]
enum Attention {
    /// The player builds its own line in the small board, and overlooks the opponent's.
    OwnLines,
    /// The player also blocks in the small board, but overlooks where the move sends the opponent.
    SmallBoard,
    /// The player looks this many plies ahead.
    Search(u8),
}

const fn handicap(level: Level) -> Handicap<Attention> {
    use Attention::{OwnLines, Search, SmallBoard};
    Handicap(level.pick([
        &[(OwnLines, 100)],
        &[(SmallBoard, 100)],
        &[(SmallBoard, 62), (Search(1), 38)],
        &[(SmallBoard, 27), (Search(1), 73)],
        &[(Search(1), 100)],
        &[(Search(2), 100)],
        &[(Search(4), 100)],
        &[(Search(7), 100)],
        &[(Search(11), 100)],
        &[(Search(u8::MAX), 100)],
    ]))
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
    if (level, variety) != (Level::EXPERT, Variety::Off) {
        steps.shuffle(rng);
    }
    let grid = &Grid::new(position);
    let step = match handicap(level).attention(rng)? {
        Attention::OwnLines => steps.into_iter().max_by_key(|&it| appeal(grid, it, false))?,
        Attention::SmallBoard => steps.into_iter().max_by_key(|&it| appeal(grid, it, true))?,
        Attention::Search(horizon) => {
            let is_opening = grid.playable_cells() > 81 - OPENING_MARKS;
            let noise = match (level, variety) {
                (Level::EXPERT, Variety::On) if is_opening => OPENING_NOISE,
                (Level::EXPERT, _) => 0,
                _ => SCORE_NOISE,
            };
            let with_noise = |step: Step| (step, rng.random_range(0..=noise));
            let steps: Vec<_> = steps.into_iter().map(with_noise).collect();
            Engine::default().best_step(grid, &steps, horizon, budget)?.step
        }
    };
    Some(step.into())
}

/// A sort key for a player who sees only the move's own small board. It prefers to win the game,
/// then to win that board, then to block there if it `sees_threats`, and then to make two in a row.
fn appeal(grid: &Grid, step: Step, sees_threats: bool) -> [bool; 4] {
    let blocks = sees_threats && grid.blocks_board(step);
    [grid.wins_game(step), grid.wins_board(step), blocks, grid.threatens_board(step)]
}
