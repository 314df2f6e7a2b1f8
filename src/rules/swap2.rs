//! Swap2, the opening rule that makes gomoku fair.
//!
//! The opener places three stones: X, O, X. The other player takes a side, or places two more and
//! leaves that choice to the opener. O moves next in either case. Until the choice, the opener sits
//! in X's seat, and a choice of the other side swaps the seats.

use serde::{Deserialize, Serialize};

use super::Mark;

const FIRST_STONES: u8 = 3;
const ALL_STONES: u8 = 5;

/// How far the opening has come, beside what the stones on the board show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Swap2 {
    /// Nobody has made a choice yet.
    Open,
    /// The second player has chosen to place two more stones.
    Extended,
    /// A side was taken after so many stones, and the game goes on as usual.
    Settled { stones: u8, swapped: bool },
}

/// What the opening asks of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The player must place this many more stones, of each mark in turn.
    Place {
        left: u8,
    },
    Choose {
        may_extend: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Mark),
    TwoMore,
}

impl Choice {
    pub const ALL: [Self; 3] = [Self::Take(Mark::X), Self::Take(Mark::O), Self::TwoMore];

    /// The name that people type, and that buttons keep.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Take(Mark::X) => "x",
            Self::Take(Mark::O) => "o",
            Self::TwoMore => "more",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|choice| choice.name() == name)
    }
}

impl Swap2 {
    /// The seat that must act with `stones` on the board, and its task. It is `None` once the sides
    /// are settled.
    pub fn task(self, stones: usize) -> Option<(Mark, Task)> {
        let (placer, wanted) = self.placing()?;
        Some(match usize::from(wanted).saturating_sub(stones) {
            0 => (placer.other(), Task::Choose { may_extend: self == Self::Open }),
            left => (placer, Task::Place { left: left as u8 }),
        })
    }

    /// The opening after a choice, or `None` if that choice is not due.
    pub fn after(self, choice: Choice, stones: usize) -> Option<Self> {
        let (chooser, Task::Choose { may_extend }) = self.task(stones)? else { return None };
        match choice {
            Choice::TwoMore => may_extend.then_some(Self::Extended),
            Choice::Take(side) => {
                Some(Self::Settled { stones: stones as u8, swapped: side != chooser })
            }
        }
    }

    /// The number of stones on which a choice has been made, and which are there to stay.
    pub const fn fixed_stones(self) -> usize {
        match self {
            Self::Open => 0,
            Self::Extended => FIRST_STONES as usize,
            Self::Settled { stones, .. } => stones as usize,
        }
    }

    /// The seat that places, or has just placed, stones of the opening.
    pub fn placer(self) -> Option<Mark> {
        self.placing().map(|(placer, _)| placer)
    }

    /// The side that was taken, once one has been.
    pub fn taken(self) -> Option<Mark> {
        let Self::Settled { stones, swapped } = self else { return None };
        let chooser = if stones == FIRST_STONES { Mark::O } else { Mark::X };
        Some(if swapped { chooser.other() } else { chooser })
    }

    /// Whether the opener now plays O.
    pub const fn has_swapped(self) -> bool {
        matches!(self, Self::Settled { swapped: true, .. })
    }

    /// The seat that places stones, and the number that must be on the board when it has finished.
    const fn placing(self) -> Option<(Mark, u8)> {
        match self {
            Self::Open => Some((Mark::X, FIRST_STONES)),
            Self::Extended => Some((Mark::O, ALL_STONES)),
            Self::Settled { .. } => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_players_place_and_choose_in_the_order_of_the_rule() {
        assert_eq!(Swap2::Open.task(2), Some((Mark::X, Task::Place { left: 1 })));
        assert_eq!(Swap2::Open.task(3), Some((Mark::O, Task::Choose { may_extend: true })));
        assert_eq!(Swap2::Open.after(Choice::TwoMore, 3), Some(Swap2::Extended));
        assert_eq!(Swap2::Extended.task(3), Some((Mark::O, Task::Place { left: 2 })));
        assert_eq!(Swap2::Extended.task(5), Some((Mark::X, Task::Choose { may_extend: false })));
        assert_eq!(Swap2::Extended.after(Choice::TwoMore, 5), None);
        assert_eq!(Swap2::Open.after(Choice::Take(Mark::X), 2), None);
    }

    #[test]
    fn taking_the_other_seats_side_swaps() {
        for (opening, stones, side, swaps) in [
            (Swap2::Open, 3, Mark::X, true),
            (Swap2::Open, 3, Mark::O, false),
            (Swap2::Extended, 5, Mark::X, false),
            (Swap2::Extended, 5, Mark::O, true),
        ] {
            let settled = opening.after(Choice::Take(side), stones).unwrap();
            assert_eq!((settled.has_swapped(), settled.taken()), (swaps, Some(side)));
            assert_eq!((settled.task(stones), settled.fixed_stones()), (None, stones));
        }
    }
}
