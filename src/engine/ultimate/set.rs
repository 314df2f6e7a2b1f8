//! Sets of the nine places of a 3x3 board, and the lines among them.

use std::iter;

/// A set of places in a small board, or of boards in the large one, with one bit each in reading
/// order.
pub type Set = u16;

pub const ALL: Set = 0o777;
/// The eight lines of a 3x3 board. One octal digit is one row.
pub const LINES: [Set; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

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

pub fn members(mut set: Set) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let member = set.trailing_zeros() as u8;
        set &= set.checked_sub(1)?;
        Some(member)
    })
}

pub fn completions(set: Set) -> Set {
    COMPLETIONS[usize::from(set & ALL)]
}

pub fn has_line(set: Set) -> bool {
    completions(set) & set != 0
}
