//! The network that evaluates a position and ranks its moves.
//!
//! Each input has a row of channels. An empty cell's channels are the clipped sum of its four rows,
//! once as X sees the cell and once as O does. The channels of all empty cells are added up, and
//! pass through one hidden layer. That gives the evaluation, and also the weights by which the
//! policy scores each cell's channels. A move changes only the cells in line with it.

use std::array;
use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, Simd, dispatch, i16x32, i32x16};

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::inputs::Inputs;
use super::lanes::DIRECTIONS;
use super::pattern::REACH;
use crate::engine::Score;
use crate::engine::nnue::{LANES, Reader, Vector};
use crate::rules::{Mark, Shape};

/// The weights. The file holds a row for each input, the hidden layer, the value's weights and its
/// bias in points, the policy's layer, and the bonuses for closeness.
pub struct Network {
    inputs: Inputs,
    reach: u32,
    /// The channels of each input: X's view, then O's.
    rows: Vec<Vector>,
    /// The layers that read or write channels, arranged for X to move and for O to move.
    hidden: [Layer; 2],
    policy: [Layer; 2],
    value: Vector,
    value_bias: i32,
    /// The policy's bonus for each cell, by the cell of the last move and of the one before that.
    closeness: [Vec<[i16; Cell::COUNT]>; 2],
    level: Level,
}

/// The inputs of each empty cell of a position, and the sum of their channels.
#[derive(Clone)]
pub struct Accumulator {
    inputs: [[u16; DIRECTIONS]; Cell::COUNT],
    sum: [[i32; Network::CHANNELS]; 2],
    empty: Cells,
}

/// What the network makes of a position.
#[derive(Clone, Copy)]
pub struct Evaluation {
    pub score: Score,
    hidden: Vector,
}

impl Network {
    /// The number of channels in one side's view.
    pub const CHANNELS: usize = LANES / 2;
    pub const HIDDEN: usize = LANES;
    /// The number that stands for 1 in a channel.
    pub const CHANNEL_ONE: i16 = 128;
    /// The most that a channel holds. The changes of a whole move then fit in 16 bits.
    pub const CHANNEL_MAX: i16 = 7 * Self::CHANNEL_ONE;
    /// The number by which the sum of the channels is divided before the hidden layer.
    pub const SUM_DIVISOR: i32 = 16;
    /// The number that stands for 1 in a layer's weights, inputs and outputs.
    pub const LAYER_ONE: i16 = 256;
    pub const HIDDEN_MAX: i16 = 8 * Self::LAYER_ONE;
    /// The lead in policy that makes one move e times as likely to be best as another.
    pub const POLICY_PER_LOGIT: i32 = 100;
    /// The number of distances between two cells that have a bonus for closeness.
    pub const GAPS: usize = 15;

