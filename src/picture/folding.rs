//! The folding of a game's search, which picks the few nodes that fit on a phone and stacks up the
//! rest.

use super::diagram::{Face, Link, Node};
use super::{Diagram, Grid, Scale};
use crate::engine::textbook::{Side, Visit};
use crate::rules::{AnyPosition, Move, Notation, Position};

/// The most ends that a tree may have and still be drawn whole.
const MAX_ENDS: usize = 6;
const MAX_LEVELS: usize = 5;

impl Diagram {
    /// The search of `position` that `visit` records, with the line that begins with `chosen`
    /// marked.
    pub fn of_game(
        position: &AnyPosition,
        visit: &Visit<Move>,
        chosen: Option<Move>,
        scale: Scale,
        notation: Notation,
    ) -> Self {
        let is_whole = ends(visit) <= MAX_ENDS && levels(visit) <= MAX_LEVELS;
        let folder = Folder { scale, notation, chosen, is_whole };
        let root = folder.node(position, None, visit, 0, Link::Chosen);
        Self { root, side: Side::Max, max: Some(position.to_move()) }
    }
}

fn ends(visit: &Visit<Move>) -> usize {
    let below: usize = visit.children.iter().map(|(_, child)| ends(child)).sum();
    (below + usize::from(visit.cut.is_some())).max(1)
}

fn levels(visit: &Visit<Move>) -> usize {
    visit.children.iter().map(|(_, child)| 1 + levels(child)).max().unwrap_or(0)
}

struct Folder<'a> {
    scale: Scale<'a>,
    notation: Notation,
    chosen: Option<Move>,
    is_whole: bool,
}

impl Folder<'_> {
    fn node(
        &self,
        position: &AnyPosition,
        cell: Option<Move>,
        visit: &Visit<Move>,
        level: usize,
        link: Link,
    ) -> Node {
        let chosen = visit.children.iter().position(|&(cell, _)| Some(cell) == self.chosen);
        let main = if level == 0 { chosen.or(visit.decisive()) } else { visit.decisive() };
        let room = match level {
            _ if self.is_whole => usize::MAX,
            0 => 3,
            1 => 1,
            _ => 0,
        };
        let mut children = Vec::new();
        for index in pick(visit, main, room) {
            let (cell, below) = &visit.children[index];
            let link = if Some(index) == main { link } else { Link::Searched };
            children.push(self.node(&position.after(*cell), Some(*cell), below, level + 1, link));
        }
        let stacks = [
            (visit.children.len() - children.len(), Link::Searched),
            (visit.pruned.len(), Link::Cut),
        ];
        for (count, link) in stacks.into_iter().filter(|&(count, _)| count > 0 && room > 0) {
            let face = Face::Stack(count);
            children.push(Node { face, cell: None, value: None, link, children: Vec::new() });
        }
        let face = if position.size().is_small() {
            Face::Board(Grid::new(position, cell, true, self.notation))
        } else {
            Face::Bare
        };
        let cell = cell.map(|cell| self.notation.on(position.variant()).cell(cell));
        Node { face, cell, value: Some(self.scale.badge(visit)), link, children }
    }
}

/// Picks up to `room` children: the main one, the best, and then those that show something new.
/// They are returned in the order tried.
fn pick(visit: &Visit<Move>, main: Option<usize>, room: usize) -> Vec<usize> {
    let kind = |index: usize| {
        let (_, child) = &visit.children[index];
        (child.value, child.cut.is_some())
    };
    let mut picked: Vec<usize> = Vec::new();
    while picked.len() < room {
        let rest = (0..visit.children.len()).filter(|index| !picked.contains(index));
        let Some(next) = rest.min_by_key(|&index| {
            let is_familiar = picked.iter().any(|&other| kind(other) == kind(index));
            (Some(index) != main, Some(index) != visit.decisive(), is_familiar, !kind(index).1)
        }) else {
            break;
        };
        picked.push(next);
    }
    picked.sort_unstable();
    picked
}
