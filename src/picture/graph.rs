//! A board with a graph of the game's winning chances below it.

use anyhow::Result;

use super::board::{MARGIN, RIM, paint};
use super::canvas::{Canvas, Point};
use super::palette::{FAINT, HIGHLIGHT, INK, O_TINT, PAPER, X_TINT};
use super::{Grid, Picture, Png};
use crate::engine::Chance;
use crate::i18n::Phrase;
use crate::rules::Mark;

/// The width that a graph needs, even below a narrow board.
const MIN_WIDTH: f32 = 640.0;
const PLOT_HEIGHT: f32 = 170.0;
/// The space above the plot, and that below it, which holds the numbers of the moves.
const ABOVE: f32 = 22.0;
const BELOW: f32 = 54.0;
/// The space that the plot leaves on its right, for half of a label.
const RIGHT: f32 = RIM + 16.0;
const LABEL_HEIGHT: f32 = 16.0;
/// The least distance between the middles of two labels.
const LABEL_SPACING: f32 = 52.0;
const DOT: f32 = 28.0;

#[derive(Debug)]
pub struct Graph {
    pub board: Grid,
    /// The winning chance of X at the start, and after each move.
    pub chances: Vec<Option<Chance>>,
    /// The number of each move that was a mistake, with the side that made it.
    pub mistakes: Vec<(usize, Mark)>,
    /// The number of the move after which the board is shown, if that is to be marked.
    pub cursor: Option<usize>,
}

impl Picture for Graph {
    fn draw(&self) -> Result<Png> {
        let canvas = paint(&self.board, (MIN_WIDTH, ABOVE + PLOT_HEIGHT + BELOW))?;
        let (width, height) = canvas.size();
        let top = height - BELOW - PLOT_HEIGHT;
        let mut plot = Plot { graph: self, canvas, top, width: width - MARGIN - RIGHT };
        plot.curve();
        plot.axes();
        plot.mistakes();
        plot.canvas.png()
    }

    fn description(&self) -> Phrase {
        Phrase::new("picture-graph").phrase("board", self.board.description())
    }
}

struct Plot<'a> {
    graph: &'a Graph,
    canvas: Canvas,
    top: f32,
    width: f32,
}

impl Plot<'_> {
    fn moves(&self) -> usize {
        self.graph.chances.len().saturating_sub(1).max(1)
    }

    fn x(&self, number: usize) -> f32 {
        MARGIN + self.width * number as f32 / self.moves() as f32
    }

    fn point(&self, number: usize) -> Option<Point> {
        let chance = (*self.graph.chances.get(number)?)?;
        Some((self.x(number), self.top + PLOT_HEIGHT * f32::from(chance.other().percent()) / 100.0))
    }

    /// Draws the line of chances. The room below it is X's share, and the room above it O's.
    fn curve(&mut self) {
        let points: Vec<Point> = (0..=self.moves()).filter_map(|it| self.point(it)).collect();
        let (Some(&(left, _)), Some(&(right, _))) = (points.first(), points.last()) else { return };
        for (edge, tint) in [(self.top, O_TINT), (self.top + PLOT_HEIGHT, X_TINT)] {
            self.canvas.polygon(points.iter().copied().chain([(right, edge), (left, edge)]), tint);
        }
        let middle = self.top + PLOT_HEIGHT / 2.0;
        self.canvas.dashes((MARGIN, middle), (MARGIN + self.width, middle), 2.0, FAINT);
        self.canvas.line(points, 4.0, INK);
    }

    /// Draws each side's mark at the edge where it wins, the numbers of some moves, and the cursor.
    fn axes(&mut self) {
        let bottom = self.top + PLOT_HEIGHT;
        self.canvas.frame((MARGIN, self.top), (self.width, PLOT_HEIGHT), 1.0, FAINT);
        self.canvas.mark(Mark::X, (MARGIN / 2.0, self.top + 14.0), 40.0);
        self.canvas.mark(Mark::O, (MARGIN / 2.0, bottom - 14.0), 40.0);
        let baseline = bottom + BELOW / 2.0 + 5.0;
        let cursor = self.graph.cursor.map(|number| (number, self.x(number)));
        let has_room = |&every: &usize| self.x(every) - MARGIN >= LABEL_SPACING;
        let every = [1, 5, 10, 25].into_iter().find(has_room).unwrap_or(50);
        for number in (every..=self.moves()).step_by(every) {
            let x = self.x(number);
            if cursor.is_none_or(|(_, at)| (at - x).abs() >= LABEL_SPACING) {
                self.canvas.fill((x - 1.0, bottom), (2.0, 10.0), FAINT);
                self.canvas.text(&number.to_string(), (x, baseline), LABEL_HEIGHT, FAINT);
            }
        }
        if let Some((number, x)) = cursor {
            self.canvas.line([(x, self.top), (x, baseline)], 3.0, INK);
            self.canvas.pill((x, baseline), (LABEL_SPACING, 32.0), HIGHLIGHT);
            self.canvas.text(&number.to_string(), (x, baseline), LABEL_HEIGHT, INK);
        }
    }

    fn mistakes(&mut self) {
        for &(number, side) in &self.graph.mistakes {
            let Some(centre) = self.point(number) else { continue };
            self.canvas.pill(centre, (DOT, DOT), INK);
            self.canvas.pill(centre, (DOT - 4.0, DOT - 4.0), PAPER);
            self.canvas.mark(side, centre, DOT - 4.0);
        }
    }
}
