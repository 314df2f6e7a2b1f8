//! Sets of cells with one bit for each.

use std::iter;

/// The eight lines of a 3x3 board. One octal digit is one row.
pub const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The index of each bit that is set, the lowest first.
#[inline(always)]
pub fn set_bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set: u64 = set.into();
    iter::from_fn(move || {
        let index = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(index)
    })
}
