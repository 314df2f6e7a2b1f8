//! How much work pruning saves in one position.

use super::search::for_tenths;
use crate::engine::textbook::{Algorithm, GameTree, Style, search};
use crate::engine::{self, Budget};
use crate::rules::AnyPosition;

/// The node limit for a classic game. Its whole tree has 549,946 positions, and they are cheap.
const MAX_CLASSIC_NODES: u64 = 550_000;
/// The node limit for any other game, which is enough for two moves of gomoku.
const MAX_NODES: u64 = 60_000;

/// The number of positions that each search visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The depth of all three searches, or `None` if they go to the end of the game.
    pub depth: Option<u8>,
    pub minimax: u64,
    pub alpha_beta: u64,
    pub engine: u64,
}

/// Compares the searches at the greatest depth that minimax can finish. Returns `None` if the
/// budget runs out.
pub fn compare(position: &AnyPosition, budget: &mut Budget) -> Option<Comparison> {
    let is_classic = matches!(position, AnyPosition::Classic(_));
    let most_nodes = if is_classic { MAX_CLASSIC_NODES } else { MAX_NODES };
    let mut run = |algorithm, depth| {
        budget.part(100, most_nodes, |part| {
            let (mut tree, root) =
                GameTree::new(position, Style { depth, ..Style::default() }, part);
            search(&mut tree, &root, algorithm, 0).ok()
        })
    };
    let mut deepest = None;
    for plies in 1..=u8::MAX {
        let depth = (!is_classic).then_some(plies);
        let Some(found) = run(Algorithm::Minimax, depth) else { break };
        let growth = found.nodes / deepest.map_or(1, |(_, nodes)| nodes);
        deepest = Some((if found.estimated { depth } else { None }, found.nodes));
        if !found.estimated || found.nodes * growth > 2 * most_nodes {
            break;
        }
    }
    let (depth, minimax) = deepest?;
    let alpha_beta = run(Algorithm::AlphaBeta, depth)?.nodes;
    let engine = for_tenths(position, 1, budget, |part| match depth {
        Some(plies) => engine::of(position).nodes_to_depth(plies, part),
        None => engine::of(position).nodes_to_end(part),
    })?;
    Some(Comparison { depth, minimax, alpha_beta, engine })
}
