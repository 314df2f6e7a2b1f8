//! The static evaluation, which says how good a position looks.
//!
//! Each side has a claim on each small board, which acts like its chance of winning that board. A
//! line of boards is worth the product of its three claims. The numbers were fitted to games of the
//! engine against itself.

use std::array;

use super::grid::{Grid, NO_BOARD};
use super::set::members;

const MOVER_LINES: f32 = 318.0;
const WAITER_LINES: f32 = 338.0;
/// The weight of the most that is at stake in a board that the mover may play in.
const STAKE_IN_PLAY: f32 = 80.0;
/// The further weight of the most that is at stake in a board that the mover can win at once.
const STAKE_CAPTURABLE: f32 = 62.0;
const FREE_MOVE: f32 = 57.0;
/// An offset for the terms that only the mover gets, so that a level position scores like a draw.
const BIAS: f32 = -21.0;

/// The other two boards of each line through each board.
const PARTNERS: [[[usize; 2]; 4]; 9] = {
    const NONE: [usize; 2] = [NO_BOARD; 2];
    [
        [[1, 2], [3, 6], [4, 8], NONE],
        [[0, 2], [4, 7], NONE, NONE],
        [[0, 1], [5, 8], [4, 6], NONE],
        [[4, 5], [0, 6], NONE, NONE],
        [[3, 5], [1, 7], [0, 8], [2, 6]],
        [[3, 4], [2, 8], NONE, NONE],
        [[7, 8], [0, 3], [2, 4], NONE],
        [[6, 8], [1, 4], NONE, NONE],
        [[6, 7], [2, 5], [0, 4], NONE],
    ]
};

/// Evaluates a position for the side to move.
pub fn evaluate(grid: &Grid) -> i32 {
    let mover = grid.to_move as usize;
    let waiter = grid.to_move.other() as usize;
    let lines: [f32; 2] = array::from_fn(|side| lines(|board| grid.claims[board][side]));
    let mut in_play = 0.0;
    let mut capturable = 0.0;
    for board in members(grid.in_play) {
        let leverage = leverage(grid, board);
        let claims = grid.claims[usize::from(board)];
        // The stake is what winning the board would add to the mover's lines, and take from the
        // other side's.
        let stake = leverage[mover] * (1.0 - claims[mover]) + leverage[waiter] * claims[waiter];
        in_play = larger(in_play, stake);
        capturable = larger(capturable, stake * f32::from(grid.capturable[mover] >> board & 1));
    }
    let free_move = f32::from(grid.in_play & (grid.in_play - 1) != 0);
    let chances = MOVER_LINES * lines[mover] - WAITER_LINES * lines[waiter];
    let initiative =
        STAKE_IN_PLAY * in_play + STAKE_CAPTURABLE * capturable + FREE_MOVE * free_move;
    (chances + initiative + BIAS) as i32
}

/// The sum over the eight lines of boards of the product of their claims.
fn lines(c: impl Fn(usize) -> f32) -> f32 {
    c(4) * ((c(0) * c(8) + c(2) * c(6)) + (c(1) * c(7) + c(3) * c(5)))
        + (c(0) * (c(1) * c(2) + c(3) * c(6)) + c(8) * (c(2) * c(5) + c(6) * c(7)))
}

/// The rate at which [`lines`] grows with the claim on `board`, for X and for O.
fn leverage(grid: &Grid, board: u8) -> [f32; 2] {
    let [a, b, c, d] = PARTNERS[usize::from(board)].map(|[one, other]| {
        let (one, other) = (grid.claims[one], grid.claims[other]);
        [one[0] * other[0], one[1] * other[1]]
    });
    array::from_fn(|side| (a[side] + b[side]) + (c[side] + d[side]))
}

/// The larger of two numbers. It is quicker than `f32::max`, which has to allow for NaN.
fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
