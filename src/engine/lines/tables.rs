//! Everything that is worked out once and shared by all searches.

use std::array;
use std::sync::OnceLock;

use super::cells::{Cell, Cells};
use super::pattern::{Patterns, REACH};
use super::threat::Threats;
use crate::rules::{LineRule, Mark, Shape};

const SHORTEST_K: u8 = *Shape::LENGTHS.start();
/// The number of winning rules: each length, under each rule for overlines.
const RULES: usize = LineRule::ALL.len() * (*Shape::LENGTHS.end() - SHORTEST_K + 1) as usize;

pub struct Tables {
    pub patterns: Patterns,
    pub rule: LineRule,
    /// The threats of X and of O.
    pub threats: [&'static Threats; 2],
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
        let rule = shape.rule();
        TABLES[LineRule::ALL.len() * usize::from(k - SHORTEST_K) + rule as usize].get_or_init(
            || {
                let straight = |short, long| short == 0 || short == long;
                Box::new(Self {
                    patterns: Patterns::new(k, rule),
                    rule,
                    threats: Mark::BOTH.map(|side| Threats::shared(rule.restricts(side))),
                    reach: u32::from(k - 1) + u32::from(rule != LineRule::Freestyle),
                    near: around(|short, long| long <= 2 || long == 3 && straight(short, long)),
                    in_line: around(straight),
                })
            },
        )
    }
}

/// Builds a table that lists, for each cell, those within reach whose [`Cell::gap`] to it is
/// `wanted`.
fn around(wanted: impl Fn(u8, u8) -> bool) -> [Cells; Cell::COUNT] {
    array::from_fn(|index| {
        let centre = Cell(index as u16);
        let is_wanted = |&cell: &Cell| {
            let (short, long) = centre.gap(cell);
            wanted(short, long)
        };
        centre.within(REACH as u8).filter(is_wanted).collect()
    })
}
