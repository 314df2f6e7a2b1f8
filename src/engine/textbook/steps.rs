//! The record of a search in the order in which it happened, for stepping through it.

use super::{Points, Side, Visit, Window};

pub struct Step<'a, Branch> {
    /// The way from the root to the node at which this happens.
    pub path: Vec<Branch>,
    pub visit: &'a Visit<Branch>,
    pub event: Event,
    /// The node's window as it stands after this step. It means nothing in minimax.
    pub window: Window,
    /// The number of nodes visited so far.
    pub nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The search arrives at a node with branches.
    Enter,
    /// It arrives at a leaf, or at a node below which the record has nothing.
    Read,
    /// A branch has been searched and others remain. This is the best value so far.
    Compare(Points),
    /// The branches that remain are pruned.
    Cut,
    /// The node's value is passed up.
    Return,
}

/// The steps of a search at whose root `side` chooses.
pub fn steps<Branch: Copy>(root: &Visit<Branch>, side: Side) -> Vec<Step<'_, Branch>> {
    let mut steps = Vec::new();
    add(root, side, &[], &mut steps);
    steps
}

fn add<'a, Branch: Copy>(
    visit: &'a Visit<Branch>,
    side: Side,
    path: &[Branch],
    steps: &mut Vec<Step<'a, Branch>>,
) {
    let push = |steps: &mut Vec<Step<'a, Branch>>, event, window, visited| {
        let nodes = steps.last().map_or(0, |step| step.nodes) + visited;
        steps.push(Step { path: path.to_vec(), visit, event, window, nodes });
    };
    let (mut window, mut best) = (visit.window, side.worst());
    if visit.children.is_empty() {
        return push(steps, Event::Read, window, visit.nodes);
    }
    push(steps, Event::Enter, window, 1);
    for (number, (branch, child)) in (1..).zip(&visit.children) {
        add(child, side.other(), &[path, &[*branch]].concat(), steps);
        best = side.prefers(best, child.value);
        window = window.narrowed(side, best);
        if number < visit.children.len() || visit.cut.is_some() {
            push(steps, Event::Compare(best), window, 0);
        }
    }
    if visit.cut.is_some() {
        push(steps, Event::Cut, window, 0);
    }
    push(steps, Event::Return, window, 0);
}
