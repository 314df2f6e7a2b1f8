//! A large board as a picture.

use anyhow::Result;

use super::canvas::{Canvas, Point};
use super::palette::{BAD, FAINT, HIGHLIGHT, INK, O_COLOUR, PAPER, RULE, SHADE, VEIL, X_COLOUR};
use super::{Grid, NEST, Note, Picture, Png, lettering, small_board};
use crate::i18n::Phrase;
use crate::rules::{Mark, Move, Outcome};

/// The length of the board's longer side, which is about twice what a phone shows.
const BOARD_PIXELS: f32 = 630.0;
const LARGEST_CELL: f32 = 72.0;
pub(super) const MARGIN: f32 = 42.0;
pub(super) const RIM: f32 = 10.0;
const LABEL_HEIGHT: f32 = 16.0;
/// The greatest share of a cell's side that the label of its column may take.
const LABEL_WIDTH: f32 = 0.75;
/// The share of a cell's side that its dot takes.
const DOT: f32 = 0.22;
/// The most of a cell's side that the number of a move may take, in height and in width.
const STEP_HEIGHT: f32 = 0.48;
const STEP_WIDTH: f32 = 0.7;

impl Picture for Grid {
    fn draw(&self) -> Result<Png> {
        paint(self, (0.0, 0.0))?.png()
    }

    /// Lists every mark, row by row, and any won boards.
    fn description(&self) -> Phrase {
        let list = |mark: Mark| {
            let rows = (0..self.size.rows).filter_map(|row| {
                let held = (0..self.size.cols)
                    .filter(|&col| self.cell(Move { row, col }).mark == Some(mark));
                let cols: Vec<String> = held.map(|col| self.labels.col(col)).collect();
                (!cols.is_empty()).then(|| format!("{}: {}", self.labels.row(row), cols.join(" ")))
            });
            let rows = rows.collect::<Vec<_>>().join("; ");
            Phrase::new(if rows.is_empty() { "picture-none" } else { "picture-marks" })
                .text("mark", mark)
                .text("cells", rows)
        };
        let size =
            Phrase::new("picture").number("rows", self.size.rows).number("cols", self.size.cols);
        let marks = size.phrase("x", list(Mark::X)).phrase("o", list(Mark::O));
        self.parts().fold(marks, |before, part| match self.outcome_of(part) {
            Some(Outcome::Win(winner)) => {
                Phrase::new("picture-won").phrase("before", before).text("mark", winner).phrase(
                    "board",
                    small_board(Move { row: part / NEST, col: part % NEST }, self.labels),
                )
            }
            _ => before,
        })
    }
}

/// Draws a board on a canvas that is at least `least_width` wide, and has `room_below` it.
pub(super) fn paint(grid: &Grid, (least_width, room_below): Point) -> Result<Canvas> {
    let side = cell_side(grid);
    let extent = (side * f32::from(grid.size.cols), side * f32::from(grid.size.rows));
    let width = least_width.max(MARGIN + extent.0 + RIM);
    let canvas = Canvas::new(width, MARGIN + extent.1 + RIM + room_below, PAPER)?;
    let mut painter = Painter { grid, canvas, side, extent };
    painter.ground();
    painter.rules_and_labels();
    painter.offered();
    painter.marks();
    painter.small_boards();
    painter.accents();
    painter.notes();
    Ok(painter.canvas)
}

fn cell_side(grid: &Grid) -> f32 {
    (BOARD_PIXELS / f32::from(grid.size.rows.max(grid.size.cols))).floor().min(LARGEST_CELL)
}

/// The height of the columns' labels. It is less on the largest boards, where numbers of two digits would run together.
fn column_label_height(grid: &Grid) -> f32 {
    let last = grid.labels.col(grid.size.cols - 1);
    LABEL_HEIGHT.min(LABEL_WIDTH * cell_side(grid) / lettering::width(&last, 1.0))
}

