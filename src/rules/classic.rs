//! The rules of the classic game.

use super::bitboard::{LINES, set_bits};
use super::{Mark, Move, Outcome, Position, Size};

/// Three in a row on 3x3. Each side is a set of cells, one bit a cell in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Classic {
    x: u16,
    o: u16,
}

const SIDE: u8 = 3;
pub(super) const ALL_CELLS: u16 = 0o777;

pub(super) fn bit(cell: Move) -> u16 {
    1 << (cell.row * SIDE + cell.col)
}

pub(super) fn cells(set: u16) -> impl Iterator<Item = Move> {
    set_bits(set).map(|index| Move { row: index as u8 / SIDE, col: index as u8 % SIDE })
}

pub(super) fn completed_lines(set: u16) -> u16 {
    LINES.iter().fold(0, |found, &line| if set & line == line { found | line } else { found })
}

impl Position for Classic {
    fn size(&self) -> Size {
        Size { rows: SIDE, cols: SIDE }
    }

    fn mark_at(&self, cell: Move) -> Option<Mark> {
        match (self.x & bit(cell), self.o & bit(cell)) {
            (0, 0) => None,
            (_, 0) => Some(Mark::X),
            _ => Some(Mark::O),
        }
    }

    fn to_move(&self) -> Mark {
        if (self.x | self.o).count_ones().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    fn outcome(&self) -> Option<Outcome> {
        // Lines come first: the move that fills the board can also win.
        if completed_lines(self.x) != 0 {
            Some(Outcome::Win(Mark::X))
        } else if completed_lines(self.o) != 0 {
            Some(Outcome::Win(Mark::O))
        } else {
            (self.x | self.o == ALL_CELLS).then_some(Outcome::Draw)
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        cells(if self.outcome().is_some() { 0 } else { ALL_CELLS & !(self.x | self.o) })
    }

    fn after(&self, legal: Move) -> Self {
        match self.to_move() {
            Mark::X => Self { x: self.x | bit(legal), ..*self },
            Mark::O => Self { o: self.o | bit(legal), ..*self },
        }
    }

    fn winning_cells(&self) -> Vec<Move> {
        cells(completed_lines(self.x) | completed_lines(self.o)).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{classic, every_classic_position};
    use crate::rules::{Coordinates, Illegal};

    fn perft(position: Classic, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ => position.legal_moves().map(|cell| perft(position.after(cell), depth - 1)).sum(),
        }
    }

    fn games_ending_in(position: Classic, wanted: Outcome) -> u64 {
        match position.outcome() {
            Some(outcome) => u64::from(outcome == wanted),
            None => {
                position.legal_moves().map(|c| games_ending_in(position.after(c), wanted)).sum()
            }
        }
    }

    #[test]
    fn move_counts_are_the_known_ones() {
        let counts: Vec<_> = (1..=9).map(|depth| perft(Classic::default(), depth)).collect();
        assert_eq!(counts, [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]);
    }

    #[test]
    fn position_and_game_counts_are_the_known_ones() {
        let positions = every_classic_position();
        assert_eq!(positions.len(), 5478);
        assert_eq!(positions.iter().filter(|p| p.outcome().is_some()).count(), 958);
        let games = [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw]
            .map(|outcome| games_ending_in(Classic::default(), outcome));
        assert_eq!(games, [131_184, 77_904, 46_080]);
    }

    #[test]
    fn a_win_on_the_last_cell_is_no_draw() {
        let position = classic("00 11 02 01 21 10 12 20 22");
        assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
        assert_eq!(position.winning_cells(), [0, 1, 2].map(|row| Move { row, col: 2 }));
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn check_accepts_exactly_the_legal_moves(
            tries in prop::collection::vec((-1..4i64, -1..4i64), 0..60),
            wild: (i64, i64),
        ) {
            let mut position = Classic::default();
            for (row, col) in tries.into_iter().chain([wild]) {
                let at = Coordinates { row, col };
                let legal = position.legal_moves().find(|&cell| Coordinates::from(cell) == at);
                prop_assert_eq!(position.check(at.into()).ok(), legal);
                if let Some(cell) = legal {
                    let mover = position.to_move();
                    let next = position.after(cell);
                    prop_assert_eq!(next.mark_at(cell), Some(mover));
                    prop_assert_eq!(next.to_move(), mover.other());
                    prop_assert_ne!(next.outcome(), Some(Outcome::Win(mover.other())));
                    let again = next.outcome().map_or(Illegal::Taken(cell), |_| Illegal::GameOver);
                    prop_assert_eq!(next.check(at.into()), Err(again));
                    position = next;
                }
            }
        }
    }
}
