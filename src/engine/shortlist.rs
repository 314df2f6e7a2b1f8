//! The cells of a large board that get a button each. Nothing is searched, since a player is
//! waiting: each cell is scored by the lines through it and by its distance from the last moves.

use std::cmp::Reverse;

use crate::rules::{DIRECTIONS, KInARow, Mark, Move, Position, Size};

/// Four rows of five buttons leave one row for the other actions.
pub const LENGTH: usize = 20;

/// The points that a line gives to each of its free cells if it lacks two, three or four stones.
/// These numbers and the next two are fitted to people's games, as `cargo lab buttons` measures.
const OWN_LINE: [i32; 3] = [30, 10, 1];
const THEIR_LINE: [i32; 3] = [20, 5, 1];
/// The points that a cell loses for each step from each of the last two moves.
const STEP: i32 = 2;
/// Further steps cost nothing, so that stones far from the last moves have buttons beside them too.
const MOST_STEPS: u8 = 5;
/// A cell that is needed has one other button within a step, and three within three steps.
const COMPANY: [(u8, usize); 2] = [(1, 1), (3, 3)];

/// Why a cell comes before those that merely score well, from the strongest reason down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Win,
    Block,
    /// The cell makes two winning cells at once, as an open three can, or may stop the opponent
    /// from doing so.
    Fork,
    Nothing,
}

struct Candidate {
    at: Move,
    need: Need,
    points: i32,
}

/// Up to [`LENGTH`] free cells, in reading order. `moves` have led to `position`.
///
/// They hold every cell that wins or blocks a win, unless there are too many even of those, and
/// then the cells that make or stop a fork. So that none of these is a lone button that draws the
/// eye, each gets company. The rest are the cells that people are most likely to play.
pub fn of(position: &KInARow, moves: &[Move]) -> Vec<Move> {
    let ranked = ranked(position, moves);
    let mut cells: Vec<Move> = Vec::new();
    for least in [Need::Block, Need::Fork] {
        let needed = || ranked.iter().filter(|it| it.need <= least).map(|it| it.at);
        fill(&mut cells, needed());
        for (steps, count) in COMPANY {
            for at in needed().take(LENGTH) {
                let is_near = |other: &Move| (1..=steps).contains(&other.distance(at));
                let lacking = count.saturating_sub(cells.iter().copied().filter(is_near).count());
                let others = ranked.iter().map(|it| it.at).filter(|it| !cells.contains(it));
                let company: Vec<Move> = others.filter(is_near).take(lacking).collect();
                fill(&mut cells, company);
            }
        }
    }
    fill(&mut cells, ranked.iter().map(|it| it.at));
    cells.sort_unstable();
    cells
}

/// Adds the cells that are new, for as long as there is room.
fn fill(cells: &mut Vec<Move>, more: impl IntoIterator<Item = Move>) {
    for at in more {
        if cells.len() < LENGTH && !cells.contains(&at) {
            cells.push(at);
        }
    }
}

/// Every legal move, with the one that most deserves a button first.
fn ranked(position: &KInARow, moves: &[Move]) -> Vec<Candidate> {
    let size = position.size();
    let centre = [Move { row: size.rows / 2, col: size.cols / 2 }];
    let anchors = if moves.is_empty() { &centre } else { &moves[moves.len().saturating_sub(2)..] };
    let own = Lines::of(position, position.to_move(), OWN_LINE);
    let theirs = Lines::of(position, position.to_move().other(), THEIR_LINE);
    let candidate = |at: Move| {
        let (ours, others) = (own.at(at), theirs.at(at));
        let stops_fork = others.forks() || others.fours.iter().any(|&it| theirs.at(it).forks());
        let need = match (ours.wins, others.wins) {
            (true, _) => Need::Win,
            (_, true) => Need::Block,
            _ if ours.forks() || stops_fork => Need::Fork,
            _ => Need::Nothing,
        };
        let steps: u8 = anchors.iter().map(|it| it.distance(at).min(MOST_STEPS)).sum();
        Candidate { at, need, points: ours.points + others.points - STEP * i32::from(steps) }
    };
    // Among equals, the nearest by Euclidean distance comes first.
    let spread = |at: Move| -> u32 {
        let square = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
        anchors.iter().map(|it| square(it.row, at.row) + square(it.col, at.col)).sum()
    };
    let mut candidates: Vec<Candidate> = position.legal_moves().map(candidate).collect();
    candidates.sort_by_cached_key(|it| (it.need, Reverse(it.points), spread(it.at)));
    candidates
}

