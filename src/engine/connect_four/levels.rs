//! How each level chooses its column.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::book::Book;
use super::node::Node;
use super::proof::Proof;
use super::{PERCENT_FOR_PROOF, Solver, estimate};
use crate::engine::search::Handicap;
use crate::engine::{Budget, Level, Score, Variety};
use crate::rules::connect_four::{ACROSS, COLUMNS, column, starts_of_four};
use crate::rules::{ConnectFour, Position};

/// How much care goes into one move.
#[derive(Clone, Copy)]
enum Attention {
    /// The player takes a win, and sees no threat of the opponent's.
    OwnLines,
    /// The player also blocks a row or a column, but overlooks a diagonal.
    StraightLines,
    /// The player blocks any line, but does not look at the cell above their disc.
    Blocks,
    /// The player looks this many plies ahead.
    Ahead(u8),
    Perfect,
}

const fn handicap(level: Level) -> Handicap<Attention> {
    use Attention::{Ahead, Blocks, OwnLines, Perfect, StraightLines};
    Handicap(level.pick([
        &[(OwnLines, 80), (StraightLines, 20)],
        &[(OwnLines, 30), (StraightLines, 50), (Blocks, 20)],
        &[(OwnLines, 5), (StraightLines, 30), (Blocks, 45), (Ahead(2), 20)],
        &[(StraightLines, 5), (Blocks, 30), (Ahead(2), 65)],
        &[(Blocks, 4), (Ahead(2), 56), (Ahead(4), 40)],
        &[(Ahead(2), 10), (Ahead(4), 70), (Ahead(6), 20)],
        &[(Ahead(6), 60), (Ahead(8), 40)],
        &[(Ahead(8), 60), (Perfect, 40)],
        &[(Ahead(8), 20), (Perfect, 80)],
        &[(Perfect, 100)],
    ]))
}

/// The most noise that a level adds to a move's estimate.
const fn noise(level: Level) -> i32 {
    level.pick([400, 250, 180, 130, 100, 70, 45, 30, 20, 0])
}

pub fn choose(
    position: ConnectFour,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Option<u8> {
    let node = Node::new(position);
    let blocks = node.opposing_threats & position.playable();
    let (plies, seen) = match handicap(level).attention(rng)? {
        Attention::OwnLines => (1, 0),
        Attention::StraightLines => (1, blocks & !diagonal_only(position, blocks)),
        Attention::Blocks => (1, blocks),
        Attention::Ahead(plies) => (plies, blocks),
        Attention::Perfect => {
            let best = perfect_columns(position, budget)
                .or_else(|| Some(vec![estimate::best_column(position, budget)?]))?;
            return if variety == Variety::On { best.choose(rng) } else { best.first() }.copied();
        }
    };
    let is_wanted = |&index: &u8| seen == 0 || node.wins_at_once() || seen & column(index) != 0;
    let columns: Vec<(u8, i32)> = position
        .open_columns()
        .filter(is_wanted)
        .map(|it| (it, rng.random_range(0..=noise(level))))
        .collect();
    let best_at = |plies: u8, budget: &mut Budget| {
        let score = |&(index, noise): &(u8, i32)| -> Option<(Score, i32, u8)> {
            Some((estimate::of_move(position, index, plies, budget)?.shifted(noise), noise, index))
        };
        columns.iter().filter_map(score).max().map(|(_, _, index)| index)
    };
    let best = best_at(plies, budget);
    if budget.is_exhausted() {
        // The scores of an unfinished search mean nothing, and a shallow one needs no limit.
        return best_at(plies.min(4), &mut Budget::of_nodes(u64::MAX));
    }
    best
}

/// The best columns, by the book or the solver. It returns `None` if the budget runs out in an early position that
/// the book lacks.
fn perfect_columns(position: ConnectFour, budget: &mut Budget) -> Option<Vec<u8>> {
    if let Some(entry) = Book::BUILT_IN.get(position) {
        let mirrored = position.is_symmetric().then(|| COLUMNS - 1 - entry.column);
        return Some([entry.column].into_iter().chain(mirrored).collect());
    }
    let solver = &mut Solver::default();
    let proof = if position.marks().count() > Book::REPERTOIRE_PLIES {
        // The book has the hard positions, so this soon ends, and it is never cut short.
        Proof::of_value(solver, position, &mut Budget::of_nodes(u64::MAX))
    } else {
        budget.part(PERCENT_FOR_PROOF, u64::MAX, |part| Proof::of_value(solver, position, part))
    };
    Some(proof?.refined(solver, position, budget).columns)
}

/// Those of the opponent's `threats` that complete neither a row nor a column.
fn diagonal_only(position: ConnectFour, threats: u64) -> u64 {
    let is_diagonal = |&cell: &u64| {
        [1, ACROSS].iter().all(|&step| starts_of_four(position.opposing() | cell, step) == 0)
    };
    position.open_columns().map(|index| threats & column(index)).filter(is_diagonal).sum()
}
