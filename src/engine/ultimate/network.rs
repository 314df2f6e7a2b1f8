//! The evaluation, which is a network with one hidden layer.
//!
//! Its inputs are the facts of each small board as the mover sees them, and one for where the mover
//! must play. A move changes a few facts of one board, so the hidden layer is kept as a running
//! sum. The activation is a squared clipped ReLU.

use std::iter;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, i16x32, i32x16};

use super::Grid;
use super::big_board::{BigBoard, Side};
use super::grid::Change;
use super::small_board::Facts;
use crate::engine::Score;
use crate::engine::nnue::{LANES, Reader, Vector};
use crate::rules::Mark;
use crate::rules::bitboard::set_bits;

const FACT_INPUTS: usize = 9 * 2 * Facts::PER_SIDE;
/// The inputs for where the mover must play: one of nine boards or anywhere, by which sides could
/// win a board there.
const TARGET_INPUTS: usize = 10 * 4;
const VECTORS: usize = Network::HIDDEN / LANES;

/// One number for each hidden neuron.
type Row = [Vector; VECTORS];

/// The weights. The file holds a row for each input, the output weights, and the output's bias in
/// points. The hidden layer needs no bias, since exactly one target input is always on.
pub struct Network {
    inputs: Vec<Row>,
    output: Row,
    bias: i32,
}

/// The sum of the rows of a position's facts, as X and as O sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accumulator([Row; 2]);

impl Network {
    pub const INPUTS: usize = FACT_INPUTS + TARGET_INPUTS;
    pub const HIDDEN: usize = 256;
    /// The number that stands for 1 in the hidden layer, where activations are clipped.
    pub const HIDDEN_ONE: i16 = 255;
    /// The number that stands for 1 in an output weight. No weight is larger than twice this, so
    /// its product with an activation fits in 16 bits.
    pub const OUTPUT_ONE: i16 = 64;
    const FILE_BYTES: usize = 2 * ((Self::INPUTS + 1) * Self::HIDDEN + 1);
    pub const FILE: &[u8; Self::FILE_BYTES] = include_bytes!("../weights/ultimate.bin");

    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(Network::FILE));
        &NETWORK
    }

    pub fn read(file: &[u8; Self::FILE_BYTES]) -> Self {
        let mut reader = Reader::new(file);
        Self {
            inputs: iter::repeat_with(|| reader.vectors()).take(Self::INPUTS).collect(),
            output: reader.vectors(),
            bias: reader.number().into(),
        }
    }

    /// The inputs that are on for the facts of a position, as `side` sees them.
    pub fn fact_inputs(grid: &Grid, side: Mark) -> impl Iterator<Item = usize> {
        (0..9).flat_map(move |board| inputs_of(board, grid.facts(board).seen_by(side)))
    }

    /// The input that is on for where the mover must play.
    #[inline(always)]
    pub fn target_input(big: BigBoard) -> usize {
        let is_free = big.in_play & big.in_play.wrapping_sub(1) != 0;
        let target = if is_free { 9 } else { big.in_play.trailing_zeros().min(9) as usize };
        let captures = |side: Side| usize::from(side.capturable & big.in_play != 0);
        FACT_INPUTS + 4 * target + 2 * captures(big.mover) + captures(big.opponent)
    }

    /// Sums a position's rows from scratch.
    pub fn refresh(&self, grid: &Grid) -> Accumulator {
        Accumulator(Mark::BOTH.map(|side| {
            let mut sum = Row::default();
            for input in Self::fact_inputs(grid, side) {
                let lanes = sum.iter_mut().flat_map(|vector| &mut vector.0);
                let weights = self.inputs[input].iter().flat_map(|vector| vector.0);
                lanes.zip(weights).for_each(|(lane, weight)| *lane = lane.wrapping_add(weight));
            }
            sum
        }))
    }

    /// The accumulator of the position after a move.
    #[inline(always)]
    pub fn update<S: Simd>(&self, simd: S, before: &Accumulator, change: Change) -> Accumulator {
        Accumulator([
            store(self.sum_after(simd, before, change, Mark::X)),
            store(self.sum_after(simd, before, change, Mark::O)),
        ])
    }

    /// Evaluates the position after a move, for the side to move there. Most positions are leaves,
    /// so this makes no accumulator for it.
    #[inline(always)]
    pub fn evaluate<S: Simd>(&self, simd: S, before: &Accumulator, change: Change) -> Score {
        const ONE: i32 = (Network::HIDDEN_ONE as i32).pow(2) * Network::OUTPUT_ONE as i32;
        let mut sum = self.sum_after(simd, before, change, change.big.to_move);
        add(simd, &mut sum, &self.inputs[Self::target_input(change.big)]);
        let mut total = i32x16::splat(simd, 0);
        for (sum, weights) in sum.iter().zip(&self.output) {
            let clipped = sum.max(0).min(Self::HIDDEN_ONE);
            total += clipped.pairwise_dot_product(clipped * weights.load(simd));
        }
        Score::estimate(total.reduce_sum() / (ONE / Score::POINTS_PER_LOGIT) + self.bias)
    }

    #[inline(always)]
    fn sum_after<S: Simd>(
        &self,
        simd: S,
        before: &Accumulator,
        Change { board, old, new, .. }: Change,
        side: Mark,
    ) -> [i16x32<S>; VECTORS] {
        let mut sum = [i16x32::splat(simd, 0); VECTORS];
        add(simd, &mut sum, &before.0[side as usize]);
        let old = old.seen_by(side);
        let new = new.seen_by(side);
        for input in inputs_of(board, new & !old) {
            add(simd, &mut sum, &self.inputs[input]);
        }
        for input in inputs_of(board, old & !new) {
            subtract(simd, &mut sum, &self.inputs[input]);
        }
        sum
    }
}

