//! Proofs, without search, that a side which is to move can be kept from every line.

use super::geometry::Cells;
use super::prospects::without_first;
use crate::rules::bitboard::set_bits;

/// The potential of a complete line. Each empty cell halves it.
const COMPLETE: u32 = 32;
/// The merit of covering a gap, on the scale of the potential of the gaps that a pair narrows.
const COVER_MERIT: i32 = 8;

pub fn potential(gap: Cells) -> u32 {
    COMPLETE >> gap.count_ones()
}

/// Whether the Erdős–Selfridge bound proves a defence. By always taking the cell of greatest
/// potential, the defender keeps the total from growing past what it is after the attacker's next
/// move.
pub fn too_little_potential(gaps: &[Cells]) -> bool {
    let total: u32 = gaps.iter().map(|&gap| potential(gap)).sum();
    total < COMPLETE && total + by_cell(gaps).into_iter().fold(0, u32::max) < COMPLETE
}

fn by_cell(gaps: &[Cells]) -> [u32; 64] {
    let mut sums = [0; 64];
    for &gap in gaps {
        set_bits(gap).for_each(|cell| sums[cell] += potential(gap));
    }
    sums
}

/// Looks greedily for disjoint pairs of cells such that every gap holds a pair: the defender then
/// answers each cell of a pair with the other. Returns the paired cells.
pub fn pairing(gaps: &[Cells], uncovered: &mut Vec<Cells>) -> Option<Cells> {
    gaps.clone_into(uncovered);
    let mut paired = 0;
    while let Some(&tightest) = uncovered.iter().min_by_key(|gap| gap.count_ones()) {
        let mut best = None;
        let mut rest = tightest;
        while rest != 0 {
            let first = rest & rest.wrapping_neg();
            rest = without_first(rest);
            for pair in set_bits(rest).map(|second| first | 1 << second) {
                best = best.max(merit(pair, uncovered).map(|merit| (merit, pair)));
            }
        }
        let (_, pair) = best?;
        paired |= pair;
        uncovered.retain(|gap| gap & pair != pair);
        uncovered.iter_mut().for_each(|gap| *gap &= !pair);
    }
    Some(paired)
}

/// Scores a pair: up for the gaps that it covers, and down for those that it narrows. Returns
/// `None` if it leaves one without room for a pair.
fn merit(pair: Cells, gaps: &[Cells]) -> Option<i32> {
    let mut merit = 0;
    for &gap in gaps.iter().filter(|&gap| gap & pair != 0) {
        if gap & pair == pair {
            merit += COVER_MERIT;
        } else if without_first(gap & !pair) == 0 {
            return None;
        } else {
            merit -= potential(gap) as i32;
        }
    }
    Some(merit)
}
