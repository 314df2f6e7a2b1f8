//! A board as text. Brackets mark the last move and stars a winning line, so nothing depends on
//! colour.

use super::{Cell, Grid, NEST};
use crate::rules::{Mark, Move, Outcome};

/// A function that wraps a cell's text in something that takes no room, such as a colour.
type Paint<'a> = &'a dyn Fn(Cell, String) -> String;

/// The large X that fills a small board which X has won.
const BIG_X: [[char; 3]; 3] = [['\\', ' ', '/'], [' ', 'X', ' '], ['/', ' ', '\\']];
/// The large O that fills a small board which O has won.
const BIG_O: [[char; 3]; 3] = [['/', '-', '\\'], ['|', 'O', '|'], ['\\', '-', '/']];

impl Grid {
    pub fn plain(&self) -> String {
        self.painted(&|_, text| text)
    }

    pub fn painted(&self, paint: Paint<'_>) -> String {
        let lines = if self.labels.is_by_column {
            self.in_columns(paint)
        } else if self.fits_keypad() {
            self.boxed(paint)
        } else {
            self.compact(paint)
        };
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    fn boxed(&self, paint: Paint<'_>) -> Vec<String> {
        let rule = format!("  |{}", "-----|".repeat(self.size.cols.into()));
        let mut lines = vec![
            (0..self.size.cols).map(|col| format!("{:>6}", self.labels.col(col))).collect(),
            rule.clone(),
        ];
        for row in 0..self.size.rows {
            let text = |at, cell: Cell| {
                let notes = self.notes_at(at).reduce(|one, other| format!("{one} {other}"));
                // A mark that is about to vanish is still there, whatever is noted of its cell.
                let mark =
                    if notes.is_none() || cell.fading { marked(cell) } else { String::new() };
                format!("{:^5}", mark + notes.as_deref().unwrap_or_default())
            };
            let cells: String =
                self.part(row).map(|(at, cell)| paint(cell, text(at, cell)) + "|").collect();
            lines.extend([format!("{} |{cells}", self.labels.row(row)), rule.clone()]);
        }
        lines
    }

    /// Draws a frame that is open at the top, where discs are dropped in. With four characters a column, it fits a phone.
    fn in_columns(&self, paint: Paint<'_>) -> Vec<String> {
        let numbers: String =
            (0..self.size.cols).map(|col| format!("{:>4}", self.labels.col(col))).collect();
        let text = |at, cell: Cell| {
            // There is no room for the brackets around the coach's choice, which the message names.
            let notes = self.notes_at(at).collect::<String>().replace(['<', '>'], "");
            match cell.mark {
                _ if !notes.is_empty() => notes,
                Some(_) => marked(Cell { last: cell.last && !cell.winning, ..cell }),
                None => ".".into(),
            }
        };
        let row = |row: u8| {
            let cells = self
                .part(row)
                .map(|(at, cell)| paint(cell, format!("{:^3}", text(at, cell))) + "|");
            format!("{}|{}", self.labels.row(row), cells.collect::<String>())
        };
        let floor = format!(" |{}", "---|".repeat(self.size.cols.into()));
        (0..self.size.rows).map(row).chain([floor, numbers]).collect()
    }

    /// Draws a large board with two characters a cell, so that 15 columns fit a phone.
    fn compact(&self, paint: Paint<'_>) -> Vec<String> {
        let width = if self.is_nested() { NEST } else { self.size.cols };
        let groups: Vec<_> =
            (0..self.size.cols).step_by(width.into()).map(|col| col..col + width).collect();
        // A label of two digits is written downwards, with its units at place 0.
        let header = |place: usize| {
            let symbol = |col| self.labels.col(col).chars().nth_back(place).unwrap_or(' ');
            let group = |cols: &std::ops::Range<u8>| {
                cols.clone().map(|col| format!("{:>2}", symbol(col))).collect()
            };
            format!("  {}", groups.iter().map(group).collect::<Vec<String>>().join("  "))
        };
        let places = self.labels.col(self.size.cols - 1).len();
        let mut lines: Vec<String> = (0..places).rev().map(header).collect();
        for row in 0..self.size.rows {
            if self.is_nested() && row > 0 && row % NEST == 0 {
                lines.push(format!("  {}", ["-------"; NEST as usize].join("+")));
            }
            let runs = groups
                .iter()
                .map(|cols| self.run(cols.clone().map(|col| Move { row, col }), paint));
            lines.push(format!(
                "{:>2}{}",
                self.labels.row(row),
                runs.collect::<Vec<_>>().join("|")
            ));
        }
        lines
    }

    /// Draws cells side by side. The gaps between them hold the brackets and the stars.
    fn run(&self, cells: impl Iterator<Item = Move>, paint: Paint<'_>) -> String {
        let mut text = String::new();
        let mut before = None;
        for at in cells {
            let (symbol, cell) = self.symbol(at);
            text.push(gap(before, Some(cell)));
            text.push_str(&paint(cell, symbol));
            before = Some(cell);
        }
        text.push(gap(before, None));
        text
    }

    fn symbol(&self, at: Move) -> (String, Cell) {
        let cell = self.cell(at);
        let part = self.part_of(at);
        let Some(Outcome::Win(winner)) = self.outcome_of(part) else {
            let empty = match cell {
                Cell { forbidden: true, .. } => "#",
                Cell { open: true, .. } if self.is_nested() => "+",
                _ => ".",
            };
            let symbol = cell.mark.map_or(empty, Mark::name);
            let note = self.notes_at(at).next();
            return (note.unwrap_or_else(|| symbol.into()), cell);
        };
        let (row, col) = (usize::from(at.row % NEST), usize::from(at.col % NEST));
        let symbol = if winner == Mark::X { BIG_X } else { BIG_O }[row][col];
        let winning = (row, col) == (1, 1) && self.part(part).any(|(_, cell)| cell.winning);
        (symbol.into(), Cell { mark: Some(winner), winning, ..cell })
    }
}

fn marked(cell: Cell) -> String {
    let mark = cell.mark.map_or("", Mark::name);
    let mark = if cell.fading { format!("({mark})") } else { mark.into() };
    let mark = if cell.last { format!("[{mark}]") } else { mark };
    if cell.winning { format!("*{mark}*") } else { mark }
}

fn gap(before: Option<Cell>, after: Option<Cell>) -> char {
    match (before, after) {
        (_, Some(Cell { last: true, .. })) => '[',
        (Some(Cell { last: true, .. }), _) => ']',
        (Some(Cell { winning: true, .. }), _) | (_, Some(Cell { winning: true, .. })) => '*',
        _ => ' ',
    }
}
