//! The layout and drawing of a search tree. The sizes are for a phone that shows the picture at
//! about half scale.

use anyhow::Result;

use super::canvas::{Canvas, Point};
use super::diagram::{Badge, Face, Link, Node};
use super::palette::{BAD, BAND, CHOSEN, Colour, FAINT, GOOD, HIGHLIGHT, INK, MIST, PAPER, RULE};
use super::{Diagram, Grid, Picture, Png, lettering};
use crate::engine::textbook::Side;
use crate::i18n::Phrase;
use crate::rules::Mark;

const MIN_WIDTH: f32 = 640.0;
/// The width of the strip on the left that holds the names of the levels.
const GUTTER: f32 = 84.0;
/// The space above the root and below the leaves.
const MARGIN: f32 = 20.0;
const GAP: f32 = 12.0;
const BOARD: f32 = 120.0;
const STACK: f32 = 44.0;
const BADGE: f32 = 42.0;
const TEXT: f32 = 21.0;
/// The space between one level's values and the next level's nodes.
const DROP: f32 = 92.0;

impl Picture for Diagram {
    fn draw(&self) -> Result<Png> {
        let face = if matches!(self.root.face, Face::Board(_)) { BOARD + 2.0 } else { 0.0 };
        let needed = GUTTER + span(&self.root) + GAP;
        let levels = levels(&self.root);
        let width = needed.max(MIN_WIDTH);
        let level_height = face + BADGE + DROP;
        let height = levels as f32 * level_height - DROP + 2.0 * MARGIN;
        let stretch = (width - GUTTER - GAP) / span(&self.root);
        let canvas = Canvas::new(width, height, PAPER)?;
        let mut painter = Painter { canvas, face, level_height, stretch };
        for level in 0..levels {
            painter.band(level, width);
        }
        // Nobody chooses at the lowest level.
        for level in 0..levels - 1 {
            painter.chooser(level, self.side.below(level), self.max);
        }
        painter.subtree(&self.root, GUTTER, MARGIN);
        painter.canvas.png()
    }

    fn description(&self) -> Phrase {
        let shown =
            |node: &Node| Some(format!("{}: {}", node.cell.as_ref()?, node.value.as_ref()?.text));
        let moves: Vec<String> = self.root.children.iter().filter_map(shown).collect();
        Phrase::new("picture-tree").text("moves", moves.join("; "))
    }
}

fn levels(node: &Node) -> usize {
    1 + node.children.iter().map(levels).max().unwrap_or(0)
}

/// A move's label, with a gap wide enough that it is not read as one number.
fn name(cell: &str) -> String {
    cell.replace(' ', "  ")
}

fn text_width(text: &str) -> f32 {
    (lettering::width(text, TEXT) + 14.0).max(BADGE)
}

/// The width of a node with all that hangs from it.
fn span(node: &Node) -> f32 {
    let face = match &node.face {
        Face::Board(_) => BOARD,
        Face::Bare => node.cell.as_deref().map_or(BADGE, |cell| text_width(&name(cell))),
        Face::Tip(text) => text_width(text) - GAP / 2.0,
        Face::Stack(_) => STACK + GAP,
    };
    let badge = node.value.as_ref().map_or(0.0, |badge| text_width(&badge.text) + GAP);
    (face.max(badge) + GAP).max(node.children.iter().map(span).sum())
}

struct Painter {
    canvas: Canvas,
    /// The height of what stands above each value.
    face: f32,
    level_height: f32,
    /// The factor that spreads a narrow tree over the picture.
    stretch: f32,
}

impl Painter {
    fn top(&self, level: usize) -> f32 {
        MARGIN + level as f32 * self.level_height
    }

    fn band(&mut self, level: usize, width: f32) {
        self.canvas.fill((0.0, self.top(level) - 10.0), (width, self.face + BADGE + 20.0), BAND);
    }

    fn chooser(&mut self, level: usize, side: Side, max: Option<Mark>) {
        let is_max = side == Side::Max;
        let (x, y) = (GUTTER / 2.0, self.top(level) + (self.face + BADGE) / 2.0);
        let name = if is_max { "MAX" } else { "MIN" };
        match max {
            Some(max) => {
                self.canvas.text(name, (x, y - 18.0), 19.0, INK);
                self.canvas.mark(if is_max { max } else { max.other() }, (x, y + 14.0), 44.0);
            }
            None => self.canvas.text(name, (x, y), 19.0, INK),
        }
    }

    /// The x coordinate of a node's centre, if its subtree begins at `left`.
    fn centre(&self, node: &Node, left: f32) -> f32 {
        left + span(node) * self.stretch / 2.0
    }

    fn subtree(&mut self, node: &Node, left: f32, top: f32) {
        let x = self.centre(node, left);
        let foot = (x, top + self.face + BADGE - 4.0);
        let below = top + self.level_height;
        let mut edge = x - node.children.iter().map(span).sum::<f32>() * self.stretch / 2.0;
        let mut placed = Vec::new();
        for child in &node.children {
            placed.push((child, edge, (self.centre(child, edge), below)));
            edge += span(child) * self.stretch;
        }
        for &(child, _, head) in &placed {
            self.link(child, foot, head);
        }
        for &(child, left, head) in &placed {
            self.subtree(child, left, below);
            self.caption(child, foot, head);
        }
        self.node(node, (x, top));
    }

