use super::Value;
use super::alpha_beta::{Horizon, best_moves};
use crate::rules::{Board, Move};

/// What the engine knows of a position.
#[derive(Debug)]
pub struct Analysis {
    /// For the side to move.
    pub value: Value,
    /// Moves by both sides until the win or the loss; `None` for a draw.
    pub plies: Option<u16>,
    /// The equally best moves, in reading order.
    pub best: Vec<Move>,
    pub nodes: u64,
}

pub fn analyze(board: &Board) -> Analysis {
    let Board::Classic(position) = board;
    let found = best_moves(position, Horizon::END_OF_GAME);
    Analysis {
        value: found.score.value(),
        plies: found.score.plies(),
        best: found.moves,
        nodes: found.nodes,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::rules::testing::every_classic_position;
    use crate::rules::{Mark, Position};

    #[test]
    fn agrees_with_values_from_another_program() {
        let rows = include_str!("../../tests/data/classic-values.csv").lines().skip(1);
        let table: HashMap<_, _> = rows.filter_map(|row| row.split_once(',')).collect();
        for position in every_classic_position() {
            let cells = (0..9).map(|i| position.mark_at(Move { row: i / 3, col: i % 3 }));
            let key: String = cells.map(|mark| mark.map_or(".", Mark::name)).collect();
            let fields: Vec<_> = table[key.to_lowercase().as_str()].split(',').collect();
            let found = analyze(&Board::Classic(position));
            let for_x = match (found.value, position.to_move()) {
                (Value::Draw, _) => "0",
                (Value::Win, Mark::X) | (Value::Loss, Mark::O) => "1",
                _ => "-1",
            };
            assert_eq!((found.best.is_empty(), for_x), (fields[0] == "1", fields[1]), "{key}");
            for cell in found.best {
                assert!(fields[2].contains(&(cell.row * 3 + cell.col).to_string()), "{key}");
            }
        }
    }
}
