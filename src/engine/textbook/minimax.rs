//! Minimax, as the textbooks give it.

use super::tree::Watcher;
use super::{Halt, Points, Side, Tree, Window};

/// The value of `node`: that of the best branch for the side to move, having tried them all.
pub fn minimax<T: Tree>(
    tree: &mut T,
    node: &T::Node,
    side: Side,
    watcher: &mut impl Watcher<T::Branch>,
) -> Result<Points, Halt> {
    if let Some(leaf) = tree.read(node)? {
        watcher.leaf(leaf.source);
        return Ok(leaf.points);
    }
    let mut best = side.worst();
    for branch in tree.branches(node) {
        watcher.down(branch, Window::OPEN);
        let value = minimax(tree, &tree.follow(node, branch), side.other(), watcher)?;
        watcher.up(value);
        best = side.prefers(best, value);
    }
    Ok(best)
}
