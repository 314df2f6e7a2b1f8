//! Proofs with no search, by the strategy that Allis calls follow-up: answer each move in the cell above it.
//!
//! That shares out the empty cells, where each column has an even number of them. Columns with an odd number are
//! paired, so that a move in one is answered in another. The side to move is granted the lowest cell of all of those.

use super::node::{EVEN_ROWS, Node, ODD_ROWS, above};
use crate::rules::connect_four::{ACROSS, column, has_four};

const DRAW: i8 = 0;
const SLOWEST_LOSS: i8 = -1;

/// The best score of the side to move, if the opponent can keep it from winning by following up.
#[inline(always)]
pub fn upper_bound(node: &Node) -> Option<i8> {
    if node.empty_count % 2 == 0 { with_x_to_move(node) } else { with_o_to_move(node) }
}

/// O gets the even rows.
#[inline(always)]
fn with_x_to_move(node: &Node) -> Option<i8> {
    let claimed = EVEN_ROWS & node.position.empty() & !node.position.playable();
    let bound = if has_four(node.position.opposing() | claimed) { SLOWEST_LOSS } else { DRAW };
    (!can_make_four(node, claimed)).then_some(bound)
}

/// An odd number of cells is empty, so X needs a column that is never filled: one with a threat on an odd row. X
/// gets the odd rows there, and the even ones elsewhere.
#[inline(always)]
fn with_o_to_move(node: &Node) -> Option<i8> {
    let unplayable = node.position.empty() & !node.position.playable();
    let odd_threats = node.opposing_threats & ODD_ROWS & unplayable;
    if odd_threats == 0 {
        return None;
    }
    let threatened = column((odd_threats.trailing_zeros() / ACROSS) as u8);
    let claimed = unplayable & (EVEN_ROWS ^ threatened);
    (!can_make_four(node, claimed)).then_some(SLOWEST_LOSS)
}

/// Whether the side to move could make four without the `claimed` cells. The game ends before any cell above a claimed threat.
#[inline(always)]
fn can_make_four(node: &Node, claimed: u64) -> bool {
    let within_reach = node.position.empty() & !claimed & !above(node.opposing_threats & claimed);
    has_four(node.position.own() | within_reach)
}
