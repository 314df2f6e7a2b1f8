//! What a search walks through, and who may watch it.

use std::hash::Hash;

/// A score, which is always from Max's side.
pub type Points = i32;
pub const INFINITY: Points = Points::MAX;

pub trait Tree {
    type Node: Clone + Eq + Hash;
    type Branch: Copy;

    /// Reads a node as a leaf, or returns `None` if it has branches to search. A search calls this
    /// once for each visit.
    fn read(&mut self, node: &Self::Node) -> Result<Option<Leaf>, Halt>;

    /// The branches of a node, in the order in which they are to be tried.
    fn branches(&self, node: &Self::Node) -> Vec<Self::Branch>;

    fn follow(&self, node: &Self::Node, branch: Self::Branch) -> Self::Node;

    /// The side that chooses at the root.
    fn first_side(&self) -> Side {
        Side::Max
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Leaf {
    pub points: Points,
    pub source: Source,
}

/// Where the value of a node that is not searched comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The game or the tree ends here.
    End,
    /// Another search proved it.
    Proof,
    Estimate,
    Table,
}

/// Why a search could not finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    OutOfBudget,
    /// A leaf that has this name, and no value, had to be read.
    NoValue(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Max,
    Min,
}

impl Side {
    pub const fn other(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }

    /// The side that chooses this many levels below one at which this side does.
    pub const fn below(self, levels: usize) -> Self {
        if levels.is_multiple_of(2) { self } else { self.other() }
    }

    pub const fn worst(self) -> Points {
        match self {
            Self::Max => -INFINITY,
            Self::Min => INFINITY,
        }
    }

    pub fn prefers(self, one: Points, other: Points) -> Points {
        match self {
            Self::Max => one.max(other),
            Self::Min => one.min(other),
        }
    }
}

/// The alpha-beta window. Max is already sure of `alpha`, and Min of `beta`, so only values between
/// them matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub alpha: Points,
    pub beta: Points,
}

impl Window {
    pub const OPEN: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// The window once `side` has found a way to `value`.
    pub fn narrowed(self, side: Side, value: Points) -> Self {
        match side {
            Side::Max => Self { alpha: self.alpha.max(value), ..self },
            Side::Min => Self { beta: self.beta.min(value), ..self },
        }
    }
}

/// An observer that is told each step of a search.
pub trait Watcher<Branch> {
    fn down(&mut self, _branch: Branch, _window: Window) {}

    fn up(&mut self, _value: Points) {}

    fn leaf(&mut self, _source: Source) {}

    fn cut(&mut self, _window: Window, _pruned: &[Branch]) {}
}

/// Nobody watches the playing engine, so there these calls compile to nothing.
impl<Branch> Watcher<Branch> for () {}
