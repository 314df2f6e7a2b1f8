//! The rules of K in a row on a rectangular board, of which gomoku is one case.

use std::iter;

use super::{Coordinates, Forbidden, Illegal, Mark, Move, Outcome, Position, Shape, Size, renju};

/// The four directions (across, down and the two diagonals), as steps in rows and columns.
pub const DIRECTIONS: [(i64, i64); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
const MAX_SIDE: usize = *Shape::SIDES.end() as usize;

/// A position of a game in which K in a row wins. The engines keep faster boards of their
/// own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct KInARow {
    shape: Shape,
    /// The stones of X and of O, with one bit per column in each row.
    stones: [[u32; MAX_SIDE]; 2],
    to_move: Mark,
    /// The move that completed a line.
    winning_move: Option<Move>,
    /// Whether no cell is left that the side to move may play on.
    is_full: bool,
}

/// Why stones cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misplaced {
    OffBoard(Coordinates),
    Twice(Coordinates),
    TwoWinners,
}

impl KInARow {
    pub fn new(shape: Shape) -> Self {
        let stones = [[0; MAX_SIDE]; 2];
        Self { shape, stones, to_move: Mark::X, winning_move: None, is_full: false }
    }

    /// Sets up stones that no game need lead to. If one side has a line, it has won, whoever was to move.
    pub fn set_up(
        shape: Shape,
        stones: impl IntoIterator<Item = (impl Into<Coordinates>, Mark)>,
        to_move: Mark,
    ) -> Result<Self, Misplaced> {
        let mut position = Self::new(shape);
        for (at, side) in stones.into_iter().map(|(at, side)| (at.into(), side)) {
            let cell = shape.size().cell(at).ok_or(Misplaced::OffBoard(at))?;
            if position.mark_at(cell).is_some() {
                return Err(Misplaced::Twice(at));
            }
            position = position.with_stone(cell, side);
        }
        let lines = Mark::BOTH.map(|side| {
            let mut own = position.marks().filter(|&(_, mark)| mark == side);
            own.find(|&(cell, _)| position.lines_through(cell).next().is_some())
        });
        match lines {
            [None, None] => Ok(position.with_turn(to_move)),
            [Some(_), Some(_)] => Err(Misplaced::TwoWinners),
            [Some((cell, winner)), None] | [None, Some((cell, winner))] => {
                Ok(Self { winning_move: Some(cell), ..position.with_turn(winner.other()) })
            }
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The same position with one more stone, as if it had always been there.
    pub(super) fn with_stone(&self, cell: Move, side: Mark) -> Self {
        let mut next = self.clone();
        next.stones[side.index()][usize::from(cell.row)] |= 1 << cell.col;
        next
    }

    fn with_turn(self, to_move: Mark) -> Self {
        let next = Self { to_move, ..self };
        let is_full = !next.size().cells().any(|cell| next.is_open(cell));
        Self { is_full, ..next }
    }

    /// Whether a cell is empty, and not forbidden to the side to move.
    fn is_open(&self, cell: Move) -> bool {
        self.mark_at(cell).is_none() && self.forbids(cell).is_none()
    }

    fn forbids(&self, cell: Move) -> Option<Forbidden> {
        let may_forbid = self.shape.rule().restricts(self.to_move) && self.mark_at(cell).is_none();
        may_forbid.then(|| renju::forbidden(self, cell))?
    }

    /// The cells beyond `from`, in one direction, that hold the same mark as it.
    fn run(&self, from: Move, direction: (i64, i64)) -> impl Iterator<Item = Move> {
        let step = move |&cell: &Move| self.size().step(cell, direction, 1);
        iter::successors(step(&from), step)
            .take_while(move |&cell| self.mark_at(cell) == self.mark_at(from))
    }

    /// The other cells of each complete line through the stone on `cell`.
    fn lines_through(&self, cell: Move) -> impl Iterator<Item = Move> {
        let line = move |(rows, cols): (i64, i64)| {
            self.run(cell, (rows, cols)).chain(self.run(cell, (-rows, -cols)))
        };
        let complete = move |&direction: &(i64, i64)| {
            let length = line(direction).count() + 1;
            self.mark_at(cell).is_some_and(|side| self.shape.wins_with(length, side))
        };
        DIRECTIONS.into_iter().filter(complete).flat_map(line)
    }
}

impl Position for KInARow {
    fn size(&self) -> Size {
        self.shape.size()
    }

    fn mark_at(&self, cell: Move) -> Option<Mark> {
        let holds =
            |mark: &Mark| self.stones[*mark as usize][usize::from(cell.row)] >> cell.col & 1 == 1;
        Mark::BOTH.into_iter().find(holds)
    }

    fn to_move(&self) -> Mark {
        self.to_move
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.winning_move {
            Some(_) => Some(Outcome::Win(self.to_move.other())),
            None => self.is_full.then_some(Outcome::Draw),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.size().cells().filter(|&cell| self.is_legal(cell))
    }

    fn is_legal(&self, cell: Move) -> bool {
        self.winning_move.is_none() && self.is_open(cell)
    }

    fn after(&self, legal: Move) -> Self {
        let next = self.with_stone(legal, self.to_move).with_turn(self.to_move.other());
        let wins = next.lines_through(legal).next().is_some();
        Self { winning_move: wins.then_some(legal), ..next }
    }

    fn winning_cells(&self) -> Vec<Move> {
        let cells =
            self.winning_move.into_iter().flat_map(|cell| self.lines_through(cell).chain([cell]));
        let mut cells: Vec<Move> = cells.collect();
        cells.sort_unstable();
        cells
    }

    fn why_illegal(&self, cell: Move) -> Illegal {
        self.forbids(cell).map_or(Illegal::Taken(cell), |why| Illegal::Forbidden(cell, why))
    }

    fn forbidden_moves(&self) -> Vec<(Move, Forbidden)> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        self.size().cells().filter_map(|cell| Some((cell, self.forbids(cell)?))).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::rules::Classic;
    use crate::rules::testing::{moves, play};

    fn empty(rows: u8, cols: u8, k: u8) -> KInARow {
        KInARow::new(Shape::new(rows, cols, k).unwrap())
    }

    /// The cells of every K in a row, found by trying each start and direction.
    fn scan(position: &KInARow, mark: Mark) -> Vec<Move> {
        let mut found = BTreeSet::new();
        for Coordinates { row, col } in position.size().cells().map(Coordinates::from) {
            for (rows, cols) in [(0, 1), (1, 0), (1, 1), (-1, 1)] {
                let held = |i: i64| {
                    let at = Coordinates { row: row + i * rows, col: col + i * cols };
                    position.size().cell(at).filter(|&cell| position.mark_at(cell) == Some(mark))
                };
                let line: Option<Vec<_>> = (0..position.shape.k().into()).map(held).collect();
                found.extend(line.into_iter().flatten());
            }
        }
        found.into_iter().collect()
    }

    #[test]
    fn only_shapes_in_range_with_room_for_a_line_exist() {
        for (rows, cols, k) in [(2, 3, 3), (3, 21, 3), (3, 3, 2), (9, 9, 6), (3, 4, 5)] {
            assert_eq!(Shape::new(rows, cols, k), None);
        }
        assert!(Shape::new(3, 5, 5).is_some());
        assert_eq!(Shape::new(15, 15, 5), Some(Shape::GOMOKU));
    }

    #[test]
    fn three_on_three_by_three_is_classic() {
        let mut pending = vec![(Classic::default(), empty(3, 3, 3))];
        let mut seen = HashSet::new();
        while let Some((classic, general)) = pending.pop() {
            assert_eq!(general.to_move(), classic.to_move());
            assert_eq!(general.outcome(), classic.outcome());
            assert_eq!(general.winning_cells(), classic.winning_cells());
            assert!(general.legal_moves().eq(classic.legal_moves()));
            assert!(classic.size().cells().all(|c| general.mark_at(c) == classic.mark_at(c)));
            if seen.insert(classic) {
                pending.extend(classic.legal_moves().map(|c| (classic.after(c), general.after(c))));
            }
        }
        assert_eq!(seen.len(), 5478);
    }

    #[test]
    fn more_than_k_in_a_row_wins() {
        let position = play(empty(15, 15, 5), "00 20 01 22 02 24 04 26 05 28 03");
        assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
        assert_eq!(position.winning_cells(), moves("00 01 02 03 04 05"));
    }

    #[test]
    fn an_overline_does_not_win_where_the_length_is_exact() {
        let six = play(KInARow::new(Shape::EXACT_FIVE), "00 20 01 22 02 24 04 26 05 28 03");
        assert_eq!(six.outcome(), None);
        let five = play(six, "90 13 92 23 94 33 96 43");
        assert_eq!(five.winning_cells(), moves("03 13 23 33 43"));
    }

    #[test]
    fn lines_reach_the_edges_but_do_not_wrap() {
        assert_eq!(play(empty(5, 5, 4), "03 30 04 32 10 34 11").outcome(), None);
        let mut position = empty(20, 20, 3);
        for (row, col) in [(19, 19), (0, 0), (18, 18), (0, 19), (17, 17)] {
            position = position.after(Move { row, col });
        }
        assert_eq!(position.winning_cells(), [17, 18, 19].map(|i| Move { row: i, col: i }));
    }

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn agrees_with_a_scan_of_every_line(
            rows in Shape::SIDES,
            cols in Shape::SIDES,
            k in Shape::LENGTHS,
            picks in prop::collection::vec(any::<Index>(), MAX_SIDE * MAX_SIDE),
        ) {
            let mut position = empty(rows, cols, k.min(rows.max(cols)));
            for pick in picks {
                let mover = position.to_move();
                let legal = Vec::from_iter(position.legal_moves());
                position = position.after(*pick.get(&legal));
                let line = scan(&position, mover);
                let full = (legal.len() == 1).then_some(Outcome::Draw);
                let outcome = if line.is_empty() { full } else { Some(Outcome::Win(mover)) };
                prop_assert_eq!((position.outcome(), position.winning_cells()), (outcome, line));
                if outcome.is_some() {
                    break;
                }
            }
            prop_assert_eq!(position.legal_moves().count(), 0);
        }
    }
}
