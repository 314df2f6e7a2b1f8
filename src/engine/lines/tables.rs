//! Everything that is worked out once and shared by all searches.

use std::array;
use std::sync::OnceLock;

use super::cells::{Cell, Cells};
use super::pattern::{Patterns, REACH};
use super::threat::Threats;
use crate::rules::Shape;

const SHORTEST_K: u8 = *Shape::LENGTHS.start();
/// The number of winning rules: each length, with and without overlines.
const RULES: usize = 2 * (*Shape::LENGTHS.end() - SHORTEST_K + 1) as usize;

pub struct Tables {
    pub patterns: Patterns,
    pub threats: Threats,
    /// The greatest distance along a line at which a stone changes a pattern.
    pub reach: u32,
    /// The cells that are worth a look once a stone is on the indexed cell.
    pub near: [Cells; Cell::COUNT],
    /// The cells that could share a winning line with the indexed cell.
    pub in_line: [Cells; Cell::COUNT],
}

impl Tables {
    pub fn for_shape(shape: Shape) -> &'static Self {
        static TABLES: [OnceLock<Box<Tables>>; RULES] = [const { OnceLock::new() }; RULES];
        let k = shape.k();
        let is_exact = shape.is_exact();
        TABLES[2 * usize::from(k - SHORTEST_K) + usize::from(is_exact)].get_or_init(|| {
            let straight = |short, long| short == 0 || short == long;
            Box::new(Self {
                patterns: Patterns::new(k, is_exact),
                threats: Threats::new(),
                reach: u32::from(k - 1) + u32::from(is_exact),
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
        centre.within(REACH as u8).filter(is_wanted).collect()
    })
}
