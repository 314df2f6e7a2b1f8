//! What people can ask of puzzles, by a command or by a button.

use super::{Intent, TypedCell};
use crate::model::puzzle::PuzzleKey;
use crate::model::{Action, Day};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleCommand {
    Today,
    /// Opens yesterday's puzzle, which the latest daily post may still show.
    Yesterday,
    /// Opens the unfinished practice puzzle of this variant, or else a new one.
    Practise(Variant),
    /// Opens a practice puzzle, and skips one that has just been shown here.
    Next(Option<Variant>),
    /// Shows the next move of the puzzle that was last shown here.
    Hint,
    /// Moves in the puzzle that was last shown here.
    Move(TypedCell),
    /// Gives that puzzle up, and shows its solution.
    GiveUp,
    /// Shows everybody the result of the latest daily puzzle.
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleButton {
    /// Opens the puzzle of a day, from a public message.
    Solve(Day),
    Share(Day),
    Next(Option<Variant>),
    Skip(PuzzleKey),
    /// A button under a puzzle's board, which showed `ply` moves of the line. To resign is to give up.
    Board {
        key: PuzzleKey,
        ply: u8,
        intent: Intent,
    },
}

impl PuzzleButton {
    /// The typed command that does the same, unless it needs no reminder.
    pub(super) fn typed(self) -> Option<String> {
        match self {
            Self::Share(_) => Some("puzzle share".into()),
            Self::Next(None) => Some("puzzle next".into()),
            Self::Next(Some(variant)) => Some(format!("puzzle {variant}")),
            Self::Board { intent: Intent::Act(Action::Resign), .. } => {
                Some("puzzle solution".into())
            }
            Self::Solve(_) | Self::Skip(_) | Self::Board { .. } => None,
        }
    }
}