/// What one side's lines say about a free cell.
#[derive(Clone, Default)]
struct Prospect {
    points: i32,
    wins: bool,
    /// The cells that would win once the side had a stone here. A cell may be listed twice.
    fours: Vec<Move>,
}

impl Prospect {
    fn forks(&self) -> bool {
        self.fours.windows(2).any(|pair| pair[0] != pair[1])
    }
}

/// One side's prospects in each cell. A line is any K cells in a row with which it can still win.
struct Lines {
    size: Size,
    cells: Vec<Prospect>,
}

impl Lines {
    fn of(position: &KInARow, side: Mark, points: [i32; 3]) -> Self {
        let size = position.size();
        let mut lines = Self { size, cells: vec![Prospect::default(); size.cells().count()] };
        let k = position.shape().k();
        let mut free = Vec::new();
        for (start, direction) in size.cells().flat_map(|at| DIRECTIONS.map(|way| (at, way))) {
            let cell = |n: i64| size.step(start, direction, n);
            let holds =
                |n: i64, mark: Mark| cell(n).and_then(|at| position.mark_at(at)) == Some(mark);
            let end = i64::from(k);
            let is_overline = !position.shape().rule().overline_wins(side)
                && (holds(-1, side) || holds(end, side));
            if cell(end - 1).is_none() || is_overline || (0..end).any(|n| holds(n, side.other())) {
                continue;
            }
            free.clear();
            free.extend((0..end).filter(|&n| !holds(n, side)).filter_map(cell));
            if free.len() < usize::from(k) {
                lines.add(&free, points);
            }
        }
        lines
    }

    /// Counts a line that has a stone, and lacks those in `free`.
    fn add(&mut self, free: &[Move], points: [i32; 3]) {
        let points = free.len().checked_sub(2).and_then(|index| points.get(index)).unwrap_or(&0);
        for &at in free {
            let index = self.index(at);
            let prospect = &mut self.cells[index];
            prospect.points += points;
            match *free {
                [_] => prospect.wins = true,
                [one, other] => prospect.fours.push(if one == at { other } else { one }),
                _ => {}
            }
        }
    }

    fn at(&self, at: Move) -> &Prospect {
        &self.cells[self.index(at)]
    }

