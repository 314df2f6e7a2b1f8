//! K in a row: the exact solver where it can finish, and the line engine for the rest.

use rand::Rng;

use super::{Analysis, Budget, Level, Value, Variety, lines, solver};
use crate::rules::{KInARow, Move, Position};

/// The solver's share of the budget in an analysis, which is large because an analysis is asked for
/// a proof.
const ANALYSIS_PERCENT_FOR_PROOF: u32 = 85;
/// The solver's share of the budget for a move, which needs time left over in case there is no
/// proof.
const MOVE_PERCENT_FOR_PROOF: u32 = 65;
/// The node limit for choosing among moves that are proven to draw. A short search is enough to
/// pick a testing one.
const NODES_AMONG_DRAWS: u64 = 20_000;

pub fn analyze(position: &KInARow, engine: &mut lines::Engine, budget: &mut Budget) -> Analysis {
    let proof =
        budget.part(ANALYSIS_PERCENT_FOR_PROOF, u64::MAX, |part| solver::solve(position, part));
    let analysis = proof.unwrap_or_else(|| engine.analyze(position, None, budget));
    Analysis { nodes: budget.nodes().max(1), ..analysis }
}

pub fn choose(
    position: &KInARow,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Option<Move> {
    let solve = |part: &mut Budget| solver::solve(position, part);
    let prove = || {
        let in_time = budget.part(MOVE_PERCENT_FOR_PROOF, u64::MAX, solve);
        // On a small board `expert` is perfect, however little time it has been given.
        in_time.or_else(|| {
            position.size().is_small().then(|| solve(&mut Budget::of_nodes(u64::MAX)))?
        })
    };
    match (level == Level::EXPERT).then(prove).flatten() {
        None => lines::Engine::for_shape(position.shape())
            .choose(position, None, level, variety, budget, rng),
        Some(Analysis { value: Some(Value::Draw), best, .. }) => {
            let safe = budget.part(50, u64::MAX, |part| solver::drawing_moves(position, part));
            let safe = if safe.is_empty() { best } else { safe };
            if variety == Variety::Off {
                return safe.first().copied();
            }
            budget.part(100, NODES_AMONG_DRAWS, |part| {
                lines::Engine::for_shape(position.shape()).choose(
                    position,
                    Some(&safe),
                    level,
                    variety,
                    part,
                    rng,
                )
            })
        }
        Some(decided) => decided.best.first().copied(),
    }
}
