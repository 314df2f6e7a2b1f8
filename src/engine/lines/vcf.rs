//! Victory by continuous fours (VCF): every reply is forced, so it sees far at little cost.

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::tactics::Situation;
use super::threat::Threat;
use crate::engine::{Budget, Score};

/// The most fours in one chain. Longer chains are rare, and looking for them is costly.
const MAX_FOURS: u8 = 10;

/// Looks for a win by continuous fours for the mover, who must not be facing a four.
pub fn vcf(grid: &Grid, ply: u8, budget: &mut Budget) -> Option<Score> {
    try_fours(grid, grid.empty(), ply, MAX_FOURS, budget)
}

fn try_fours(
    grid: &Grid,
    among: Cells,
    ply: u8,
    fours_left: u8,
    budget: &mut Budget,
) -> Option<Score> {
    // A four that builds nothing else can still win, if its block is forbidden.
    let plain = if grid.maybe_forbidden_to_opponent().is_empty() {
        Cells::default()
    } else {
        grid.mine(Threat::Four)
    };
    let fours = (grid.mine(Threat::FourThree) | grid.mine(Threat::FourPlus) | plain) & among;
    if fours.is_empty() || fours_left == 0 {
        return None;
    }
    fours.into_iter().find_map(|four| follow_four(grid, four, ply, fours_left - 1, budget))
}

fn follow_four(
    grid: &Grid,
    four: Cell,
    ply: u8,
    fours_left: u8,
    budget: &mut Budget,
) -> Option<Score> {
    if !budget.spend() {
        return None;
    }
    let mut next = grid.clone();
    next.play(four);
    let block = next.theirs(Threat::Five).first()?;
    if !next.is_legal(block) {
        return (next.situation() == Situation::Lost).then(|| Score::win_at(ply + 3));
    }
    next.play(block);
    let ply = ply + 2;
    match next.situation() {
        Situation::Won(_, plies) => Some(Score::win_at(ply + plies)),
        Situation::Lost | Situation::Full => None,
        Situation::MustBlock(cell) if next.mine(Threat::OpenFour).contains(cell) => {
            Some(Score::win_at(ply + 3))
        }
        Situation::MustBlock(cell) => try_fours(&next, Cells::of(cell), ply, fours_left, budget),
        // A four that owes nothing to the last one could have been played before it.
        Situation::Threatened | Situation::Free => {
            try_fours(&next, grid.tables.in_line[four.index()], ply, fours_left, budget)
        }
    }
}
