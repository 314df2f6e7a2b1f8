//! Everything that is worked out once and shared by all searches.

use std::array;
use std::sync::{LazyLock, OnceLock};

use super::cells::{Cell, Cells};
use super::cross::Merits;
use super::pattern::Patterns;
use crate::rules::Shape;

const SHORTEST_K: u8 = *Shape::LENGTHS.start();
const LENGTHS: usize = (*Shape::LENGTHS.end() - SHORTEST_K + 1) as usize;

pub struct Tables {
    pub patterns: Patterns,
    pub merits: &'static Merits,
    /// The cells that are worth a look once a stone is on the indexed cell.
    pub near: [Cells; Cell::COUNT],
    /// The cells that could share a winning line with the indexed cell.
    pub in_line: [Cells; Cell::COUNT],
}

impl Tables {
    pub fn for_length(k: u8) -> &'static Self {
        static MERITS: LazyLock<Merits> = LazyLock::new(Merits::new);
        static TABLES: [OnceLock<Box<Tables>>; LENGTHS] = [const { OnceLock::new() }; LENGTHS];
        TABLES[usize::from(k - SHORTEST_K)].get_or_init(|| {
            let straight = |short, long| short == 0 || short == long;
            Box::new(Self {
                patterns: Patterns::new(k),
                merits: &MERITS,
                near: around(|short, long| long <= 2 || long == 3 && straight(short, long)),
                in_line: around(straight),
            })
        })
    }
}

/// Builds a table that lists, for each cell, those within reach whose [`Cell::gap`] to it is
/// `wanted`.
fn around(wanted: impl Fn(u8, u8) -> bool) -> [Cells; Cell::COUNT] {
    array::from_fn(|index| {
        let centre = Cell(index as u8);
        let is_wanted = |&cell: &Cell| {
            let (short, long) = centre.gap(cell);
            wanted(short, long)
        };
        centre.within_reach().filter(is_wanted).collect()
    })
}
