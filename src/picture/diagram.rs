//! A search tree as it is shown.

use super::Grid;
use crate::engine::textbook::{Bound, Exercise, INFINITY, Points, Side, Tip, Typed, Visit};
use crate::rules::Mark;

#[derive(Debug)]
pub struct Diagram {
    pub(super) root: Node,
    /// The side that chooses at the root.
    pub(super) side: Side,
    /// The mark that Max plays, if the tree is a game's.
    pub(super) max: Option<Mark>,
}

#[derive(Debug)]
pub(super) struct Node {
    pub face: Face,
    /// The name of the move that leads here.
    pub cell: Option<String>,
    pub value: Option<Badge>,
    pub link: Link,
    pub children: Vec<Node>,
}

/// What is drawn for a node.
#[derive(Debug)]
pub(super) enum Face {
    Board(Grid),
    /// The node shows nothing but its value.
    Bare,
    /// A leaf of a typed tree.
    Tip(String),
    /// A pile that stands for this many branches which are not drawn.
    Stack(usize),
}

/// How a node hangs from its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Searched,
    Chosen,
    Cut,
    /// The node lies somewhere below a cut.
    Unreached,
}

#[derive(Debug)]
pub(super) struct Badge {
    pub text: String,
    pub is_estimate: bool,
    /// The side that the value favours: above zero for Max, and zero where that means nothing.
    pub lean: Points,
}

/// How to read the values of a search.
#[derive(Clone, Copy, Debug)]
pub enum Scale<'a> {
    /// The values of a typed tree.
    Typed(&'a Exercise),
    /// The values of a game. Those further from zero than `doubt` are wins and losses, and never
    /// estimates.
    Game { doubt: Points },
}

impl Scale<'_> {
    /// Writes alpha or beta, with a symbol for infinity.
    pub fn end(self, points: Points) -> String {
        match points {
            INFINITY => "+∞".into(),
            _ if points <= -INFINITY => "−∞".into(),
            _ => self.number(points),
        }
    }

    pub fn number(self, points: Points) -> String {
        let text = match self {
            Self::Typed(exercise) => Tip::Number(exercise.value(points)).to_string(),
            Self::Game { .. } if points > 0 => format!("+{points}"),
            Self::Game { .. } => points.to_string(),
        };
        text.replace('-', "−")
    }

    /// A visit's value, after `≤` or `≥` if it is a bound, and after `≈` if it is an estimate.
    pub fn label<Branch>(self, visit: &Visit<Branch>) -> String {
        let bound = match visit.bound() {
            Bound::Exact => "",
            Bound::AtMost => "≤",
            Bound::AtLeast => "≥",
        };
        let about = if self.is_estimate(visit) { "≈" } else { "" };
        format!("{bound}{about}{}", self.number(visit.value))
    }

    pub(super) fn badge<Branch>(self, visit: &Visit<Branch>) -> Badge {
        let lean = match (self, visit.bound()) {
            (Self::Typed(_), _) => 0,
            // "At most a win" promises nothing.
            (_, Bound::AtMost) => visit.value.min(0),
            (_, Bound::AtLeast) => visit.value.max(0),
            (_, Bound::Exact) => visit.value,
        };
        Badge { text: self.label(visit), is_estimate: self.is_estimate(visit), lean }
    }

    fn is_estimate<Branch>(self, visit: &Visit<Branch>) -> bool {
        visit.estimated && matches!(self, Self::Game { doubt } if visit.value.abs() <= doubt)
    }
}

impl Diagram {
    /// The whole tree of `exercise`, as the search in `visit` met it.
    pub fn of_typed(exercise: &Exercise, visit: &Visit<usize>) -> Self {
        let root = typed(&exercise.tree, Some(visit), Link::Chosen, Scale::Typed(exercise));
        Self { root, side: exercise.side, max: None }
    }
}

fn typed(tree: &Typed, visit: Option<&Visit<usize>>, link: Link, scale: Scale) -> Node {
    let child = |(index, child): (usize, &Typed)| {
        let below = visit.and_then(|visit| visit.children.get(index)).map(|(_, below)| below);
        let link = match (visit, below) {
            (None, _) => Link::Unreached,
            (Some(_), None) => Link::Cut,
            (Some(visit), _) if visit.decisive() == Some(index) => link,
            _ => Link::Searched,
        };
        typed(child, below, link, scale)
    };
    let (face, value) = match tree {
        Typed::Tip(tip) => (Face::Tip(tip.to_string().replace('-', "−")), None),
        Typed::Inner(_) => (Face::Bare, visit.map(|visit| scale.badge(visit))),
    };
    let children = tree.children().iter().enumerate().map(child).collect();
    Node { face, cell: None, value, link, children }
}
