//! The result of perfect play from every layout, worked out backwards from the finished games.
//! It knows nothing of repetitions or the move limit.

use std::collections::VecDeque;
use std::sync::LazyLock;

use crate::rules::bitboard::{LINES, set_bits};
use crate::rules::{Layout, Mark, Move};

/// The number of queues. A queue is a side's marks as three decimal digits, oldest first: 0 for
/// none, else 1-9 in reading order.
const QUEUES: usize = 1000;
/// The set that holds only the digit 0. A set of digits has one bit for each.
const NO_MARK: u16 = 1;
/// The set of the digits 1-9, which name the cells.
const CELLS: u16 = 0o777 << 1;

/// The entry of each layout, by [`Queues::index`]: one more than the plies to the end, or 0 for a
/// draw.
static TABLE: LazyLock<Vec<u8>> = LazyLock::new(solve);

/// The number of plies until somebody wins, or `None` for a draw. If it is odd, the side to move
/// wins.
pub fn plies_to_win(layout: Layout) -> Option<u8> {
    let digit = |mark: Option<Move>| mark.map_or(0, |cell| cell.row * 3 + cell.col + 1);
    let queue = |side: Mark| {
        layout.marks(side).into_iter().fold(0, |queue, mark| queue * 10 + usize::from(digit(mark)))
    };
    let queues =
        Queues { mover: queue(layout.to_move()), opponent: queue(layout.to_move().other()) };
    TABLE[queues.index()].checked_sub(1)
}

/// A layout in a form that can be played backwards.
#[derive(Clone, Copy)]
struct Queues {
    mover: usize,
    opponent: usize,
}

impl Queues {
    fn index(self) -> usize {
        self.mover * QUEUES + self.opponent
    }

    fn after(self, digit: usize) -> Self {
        Self { mover: self.opponent, opponent: self.mover % 100 * 10 + digit }
    }

    /// Takes back the last move, and restores the mark that vanished with it.
    fn before(self, vanished: usize) -> Self {
        Self { mover: vanished * 100 + self.opponent / 10, opponent: self.mover }
    }
}

/// The set of a queue's digits other than 0, or `None` if they repeat a cell or leave a gap.
fn cells(queue: usize) -> Option<u16> {
    let marks = [queue / 100, queue / 10 % 10, queue % 10].into_iter().skip_while(|&d| d == 0);
    let set = marks.clone().fold(0, |set, digit| set | 1 << digit) & CELLS;
    (set.count_ones() as usize == marks.count()).then_some(set)
}

fn solve() -> Vec<u8> {
    let held: Vec<u16> = (0..QUEUES).map(|queue| cells(queue).unwrap_or(0)).collect();
    let has_line: Vec<bool> = held.iter().map(|set| LINES.contains(&(set >> 1))).collect();
    let empty = |Queues { mover, opponent }: Queues| CELLS & !(held[mover] | held[opponent]);
    let (winners, others): (Vec<usize>, Vec<usize>) =
        (0..QUEUES).filter(|&queue| cells(queue).is_some()).partition(|&queue| has_line[queue]);
    let mut pending: VecDeque<Queues> = winners
        .iter()
        .flat_map(|&opponent| others.iter().map(move |&mover| Queues { mover, opponent }))
        .filter(|finished| held[finished.mover] & held[finished.opponent] == 0)
        .collect();
    let mut table = vec![0_u8; QUEUES * QUEUES];
    pending.iter().for_each(|finished| table[finished.index()] = 1);
    let is_win = |entry: u8| entry != 0 && entry.is_multiple_of(2);
    // Layouts nearest the end come first, so that a win gets its shortest distance and a loss its
    // longest.
    while let Some(solved) = pending.pop_front() {
        let entry = table[solved.index()];
        let vanished = match solved.opponent {
            0 => 0,
            1..100 => NO_MARK,
            _ => NO_MARK | empty(solved),
        };
        for earlier in set_bits(vanished).map(|digit| solved.before(digit)) {
            if has_line[earlier.mover] || table[earlier.index()] != 0 {
                continue;
            }
            let loses = |digit: usize| is_win(table[earlier.after(digit).index()]);
            if !is_win(entry) || set_bits(empty(earlier)).all(loses) {
                table[earlier.index()] = entry + 1;
                pending.push_back(earlier);
            }
        }
    }
    table
}