    pub fn built_in(shape: Shape) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
        let (file, reach) = Self::file_for(shape);
        NETWORKS[usize::from(reach == REACH)].get_or_init(|| Self::read(file, reach))
    }

    /// The built-in file for a winning length, and the number of cells that it sees to each side.
    /// Three in a row shares the file of four.
    pub fn file_for(shape: Shape) -> (&'static [u8], u32) {
        static FIVE: &[u8; Network::file_bytes(4)] = include_bytes!("../weights/gomoku.bin");
        static FOUR: &[u8; Network::file_bytes(3)] = include_bytes!("../weights/four-in-a-row.bin");
        if shape.k() == 5 { (FIVE, 4) } else { (FOUR, 3) }
    }

    /// The length of the file of a network that sees `reach` cells to each side.
    const fn file_bytes(reach: u32) -> usize {
        let rows = Inputs::count(reach) * Self::CHANNELS;
        2 * (rows + 2 * (LANES + 1) * LANES + Self::HIDDEN + 1 + 2 * Self::GAPS)
    }

    /// Reads a file of the same length as the built-in one with this reach.
    pub fn read(file: &[u8], reach: u32) -> Self {
        let inputs = Inputs::new(reach);
        let mut reader = Reader::new(file);
        let views: Vec<[i16; Self::CHANNELS]> =
            inputs.segments.iter().map(|_| reader.numbers()).collect();
        let both_views = |input: usize| {
            let both = [views[input], views[inputs.swapped(input)]];
            Vector(array::from_fn(|lane| both.as_flattened()[lane]))
        };
        let rows = (0..views.len()).map(both_views).collect();
        // The file has the mover's view first, and a row has X's.
        let lane = |lane: usize, mover: Mark| (lane + Self::CHANNELS * mover as usize) % LANES;
        let (weights, biases) = (reader.vectors::<LANES>(), reader.numbers::<LANES>());
        let hidden = Mark::BOTH
            .map(|mover| Layer::new(|from, to| weights[lane(from, mover)].0[to], |to| biases[to]));
        let value = Vector(reader.numbers());
        let value_bias = reader.number().into();
        let (weights, biases) = (reader.vectors::<LANES>(), reader.numbers::<LANES>());
        let policy = Mark::BOTH.map(|mover| {
            Layer::new(|from, to| weights[from].0[lane(to, mover)], |to| biases[lane(to, mover)])
        });
        let closeness = array::from_fn(|_| spell_out(reader.numbers()));
        let level = Level::new();
        Self { inputs, reach, rows, hidden, policy, value, value_bias, closeness, level }
    }

    /// The index of the bonus for playing `cell` soon after `recent`, if they are close.
    pub fn gap(recent: Cell, cell: Cell) -> Option<usize> {
        let (short, long) = recent.gap(cell);
        (u32::from(long) <= REACH).then(|| usize::from(long * (long + 1) / 2 + short))
    }

    /// Makes a position's accumulator from scratch.
    pub fn refresh(&self, grid: &Grid) -> Accumulator {
        let mut accumulator = Accumulator {
            inputs: [[0; DIRECTIONS]; Cell::COUNT],
            sum: Default::default(),
            empty: grid.empty(),
        };
        dispatch!(self.level, simd => for cell in grid.empty() {
            let inputs = self.inputs.of_cell(&grid.lanes, cell);
            accumulator.inputs[cell.index()] = inputs;
            accumulator.add(simd, activate(self.sum_of(simd, inputs)));
        });
        accumulator
    }

    /// Brings an accumulator up to `grid`, which has one or more stones more. Many positions are
    /// settled by their threats, so the search does this only when it needs an evaluation.
    pub fn update(&self, accumulator: &mut Accumulator, grid: &Grid) {
        dispatch!(self.level, simd => for stone in accumulator.empty - grid.empty() {
            let mut change = -activate(self.sum_of(simd, accumulator.inputs[stone.index()]));
            change += self.update_line::<_, 0>(simd, accumulator, grid, stone);
            change += self.update_line::<_, 1>(simd, accumulator, grid, stone);
            change += self.update_line::<_, 2>(simd, accumulator, grid, stone);
            change += self.update_line::<_, 3>(simd, accumulator, grid, stone);
            accumulator.add(simd, change);
        });
        accumulator.empty = grid.empty();
    }

    /// Updates the empty cells on one line through `stone`, and returns the change in their
    /// channels.
    #[inline(always)]
    fn update_line<S: Simd, const DIRECTION: usize>(
        &self,
        simd: S,
        accumulator: &mut Accumulator,
        grid: &Grid,
        stone: Cell,
    ) -> i16x32<S> {
        let stretch = grid.lanes.stretch(stone, DIRECTION);
        let mut change = i16x32::splat(simd, 0);
        for (cell, place) in stretch.empty_neighbours(self.reach) {
            let inputs = &mut accumulator.inputs[cell.index()];
            let others = self.row(simd, inputs[(DIRECTION + 1) % DIRECTIONS])
                + self.row(simd, inputs[(DIRECTION + 2) % DIRECTIONS])
                + self.row(simd, inputs[(DIRECTION + 3) % DIRECTIONS]);
            change -= activate(others + self.row(simd, inputs[DIRECTION]));
            inputs[DIRECTION] = self.inputs.number(stretch.segment_at(place).near);
            change += activate(others + self.row(simd, inputs[DIRECTION]));
        }
        change
    }

    /// Evaluates a position for the side to move.
    pub fn evaluate(&self, accumulator: &Accumulator, mover: Mark) -> Evaluation {
        const ONE: i32 = Network::LAYER_ONE as i32;
        const SHIFT: u32 = (Network::CHANNEL_ONE as i32 * Network::SUM_DIVISOR / ONE).ilog2();
        dispatch!(self.level, simd => {
            let of_x = i32x16::load_array(simd, accumulator.sum[0]) >> SHIFT;
            let of_o = i32x16::load_array(simd, accumulator.sum[1]) >> SHIFT;
            let hidden = self.hidden[mover as usize].apply(simd, of_x.saturating_narrow(of_o));
            let hidden = hidden.max(0).min(Self::HIDDEN_MAX);
            let total = hidden.pairwise_dot_product(self.value.load(simd)).reduce_sum();
            let points = total / (ONE * ONE / Score::POINTS_PER_LOGIT) + self.value_bias;
            Evaluation { score: Score::estimate(points), hidden: Vector(hidden.to_array()) }
        })
    }

    /// Calls `found` with each of `cells` and its policy, which says how likely it is to be best.
    #[inline(always)]
    pub fn policy(
        &self,
        accumulator: &Accumulator,
        evaluation: &Evaluation,
        grid: &Grid,
        cells: Cells,
        mut found: impl FnMut(Cell, i32),
    ) {
        const ONE: i32 = Network::CHANNEL_ONE as i32 * Network::LAYER_ONE as i32;
        let [last, before] = [0, 1].map(|age| match grid.recent()[age] {
            Some(recent) => &self.closeness[age][recent.index()],
            None => &[0; Cell::COUNT],
        });
        dispatch!(self.level, simd => {
            let layer = &self.policy[grid.mover() as usize];
            let weights = layer.apply(simd, evaluation.hidden.load(simd));
            for cell in cells {
                let channels = activate(self.sum_of(simd, accumulator.inputs[cell.index()]));
                let total = channels.pairwise_dot_product(weights).reduce_sum();
                let bonus = i32::from(last[cell.index()]) + i32::from(before[cell.index()]);
                found(cell, total / (ONE / Self::POLICY_PER_LOGIT) + bonus);
            }
        });
    }

    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, input: u16) -> i16x32<S> {
        self.rows[usize::from(input)].load(simd)
    }

    #[inline(always)]
    fn sum_of<S: Simd>(&self, simd: S, [a, b, c, d]: [u16; DIRECTIONS]) -> i16x32<S> {
        self.row(simd, a) + self.row(simd, b) + self.row(simd, c) + self.row(simd, d)
    }
}

