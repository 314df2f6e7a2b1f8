//! A side's claim on one small board, which acts like its chance of winning that board. The numbers
//! were fitted together with those of the evaluation.

use super::set::{ALL, LINES, Set, completions, has_line};

/// The basic claim, indexed by the side's threats in the board and then by its opponent's: none,
/// one, or more.
const CLAIMS: [[f32; 3]; 3] = [[0.324, 0.192, 0.107], [0.605, 0.425, 0.324], [0.660, 0.357, 0.122]];
/// The claim added for each open line that holds one mark: without a threat in the board, and with
/// one.
const CLAIM_PER_START: [f32; 2] = [0.081, 0.039];

/// The claim of the side that holds `own`, on a small board that nobody has won.
pub fn claim(own: Set, other: Set) -> f32 {
    if !has_line(ALL & !other) {
        return 0.0;
    }
    let threats = |own: Set, other: Set| (completions(own) & !other).count_ones().min(2) as usize;
    let starts = LINES.iter().filter(|&line| line & other == 0 && (line & own).is_power_of_two());
    let ours = threats(own, other);
    let theirs = threats(other, own);
    CLAIMS[ours][theirs] + CLAIM_PER_START[ours.min(1)] * starts.count() as f32
}
