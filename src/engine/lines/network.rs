//! The network that evaluates a position and ranks its moves.
//!
//! Each input has a row of channels. An empty cell's channels are the sum of its four rows, clipped and
//! squared, once as X sees the cell and once as O does. The channels of all empty cells are added up, and
//! pass through a hidden layer. That gives the weights by which the policy scores each cell's channels,
//! and through a second hidden layer the evaluation. A move changes only the cells in line with it.

use std::array;
use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, Simd, dispatch, i16x32, i32x16, u16x32};

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::inputs::Inputs;
use super::lanes::DIRECTIONS;
use super::pattern::REACH;
use crate::engine::Score;
use crate::engine::nnue::{LANES, Reader, Vector};
use crate::rules::{LineRule, Mark, Shape};

/// The weights. The file holds a row for each input, then its heads, and then the bonuses for closeness.
pub struct Network {
    inputs: Inputs,
    reach: u32,
    /// The channels of each input: X's view, then O's.
    rows: Vec<Vector>,
    /// The heads for X to move and for O to move.
    heads: [Head; 2],
    /// The policy's bonus for each cell, by the cell of the last move and of the one before that.
    closeness: [Vec<[i16; Cell::COUNT]>; 2],
    level: Level,
}

/// What the length and the meaning of a weights file depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Format {
    /// The number of cells that the network sees to each side.
    pub reach: u32,
    /// The number of heads. It is two where the sides play by different rules.
    pub heads: usize,
}

/// The layers above the channels. The file holds the two hidden layers, the value's weights and its bias in points,
/// and the policy's layer.
struct Head {
    hidden: Layer,
    second: Layer,
    value: Vector,
    value_bias: i32,
    policy: Layer,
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
    /// The number that stands for 1 in a row.
    pub const ROW_ONE: i16 = 64;
    /// The number at which the sum of a cell's rows is clipped. The changes of a whole move then fit in 16 bits.
    pub const ROW_MAX: i16 = 240;
    /// The number that stands for 1 in a channel, which is half the square of that sum.
    pub const CHANNEL_ONE: i16 = 2 * Self::ROW_ONE;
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
        static NETWORKS: [OnceLock<Network>; 3] = [const { OnceLock::new() }; 3];
        let format = Format::of(shape);
        let index = usize::from(format != Format::FOUR) + usize::from(format == Format::RENJU);
        NETWORKS[index].get_or_init(|| Self::read(format.built_in_file(), format))
    }

    /// Reads a file that has the length of its format.
    pub fn read(file: &[u8], Format { reach, heads }: Format) -> Self {
        let inputs = Inputs::new(reach);
        let mut reader = Reader::new(file);
        let views: Vec<[i16; Self::CHANNELS]> =
            inputs.segments.iter().map(|_| reader.numbers()).collect();
        let both_views = |input: usize| {
            let both = [views[input], views[inputs.swapped(input)]];
            Vector(array::from_fn(|lane| both.as_flattened()[lane]))
        };
        let rows = (0..views.len()).map(both_views).collect();
        let of_x = Head::read(&mut reader.clone(), Mark::X);
        reader.skip((heads - 1) * Head::NUMBERS);
        let heads = [of_x, Head::read(&mut reader, Mark::O)];
        let closeness = array::from_fn(|_| bonuses_by_cell(reader.numbers()));
        Self { inputs, reach, rows, heads, closeness, level: Level::new() }
    }

    /// The index of the bonus for playing `cell` soon after `recent`, if they are close.
    #[inline]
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
            let head = &self.heads[mover.index()];
            let hidden = head.hidden.apply(simd, of_x.saturating_narrow(of_o));
            let hidden = hidden.max(0).min(Self::HIDDEN_MAX);
            let second = head.second.apply(simd, hidden).max(0).min(Self::HIDDEN_MAX);
            let total = second.pairwise_dot_product(head.value.load(simd)).reduce_sum();
            let points = total / (ONE * ONE / Score::POINTS_PER_LOGIT) + head.value_bias;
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
            let layer = &self.heads[grid.mover().index()].policy;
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

impl Format {
    const FOUR: Self = Self { reach: 3, heads: 1 };
    const FIVE: Self = Self { reach: 4, heads: 1 };
    const RENJU: Self = Self { reach: 4, heads: 2 };

    /// The format for a shape. Three in a row shares the network of four.
    pub fn of(shape: Shape) -> Self {
        match (shape.k(), shape.rule()) {
            (_, LineRule::Renju) => Self::RENJU,
            (5, _) => Self::FIVE,
            _ => Self::FOUR,
        }
    }

    pub fn built_in_file(self) -> &'static [u8] {
        static FOUR: &[u8; Format::FOUR.bytes()] = include_bytes!("../weights/four-in-a-row.bin");
        static FIVE: &[u8; Format::FIVE.bytes()] = include_bytes!("../weights/gomoku.bin");
        static RENJU: &[u8; Format::RENJU.bytes()] = include_bytes!("../weights/renju.bin");
        match self {
            Self::RENJU => RENJU,
            Self::FIVE => FIVE,
            _ => FOUR,
        }
    }

    pub const fn bytes(self) -> usize {
        let rows = Inputs::count(self.reach) * Network::CHANNELS;
        2 * (rows + self.heads * Head::NUMBERS + 2 * Network::GAPS)
    }
}

impl Head {
    const NUMBERS: usize = 3 * (LANES + 1) * LANES + Network::HIDDEN + 1;

    fn read(reader: &mut Reader, mover: Mark) -> Self {
        // The file has the mover's view first, and a row has X's.
        let lane = |lane: usize| (lane + Network::CHANNELS * mover.index()) % LANES;
        let (weights, biases) = (reader.vectors::<LANES>(), reader.numbers::<LANES>());
        let hidden = Layer::new(|from, to| weights[lane(from)].0[to], |to| biases[to]);
        let (weights, biases) = (reader.vectors::<LANES>(), reader.numbers::<LANES>());
        let second = Layer::new(|from, to| weights[from].0[to], |to| biases[to]);
        let (value, value_bias) = (Vector(reader.numbers()), reader.number().into());
        let (weights, biases) = (reader.vectors::<LANES>(), reader.numbers::<LANES>());
        let policy = Layer::new(|from, to| weights[from].0[lane(to)], |to| biases[lane(to)]);
        Self { hidden, second, value, value_bias, policy }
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

/// The squared clipped ReLU (SCReLU) of a cell's rows. Squaring lets two lines that cross count for more than their sum.
#[inline(always)]
fn activate<S: Simd>(sum: i16x32<S>) -> i16x32<S> {
    let clipped: u16x32<S> = sum.max(0).min(Network::ROW_MAX).bitcast();
    ((clipped * clipped) >> Network::ROW_ONE.ilog2()).bitcast()
}

/// Turns the bonuses for each gap into one for each pair of cells.
fn bonuses_by_cell(by_gap: [i16; Network::GAPS]) -> Vec<[i16; Cell::COUNT]> {
    let around = |recent: Cell| {
        let mut bonuses = [0; Cell::COUNT];
        for cell in recent.within(REACH as u8) {
            bonuses[cell.index()] = Network::gap(recent, cell).map_or(0, |gap| by_gap[gap]);
        }
        bonuses
    };
    (0..Cell::COUNT as u16).map(Cell).map(around).collect()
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
        for shape in [Shape::new(20, 20, 5).unwrap(), Shape::RENJU, Shape::FIVE_BY_FIVE] {
            let format = Format::of(shape);
            let at = |level| Network { level, ..Network::read(format.built_in_file(), format) };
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
