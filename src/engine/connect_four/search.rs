//! The search with a null window. Forced moves are played out at once, so every node that it visits has a choice.

use fearless_simd::Simd;

use super::CENTRE_FIRST;
use super::bounds::Bounds;
use super::node::{Node, above};
use super::table::Table;
use crate::engine::Budget;
use crate::rules::connect_four::{COLUMNS, column};

/// The priority of a child that needs no search, or has had it.
const DONE: i16 = i16::MIN;

pub struct Search<'a> {
    pub table: &'a mut Table,
    pub budget: &'a mut Budget,
}

/// The position after a move and any forced ones that follow it.
#[derive(Clone, Copy, Default)]
struct Child {
    node: Node,
    key: u64,
    /// Whether the side that made the move is to move again.
    is_same_side: bool,
    priority: i16,
}

impl Search<'_> {
    /// As [`Self::bound`], but for the opponent of the side to move in `node`, unless it `is_same_side`.
    #[inline(always)]
    pub fn bound_for<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        is_same_side: bool,
        alpha: i8,
    ) -> Option<i8> {
        if is_same_side {
            self.bound(simd, node, alpha)
        } else {
            Some(-self.bound(simd, node, -alpha - 1)?)
        }
    }

    /// A lower bound on the score of `node` that is above `alpha`, or else an upper bound that is not. The side to
    /// move must have a safe move and no win at once. It returns `None` if the budget runs out.
    fn bound<S: Simd>(&mut self, simd: S, node: &Node, alpha: i8) -> Option<i8> {
        // This lets the compiler use the processor's newer instructions, such as that for counting bits.
        simd.vectorize(
            #[inline(always)]
            || {
                let key = node.key();
                let known = self.table.get(key);
                if let Some(bound) = known.settling(alpha) {
                    return Some(bound);
                }
                let nodes_before = self.budget.nodes();
                self.budget.spend().then_some(())?;
                let found = self.best_of_children(simd, node, alpha)?;
                let bounds = if found > alpha {
                    Bounds { lower: found, ..known }
                } else {
                    Bounds { upper: found, ..known }
                };
                self.table.set(key, bounds, self.budget.nodes() - nodes_before);
                Some(found)
            },
        )
    }

    #[inline(always)]
    fn best_of_children<S: Simd>(&mut self, simd: S, node: &Node, alpha: i8) -> Option<i8> {
        let mut children = [Child::default(); COLUMNS as usize];
        let (mut count, mut best) = (0, i8::MIN);
        let threats = node.threats_by_column();
        for index in CENTRE_FIRST {
            let cell = node.safe_moves & column(index);
            if cell == 0 {
                continue;
            }
            let after = node.after_with(cell, threats[usize::from(index)]);
            let (quiet, is_opponents_turn) = after.after_forced_moves();
            let is_same_side = !is_opponents_turn;
            match quiet.bounds().seen_by(is_same_side).settling(alpha) {
                Some(bound) if bound > alpha => return Some(bound),
                Some(bound) => best = best.max(bound),
                None => {
                    let priority = priority(node, cell, index, &after);
                    children[count] =
                        Child { node: quiet, key: quiet.key(), is_same_side, priority };
                    count += 1;
                }
            }
        }
        let children = &mut children[..count];

        // All are looked up before any is searched, since one may end the search. The reads also overlap.
        let mut known = [Bounds::exactly(0); COLUMNS as usize];
        for (known, child) in known.iter_mut().zip(&*children) {
            *known = self.table.get(child.key).seen_by(child.is_same_side);
        }
        for (known, child) in known.iter().zip(&mut *children) {
            match known.settling(alpha) {
                Some(bound) if bound > alpha => return Some(bound),
                Some(bound) => (best, child.priority) = (best.max(bound), DONE),
                None => {}
            }
        }

        while best <= alpha
            && let Some(child) = children.iter_mut().rev().max_by_key(|it| it.priority)
            && std::mem::replace(&mut child.priority, DONE) != DONE
        {
            best = best.max(self.bound_for(simd, &child.node, child.is_same_side, alpha)?);
        }
        Some(best)
    }
}

/// How promising the move to `cell` is, which leads from `before` to `after`. To judge other weights, count nodes
/// with `cargo lab solver-speed`.
#[inline(always)]
fn priority(before: &Node, cell: u64, column: u8, after: &Node) -> i16 {
    let count = |cells: u64| cells.count_ones() as i16;
    // No game gets past a cell that both sides threaten.
    let threats = after.opposing_threats & !above(after.opposing_threats & after.own_threats);
    let stacked_threats = threats & threats >> 1;
    let spoiled_threats = before.own_threats & cell << 1;
    4 * count(threats) + 2 * count(threats & before.own_rows()) + 8 * count(stacked_threats)
        - 14 * count(spoiled_threats)
        - count(threats & after.position.playable())
        - count(after.safe_moves)
        - i16::from(column.abs_diff(COLUMNS / 2))
}
