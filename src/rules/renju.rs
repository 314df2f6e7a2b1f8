//! The moves that renju forbids to X.
//!
//! A four is a line that one more stone turns into exactly five, and a straight four can be completed at both ends.
//! An open three is a line that one more allowed stone turns into a straight four without making five elsewhere.
//! That stone may itself be forbidden, so the test is recursive.

use std::array;

use super::{DIRECTIONS, KInARow, Mark, Move, Position};

const FIVE: usize = 5;
/// The place of the new stone in a [`Line`], which has five cells to each side of it.
const CENTRE: usize = 5;

/// Why X may not play on an empty cell. A stone that makes exactly five is always allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// The cells on one line through a new stone of X.
#[derive(Clone, Copy)]
struct Line([Place; 2 * CENTRE + 1]);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Own,
    Empty(Move),
    /// A stone of O, or a place beyond the edge.
    Blocked,
}

/// Why a stone of X on this empty cell would be forbidden, if it would.
pub(super) fn forbidden(position: &KInARow, cell: Move) -> Option<Forbidden> {
    let lines = Line::all_through(position, cell);
    let may_threaten = |line: &&Line| line.stones() >= 3;
    let lines = || lines.iter().filter(may_threaten);
    if lines().any(|line| line.length() == FIVE) {
        return None;
    }
    if lines().any(|line| line.length() > FIVE) {
        return Some(Forbidden::Overline);
    }
    if lines().map(Line::fours).sum::<usize>() >= 2 {
        return Some(Forbidden::DoubleFour);
    }
    let threes = || lines().filter(|line| line.straight_four_cells().next().is_some());
    threes().nth(1)?;
    let next = position.with_stone(cell, Mark::X);
    let is_allowed = |cell: Move| {
        let makes_five = Line::all_through(&next, cell).iter().any(|line| line.length() == FIVE);
        !makes_five && forbidden(&next, cell).is_none()
    };
    let mut open_threes = threes().filter(|line| line.straight_four_cells().any(is_allowed));
    open_threes.nth(1).map(|_| Forbidden::DoubleThree)
}

impl Line {
    fn all_through(position: &KInARow, centre: Move) -> [Self; 4] {
        DIRECTIONS.map(|direction| {
            Self(array::from_fn(|index| {
                let cell = position.size().step(centre, direction, index as i64 - CENTRE as i64);
                match cell.map(|cell| (cell, position.mark_at(cell))) {
                    _ if index == CENTRE => Place::Own,
                    Some((_, Some(Mark::X))) => Place::Own,
                    Some((cell, None)) => Place::Empty(cell),
                    Some((_, Some(Mark::O))) | None => Place::Blocked,
                }
            }))
        })
    }

    fn stones(&self) -> usize {
        self.0.iter().filter(|&&place| place == Place::Own).count()
    }

    /// The length of the unbroken row of stones through the centre.
    fn length(&self) -> usize {
        let is_own = |place: &&Place| **place == Place::Own;
        self.0[..CENTRE].iter().rev().take_while(is_own).count()
            + self.0[CENTRE..].iter().take_while(is_own).count()
    }

    /// Each empty cell, and the line with a stone there.
    fn grown(&self) -> impl Iterator<Item = (Move, Self)> {
        (1..2 * CENTRE).filter_map(|index| {
            let Place::Empty(cell) = self.0[index] else { return None };
            let mut grown = *self;
            grown.0[index] = Place::Own;
            Some((cell, grown))
        })
    }

    /// The number of cells that make exactly five.
    fn fives(&self) -> usize {
        self.grown().filter(|(_, line)| line.length() == FIVE).count()
    }

    fn is_straight_four(&self) -> bool {
        self.length() == FIVE - 1 && self.fives() == 2
    }

    /// The number of fours. Two can lie on one line, as in `X.XXX.X`.
    fn fours(&self) -> usize {
        if self.is_straight_four() { 1 } else { self.fives() }
    }

    /// The cells that turn a three into a straight four.
    fn straight_four_cells(&self) -> impl Iterator<Item = Move> {
        let is_three = self.fives() == 0;
        self.grown()
            .filter(move |(_, line)| is_three && line.is_straight_four())
            .map(|(cell, _)| cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{from_letters, renju_positions};
    use crate::rules::{Illegal, Outcome, Shape};

    fn set_up(x: &str, o: &str, to_move: Mark) -> KInARow {
        let stones = |text, side| from_letters(text).into_iter().map(move |cell| (cell, side));
        KInARow::set_up(Shape::RENJU, stones(x, Mark::X).chain(stones(o, Mark::O)), to_move)
            .unwrap()
    }

    #[test]
    fn forbidden_cells_agree_with_two_other_programs() {
        let mut counts = [0; 3];
        for (position, expected) in renju_positions() {
            assert_eq!(position.forbidden_moves(), expected, "{position:?}");
            for (cell, why) in expected {
                assert_eq!(position.check(cell.into()), Err(Illegal::Forbidden(cell, why)));
                counts[why as usize] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count > 30), "{counts:?}");
    }

    #[test]
    fn five_wins_for_x_whatever_else_it_makes_and_an_overline_wins_for_o() {
        let h8 = from_letters("h8")[0];
        let five_and_six = set_up("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", Mark::X);
        assert_eq!(five_and_six.check(h8.into()), Ok(h8));
        assert_eq!(five_and_six.after(h8).winning_cells(), from_letters("d8 e8 f8 g8 h8"));
        let six = set_up("", "h5 h6 h7 h9 h10", Mark::O);
        assert_eq!(six.after(h8).outcome(), Some(Outcome::Win(Mark::O)));
    }

    #[test]
    fn the_game_is_drawn_when_only_forbidden_cells_are_left_to_x() {
        let gap = Move { row: 0, col: 3 };
        let side = |Move { row, col }| match (row, col) {
            (0, ..6) => Mark::X,
            _ => Mark::BOTH[usize::from((col / 2 + row + 1) % 2 == 0)],
        };
        let stones =
            || Shape::RENJU.size().cells().filter(|&it| it != gap).map(|it| (it, side(it)));
        let outcome = |to_move| KInARow::set_up(Shape::RENJU, stones(), to_move).unwrap().outcome();
        assert_eq!(Mark::BOTH.map(outcome), [Some(Outcome::Draw), None]);
    }
}
