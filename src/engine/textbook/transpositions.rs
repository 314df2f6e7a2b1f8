//! Alpha-beta that remembers, since different orders of the same moves lead to the same position.

use std::collections::HashMap;

use super::tree::Watcher;
use super::{Halt, INFINITY, Points, Side, Source, Tree, Window};

/// The limit on the table's size, which comes to about 30 MiB. Beyond that, positions are searched
/// again.
const MAX_ENTRIES: usize = 100_000;

/// An entry of the table. It keeps bounds, because a cut-off leaves only a bound.
#[derive(Clone, Copy)]
struct Entry {
    at_least: Points,
    at_most: Points,
}

pub struct Transpositions<'a, T: Tree, W> {
    tree: &'a mut T,
    watcher: &'a mut W,
    table: HashMap<T::Node, Entry>,
}

impl<'a, T: Tree, W: Watcher<T::Branch>> Transpositions<'a, T, W> {
    pub fn new(tree: &'a mut T, watcher: &'a mut W) -> Self {
        Self { tree, watcher, table: HashMap::new() }
    }

    /// The value of `root` with Max to move, and every branch that reaches it.
    pub fn best_branches(&mut self, root: &T::Node) -> Result<(Points, Vec<T::Branch>), Halt> {
        if let Some(points) = self.without_search(root, Window::OPEN)? {
            return Ok((points, Vec::new()));
        }
        let mut best = -INFINITY;
        let mut ties = Vec::new();
        for branch in self.tree.branches(root) {
            // With alpha one point under the best so far, a tie comes back exact, not as a bound.
            let window = Window::OPEN.narrowed(Side::Max, best - 1);
            let value = self.descend(root, branch, Side::Min, window)?;
            if value > best {
                best = value;
                ties = vec![branch];
            } else if value == best {
                ties.push(branch);
            }
        }
        Ok((best, ties))
    }

    pub fn value(&mut self, node: &T::Node, side: Side, asked: Window) -> Result<Points, Halt> {
        if let Some(points) = self.without_search(node, asked)? {
            return Ok(points);
        }
        let mut best = side.worst();
        let mut window = asked;
        let branches = self.tree.branches(node);
        for (index, &branch) in branches.iter().enumerate() {
            best = side.prefers(best, self.descend(node, branch, side.other(), window)?);
            window = window.narrowed(side, best);
            if window.alpha >= window.beta {
                self.watcher.cut(window, &branches[index + 1..]);
                break;
            }
        }
        if self.table.len() < MAX_ENTRIES {
            let at_least = if best > asked.alpha { best } else { -INFINITY };
            let at_most = if best < asked.beta { best } else { INFINITY };
            self.table.insert(node.clone(), Entry { at_least, at_most });
        }
        Ok(best)
    }

    fn descend(
        &mut self,
        node: &T::Node,
        branch: T::Branch,
        next: Side,
        window: Window,
    ) -> Result<Points, Halt> {
        self.watcher.down(branch, window);
        let value = self.value(&self.tree.follow(node, branch), next, window)?;
        self.watcher.up(value);
        Ok(value)
    }

    /// The value of a leaf, or of a node that is known well enough for this window.
    fn without_search(&mut self, node: &T::Node, window: Window) -> Result<Option<Points>, Halt> {
        let (points, source) = match (self.tree.read(node)?, self.table.get(node)) {
            (Some(leaf), _) => (leaf.points, leaf.source),
            (None, Some(entry)) if entry.at_most <= window.alpha => (entry.at_most, Source::Table),
            (None, Some(entry)) if entry.at_least >= window.beta.min(entry.at_most) => {
                (entry.at_least, Source::Table)
            }
            (None, _) => return Ok(None),
        };
        self.watcher.leaf(source);
        Ok(Some(points))
    }
}
