//! The lines that one side can still complete, and the threats among them.

use super::geometry::Cells;
use crate::rules::bitboard::set_bits;

#[derive(Default)]
pub struct Prospects {
    /// The empty cells of each line that the other side has not entered.
    pub gaps: Vec<Cells>,
    /// Every cell of those lines, empty or not.
    pub alive: Cells,
    /// The cells that complete a line.
    pub wins: Cells,
    /// The cells that threaten to complete a line.
    pub threats: Cells,
    /// The gaps of two cells.
    pairs: Vec<Cells>,
}

impl Prospects {
    /// Works out the prospects of the side that holds `own`. It reuses its memory, since this runs
    /// for every position.
    pub fn update(&mut self, lines: &[Cells], own: Cells, other: Cells) {
        // Whether a line is open is unpredictable, so this keeps the open ones without branching.
        self.gaps.resize(lines.len(), 0);
        let mut open = 0;
        for &line in lines {
            self.gaps[open] = line;
            open += usize::from(line & other == 0);
        }
        self.gaps.truncate(open);
        self.pairs.clear();
        self.alive = 0;
        self.wins = 0;
        self.threats = 0;
        for gap in &mut self.gaps {
            self.alive |= *gap;
            *gap &= !own;
            match without_first(*gap) {
                0 => self.wins |= *gap,
                rest if without_first(rest) == 0 => {
                    self.threats |= *gap;
                    self.pairs.push(*gap);
                }
                _ => {}
            }
        }
    }

    /// Each cell that makes two threats at once, with the cells where the other side could prevent
    /// that beforehand.
    pub fn forks(&self) -> impl Iterator<Item = (usize, Cells)> {
        set_bits(self.threats).filter_map(|cell| {
            let through = self.pairs.iter().filter(|&pair| pair >> cell & 1 == 1);
            let involved = through.fold(0, |all, pair| all | pair);
            match involved.count_ones() {
                ..=2 => None,
                3 => Some((cell, involved)),
                _ => Some((cell, 1 << cell)),
            }
        })
    }
}

pub fn without_first(set: Cells) -> Cells {
    set & set.wrapping_sub(1)
}
