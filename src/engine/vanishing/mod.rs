//! Vanishing: perfect play from a table of every layout.

mod outlook;
mod table;
mod traps;

use rand::Rng;
use rand::seq::IndexedRandom;

use self::outlook::Outlook;
use super::alpha_beta::{Horizon, best_moves};
use super::search::Score;
use super::{Analysis, Budget, Level, Variety};
use crate::rules::{Move, Position, Vanishing};

pub fn analyze(position: &Vanishing, budget: &mut Budget) -> Analysis {
    if let Some(finished) = Analysis::of_finished(position) {
        return finished;
    }
    let before = budget.nodes();
    let outlooks = outlooks(position, budget);
    let (Outlook { at_least, .. }, best) = best_of(&outlooks);
    let at_most = outlooks.iter().map(|(_, outlook)| outlook.at_most).fold(at_least, Score::max);
    Analysis {
        value: Some(at_least.value()).filter(|&value| value == at_most.value()),
        plies: at_least.plies().filter(|_| at_least == at_most),
        estimate: None,
        best,
        nodes: 1 + outlooks.len() as u64 + budget.nodes() - before,
    }
}

/// The move that `level` plays, or `None` once the game is over.
pub fn choose(
    position: &Vanishing,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Option<Move> {
    let horizon = level.handicap().attention(rng)?;
    if horizon != Horizon::END_OF_GAME {
        return best_moves(position, horizon).moves.choose(rng).copied();
    }
    let (outlook, mut moves) = best_of(&outlooks(position, budget));
    match (level, variety) {
        (Level::EXPERT, Variety::Off) => moves.truncate(1),
        (Level::EXPERT, _) if outlook == Outlook::DRAW => traps::keep_best(position, &mut moves),
        _ => {}
    }
    moves.choose(rng).copied()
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
