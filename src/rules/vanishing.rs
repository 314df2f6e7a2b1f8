//! The rules of the vanishing game, in which each side keeps only its last three marks.

use super::classic::{ALL_CELLS, bit, cells, completed_lines};
use super::{Mark, Move, Outcome, Position, Size};

const SIZE: Size = Size { rows: 3, cols: 3 };
const MARKS_KEPT: usize = 3;

/// Three in a row on 3x3, where a side's fourth mark removes its oldest. The third time that
/// a layout stands, the game is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vanishing {
    layout: Layout,
    /// The layout before each move so far.
    earlier: Vec<Layout>,
    /// The layouts that have come back, the present one included, once for each return.
    repeated: Vec<Layout>,
}

impl Vanishing {
    /// The most moves in a game, which bounds its stored size. The last of them draws unless it
    /// wins.
    pub const MOVE_LIMIT: usize = 200;

    /// The cell that `mark` gives up with its next move, if it will give one up.
    pub fn next_to_vanish(&self, mark: Mark) -> Option<Move> {
        let [oldest, ..] = self.layout.marks(mark);
        if self.outcome().is_none() { oldest } else { None }
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn moves_played(&self) -> usize {
        self.earlier.len()
    }

    /// The layouts that have stood twice, so that coming back to one draws.
    pub fn repeated_layouts(&self) -> impl Iterator<Item = Layout> {
        self.repeated.iter().copied()
    }
}

impl Position for Vanishing {
    fn size(&self) -> Size {
        SIZE
    }

    fn mark_at(&self, cell: Move) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.layout.held_by(mark) & bit(cell) != 0)
    }

    fn to_move(&self) -> Mark {
        self.layout.to_move
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.layout.is_lost() {
            return Some(Outcome::Win(self.to_move().other()));
        }
        let returns = self.repeated_layouts().filter(|&layout| layout == self.layout).count();
        (returns >= 2 || self.moves_played() >= Self::MOVE_LIMIT).then_some(Outcome::Draw)
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        cells(if self.outcome().is_some() { 0 } else { self.layout.empty() })
    }

    fn after(&self, legal: Move) -> Self {
        let earlier = [self.earlier.as_slice(), &[self.layout]].concat();
        let layout = self.layout.after(legal);
        let mut repeated = self.repeated.clone();
        if earlier.contains(&layout) {
            repeated.push(layout);
        }
        Self { layout, earlier, repeated }
    }

    fn winning_cells(&self) -> Vec<Move> {
        cells(completed_lines(self.layout.held_by(self.to_move().other()))).collect()
    }
}

/// What must recur for a repetition: the marks, the order in which they will go, and the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    marks: [[Option<Move>; MARKS_KEPT]; 2],
    to_move: Mark,
}

impl Default for Layout {
    fn default() -> Self {
        Self { marks: [[None; MARKS_KEPT]; 2], to_move: Mark::X }
    }
}

impl Layout {
    pub fn to_move(self) -> Mark {
        self.to_move
    }

    /// A side's marks, oldest first, after a `None` for each mark that it has yet to place.
    pub fn marks(self, side: Mark) -> [Option<Move>; MARKS_KEPT] {
        self.marks[side as usize]
    }

    /// Whether the side that just moved has a line.
    pub fn is_lost(self) -> bool {
        completed_lines(self.held_by(self.to_move.other())) != 0
    }

    /// The empty cells in reading order. A mark that is about to go still fills its cell.
    pub fn empty_cells(self) -> impl Iterator<Item = Move> {
        cells(self.empty())
    }

    pub fn after(mut self, empty: Move) -> Self {
        let [_, middle, newest] = self.marks(self.to_move);
        self.marks[self.to_move as usize] = [middle, newest, Some(empty)];
        Self { to_move: self.to_move.other(), ..self }
    }

    fn empty(self) -> u16 {
        ALL_CELLS & !(self.held_by(Mark::X) | self.held_by(Mark::O))
    }

    fn held_by(self, side: Mark) -> u16 {
        self.marks(side).into_iter().flatten().fold(0, |set, cell| set | bit(cell))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::rules::Illegal;
    use crate::rules::testing::{moves, play};

    fn vanishing(text: &str) -> Vanishing {
        play(Vanishing::default(), text)
    }

    #[test]
    fn the_fourth_mark_removes_the_oldest() {
        let oldest = Move { row: 0, col: 0 };
        assert_eq!(vanishing("00 11 01 02").next_to_vanish(Mark::X), None);
        let before = vanishing("00 11 01 02 20 10");
        assert_eq!(before.next_to_vanish(Mark::X), Some(oldest));
        assert_eq!(before.check(oldest.into()), Err(Illegal::Taken(oldest)));
        let after = play(before, "12");
        assert_eq!(after.mark_at(oldest), None);
        assert_eq!(after.next_to_vanish(Mark::X), Some(Move { row: 0, col: 1 }));
        assert_eq!(after.legal_moves().collect::<Vec<_>>(), moves("00 21 22"));
    }

    #[test]
    fn lines_are_checked_after_the_oldest_mark_has_gone() {
        assert_eq!(vanishing("00 10 01 11 22 20 02").outcome(), None);
        let won = vanishing("22 10 00 11 01 20 02");
        assert_eq!(won.outcome(), Some(Outcome::Win(Mark::X)));
        assert_eq!(won.winning_cells(), moves("00 01 02"));
        assert_eq!((won.legal_moves().count(), won.next_to_vanish(Mark::O)), (0, None));
    }

    #[test]
    fn the_third_repetition_draws() {
        // Each side circles four cells, so from the sixth move a layout recurs every eight.
        let circle = "00 02 01 10 12 21 20 22 ";
        let almost = vanishing(&format!("{circle}{circle} 00 02 01 10 12"));
        assert_eq!(almost.outcome(), None);
        let drawn = play(almost, "21");
        assert_eq!(drawn.outcome(), Some(Outcome::Draw));
        assert_eq!((drawn.legal_moves().count(), drawn.winning_cells()), (0, vec![]));
    }

    #[test]
    fn the_move_limit_draws_unless_the_last_move_wins() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut endings = Vec::new();
        for _ in 0..20 {
            let mut position = Vanishing::default();
            while position.moves_played() < Vanishing::MOVE_LIMIT - 1 {
                let next = position.legal_moves().map(|cell| position.after(cell));
                position = next.filter(|next| next.outcome().is_none()).choose(&mut rng).unwrap();
            }
            endings.extend(position.legal_moves().map(|cell| position.after(cell).outcome()));
        }
        assert!(endings.contains(&Some(Outcome::Draw)));
        assert!(endings.contains(&Some(Outcome::Win(Mark::O))));
        assert!(!endings.contains(&None));
    }
}