    fn link(&mut self, child: &Node, from: Point, head: Point) {
        // A move is named above its node, so its line ends there.
        let bend =
            (head.0, head.1 - if child.cell.is_some() || self.face > 0.0 { 40.0 } else { 0.0 });
        match child.link {
            Link::Chosen => self.canvas.line([from, bend, head], 11.0, CHOSEN),
            Link::Searched => self.canvas.line([from, bend, head], 3.0, FAINT),
            Link::Cut => {
                self.canvas.dashes(from, bend, 3.0, BAD);
                self.canvas.dashes(bend, head, 3.0, BAD);
            }
            Link::Unreached => self.canvas.dashes(from, head, 2.0, RULE),
        }
    }

    fn caption(&mut self, child: &Node, from: Point, (x, top): Point) {
        if let Some(cell) = &child.cell {
            let text = name(cell);
            let centre = (x, top - 28.0);
            let ground = if child.link == Link::Chosen { CHOSEN } else { PAPER };
            self.canvas.pill(centre, (text_width(&text) + 4.0, 32.0), ground);
            self.canvas.text(&text, centre, 19.0, INK);
        } else if child.link == Link::Cut {
            let along = if self.face > 0.0 { 0.0 } else { 0.12 };
            let centre = (x + (from.0 - x) * along, top - 30.0);
            self.canvas.pill(centre, (34.0, 34.0), PAPER);
            self.canvas.text("✂", centre, 36.0, BAD);
        }
    }

    fn node(&mut self, node: &Node, (x, top): Point) {
        let is_read = matches!(node.link, Link::Searched | Link::Chosen);
        let middle = (x, top + self.face + BADGE / 2.0);
        match &node.face {
            Face::Board(grid) => self.board(grid, (x, top)),
            Face::Bare if is_read => {}
            Face::Bare => self.canvas.pill(middle, (BADGE, BADGE), RULE),
            Face::Tip(text) => {
                let size = (text_width(text), BADGE);
                let ground = if node.link == Link::Chosen { HIGHLIGHT } else { PAPER };
                let (rim, ink) = if is_read { (INK, INK) } else { (RULE, FAINT) };
                self.card((x - size.0 / 2.0, top), size, ground, rim);
                self.canvas.text(text, middle, TEXT, ink);
            }
            &Face::Stack(count) => self.stack(count, (x, top), if is_read { FAINT } else { BAD }),
        }
        if let Some(badge) = &node.value {
            self.badge(badge, middle);
        }
    }

    fn card(&mut self, corner: Point, size: Point, ground: Colour, rim: Colour) {
        self.canvas.fill(corner, size, ground);
        self.canvas.frame(corner, size, 2.0, rim);
    }

    /// Draws a pile of cards, with their number.
    fn stack(&mut self, count: usize, (x, top): Point, colour: Colour) {
        for shift in [8.0, 4.0, 0.0].into_iter().skip(3_usize.saturating_sub(count)) {
            self.card((x - STACK / 2.0 + shift, top + shift), (STACK, STACK), PAPER, colour);
        }
        let height = if count < 100 { 19.0 } else { 13.0 };
        self.canvas.text(&count.to_string(), (x, top + STACK / 2.0), height, colour);
    }

    /// Draws a node's value. A proof is solid, and an estimate hollow.
    fn badge(&mut self, badge: &Badge, centre: Point) {
        let colour = match badge.lean {
            _ if badge.is_estimate => INK,
            1.. => GOOD,
            0 => INK,
            _ => BAD,
        };
        let width = text_width(&badge.text) + GAP;
        self.canvas.pill(centre, (width, BADGE - 2.0), colour);
        if badge.is_estimate {
            self.canvas.pill(centre, (width - 4.0, BADGE - 6.0), PAPER);
        }
        self.canvas.text(&badge.text, centre, TEXT, if badge.is_estimate { INK } else { PAPER });
    }

    fn board(&mut self, grid: &Grid, (x, top): Point) {
        let side = BOARD / f32::from(grid.size.rows.max(grid.size.cols));
        let size = (side * f32::from(grid.size.cols), side * f32::from(grid.size.rows));
        let left = x - size.0 / 2.0;
        for (at, cell) in grid.cells() {
            let (x, y) = (left + side * f32::from(at.col), top + side * f32::from(at.row));
            let ground = if cell.last || cell.winning { HIGHLIGHT } else { PAPER };
            self.canvas.fill((x, y), (side, side), ground);
            self.canvas.frame((x, y), (side, side), 1.0, RULE);
            if let Some(mark) = cell.mark {
                self.canvas.mark(mark, (x + side / 2.0, y + side / 2.0), side * 1.1);
            }
            if cell.fading {
                self.canvas.fill((x, y), (side, side), MIST);
            }
        }
        self.canvas.frame((left - 1.0, top - 1.0), (size.0 + 2.0, size.1 + 2.0), 2.0, INK);
    }
}
