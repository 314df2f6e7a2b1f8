//! Connect Four, on a plain array.

use super::{Cell, Game};

const ROWS: usize = 6;
const COLS: usize = 7;

#[derive(Clone, Default)]
pub struct ConnectFour {
    discs: [[Option<bool>; COLS]; ROWS],
    mover: bool,
}

impl Game for ConnectFour {
    fn moves(&self) -> Vec<Cell> {
        let landing =
            |col: usize| Some(((0..ROWS).rfind(|&row| self.discs[row][col].is_none())?, col));
        let mut moves: Vec<Cell> = (0..COLS).filter_map(landing).collect();
        moves.sort_unstable();
        moves
    }

    fn play(&mut self, (row, col): Cell) -> bool {
        let own = Some(self.mover);
        self.discs[row][col] = own;
        self.mover = !self.mover;
        let run = |down: isize, right: isize| {
            let disc = |n| {
                *self
                    .discs
                    .get(row.checked_add_signed(n * down)?)?
                    .get(col.checked_add_signed(n * right)?)?
            };
            (1..4).take_while(|&n| disc(n) == own).count()
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .iter()
            .any(|&(down, right)| run(down, right) + run(-down, -right) >= 3)
    }
}
