//! The search's board. It knows what a stone would make on every empty cell, and a move updates
//! only the cells in line with it.

use fearless_simd::{Level, dispatch};

use super::cells::{Cell, Cells};
use super::lanes::{DIRECTIONS, Lanes};
use super::pattern::Segment;
use super::tables::Tables;
use super::threat::{Cross, Threat};
use crate::rules::{KInARow, Mark, Move, Position};

/// A position with its patterns and threats. It is small enough that copying it for each move is
/// quicker than taking moves back.
#[derive(Clone)]
pub struct Grid {
    pub tables: &'static Tables,
    pub lanes: Lanes,
    /// The cross of each cell for each side. It is all dead where there is a stone.
    crosses: [[Cross; 2]; Cell::COUNT],
    /// The cells where each side would make each threat. The set for [`Threat::None`] holds nothing
    /// meaningful, and is never read.
    threats: [[Cells; Threat::SLOTS]; 2],
    empty: Cells,
    near_stones: Cells,
    key: u64,
    mover: Mark,
    /// The last move and the one before it, if they were made in the search.
    recent: [Option<Cell>; 2],
}

impl Grid {
    pub fn new(position: &KInARow) -> Self {
        let size = position.size();
        let empty: Cells = size.cells().map(Cell::from).collect();
        let mut grid = Self {
            tables: Tables::for_shape(position.shape()),
            lanes: Lanes::empty(empty),
            crosses: [[Cross::default(); 2]; Cell::COUNT],
            threats: Default::default(),
            empty,
            near_stones: Cells::default(),
            key: 0,
            mover: position.to_move(),
            recent: [None; 2],
        };
        for cell in size.cells() {
            if let Some(side) = position.mark_at(cell) {
                grid.put(cell.into(), side);
            }
        }
        for cell in grid.empty {
            for direction in 0..DIRECTIONS {
                grid.reread(
                    grid.tables,
                    cell,
                    direction,
                    grid.lanes.stretch(cell, direction).segment(),
                );
            }
        }
        if grid.near_stones.is_empty() {
            grid.near_stones = Cells::of(Move { row: size.rows / 2, col: size.cols / 2 }.into());
        }
        grid
    }

    /// Puts the mover's stone on an empty cell.
    pub fn play(&mut self, cell: Cell) {
        let tables = self.tables;
        dispatch!(Level::new(), _ => {
            self.put(cell, self.mover);
            self.set_crosses(tables, cell, [Cross::default(); 2]);
            self.reread_line::<0>(tables, cell);
            self.reread_line::<1>(tables, cell);
            self.reread_line::<2>(tables, cell);
            self.reread_line::<3>(tables, cell);
        });
        self.mover = self.mover.other();
        self.recent = [Some(cell), self.recent[0]];
    }

    pub fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.play(cell);
        next
    }

    /// Gives the opponent a second move in a row.
    pub fn pass(&mut self) {
        self.mover = self.mover.other();
        self.key = !self.key;
        self.recent = [None, self.recent[0]];
    }

    #[inline(always)]
    fn put(&mut self, cell: Cell, side: Mark) {
        self.lanes.place(cell, side);
        self.empty.toggle(cell);
        self.near_stones = self.near_stones | self.tables.near[cell.index()];
        self.key ^= stone_key(cell, side);
    }

    /// Updates the empty cells on one line through `changed`. The direction is a constant so that
    /// the shifts that depend on it are too.
    #[inline(always)]
    fn reread_line<const DIRECTION: usize>(&mut self, tables: &Tables, changed: Cell) {
        let stretch = self.lanes.stretch(changed, DIRECTION);
        for (cell, place) in stretch.empty_neighbours(tables.reach) {
            self.reread(tables, cell, DIRECTION, stretch.segment_at(place));
        }
    }

    #[inline(always)]
    fn reread(&mut self, tables: &Tables, cell: Cell, direction: usize, segment: Segment) {
        let [x, o] = self.crosses[cell.index()];
        let [for_x, for_o] = tables.patterns.of(segment);
        self.set_crosses(tables, cell, [x.with(direction, for_x), o.with(direction, for_o)]);
    }

    #[inline(always)]
    fn set_crosses(&mut self, tables: &Tables, cell: Cell, crosses: [Cross; 2]) {
        let before = std::mem::replace(&mut self.crosses[cell.index()], crosses);
        for side in 0..2 {
            let old = tables.threats[side].of(before[side]);
            let new = tables.threats[side].of(crosses[side]);
            if old != new {
                self.threats[side][old as usize].toggle(cell);
                self.threats[side][new as usize].toggle(cell);
            }
        }
    }

    pub fn mover(&self) -> Mark {
        self.mover
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key of the position after a move.
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key ^ stone_key(cell, self.mover)
    }

    pub fn recent(&self) -> [Option<Cell>; 2] {
        self.recent
    }

    pub fn empty(&self) -> Cells {
        self.empty
    }

    /// The empty cells close to a stone, or the centre of an empty board.
    pub fn nearby(&self) -> Cells {
        self.empty & self.near_stones
    }

    pub fn cross(&self, side: Mark, cell: Cell) -> Cross {
        self.crosses[cell.index()][side as usize]
    }

    /// The cells where the mover would make exactly this threat.
    pub fn mine(&self, threat: Threat) -> Cells {
        self.threats[self.mover as usize][threat as usize]
    }

    /// The cells where the opponent would make exactly this threat.
    pub fn theirs(&self, threat: Threat) -> Cells {
        self.threats[self.mover.other() as usize][threat as usize]
    }
}

/// The Zobrist key of a stone: a number that looks random, made by the finalizer of SplitMix64.
fn stone_key(cell: Cell, side: Mark) -> u64 {
    let seed = (2 * u64::from(cell.0) + side as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (seed ^ seed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::engine::lines::tests::{random_game, shape};
    use crate::rules::Shape;

    #[test]
    fn playing_a_move_equals_starting_afresh() {
        let rng = &mut StdRng::seed_from_u64(1);
        for shape in [
            shape(20, 20, 5),
            shape(3, 20, 5),
            shape(20, 3, 3),
            shape(7, 9, 4),
            Shape::EXACT_FIVE,
            Shape::RENJU,
        ] {
            let game = random_game(shape, rng);
            let mut played = Grid::new(&game[0]);
            for fresh in game[1..].iter().map(Grid::new) {
                played.play((played.empty - fresh.empty).first().unwrap());
                let state = |grid: &Grid| (grid.crosses, grid.threats, grid.key);
                assert_eq!((state(&played), &played.lanes), (state(&fresh), &fresh.lanes));
            }
        }
    }

    #[test]
    fn sees_exactly_the_wins_that_the_rules_do() {
        let rng = &mut StdRng::seed_from_u64(2);
        for shape in [shape(20, 20, 5), shape(4, 20, 4), shape(20, 5, 3)]
            .into_iter()
            .chain([Shape::EXACT_FIVE, Shape::RENJU].repeat(3))
        {
            for position in random_game(shape, rng) {
                let wins = |&cell: &Move| !position.after(cell).winning_cells().is_empty();
                let expected: Cells = position.legal_moves().filter(wins).map(Cell::from).collect();
                assert_eq!(Grid::new(&position).mine(Threat::Five), expected, "{position:?}");
            }
        }
    }
}