/// The inputs for some facts of one board, which are given as [`Facts::seen_by`] gives them.
#[inline(always)]
fn inputs_of(board: u8, facts: u64) -> impl Iterator<Item = usize> {
    set_bits(facts).map(move |bit| (2 * usize::from(board) + bit / 32) * Facts::PER_SIDE + bit % 32)
}

#[inline(always)]
fn add<S: Simd>(simd: S, sum: &mut [i16x32<S>; VECTORS], row: &Row) {
    for (sum, vector) in sum.iter_mut().zip(row) {
        *sum += vector.load(simd);
    }
}

#[inline(always)]
fn subtract<S: Simd>(simd: S, sum: &mut [i16x32<S>; VECTORS], row: &Row) {
    for (sum, vector) in sum.iter_mut().zip(row) {
        *sum -= vector.load(simd);
    }
}

#[inline(always)]
fn store<S: Simd>(sum: [i16x32<S>; VECTORS]) -> Row {
    let mut row = [Vector::default(); VECTORS];
    for (vector, sum) in row.iter_mut().zip(sum) {
        sum.store_array(&mut vector.0);
    }
    row
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Fallback, dispatch};

    use super::*;
    use crate::engine::nnue::every_level;
    use crate::engine::ultimate::tests::random_positions;

    #[test]
    fn updates_equal_a_fresh_sum_and_every_instruction_set_equals_the_scalar_path() {
        let network = Network::built_in();
        for grid in random_positions(5, 1).iter().map(Grid::new) {
            let before = &network.refresh(&grid);
            for step in grid.steps() {
                let change = grid.change(step);
                let scalar = network.evaluate(Fallback::new(), before, change);
                let expected = (network.refresh(&grid.after(step)), scalar);
                for level in every_level() {
                    let found = dispatch!(level, simd => {
                        (network.update(simd, before, change), network.evaluate(simd, before, change))
                    });
                    assert_eq!(found, expected);
                }
            }
        }
    }
}