struct Painter<'a> {
    grid: &'a Grid,
    canvas: Canvas,
    /// The side of one cell, in pixels.
    side: f32,
    /// The board's width and height.
    extent: Point,
}

impl Painter<'_> {
    fn corner(&self, at: Move) -> Point {
        (MARGIN + self.side * f32::from(at.col), MARGIN + self.side * f32::from(at.row))
    }

    fn centre(&self, at: Move) -> Point {
        let (x, y) = self.corner(at);
        (x + self.side / 2.0, y + self.side / 2.0)
    }

    /// Paints the background. The parts in which the move may be made are white, and the others
    /// grey.
    fn ground(&mut self) {
        let grid = self.grid;
        let in_play = |part: u8| {
            grid.focus.map_or(!grid.is_nested() || grid.is_open(part), |focus| focus == part)
        };
        let lit: Vec<bool> = grid.parts().map(in_play).collect();
        for (at, cell) in grid.cells() {
            let shaded = lit.contains(&true) && !lit[usize::from(grid.part_of(at))];
            let colour =
                if cell.last || cell.winning { Some(HIGHLIGHT) } else { shaded.then_some(SHADE) };
            if let Some(colour) = colour {
                self.canvas.fill(self.corner(at), (self.side, self.side), colour);
            }
        }
    }

    fn rules_and_labels(&mut self) {
        let (width, height) = self.extent;
        let label_height = column_label_height(self.grid);
        // The labels that are on no button are faint, so that the others are quick to find.
        let offered = &self.grid.offered;
        let ink = |is_on_button: bool| if is_on_button || offered.is_empty() { INK } else { FAINT };
        for index in 0..self.grid.size.rows.max(self.grid.size.cols) {
            let offset = self.corner(Move { row: 0, col: index }).0;
            let middle = self.centre(Move { row: 0, col: index }).0;
            if index < self.grid.size.rows {
                self.canvas.fill((MARGIN, offset - 1.0), (width, 2.0), RULE);
                let label = self.grid.labels.row(index).to_string();
                let colour = ink(offered.iter().any(|at| at.row == index));
                self.canvas.text(&label, (MARGIN / 2.0, middle), LABEL_HEIGHT, colour);
            }
            if index < self.grid.size.cols {
                self.canvas.fill((offset - 1.0, MARGIN), (2.0, height), RULE);
                let label = self.grid.labels.col(index);
                let colour = ink(offered.iter().any(|at| at.col == index));
                self.canvas.text(&label, (middle, MARGIN / 2.0), label_height, colour);
            }
        }
        self.canvas.frame((MARGIN - 1.0, MARGIN - 1.0), (width + 2.0, height + 2.0), 2.0, INK);
    }

    /// Puts a dot in each cell that has a button. The button bears the labels of the cell's row and
    /// column, which would be too small to read on a phone if they were in the cell.
    fn offered(&mut self) {
        let size = self.side * DOT;
        for &at in &self.grid.offered {
            self.canvas.pill(self.centre(at), (size, size), FAINT);
        }
    }

    fn marks(&mut self) {
        for (at, cell) in self.grid.cells() {
            // The number of a move takes the place of its mark.
            if let (Some(mark), None) = (cell.mark, self.grid.notes_at(at).next()) {
                self.canvas.mark(mark, self.centre(at), self.side);
            }
            if cell.forbidden {
                // This is the road sign for no entry.
                self.canvas.pill(self.centre(at), (self.side * 0.5, self.side * 0.5), BAD);
                self.canvas.pill(self.centre(at), (self.side * 0.34, self.side * 0.1), PAPER);
            }
        }
    }

    /// Draws the coach's notes. A step is a square for X and a disc for O. A label that shares its
    /// cell moves to the corner.
    fn notes(&mut self) {
        let notes = &self.grid.notes;
        let side = self.side;
        for (at, note) in notes {
            let Note::Step(number, mark) = note else { continue };
            let (x, y) = self.centre(*at);
            let size = side * 0.76;
            match mark {
                Mark::X => {
                    self.canvas.fill((x - size / 2.0, y - size / 2.0), (size, size), X_COLOUR)
                }
                Mark::O => self.canvas.pill((x, y), (size * 1.1, size * 1.1), O_COLOUR),
            }
            let digits = number.to_string();
            let height = STEP_HEIGHT.min(STEP_WIDTH / lettering::width(&digits, 1.0));
            self.canvas.text(&digits, (x, y), side * height, PAPER);
        }
        for (at, note) in notes {
            let Note::Label(text) = note else { continue };
            let is_shared = notes.iter().filter(|(other, _)| other == at).count() > 1;
            let (shift, size) =
                if is_shared { (side * 0.4, side * 0.62) } else { (0.0, side * 0.9) };
            let (x, y) = self.centre(*at);
            let centre = (x + shift, y - shift);
            self.canvas.pill(centre, (size, size), INK);
            self.canvas.pill(centre, (size - 5.0, size - 5.0), HIGHLIGHT);
            self.canvas.text(text, centre, size * 0.52, INK);
        }
    }

    /// Draws a frame for each small board of ultimate, and one large mark over each that has been
    /// won.
    fn small_boards(&mut self) {
        if !self.grid.is_nested() {
            return;
        }
        let side = self.side * f32::from(NEST);
        for part in self.grid.parts() {
            let (x, y) = self.corner(Move { row: part / NEST * NEST, col: part % NEST * NEST });
            if let Some(Outcome::Win(winner)) = self.grid.outcome_of(part) {
                self.canvas.fill((x, y), (side, side), VEIL);
                self.canvas.mark(winner, (x + side / 2.0, y + side / 2.0), side * 1.15);
            }
            self.canvas.frame((x - 3.0, y - 3.0), (side + 6.0, side + 6.0), 6.0, INK);
        }
    }

    /// Draws a frame around the last move, and a stroke through the winning line.
    fn accents(&mut self) {
        let grid = self.grid;
        for (at, _) in grid.cells().filter(|(_, cell)| cell.last) {
            self.canvas.frame(self.corner(at), (self.side, self.side), 4.0, INK);
        }
        let middle = |index: u8| if grid.is_nested() { index / NEST * NEST + 1 } else { index };
        let winning = grid.cells().filter(|(_, cell)| cell.winning);
        let mut stops: Vec<Move> =
            winning.map(|(at, _)| Move { row: middle(at.row), col: middle(at.col) }).collect();
        stops.sort_unstable();
        stops.dedup();
        // Three evenly spaced stops in a row are part of one line, even where two lines cross.
        let step = if grid.is_nested() { i16::from(NEST) } else { 1 };
        for &at in &stops {
            for (rows, cols) in [(0, step), (step, 0), (step, step), (step, -step)] {
                let beside = |sign: i16| {
                    let wanted = (i16::from(at.row) + sign * rows, i16::from(at.col) + sign * cols);
                    stops.iter().find(|stop| (i16::from(stop.row), i16::from(stop.col)) == wanted)
                };
                if let (Some(&before), Some(&after)) = (beside(-1), beside(1)) {
                    self.canvas.line(
                        [self.centre(before), self.centre(after)],
                        3.0 + 3.0 * f32::from(step),
                        INK,
                    );
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Notation, Variant};

    #[test]
    fn the_numbers_of_the_columns_stand_apart_on_the_largest_board() {
        let grid = |name| {
            let position = Variant::named(name).unwrap().initial_position();
            Grid::new(&position, None, true, Notation::Numbers)
        };
        let largest = &grid("20x20");
        assert!(cell_side(largest) - lettering::width("18", column_label_height(largest)) > 6.0);
        assert_eq!(column_label_height(&grid("gomoku")), LABEL_HEIGHT);
    }
}
