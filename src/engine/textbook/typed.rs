//! A tree from a textbook or an exercise.

use std::fmt;

use super::{Halt, INFINITY, Leaf, Points, Side, Source, Tree, Visit};

/// A typed tree, ready to be searched.
///
/// A search only ever compares values, so it is given each leaf's rank among them as its points.
/// That makes any decimal exact.
#[derive(Debug)]
pub struct Exercise {
    pub tree: Typed,
    /// The side that chooses at the root.
    pub side: Side,
    /// The finite values of the leaves, in rising order.
    values: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Typed {
    Tip(Tip),
    /// A node with branches, of which there is at least one.
    Inner(Vec<Typed>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Tip {
    /// A number, which may be infinite but is never NaN.
    Number(f64),
    /// A leaf with a name and no value. Exercises name the leaves whose values do not matter.
    Name(String),
}

impl fmt::Display for Tip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(f64::INFINITY) => f.write_str("+∞"),
            Self::Number(f64::NEG_INFINITY) => f.write_str("-∞"),
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl Typed {
    pub fn children(&self) -> &[Self] {
        match self {
            Self::Tip(_) => &[],
            Self::Inner(children) => children,
        }
    }

    /// Every leaf from left to right, and whether the search that `visit` records has read it.
    pub fn tips(&self, visit: Option<&Visit<usize>>) -> Vec<(&Tip, bool)> {
        match self {
            Self::Tip(tip) => vec![(tip, visit.is_some())],
            Self::Inner(children) => {
                let below = |index| Some(&visit?.children.get::<usize>(index)?.1);
                (0..).zip(children).flat_map(|(index, child)| child.tips(below(index))).collect()
            }
        }
    }

    /// The node at the end of a way from this one.
    pub fn at(&self, path: &[usize]) -> &Self {
        path.iter().fold(self, |node, &index| node.children().get(index).unwrap_or(node))
    }
}

impl Exercise {
    pub fn new(tree: Typed, side: Side) -> Self {
        let finite = |(tip, _): (&Tip, bool)| match *tip {
            Tip::Number(value) => Some(value).filter(|value| value.is_finite()),
            Tip::Name(_) => None,
        };
        let mut values: Vec<f64> = tree.tips(None).into_iter().filter_map(finite).collect();
        values.sort_by(f64::total_cmp);
        Self { tree, side, values }
    }

    /// The value that a search of this tree means by `points`.
    pub fn value(&self, points: Points) -> f64 {
        let finite = usize::try_from(points).ok().and_then(|rank| self.values.get(rank));
        finite.copied().unwrap_or(f64::INFINITY.copysign(points.into()))
    }

    fn points(&self, value: f64) -> Points {
        match value {
            f64::INFINITY => INFINITY,
            f64::NEG_INFINITY => -INFINITY,
            _ => self.values.partition_point(|&other| other < value) as Points,
        }
    }
}

impl Tree for &Exercise {
    /// The way from the root, which is empty for the root itself.
    type Node = Vec<usize>;
    type Branch = usize;

    fn read(&mut self, path: &Vec<usize>) -> Result<Option<Leaf>, Halt> {
        match self.tree.at(path) {
            &Typed::Tip(Tip::Number(value)) => {
                Ok(Some(Leaf { points: self.points(value), source: Source::End }))
            }
            Typed::Tip(Tip::Name(name)) => Err(Halt::NoValue(name.clone())),
            Typed::Inner(_) => Ok(None),
        }
    }

    fn branches(&self, path: &Vec<usize>) -> Vec<usize> {
        (0..self.tree.at(path).children().len()).collect()
    }

    fn follow(&self, path: &Vec<usize>, index: usize) -> Vec<usize> {
        [path.as_slice(), &[index]].concat()
    }

    fn first_side(&self) -> Side {
        self.side
    }
}
