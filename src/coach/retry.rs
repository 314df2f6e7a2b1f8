//! The verdict on another try at a move of a finished game.

use super::reason::reasons;
use super::review::{judge, review_move};
use super::search::BestMoves;
use super::{Grade, Reason, Reviewed};
use crate::engine::Budget;
use crate::rules::{AnyPosition, Move};

/// A move with its grade and what it does. It does not give the answer away.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub reviewed: Reviewed,
    pub reasons: Vec<Reason>,
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        !self.reviewed.is_mistake() && self.reviewed.grade != Grade::Unexamined
    }
}

/// Judges a legal move. It never contradicts the review of the move that was `played` there.
pub fn judge_try(
    position: &AnyPosition,
    cell: Move,
    played: Option<&Reviewed>,
    budget: &mut Budget,
) -> Verdict {
    let reviewed = match played {
        Some(played) if played.cell == cell => played.clone(),
        Some(played) if played.better.as_ref().is_some_and(|(better, _)| *better == cell) => {
            let before = BestMoves { evaluation: played.best, best: vec![cell] };
            judge(position, cell, played.best, &before)
        }
        _ => review_move(position, cell, budget),
    };
    Verdict { reviewed: Reviewed { better: None, ..reviewed }, reasons: reasons(position, cell) }
}
