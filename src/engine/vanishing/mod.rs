//! Vanishing: perfect play from a table of every layout.

mod outlook;
mod table;
mod traps;

use rand::RngCore;
use rand::seq::IndexedRandom;

use self::outlook::Outlook;
use super::alpha_beta::{Horizon, best_moves};
use super::{Analysis, Budget, Engine, Level, Method, Score, Tables, Variety, mate};
use crate::rules::{Move, Position, Vanishing};

impl Engine for Vanishing {
    fn choose(
        &self,
        level: Level,
        variety: Variety,
        budget: &mut Budget,
        mut rng: &mut dyn RngCore,
    ) -> Option<Move> {
        let horizon = level.handicap().attention(&mut rng)?;
        if horizon != Horizon::END_OF_GAME {
            return best_moves(self, horizon).moves.choose(rng).copied();
        }
        let (outlook, mut moves) = best_of(&outlooks(self, budget));
        match (level, variety) {
            (Level::EXPERT, Variety::Off) => moves.truncate(1),
            (Level::EXPERT, _) if outlook == Outlook::DRAW => traps::keep_best(self, &mut moves),
            _ => {}
        }
        moves.choose(rng).copied()
    }

    fn analyze(&self, _: &mut Tables, budget: &mut Budget) -> Analysis {
        if let Some(finished) = Analysis::of_finished(self) {
            return finished;
        }
        let before = budget.nodes();
        let outlooks = outlooks(self, budget);
        let (Outlook { at_least, .. }, best) = best_of(&outlooks);
        let at_most =
            outlooks.iter().map(|(_, outlook)| outlook.at_most).fold(at_least, Score::max);
        Analysis {
            value: Some(at_least.value()).filter(|&value| value == at_most.value()),
            plies: if at_least == at_most { at_least.plies() } else { None },
            estimate: None,
            best,
            nodes: 1 + outlooks.len() as u64 + budget.nodes() - before,
        }
    }

    fn can_win(&self, moves: u8) -> bool {
        mate::attack(self, moves)
    }

    fn must_lose(&self, moves: u8) -> bool {
        mate::defence_fails(self, moves)
    }

    fn method(&self, level: Level) -> Method {
        if level == Level::EXPERT { Method::Retrograde } else { Method::DepthLimited }
    }

    fn has_solver(&self) -> bool {
        true
    }
}

fn outlooks(position: &Vanishing, budget: &mut Budget) -> Vec<(Move, Outlook)> {
    let with_outlook = |cell: Move| (cell, Outlook::of_move_to(&position.after(cell), budget));
    position.legal_moves().map(with_outlook).collect()
}

/// The best outlook, and the moves that have it.
fn best_of(outlooks: &[(Move, Outlook)]) -> (Outlook, Vec<Move>) {
    let best = outlooks.iter().map(|&(_, outlook)| outlook).max().unwrap_or(Outlook::DRAW);
    (
        best,
        outlooks.iter().filter(|&&(_, outlook)| outlook == best).map(|&(cell, _)| cell).collect(),
    )
}

#[cfg(test)]
mod tests;
