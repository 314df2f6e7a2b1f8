//! The transposition table.

use super::cells::Cell;
use super::points::{Points, Range, is_loss, is_proven, is_win, seen_from};

const FEWEST_ENTRIES: usize = 1 << 8;
/// 4 MiB, and at most half as much again while the table grows to it.
const MOST_ENTRIES: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}

impl Bound {
    /// What `points` says, as the result of a search in `range`.
    pub const fn of(points: Points, range: Range) -> Self {
        if points >= range.beta {
            Self::AtLeast
        } else if points > range.alpha {
            Self::Exactly
        } else {
            Self::AtMost
        }
    }
}

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub struct Finding {
    pub points: Points,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Cell>,
}

impl Finding {
    /// Whether a search to `depth` could add nothing. A proof holds at any depth.
    pub fn settles(&self, range: Range, depth: i32) -> bool {
        let is_proof = is_win(self.points) && self.bound != Bound::AtMost
            || is_loss(self.points) && self.bound != Bound::AtLeast;
        let is_outside = self.reaches(range.beta) || self.stays_within(range.alpha);
        is_proof || range.is_narrow() && self.depth >= depth && is_outside
    }

    /// The better informed of an evaluation and this finding.
    pub fn improve(&self, guess: Points) -> Points {
        let corrects = self.reaches(guess) || self.stays_within(guess);
        if corrects && !is_proven(self.points) { self.points } else { guess }
    }

    fn reaches(&self, points: Points) -> bool {
        self.bound != Bound::AtMost && self.points >= points
    }

    fn stays_within(&self, points: Points) -> bool {
        self.bound != Bound::AtLeast && self.points <= points
    }
}

/// Holds the whole key, since proofs rest on it.
#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    points: i16,
    depth: i16,
    bound: Bound,
    best: Option<Cell>,
}

pub struct Memo(Vec<Option<Entry>>);

impl Memo {
    pub fn new() -> Self {
        Self(vec![None; FEWEST_ENTRIES])
    }

    /// Growing with the search keeps a short one from paying for a large table.
    pub fn make_room(&mut self, entries: u64) {
        let wanted = (entries.min(MOST_ENTRIES as u64) as usize).next_power_of_two();
        if wanted > self.0.len() {
            for entry in std::mem::replace(&mut self.0, vec![None; wanted]).into_iter().flatten() {
                let slot = self.slot(entry.key);
                self.0[slot] = Some(entry);
            }
        }
    }

    pub fn get(&self, key: u64, ply: u8) -> Option<Finding> {
        let Entry { points, depth, bound, best, .. } =
            self.0[self.slot(key)].filter(|entry| entry.key == key)?;
        let points = seen_from(points.into(), -Points::from(ply));
        Some(Finding { points, bound, depth: depth.into(), best })
    }

    pub fn put(&mut self, key: u64, ply: u8, Finding { points, bound, depth, best }: Finding) {
        let (slot, points) = (self.slot(key), seen_from(points, ply.into()) as i16);
        self.0[slot] = Some(Entry { key, points, depth: depth as i16, bound, best });
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

const _: () = assert!(size_of::<Option<Entry>>() * MOST_ENTRIES == 4 << 20);
