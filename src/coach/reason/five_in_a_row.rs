//! What a move does in five in a row, under the names that its players use.

use std::cmp::Reverse;

use super::Reason;
use crate::engine::lines::grid::Grid;
use crate::engine::lines::pattern::Pattern;
use crate::rules::{KInARow, Mark, Move, Position};

/// What the move stops, and then what it builds.
pub fn reasons(position: &KInARow, cell: Move) -> Vec<Reason> {
    let [before, after] = [position, &position.after(cell)].map(Grid::new);
    let defence = defence(&before, &after, cell);
    // An open two is worth a sentence only where nothing more is at stake.
    let is_told = |attack: &Reason| *attack != Reason::OpenTwo || defence.is_none();
    let attack = attack(&before, &after, cell).filter(is_told);
    let found: Vec<Reason> = defence.into_iter().chain(attack).collect();
    if found.is_empty() { vec![Reason::Quiet] } else { found }
}

fn defence(before: &Grid, after: &Grid, cell: Move) -> Option<Reason> {
    let other = before.mover().other();
    let has_open_three = |grid: &Grid| !cells_making(grid, other, Pattern::OpenFour).is_empty();
    match best_two(before, other, cell) {
        [Pattern::Five, _] => Some(Reason::BlocksFour),
        _ if has_open_three(before) && !has_open_three(after) => Some(Reason::BlocksOpenThree),
        [Pattern::OpenFour, _] => Some(Reason::BlocksOpenThree),
        [_, second] if second >= Pattern::OpenThree => Some(Reason::StopsDoubleThreat),
        [Pattern::OpenThree | Pattern::WideThree, _] => Some(Reason::StopsOpenThree),
        _ => None,
    }
}

fn attack(before: &Grid, after: &Grid, cell: Move) -> Option<Reason> {
    let mover = before.mover();
    let [best, second] = best_two(before, mover, cell);
    let fives = cells_making(after, mover, Pattern::Five);
    Some(match (best, &fives[..]) {
        (Pattern::OpenFour, &[one, other]) if is_around_four(one, other) => Reason::OpenFour,
        (Pattern::Four | Pattern::OpenFour, [_, _, ..]) => Reason::Forks(fives),
        (Pattern::Four, &[five]) if !after.is_legal(five.into()) => Reason::ForcesForbidden(five),
        (Pattern::Four, &[five]) if second >= Pattern::OpenThree => Reason::FourThree(five),
        (Pattern::Four, &[five]) => Reason::Four(five),
        (Pattern::OpenThree | Pattern::WideThree, _) if second >= Pattern::OpenThree => {
            Reason::DoubleThree
        }
        (Pattern::OpenThree | Pattern::WideThree, _) => Reason::OpenThree,
        _ if [best, second].iter().any(|it| matches!(it, Pattern::OpenTwo | Pattern::WideTwo)) => {
            Reason::OpenTwo
        }
        _ => return None,
    })
}

/// Whether two cells of a line have exactly four between them.
fn is_around_four(one: Move, other: Move) -> bool {
    one.distance(other) == 5
}

/// The two strongest patterns that a stone of `side` would make on an empty cell.
fn best_two(grid: &Grid, side: Mark, cell: Move) -> [Pattern; 2] {
    let mut patterns = grid.real_patterns(side, cell.into());
    patterns.sort_unstable_by_key(|&pattern| Reverse(pattern));
    [patterns[0], patterns[1]]
}

fn cells_making(grid: &Grid, side: Mark, pattern: Pattern) -> Vec<Move> {
    let makes_it = |&cell: &_| grid.real_patterns(side, cell).contains(&pattern);
    grid.empty().into_iter().filter(makes_it).map(Move::from).collect()
}
