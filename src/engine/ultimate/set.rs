//! Sets of the nine places of a 3x3 board, and the lines among them.

pub use crate::rules::bitboard::LINES;
use crate::rules::bitboard::set_bits;

/// A set of places in a small board, or of boards in the large one, with one bit each in reading
/// order.
pub type Set = u16;

pub const ALL: Set = 0o777;

/// The members whose addition leaves each set with a line. A set that already has a line lists all
/// nine.
static COMPLETIONS: [Set; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < table.len() * LINES.len() {
        let set = index / LINES.len();
        let missing = LINES[index % LINES.len()] & !(set as Set);
        table[set] |= match missing.count_ones() {
            0 => ALL,
            1 => missing,
            _ => 0,
        };
        index += 1;
    }
    table
};

pub fn members(set: Set) -> impl Iterator<Item = u8> {
    set_bits(set).map(|member| member as u8)
}

pub fn completions(set: Set) -> Set {
    COMPLETIONS[usize::from(set & ALL)]
}

pub fn has_line(set: Set) -> bool {
    completions(set) & set != 0
}
