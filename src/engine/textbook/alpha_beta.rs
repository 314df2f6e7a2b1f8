//! Alpha-beta pruning, as the textbooks give it.

use super::tree::Watcher;
use super::{Halt, Points, Side, Tree, Window};

/// The minimax value of `node` if that lies inside `window`, and otherwise a bound on it.
pub fn alpha_beta<T: Tree>(
    tree: &mut T,
    node: &T::Node,
    side: Side,
    mut window: Window,
    watcher: &mut impl Watcher<T::Branch>,
) -> Result<Points, Halt> {
    if let Some(leaf) = tree.read(node)? {
        watcher.leaf(leaf.source);
        return Ok(leaf.points);
    }
    let mut best = side.worst();
    let mut branches = tree.branches(node).into_iter();
    while let Some(branch) = branches.next() {
        watcher.down(branch, window);
        let value = alpha_beta(tree, &tree.follow(node, branch), side.other(), window, watcher)?;
        watcher.up(value);
        best = side.prefers(best, value);
        window = window.narrowed(side, best);
        if window.alpha >= window.beta {
            // The other side can do at least as well elsewhere, and will never come here.
            watcher.cut(window, branches.as_slice());
            break;
        }
    }
    Ok(best)
}
