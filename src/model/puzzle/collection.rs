//! The puzzles that ship with the bot, which `cargo lab puzzles` makes.
//!
//! A puzzle's id is its line in the file. The store and old buttons keep ids, so a released line never
//! moves, and new ones go at the end.

use std::collections::HashSet;
use std::fmt;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::engine::puzzle::problem::{DAILIES, Puzzle};
use crate::model::Day;
use crate::rules::Variant;

pub(super) static FILE: &str = include_str!("puzzles.txt");
/// The variants that have puzzles.
pub const VARIANTS: [Variant; 7] = [
    Variant::CLASSIC,
    Variant::VANISHING,
    Variant::FIVE_BY_FIVE,
    Variant::CONNECT_FOUR,
    Variant::ULTIMATE,
    Variant::GOMOKU,
    Variant::RENJU,
];
/// A practice puzzle is one of this many that are nearest to the person's rating.
const NEAREST: usize = 100;

/// The number of a puzzle in the collection, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleId(pub u16);

/// A puzzle as people meet it: as that of a day, or for practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKey {
    Daily(Day),
    Practice(PuzzleId),
}

impl PuzzleKey {
    pub fn id(self) -> PuzzleId {
        match self {
            Self::Daily(day) => {
                let index = (day - Day::FIRST_MONDAY.0).0.rem_euclid(DAILIES as i32);
                PuzzleId(index as u16 + 1)
            }
            Self::Practice(id) => id,
        }
    }

    pub fn puzzle(self) -> Option<Puzzle> {
        Puzzle::decode(FILE.lines().nth(usize::from(self.id().0).checked_sub(1)?)?)
    }

    pub fn day(self) -> Option<Day> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }

    /// The kind and the number under which the store and the buttons keep this key.
    pub fn parts(self) -> (&'static str, i64) {
        match self {
            Self::Daily(Day(day)) => ("daily", day.into()),
            Self::Practice(PuzzleId(id)) => ("practice", id.into()),
        }
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, number) = text.split_once('-')?;
        Self::from_parts(kind, number.parse::<u16>().ok()?.into())
    }

    pub fn from_parts(kind: &str, number: i64) -> Option<Self> {
        match kind {
            "daily" => Some(Self::Daily(Day(number.try_into().ok()?))),
            "practice" => Some(Self::Practice(PuzzleId(number.try_into().ok()?))),
            _ => None,
        }
    }
}

impl fmt::Display for PuzzleKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = self.parts();
        write!(f, "{kind}-{number}")
    }
}

pub fn all() -> impl Iterator<Item = (PuzzleId, Puzzle)> {
    (1..).zip(FILE.lines()).filter_map(|(id, line)| Some((PuzzleId(id), Puzzle::decode(line)?)))
}

/// Picks a practice puzzle near `rating` that is not among `seen`. It is never one of the dailies,
/// since that would spoil a day to come.
pub fn pick_near(
    rating: i64,
    variant: Option<Variant>,
    seen: &HashSet<PuzzleId>,
    rng: &mut impl Rng,
) -> Option<PuzzleId> {
    let is_wanted = |(id, puzzle): &(PuzzleId, Puzzle)| {
        !seen.contains(id) && variant.is_none_or(|variant| variant == puzzle.variant)
    };
    let distance = |(id, puzzle): (PuzzleId, Puzzle)| (rating.abs_diff(puzzle.rating.into()), id);
    let mut found: Vec<_> = all().skip(DAILIES).filter(is_wanted).map(distance).collect();
    found.sort_by_key(|&(distance, _)| distance);
    // Where few are left, or one variant is asked for, so many would reach too far.
    found.truncate(NEAREST.min(found.len().div_ceil(10)));
    found.choose(rng).map(|&(_, id)| id)
}
