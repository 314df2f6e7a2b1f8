//! A tree from a textbook or an exercise.

use std::fmt;

use super::record::Visit;
use super::tree::{Halt, Leaf, Points, Source, Tree};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    Tip(Tip),
    /// A node with branches, of which there is at least one.
    Fork(Vec<Typed>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tip {
    Number(Points),
    /// A leaf with a name and no value. Exercises name the leaves whose values do not matter.
    Name(String),
}

impl fmt::Display for Tip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl Typed {
    pub fn children(&self) -> &[Self] {
        match self {
            Self::Tip(_) => &[],
            Self::Fork(children) => children,
        }
    }

    /// Every leaf from left to right, and whether the search that `visit` records has read it.
    pub fn tips(&self, visit: Option<&Visit<usize>>) -> Vec<(&Tip, bool)> {
        match self {
            Self::Tip(tip) => vec![(tip, visit.is_some())],
            Self::Fork(children) => {
                let below = |index| Some(&visit?.children.get::<usize>(index)?.1);
                (0..).zip(children).flat_map(|(index, child)| child.tips(below(index))).collect()
            }
        }
    }

    fn at(&self, path: &[usize]) -> &Self {
        path.iter().fold(self, |node, &index| node.children().get(index).unwrap_or(node))
    }
}

impl Tree for &Typed {
    /// The way from the root, which is empty for the root itself.
    type Node = Vec<usize>;
    type Branch = usize;

    fn read(&mut self, path: &Vec<usize>) -> Result<Option<Leaf>, Halt> {
        match self.at(path) {
            &Typed::Tip(Tip::Number(points)) => Ok(Some(Leaf { points, source: Source::End })),
            Typed::Tip(Tip::Name(name)) => Err(Halt::NoValue(name.clone())),
            Typed::Fork(_) => Ok(None),
        }
    }

    fn branches(&self, path: &Vec<usize>) -> Vec<usize> {
        (0..self.at(path).children().len()).collect()
    }

    fn follow(&self, path: &Vec<usize>, index: usize) -> Vec<usize> {
        [path.as_slice(), &[index]].concat()
    }
}
