//! The moves that renju forbids, found from the patterns on the grid.

use std::array;

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::lanes::{DIRECTIONS, Lanes};
use super::pattern::{Pattern, REACH};
use super::tables::Tables;
use super::threat::{Cross, Threat};
use crate::rules::Mark;

impl Grid {
    /// Whether some empty cells can be forbidden to the mover.
    #[inline(always)]
    pub fn is_restricted(&self) -> bool {
        self.tables.rule.restricts(self.mover())
    }

    /// Those of some empty `cells` that the mover may play on.
    #[inline(always)]
    pub fn legal(&self, cells: Cells) -> Cells {
        if !self.is_restricted() {
            return cells;
        }
        let doubtful = (cells & self.mine(Threat::DoubleThree)).into_iter();
        let double_threes = doubtful.filter(|&cell| !self.is_legal(cell)).collect();
        cells - self.mine(Threat::Forbidden) - double_threes
    }

    /// Whether the mover may play on an empty cell.
    #[inline(always)]
    pub fn is_legal(&self, cell: Cell) -> bool {
        !self.is_restricted()
            || !is_forbidden(self.tables, &self.lanes, cell, self.cross(Mark::X, cell))
    }

    /// What a stone of `side` would really make on an empty cell: nothing if it is forbidden, and no open three that
    /// is false.
    pub fn real_patterns(&self, side: Mark, cell: Cell) -> [Pattern; DIRECTIONS] {
        let cross = self.cross(side, cell);
        if !self.tables.rule.restricts(side) {
            cross.patterns()
        } else if is_forbidden(self.tables, &self.lanes, cell, cross) {
            [Pattern::Dead; DIRECTIONS]
        } else {
            without_false_threes(self.tables, &self.lanes, cell, cross)
        }
    }

    /// Every cell that is forbidden to the opponent, and any double three that only looks so.
    pub fn maybe_forbidden_to_opponent(&self) -> Cells {
        if self.tables.rule.restricts(self.mover().other()) {
            self.theirs(Threat::Forbidden) | self.theirs(Threat::DoubleThree)
        } else {
            Cells::default()
        }
    }
}

/// Whether X is forbidden to make this `cross` on `cell`.
fn is_forbidden(tables: &Tables, lanes: &Lanes, cell: Cell, cross: Cross) -> bool {
    match threat(tables, cross) {
        Threat::DoubleThree => {
            let patterns = without_false_threes(tables, lanes, cell, cross);
            patterns.iter().filter(|it| it.is_open_three()).count() >= 2
        }
        threat => threat == Threat::Forbidden,
    }
}

/// The patterns of X's `cross` on `cell`. A three is open only if X is allowed to make it an open four.
fn without_false_threes(
    tables: &Tables,
    lanes: &Lanes,
    cell: Cell,
    cross: Cross,
) -> [Pattern; DIRECTIONS] {
    let mut next = lanes.clone();
    next.place(cell, Mark::X);
    let is_allowed = |cell: Cell| {
        let pattern = |line| tables.patterns.for_side(Mark::X, next.stretch(cell, line).segment());
        let cross = (0..DIRECTIONS).fold(Cross::default(), |it, line| it.with(line, pattern(line)));
        threat(tables, cross) != Threat::Five && !is_forbidden(tables, &next, cell, cross)
    };
    array::from_fn(|direction| {
        let (pattern, stretch) = (cross.patterns()[direction], lanes.stretch(cell, direction));
        let grown = |place| tables.patterns.for_side(Mark::X, stretch.segment_with(place, Mark::X));
        let is_open = |(cell, place)| grown(place) == Pattern::OpenFour && is_allowed(cell);
        let is_false = pattern.is_open_three() && !stretch.empty_neighbours(REACH).any(is_open);
        if is_false { Pattern::Three } else { pattern }
    })
}

fn threat(tables: &Tables, cross: Cross) -> Threat {
    tables.threats[Mark::X.index()].of(cross)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::engine::lines::tests::crowded_renju;
    use crate::rules::Position;
    use crate::rules::testing::renju_positions;

    #[test]
    fn the_legal_moves_are_those_of_the_rules() {
        let rng = &mut StdRng::seed_from_u64(1);
        let crowded = (0..60).flat_map(|_| crowded_renju(9, rng));
        for position in renju_positions().map(|(position, _)| position).chain(crowded) {
            let grid = Grid::new(&position);
            let expected: Cells = position.legal_moves().map(Cell::from).collect();
            assert_eq!(grid.legal(grid.empty()), expected, "{position:?}");
        }
    }
}
