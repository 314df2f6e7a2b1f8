//! The `|-----|` board.

use crate::rules::{Mark, Move, Position};

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub mark: Option<Mark>,
    pub last: bool,
    pub winning: bool,
}

impl Cell {
    /// Brackets mark the last move and stars a winning line, so neither depends on colour.
    fn text(self) -> String {
        let mark = self.mark.map_or("", Mark::name);
        let mark = if self.last { format!("[{mark}]") } else { mark.into() };
        let mark = if self.winning { format!("*{mark}*") } else { mark };
        format!("{mark:^5}")
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub(super) rows: Vec<Vec<Cell>>,
}

impl Grid {
    pub fn new(board: &impl Position, last: Option<Move>) -> Self {
        let (size, winning) = (board.size(), board.winning_cells());
        let cell = |at: Move| Cell {
            mark: board.mark_at(at),
            last: last == Some(at),
            winning: winning.contains(&at),
        };
        let row = |row: u8| (0..size.cols).map(|col| cell(Move { row, col })).collect();
        Self { rows: (0..size.rows).map(row).collect() }
    }

    pub fn plain(&self) -> String {
        self.painted(|_, text| text)
    }

    /// `paint` may wrap each cell's text in something that takes no room, such as a colour.
    pub fn painted(&self, paint: impl Fn(Cell, String) -> String) -> String {
        let cols = self.rows.first().map_or(0, Vec::len);
        let rule = format!("  |{}", "-----|".repeat(cols));
        let mut drawing: String = (0..cols).map(|col| format!("{col:>6}")).collect();
        for (label, cells) in self.rows.iter().enumerate() {
            let cells: Vec<String> = cells.iter().map(|&cell| paint(cell, cell.text())).collect();
            drawing += &format!("\n{rule}\n{label} |{}|", cells.join("|"));
        }
        format!("{drawing}\n{rule}")
    }
}
