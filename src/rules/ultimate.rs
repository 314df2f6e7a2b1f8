//! The rules of ultimate tic-tac-toe.

use super::classic::{ALL_CELLS, bit, cells, completed_lines};
use super::{Illegal, Mark, Move, Outcome, Position, Size};

const SIDE: u8 = 3;
const SIZE: Size = Size { rows: SIDE * SIDE, cols: SIDE * SIDE };

/// Nine small boards, of which three in a row win. The place of a move within its board sends the
/// opponent to the board in that place, or anywhere if that one is won or full.
///
/// Cells have rows and columns 0-8, and boards 0-2.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ultimate {
    /// The set of places that X and O each hold in each board.
    held: [[[u16; SIDE as usize]; SIDE as usize]; 2],
    /// The set of boards that X and O have each won.
    won: [u16; 2],
    /// The set of boards that are won or full.
    closed: u16,
    sent_to: Option<Move>,
    played: u8,
}

fn board_of(cell: Move) -> Move {
    Move { row: cell.row / SIDE, col: cell.col / SIDE }
}

fn place_of(cell: Move) -> Move {
    Move { row: cell.row % SIDE, col: cell.col % SIDE }
}

impl Ultimate {
    /// The outcome of a small board, or `None` while it is open. A full board without a line is
    /// drawn.
    pub fn board_outcome(&self, board: Move) -> Option<Outcome> {
        let winner = Mark::BOTH.into_iter().find(|&mark| self.won[mark as usize] & bit(board) != 0);
        self.is_closed(board).then_some(winner.map_or(Outcome::Draw, Outcome::Win))
    }

    /// The board that the next move must go in. It is `None` on a free move and once the game is
    /// over.
    pub fn board_in_play(&self) -> Option<Move> {
        self.sent_to.filter(|&board| !self.is_closed(board) && self.outcome().is_none())
    }

    fn is_closed(&self, board: Move) -> bool {
        self.closed & bit(board) != 0
    }

    fn places(&self, mark: Mark, board: Move) -> u16 {
        self.held[mark as usize][usize::from(board.row)][usize::from(board.col)]
    }
}

impl Position for Ultimate {
    fn size(&self) -> Size {
        SIZE
    }

    fn mark_at(&self, cell: Move) -> Option<Mark> {
        let holds = |&mark: &Mark| self.places(mark, board_of(cell)) & bit(place_of(cell)) != 0;
        Mark::BOTH.into_iter().find(holds)
    }