impl Accumulator {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, channels: i16x32<S>) {
        let (of_x, of_o) = channels.widen();
        self.sum[0] = (i32x16::load_array(simd, self.sum[0]) + of_x).to_array();
        self.sum[1] = (i32x16::load_array(simd, self.sum[1]) + of_o).to_array();
    }
}

/// The clipped ReLU of a cell's channels.
#[inline(always)]
fn activate<S: Simd>(sum: i16x32<S>) -> i16x32<S> {
    sum.max(0).min(Network::CHANNEL_MAX)
}

/// Turns the bonuses for each gap into one for each pair of cells.
fn spell_out(by_gap: [i16; Network::GAPS]) -> Vec<[i16; Cell::COUNT]> {
    let around = |recent: Cell| {
        let mut bonuses = [0; Cell::COUNT];
        for cell in recent.within(REACH as u8) {
            bonuses[cell.index()] = Network::gap(recent, cell).map_or(0, |gap| by_gap[gap]);
        }
        bonuses
    };
    (0..=u8::MAX).map(Cell).map(around).collect()
}

/// A fully connected layer from one vector to another.
struct Layer {
    /// The weights from each pair of inputs to each half of the outputs. The two weights of an
    /// output are side by side, as the instruction that multiplies and adds pairs wants them.
    weights: [[Vector; 2]; LANES / 2],
    biases: [[i32; LANES / 2]; 2],
}

impl Layer {
    const SHIFT: u32 = Network::LAYER_ONE.ilog2();

    fn new(weight: impl Fn(usize, usize) -> i16, bias: impl Fn(usize) -> i16) -> Self {
        let output = |half: usize, index: usize| half * LANES / 2 + index;
        let vector = |pair: usize, half: usize| {
            Vector(array::from_fn(|lane| weight(2 * pair + lane % 2, output(half, lane / 2))))
        };
        let widened =
            |half: usize, index: usize| i32::from(bias(output(half, index))) << Self::SHIFT;
        Self {
            weights: array::from_fn(|pair| array::from_fn(|half| vector(pair, half))),
            biases: array::from_fn(|half| array::from_fn(|index| widened(half, index))),
        }
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, input: i16x32<S>) -> i16x32<S> {
        let mut low = i32x16::load_array(simd, self.biases[0]);
        let mut high = i32x16::load_array(simd, self.biases[1]);
        let pairs = input.bitcast::<i32x16<S>>().to_array();
        for (pair, weights) in pairs.into_iter().zip(&self.weights) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            low += pair.pairwise_dot_product(weights[0].load(simd));
            high += pair.pairwise_dot_product(weights[1].load(simd));
        }
        (low >> Self::SHIFT).saturating_narrow(high >> Self::SHIFT)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::engine::lines::tests::random_game;
    use crate::engine::nnue::every_level;

    fn outputs(network: &Network, accumulator: &Accumulator, grid: &Grid) -> (Score, Vec<i32>) {
        let evaluation = network.evaluate(accumulator, grid.mover());
        let mut policies = Vec::new();
        let collect = |_, policy| policies.push(policy);
        network.policy(accumulator, &evaluation, grid, grid.empty(), collect);
        (evaluation.score, policies)
    }

    #[test]
    fn updates_equal_a_fresh_sum_and_every_instruction_set_equals_the_scalar_path() {
        let rng = &mut StdRng::seed_from_u64(1);
        for shape in [Shape::GOMOKU, Shape::FIVE_BY_FIVE] {
            let (file, reach) = Network::file_for(shape);
            let at = |level| Network { level, ..Network::read(file, reach) };
            let scalar = at(Level::fallback());
            let game: Vec<_> = random_game(shape, rng).iter().map(Grid::new).collect();
            for (network, stones_at_once) in every_level().map(at).zip([1, 2, 3].repeat(2)) {
                let mut accumulator = network.refresh(&game[0]);
                for grid in game.iter().step_by(stones_at_once) {
                    network.update(&mut accumulator, grid);
                    let expected = outputs(&scalar, &scalar.refresh(grid), grid);
                    assert_eq!(outputs(&network, &accumulator, grid), expected);
                }
            }
        }
    }
}
