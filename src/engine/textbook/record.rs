//! The record of a search, from which traces and pictures are made.

use std::mem;

use super::tree::Watcher;
use super::{Points, Source, Window};
pub use crate::engine::search::Bound;

/// The most visits that a record keeps. Beyond this, it gives up its deepest level.
const MAX_VISITS: usize = 25_000;

/// One node as the search met it.
#[derive(Clone, Debug)]
pub struct Visit<Branch> {
    /// The window as it stood on arrival.
    pub window: Window,
    pub value: Points,
    /// The source of the value, or `None` if the node's branches were searched.
    pub source: Option<Source>,
    /// The visits to the branches, in the order tried. The list is empty below the levels that are
    /// kept.
    pub children: Vec<(Branch, Visit<Branch>)>,
    /// The window that closed, if that left branches unsearched.
    pub cut: Option<Window>,
    /// The branches that the cut-off left unsearched.
    pub pruned: Vec<Branch>,
    /// The number of visits here and below, whether or not they are kept.
    pub nodes: u64,
    /// Whether an estimate may have gone into the value.
    pub estimated: bool,
    /// Whether anything here or below went unsearched.
    abridged: bool,
}

impl<Branch> Visit<Branch> {
    fn new(window: Window) -> Self {
        Self {
            window,
            value: 0,
            source: None,
            children: Vec::new(),
            cut: None,
            pruned: Vec::new(),
            nodes: 1,
            estimated: false,
            abridged: false,
        }
    }

    pub fn bound(&self) -> Bound {
        match self.value {
            value if self.abridged && value <= self.window.alpha => Bound::AtMost,
            value if self.abridged && value >= self.window.beta => Bound::AtLeast,
            _ => Bound::Exact,
        }
    }

    /// The index of the child that gave this node its value.
    pub fn decisive(&self) -> Option<usize> {
        self.children.iter().position(|(_, child)| child.value == self.value)
    }

    /// Whether the search went on below this node, but the record does not.
    pub fn is_folded(&self) -> bool {
        self.children.is_empty() && self.nodes > 1
    }

    /// Forgets all that lies more than `levels` below, and counts the visits left below.
    fn fold(&mut self, levels: usize) -> usize {
        let Some(below) = levels.checked_sub(1) else {
            self.children = Vec::new();
            self.cut = None;
            self.pruned = Vec::new();
            return 0;
        };
        self.children.iter_mut().map(|(_, child)| 1 + child.fold(below)).sum()
    }
}

pub struct Recorder<Branch> {
    current: Visit<Branch>,
    /// The visits above the current one, from the root, each with the branch that it is trying.
    path: Vec<(Visit<Branch>, Branch)>,
    levels: usize,
    kept: usize,
    deepest: usize,
    has_estimated: bool,
}

impl<Branch> Recorder<Branch> {
    pub fn new(levels: usize) -> Self {
        let current = Visit::new(Window::OPEN);
        Self { current, path: Vec::new(), levels, kept: 0, deepest: 0, has_estimated: false }
    }

    pub fn finish(self, value: Points) -> Visit<Branch> {
        Visit { value, ..self.current }
    }

    fn give_up_a_level(&mut self) {
        self.levels = self.levels.min(self.deepest).saturating_sub(1);
        let open = self.path.iter_mut().map(|(visit, _)| visit).chain([&mut self.current]);
        let kept = open.enumerate().map(|(at, visit)| visit.fold(self.levels.saturating_sub(at)));
        self.kept = kept.sum();
    }
}

impl<Branch: Copy> Watcher<Branch> for Recorder<Branch> {
    fn down(&mut self, branch: Branch, window: Window) {
        self.path.push((mem::replace(&mut self.current, Visit::new(window)), branch));
        self.deepest = self.deepest.max(self.path.len());
    }

    fn up(&mut self, value: Points) {
        let Some((parent, branch)) = self.path.pop() else { return };
        let child = Visit { value, ..mem::replace(&mut self.current, parent) };
        self.current.nodes += child.nodes;
        self.current.estimated |= child.estimated;
        self.current.abridged |= child.abridged;
        if self.path.len() < self.levels {
            self.current.children.push((branch, child));
            self.kept += 1;
        }
        if self.kept > MAX_VISITS {
            self.give_up_a_level();
        }
    }

    fn leaf(&mut self, source: Source) {
        let recalled = source == Source::Table;
        self.has_estimated |= source == Source::Estimate;
        self.current.source = Some(source);
        self.current.estimated = source == Source::Estimate || recalled && self.has_estimated;
        self.current.abridged = recalled;
    }

    fn cut(&mut self, window: Window, pruned: &[Branch]) {
        self.current.abridged |= !pruned.is_empty();
        if self.path.len() < self.levels && !pruned.is_empty() {
            self.current.cut = Some(window);
            self.current.pruned = pruned.to_vec();
        }
    }
}
