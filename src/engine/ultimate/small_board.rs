//! What there is to know about each of the 19,683 ways to fill a small board.

use std::array;

use std::sync::LazyLock;

use super::claim::claim;
use super::set::{ALL, Set, completions, has_line};
use crate::rules::Mark;

const POWERS_OF_THREE: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
const FILLINGS: u16 = 19_683;

static FACTS: LazyLock<Vec<Facts>> = LazyLock::new(|| {
    let mut fillings: Vec<[Set; 2]> = Vec::with_capacity(FILLINGS.into());
    fillings.push([0, 0]);
    for place in 0..9 {
        let so_far = fillings.len();
        for (x, o) in [(1 << place, 0), (0, 1 << place)] {
            for index in 0..so_far {
                fillings.push([fillings[index][0] | x, fillings[index][1] | o]);
            }
        }
    }
    fillings.into_iter().map(Facts::of).collect()
});

/// The filling of a small board, with one base-3 digit a place: 0 if empty, 1 for X and 2 for O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SmallBoard(pub u16);

impl SmallBoard {
    pub fn with(self, mark: Mark, place: u8) -> Self {
        Self(self.0 + POWERS_OF_THREE[usize::from(place)] * (mark as u16 + 1))
    }

    /// The one filling that stands for every board that `mark` has won, so that more positions
    /// transpose.
    pub fn won_by(mark: Mark) -> Self {
        Self(FILLINGS / 2 * (mark as u16 + 1))
    }

    pub fn facts(self) -> &'static Facts {
        &FACTS[usize::from(self.0)]
    }
}

/// What is known of one filling. Each pair holds a value for X and one for O.
#[derive(Debug)]
pub struct Facts {
    /// The free places, of which there are none once the board is closed.
    pub playable: Set,
    pub playable_count: u8,
    /// The places that would win the board.
    pub captures: [Set; 2],
    /// Each side's claim on the board. It is 1 if the side has won the board, and 0 exactly if it
    /// no longer can.
    pub claims: [f32; 2],
}

impl Facts {
    fn of(held: [Set; 2]) -> Self {
        let won = held.map(has_line);
        if won.contains(&true) {
            return Self {
                playable: 0,
                playable_count: 0,
                captures: [0; 2],
                claims: won.map(f32::from),
            };
        }
        let playable = ALL & !(held[0] | held[1]);
        Self {
            playable,
            playable_count: playable.count_ones() as u8,
            captures: held.map(|places| completions(places) & playable),
            claims: array::from_fn(|side| claim(held[side], held[1 - side])),
        }
    }
}