    fn to_move(&self) -> Mark {
        if self.played.is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    fn outcome(&self) -> Option<Outcome> {
        let moved = self.to_move().other();
        if completed_lines(self.won[moved as usize]) != 0 {
            Some(Outcome::Win(moved))
        } else {
            (self.closed == ALL_CELLS).then_some(Outcome::Draw)
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let open = if self.outcome().is_some() { 0 } else { ALL_CELLS & !self.closed };
        let boards = self.board_in_play().map_or(open, bit);
        SIZE.cells()
            .filter(move |&cell| boards & bit(board_of(cell)) != 0 && self.mark_at(cell).is_none())
    }

    fn after(&self, legal: Move) -> Self {
        let mover = self.to_move();
        let board = board_of(legal);
        let place = place_of(legal);
        let mut next = Self { sent_to: Some(place), played: self.played + 1, ..self.clone() };
        let places = self.places(mover, board) | bit(place);
        next.held[mover as usize][usize::from(board.row)][usize::from(board.col)] = places;
        let wins_board = completed_lines(places) != 0;
        if wins_board {
            next.won[mover as usize] |= bit(board);
        }
        if wins_board || places | self.places(mover.other(), board) == ALL_CELLS {
            next.closed |= bit(board);
        }
        next
    }

    /// The small lines that won each board in a line of boards.
    fn winning_cells(&self) -> Vec<Move> {
        let moved = self.to_move().other();
        let small_lines = |board: Move| {
            cells(completed_lines(self.places(moved, board))).map(move |place| Move {
                row: board.row * SIDE + place.row,
                col: board.col * SIDE + place.col,
            })
        };
        let boards = cells(completed_lines(self.won[moved as usize]));
        let mut found: Vec<Move> = boards.flat_map(small_lines).collect();
        found.sort_unstable();
        found
    }

    fn why_illegal(&self, cell: Move) -> Illegal {
        match self.board_in_play() {
            Some(in_play) if in_play != board_of(cell) => Illegal::WrongBoard { in_play },
            _ if self.is_closed(board_of(cell)) => Illegal::ClosedBoard,
            _ => Illegal::Taken(cell),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Coordinates;
    use crate::rules::testing::play;

    fn perft(position: &Ultimate, depth: u32) -> usize {
        match depth {
            1 => position.legal_moves().count(),
            _ => position.legal_moves().map(|cell| perft(&position.after(cell), depth - 1)).sum(),
        }
    }

    /// Reads a cell from a digit for the board and one for the place, each 0-8 in reading order.
    fn cell_named(digits: &str) -> Move {
        let [board, place] = [0, 1].map(|i| digits.as_bytes()[i] - b'0');
        Move { row: board / 3 * 3 + place / 3, col: board % 3 * 3 + place % 3 }
    }

    #[test]
    fn move_counts_are_the_known_ones() {
        let counts: Vec<_> = (1..=5).map(|depth| perft(&Ultimate::default(), depth)).collect();
        assert_eq!(counts, [81, 720, 6336, 55_080, 473_256]);
    }

    #[test]
    fn agrees_with_games_from_another_program() {
        for game in include_str!("../../tests/data/ultimate-games.txt").lines().skip(1) {
            let fields: Vec<_> = game.split(" | ").collect();
            let mut position = Ultimate::default();
            for (digits, count) in fields[1].split(' ').zip(fields[2].split(' ')) {
                let legal: Vec<_> = position.legal_moves().collect();
                let accepted = SIZE.cells().filter_map(|cell| position.check(cell.into()).ok());
                assert_eq!(legal, accepted.collect::<Vec<_>>(), "{game}");
                assert_eq!(legal.len().to_string(), count, "{game}");
                assert_eq!(position.winning_cells(), []);
                position = position.after(position.check(cell_named(digits).into()).unwrap());
            }
            let outcome = match fields[0] {
                "1" => Outcome::Win(Mark::X),
                "-1" => Outcome::Win(Mark::O),
                _ => Outcome::Draw,
            };
            assert_eq!(position.outcome(), Some(outcome), "{game}");
            assert_eq!((position.legal_moves().count(), position.board_in_play()), (0, None));
            assert_eq!(
                position.check(Coordinates { row: 0, col: 0 }.into()),
                Err(Illegal::GameOver)
            );
            let line = position.winning_cells();
            assert_eq!(line.len() >= 9, outcome != Outcome::Draw, "{game}");
            for cell in line {
                assert_eq!(position.mark_at(cell).map(Outcome::Win), Some(outcome));
                assert_eq!(position.board_outcome(board_of(cell)), Some(outcome));
            }
        }
    }

    #[test]
    fn a_move_must_go_where_it_was_sent() {
        let position = play(Ultimate::default(), "35");
        let in_play = Move { row: 0, col: 2 };
        assert_eq!(position.board_in_play(), Some(in_play));
        let check = |row, col| position.check(Coordinates { row, col }.into());
        assert_eq!(check(4, 4), Err(Illegal::WrongBoard { in_play }));
        assert_eq!(check(9, 0), Err(Illegal::OffBoard));
        let centre = Move { row: 4, col: 4 };
        let again = play(Ultimate::default(), "44").check(centre.into());
        assert_eq!(again, Err(Illegal::Taken(centre)));
    }

    #[test]
    fn being_sent_to_a_won_board_gives_a_free_move_elsewhere() {
        let position = play(Ultimate::default(), "01 03 02 06 00");
        let corner = Move { row: 0, col: 0 };
        assert_eq!(position.board_outcome(corner), Some(Outcome::Win(Mark::X)));
        assert_eq!(position.board_outcome(Move { row: 0, col: 1 }), None);
        assert_eq!((position.board_in_play(), position.legal_moves().count()), (None, 70));
        assert_eq!(
            position.check(Coordinates { row: 1, col: 1 }.into()),
            Err(Illegal::ClosedBoard)
        );
    }
}
