//! The cells around the action, which a large board offers as buttons.
//!
//! They are chosen by geometry alone, so that the buttons are no hint.

use crate::rules::{AnyPosition, Move, Position};

/// Four rows of five buttons leave one row for the other actions.
const COUNT: usize = 20;

/// The free cells nearest to the last two `moves`, or to the centre, in reading order.
pub(super) fn nearby(position: &AnyPosition, moves: &[Move]) -> Vec<Move> {
    let size = position.size();
    let centre = [Move { row: size.rows / 2, col: size.cols / 2 }];
    let anchors = if moves.is_empty() { &centre } else { &moves[moves.len().saturating_sub(2)..] };
    let mut cells: Vec<Move> = position.legal_moves().collect();
    cells.sort_by_cached_key(|&cell| {
        let distances = anchors.iter().map(|&anchor| distance(cell, anchor));
        let touching = moves.iter().filter(|&&stone| distance(cell, stone) == ON_LINE).count();
        // A cell beside other stones counts as nearer, since play stays among the stones.
        (distances.clone().min().unwrap_or(0) - touching.min(3) as i32, distances.sum::<i32>())
    });
    cells.truncate(COUNT);
    cells.sort_unstable();
    cells
}

/// The length of a step along a row, a column or a diagonal. Any other step is longer.
const ON_LINE: i32 = 2;
const OFF_LINE: i32 = 3;

fn distance(one: Move, other: Move) -> i32 {
    let rows = one.row.abs_diff(other.row);
    let cols = one.col.abs_diff(other.col);
    let is_on_line = rows == 0 || cols == 0 || rows == cols;
    i32::from(rows.max(cols)) * if is_on_line { ON_LINE } else { OFF_LINE }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::engine::{self, Budget, Level, Variety};
    use crate::rules::Variant;

    /// A cell that is not offered takes three presses: Other cell, its row, and the cell.
    #[test]
    fn a_gomoku_move_takes_few_presses() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut presses = Vec::new();
        for level in [Level::EASY, Level::MEDIUM, Level::HARD].repeat(10) {
            let mut position = Variant::GOMOKU.initial_position();
            let mut moves = Vec::new();
            while position.outcome().is_none() {
                let budget = &mut Budget::of_nodes(2000);
                let cell =
                    engine::of(&position).choose(level, Variety::On, budget, &mut rng).unwrap();
                presses.push(if nearby(&position, &moves).contains(&cell) { 1.0 } else { 3.0 });
                position = position.after(cell);
                moves.push(cell);
            }
        }
        let mean = presses.iter().sum::<f64>() / presses.len() as f64;
        println!("{mean:.2} presses for each of {} moves", presses.len());
        assert!(mean <= 1.6, "{mean}");
    }
}