    fn index(&self, at: Move) -> usize {
        usize::from(at.row) * usize::from(self.size.cols) + usize::from(at.col)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::rules::Shape;
    use crate::rules::testing::wins_at_once;

    fn cells(pairs: &[(u8, u8)]) -> Vec<Move> {
        pairs.iter().map(|&(row, col)| Move { row, col }).collect()
    }

    fn listed(shape: Shape, pairs: &[(u8, u8)]) -> Vec<Move> {
        let moves = cells(pairs);
        of(&KInARow::new(shape).after_all(&moves), &moves)
    }

    /// The cells in which the opponent would win, found by the rules alone.
    fn blocks(position: &KInARow) -> Vec<Move> {
        let waits = position.legal_moves().map(|at| position.after(at));
        let waits = waits.filter(|it| it.outcome().is_none()).take(2);
        let mut blocks: Vec<Move> = waits.flat_map(|it| wins_at_once(&it)).collect();
        blocks.sort_unstable();
        blocks.dedup();
        blocks
    }

    /// The players never take a win if they can help it, so threats pile up all over the board.
    #[test]
    fn wins_and_blocks_are_always_listed_and_never_alone() {
        let mut rng = StdRng::seed_from_u64(1);
        let others = [(6, 6, 4), (6, 6, 5), (3, 15, 3), (13, 4, 5), (9, 9, 4), (15, 15, 3)];
        let others = others.map(|(rows, cols, k)| Shape::new(rows, cols, k).unwrap());
        for shape in [Shape::GOMOKU, Shape::EXACT_FIVE].into_iter().chain(others) {
            let mut checked = 0;
            for _ in 0..5 {
                let (mut position, mut moves) = (KInARow::new(shape), Vec::new());
                while position.outcome().is_none() {
                    let free: Vec<Move> = position.legal_moves().collect();
                    let list = of(&position, &moves);
                    assert_eq!(list.len(), free.len().min(LENGTH));
                    assert!(list.is_sorted_by(|a, b| a < b));
                    assert!(list.iter().all(|at| free.contains(at)));

                    let wins = wins_at_once(&position);
                    let mut forced = blocks(&position);
                    forced.retain(|at| !wins.contains(at));
                    forced.extend(&wins);
                    assert!(wins.is_empty() || wins.iter().any(|at| list.contains(at)));
                    if forced.len() > LENGTH {
                        forced.clear();
                    }
                    for at in &forced {
                        assert!(list.contains(at), "{at} in {shape:?} after {moves:?}");
                        let touches = |cells: &[Move]| cells.iter().any(|it| it.distance(*at) == 1);
                        let has_room = forced.len() <= LENGTH / 2 && touches(&free);
                        assert!(touches(&list) || !has_room, "{at} in {shape:?} after {moves:?}");
                        checked += 1;
                    }

                    let quiet = Vec::from_iter(free.iter().filter(|at| !wins.contains(at)));
                    let at = **quiet.choose(&mut rng).unwrap_or(&&free[0]);
                    position = position.after(at);
                    moves.push(at);
                }
                assert_eq!(of(&position, &moves), []);
            }
            assert!(checked > 0, "{shape:?}");
        }
    }

    #[test]
    fn a_block_far_from_the_last_moves_is_one_of_several_cells_there() {
        let four = [(1, 1), (1, 0), (1, 2), (13, 2), (1, 3), (7, 13), (1, 4), (12, 12), (11, 11)];
        let (list, block) = (listed(Shape::GOMOKU, &four), Move { row: 1, col: 5 });
        assert!(list.contains(&block));
        assert!(list.iter().filter(|at| at.distance(block) <= 4).count() >= 4, "{list:?}");
    }

    #[test]
    fn every_cell_that_stops_an_open_three_is_listed() {
        let elsewhere = [(10, 10), (10, 11), (11, 10), (11, 12), (12, 12), (9, 11)];
        for (three, stops) in [
            ([(1, 4), (1, 5), (1, 6)], cells(&[(1, 3), (1, 7)])),
            ([(1, 4), (1, 5), (1, 7)], cells(&[(1, 3), (1, 6), (1, 8)])),
            // At the edge, the cell beyond the open end stops it too.
            ([(1, 1), (1, 2), (1, 3)], cells(&[(1, 0), (1, 4), (1, 5)])),
        ] {
            let opening = [three[0], (13, 9), three[1], (8, 13), three[2]];
            let moves = [opening.as_slice(), &elsewhere].concat();
            for shape in [Shape::GOMOKU, Shape::EXACT_FIVE] {
                let list = listed(shape, &moves);
                assert!(stops.iter().all(|at| list.contains(at)), "{three:?}: {list:?}");
            }
        }
    }

    #[test]
    fn an_empty_board_lists_its_centre() {
        let (list, centre) = (listed(Shape::GOMOKU, &[]), Move { row: 7, col: 7 });
        assert!(list.contains(&centre) && list.iter().all(|at| at.distance(centre) <= 2));
    }
}
