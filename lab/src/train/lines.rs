//! The model of the line engine's network.
//!
//! Most inputs are rare, so an input's row is trained as the sum of a row of its own and several
//! that it shares with similar inputs. The weights file holds only the sums.

use std::array;
use std::collections::HashMap;

use anyhow::{Result, ensure};
use bot::engine::Score;
use bot::engine::lines::cells::{Cell, Cells};
use bot::engine::lines::grid::Grid;
use bot::engine::lines::inputs::Inputs;
use bot::engine::lines::lanes::Lanes;
use bot::engine::lines::pattern::{Patterns, Segment};
use bot::engine::lines::tactics::Situation;
use bot::engine::lines::{Format, Network};
use bot::rules::{AnyPosition, LineRule, Mark, Shape};
use fearless_simd::prelude::*;
use fearless_simd::{Level, Simd, dispatch, f32x16};
use rand::Rng;
use rand::rngs::StdRng;

use super::self_play::Game;
use super::tensor::{Tensor, add, clip, dot, unclip};
use super::{Losses, Model, sigmoid};

const CHANNELS: usize = Network::CHANNELS;
/// The number of channels in both views together, the mover's first.
const BOTH: usize = 2 * CHANNELS;
const HIDDEN: usize = Network::HIDDEN;
const CHANNEL_ONE: f32 = Network::CHANNEL_ONE as f32;
const ROW_ONE: f32 = Network::ROW_ONE as f32;
const ROW_MAX: f32 = Network::ROW_MAX as f32 / ROW_ONE;
const HIDDEN_MAX: f32 = (Network::HIDDEN_MAX / Network::LAYER_ONE) as f32;
const SUM_SCALE: f32 = 1.0 / Network::SUM_DIVISOR as f32;
/// The number of shared rows in the row of an input.
const FACTORS: usize = 5;
/// The weight of the value's loss beside the policy's, whose gradient is much the larger.
const VALUE_WEIGHT: f32 = 4.0;
/// The share of samples whose recent moves are hidden, as they are at the root of a search.
const RECENT_MOVE_DROPOUT: f64 = 0.1;

pub struct Lines {
    inputs: Inputs,
    /// The input with X and O exchanged, for each input.
    swapped: Vec<u16>,
    /// The shared rows of each input.
    factors: Vec<[usize; FACTORS]>,
    shared: Tensor<CHANNELS>,
    own: Tensor<CHANNELS>,
    /// The rows that the run began with, to which it adds what it learns.
    base: Vec<[f32; CHANNELS]>,
    heads: Vec<Head>,
    closeness: Tensor<{ Network::GAPS }>,
}

/// The layers above the channels. Each has a row for each of its inputs, and a last one for its biases.
struct Head {
    hidden: Tensor<HIDDEN>,
    second: Tensor<HIDDEN>,
    policy: Tensor<BOTH>,
    value: Tensor<HIDDEN>,
    value_bias: Tensor<1>,
}

pub struct Sample {
    lanes: Lanes,
    empty: Cells,
    mover: Mark,
    recent: [Option<Cell>; 2],
    value: f32,
    /// The best move and those that it was chosen among, unless all moves lose.
    choice: Option<(Cell, Cells)>,
}

/// The working memory of one batch.
struct Batch {
    /// Both views of each input, and their gradient.
    rows: Vec<[f32; BOTH]>,
    row_gradient: Vec<[f32; BOTH]>,
    /// The inputs of each empty cell of the sample in hand, the clipped sum of their rows, and its channels.
    inputs: [[u16; 4]; Cell::COUNT],
    clipped: [[f32; BOTH]; Cell::COUNT],
    channels: [[f32; BOTH]; Cell::COUNT],
    /// The gradient of the policy's logit for each cell.
    logit_gradient: [f32; Cell::COUNT],
    /// The share of one sample in the batch.
    weight: f32,
    losses: Losses,
}

impl Lines {
    pub fn new(shape: Shape, rng: &mut StdRng) -> Self {
        let Format { reach, heads } = Format::of(shape);
        let inputs = Inputs::new(reach);
        let count = inputs.segments.len();
        let factors = factorise(&inputs, &Patterns::new(shape.k(), LineRule::Freestyle));
        let shared_rows = factors.as_flattened().iter().max().map_or(0, |last| last + 1);
        Self {
            swapped: (0..count).map(|input| inputs.swapped(input) as u16).collect(),
            inputs,
            factors,
            shared: Tensor::random(shared_rows, 0.05, 8.0, rng),
            own: Tensor::random(count, 0.0, 8.0, rng).with_weight_decay(0.3),
            base: vec![[0.0; CHANNELS]; count],
            heads: (0..heads).map(|_| Head::new(rng)).collect(),
            closeness: Tensor::random(2, 0.0, 8.0, rng),
        }
    }

    /// The row of an input, in the engine's whole numbers. Hundreds of cells have the same inputs,
    /// so their rounding errors add up, and training has to see them.
    #[inline(always)]
    fn quantised_row(&self, input: usize) -> [f32; CHANNELS] {
        let mut row = self.base[input];
        add(&mut row, &self.own.weights[input], 1.0);
        for &factor in &self.factors[input] {
            add(&mut row, &self.shared.weights[factor], 1.0);
        }
        for weight in &mut row {
            *weight = (*weight * ROW_ONE).round_ties_even();
        }
        row
    }

    /// Sums the factors of every input, for a batch to read.
    #[inline(always)]
    fn assemble(&self, rows: &mut [[f32; BOTH]]) {
        for (input, &swapped) in self.swapped.iter().enumerate() {
            let mut row = [0.0; CHANNELS];
            add(&mut row, &self.quantised_row(input), 1.0 / ROW_ONE);
            rows[input][..CHANNELS].copy_from_slice(&row);
            rows[usize::from(swapped)][CHANNELS..].copy_from_slice(&row);
        }
    }

    /// Hands the gradient of every input on to its factors.
    #[inline(always)]
    fn distribute(&mut self, row_gradient: &[[f32; BOTH]]) {
        for (input, &swapped) in self.swapped.iter().enumerate() {
            let mut gradient = row_gradient[input].as_chunks().0[0];
            add(&mut gradient, &row_gradient[usize::from(swapped)].as_chunks().0[1], 1.0);
            self.own.gradient[input] = gradient;
            for &factor in &self.factors[input] {
                add(&mut self.shared.gradient[factor], &gradient, 1.0);
            }
        }
    }

    /// Adds the gradient and the losses of one sample.
    #[inline(always)]
    fn learn<S: Simd>(
        &mut self,
        simd: S,
        sample: &Sample,
        recent: [Option<Cell>; 2],
        batch: &mut Batch,
    ) {
        let mut sum = [0.0; BOTH];
        for cell in sample.empty.into_iter().map(Cell::index) {
            let [a, b, c, d] = batch.inputs[cell].map(|input| &batch.rows[usize::from(input)]);
            for view in 0..2 {
                let of = |row| load(simd, row, view);
                let clipped = (of(a) + of(b) + of(c) + of(d)).max(0.0).min(ROW_MAX);
                let channels = (clipped * clipped * ROW_ONE).floor() * (1.0 / CHANNEL_ONE);
                store(clipped, &mut batch.clipped[cell], view);
                store(channels, &mut batch.channels[cell], view);
                store(load(simd, &sum, view) + channels * SUM_SCALE, &mut sum, view);
            }
        }
        let side = sample.mover.index() % self.heads.len();
        let head = &mut self.heads[side];
        let mut hidden = forward(&head.hidden, &sum);
        clip(&mut hidden, HIDDEN_MAX);
        let mut second = forward(&head.second, &hidden);
        clip(&mut second, HIDDEN_MAX);

        let logit = dot(&second, &head.value.weights[0]) + head.value_bias.weights[0][0];
        let error = sigmoid(logit) - sample.value;
        batch.losses.value += batch.weight * error * error;
        let value_gradient = VALUE_WEIGHT * batch.weight * error;
        head.value_bias.gradient[0][0] += value_gradient;
        add(&mut head.value.gradient[0], &second, value_gradient);
        let mut second_gradient = [0.0; HIDDEN];
        add(&mut second_gradient, &head.value.weights[0], value_gradient);
        unclip(&mut second_gradient, &second, HIDDEN_MAX);

        let policy_weights = forward(&head.policy, &hidden);
        let policy_gradient = self.learn_policy(sample, recent, &policy_weights, batch);
        let head = &mut self.heads[side];
        let mut hidden_gradient = backward(&mut head.policy, &hidden, &policy_gradient);
        add(&mut hidden_gradient, &backward(&mut head.second, &hidden, &second_gradient), 1.0);
        unclip(&mut hidden_gradient, &hidden, HIDDEN_MAX);
        let sum_gradient = backward(&mut head.hidden, &sum, &hidden_gradient);
        for cell in sample.empty.into_iter().map(Cell::index) {
            for view in 0..2 {
                let clipped = load(simd, &batch.clipped[cell], view);
                let slope = clipped.simd_lt(ROW_MAX).select(clipped, f32x16::splat(simd, 0.0));
                let gradient = slope
                    * (load(simd, &sum_gradient, view) * SUM_SCALE
                        + load(simd, &policy_weights, view) * batch.logit_gradient[cell]);
                for input in batch.inputs[cell] {
                    let row = &mut batch.row_gradient[usize::from(input)];
                    store(load(simd, row, view) + gradient, row, view);
                }
            }
        }
    }

    /// Takes the softmax over a sample's moves. It leaves the gradient of each logit in the batch,
    /// and returns that of the weights by which the cells were scored.
    #[inline(always)]
    fn learn_policy(
        &mut self,
        sample: &Sample,
        recent: [Option<Cell>; 2],
        weights: &[f32; BOTH],
        batch: &mut Batch,
    ) -> [f32; BOTH] {
        let mut weights_gradient = [0.0; BOTH];
        batch.logit_gradient.fill(0.0);
        let Some((best, moves)) = sample.choice else { return weights_gradient };
        let gaps = |cell: Cell| {
            (0..2).filter_map(move |age| Some((age, Network::gap(recent[age]?, cell)?)))
        };
        let mut odds = [0.0; Cell::COUNT];
        let mut total = 0.0;
        for cell in moves {
            let bonus: f32 = gaps(cell).map(|(age, gap)| self.closeness.weights[age][gap]).sum();
            let logit = dot(&batch.channels[cell.index()], weights) + bonus;
            odds[cell.index()] = logit.clamp(-30.0, 50.0).exp();
            total += odds[cell.index()];
        }
        batch.losses.policy -= batch.weight * (odds[best.index()] / total).ln();
        for cell in moves {
            let chance = (odds[cell.index()] / total).max(1e-10);
            let gradient = batch.weight * (chance - f32::from(cell == best));
            batch.logit_gradient[cell.index()] = gradient;
            add(&mut weights_gradient, &batch.channels[cell.index()], gradient);
            gaps(cell).for_each(|(age, gap)| self.closeness.gradient[age][gap] += gradient);
        }
        weights_gradient
    }
}

impl Model for Lines {
    type Sample = Sample;

    fn samples(&self, game: &Game) -> Vec<Sample> {
        let AnyPosition::KInARow(start) = game.variant.initial_position() else {
            return Vec::new();
        };
        let mut grid = Grid::new(&start);
        let mut samples = Vec::new();
        for (&cell, label) in game.moves.iter().zip(&game.labels) {
            // The search never asks the network about a position that its threats settle.
            if let (Some(label), Situation::Free | Situation::Threatened) =
                (label, grid.situation())
            {
                let choice = (Cell::from(label.best), grid.likely_moves());
                let is_lost = label.is_proven && label.value == 0.0;
                samples.push(Sample {
                    lanes: grid.lanes.clone(),
                    empty: grid.empty(),
                    mover: grid.mover(),
                    recent: grid.recent(),
                    value: label.value,
                    choice: (!is_lost && choice.1.contains(choice.0)).then_some(choice),
                });
            }
            grid.play(cell.into());
        }
        samples
    }

    fn backpropagate(&mut self, samples: &[&Sample], rng: &mut StdRng) -> Losses {
        let batch = &mut Batch {
            rows: vec![[0.0; BOTH]; self.swapped.len()],
            row_gradient: vec![[0.0; BOTH]; self.swapped.len()],
            inputs: [[0; 4]; Cell::COUNT],
            clipped: [[0.0; BOTH]; Cell::COUNT],
            channels: [[0.0; BOTH]; Cell::COUNT],
            logit_gradient: [0.0; Cell::COUNT],
            weight: 1.0 / samples.len() as f32,
            losses: Losses::default(),
        };
        dispatch!(Level::new(), simd => {
            self.assemble(&mut batch.rows);
            for sample in samples {
                for cell in sample.empty {
                    let inputs = self.inputs.of_cell(&sample.lanes, cell);
                    batch.inputs[cell.index()] = match sample.mover {
                        Mark::X => inputs,
                        Mark::O => array::from_fn(|line| self.swapped[usize::from(inputs[line])]),
                    };
                }
                let is_hidden = rng.random_bool(RECENT_MOVE_DROPOUT);
                self.learn(simd, sample, if is_hidden { [None; 2] } else { sample.recent }, batch);
            }
            self.distribute(&batch.row_gradient);
        });
        batch.losses
    }

    fn step(&mut self, rate: f32) {
        self.shared.step(rate);
        self.own.step(rate);
        self.heads.iter_mut().for_each(|head| head.step(rate));
        self.closeness.step(rate);
    }

    fn quantise(&self) -> Vec<i16> {
        let rows = (0..self.swapped.len()).flat_map(|input| self.quantised_row(input));
        rows.map(|weight| weight as i16)
            .chain(self.heads.iter().flat_map(Head::quantised))
            .chain(self.closeness.quantised(Network::POLICY_PER_LOGIT))
            .collect()
    }

    /// A file with one head gives that to both sides, so renju can start from gomoku.
    fn load(&mut self, numbers: &[i16]) -> Result<()> {
        let rows = self.base.as_flattened().len();
        let head = self.heads[0].quantised().count();
        let heads = numbers.len().saturating_sub(rows + 2 * Network::GAPS);
        ensure!(heads == head || heads == head * self.heads.len(), super::MISFIT);
        for (weight, &number) in self.base.as_flattened_mut().iter_mut().zip(numbers) {
            *weight = f32::from(number) / ROW_ONE;
        }
        self.shared.weights.fill([0.0; CHANNELS]);
        let (heads, closeness) = numbers[rows..].split_at(heads);
        let heads = &mut heads.iter().copied().cycle();
        self.heads.iter_mut().for_each(|head| head.load(heads));
        self.closeness.load(&mut closeness.iter().copied(), Network::POLICY_PER_LOGIT);
        Ok(())
    }
}

impl Head {
    fn new(rng: &mut StdRng) -> Self {
        Self {
            hidden: Tensor::random(BOTH + 1, 0.2, 4.0, rng),
            second: Tensor::random(HIDDEN + 1, 0.2, 4.0, rng),
            policy: Tensor::random(HIDDEN + 1, 0.1, 2.0, rng),
            value: Tensor::random(1, 0.2, 8.0, rng),
            value_bias: Tensor::random(1, 0.0, 8.0, rng),
        }
    }

    fn step(&mut self, rate: f32) {
        self.hidden.step(rate);
        self.second.step(rate);
        self.policy.step(rate);
        self.value.step(rate);
        self.value_bias.step(rate);
    }

    fn quantised(&self) -> impl Iterator<Item = i16> {
        self.hidden
            .quantised(Network::LAYER_ONE)
            .chain(self.second.quantised(Network::LAYER_ONE))
            .chain(self.value.quantised(Network::LAYER_ONE))
            .chain(self.value_bias.quantised(Score::POINTS_PER_LOGIT))
            .chain(self.policy.quantised(Network::LAYER_ONE))
    }

    fn load(&mut self, numbers: &mut impl Iterator<Item = i16>) {
        self.hidden.load(numbers, Network::LAYER_ONE);
        self.second.load(numbers, Network::LAYER_ONE);
        self.value.load(numbers, Network::LAYER_ONE);
        self.value_bias.load(numbers, Score::POINTS_PER_LOGIT);
        self.policy.load(numbers, Network::LAYER_ONE);
    }
}

/// Numbers the shared rows of each input: one for each side's pattern, one for the two patterns
/// together, and one for each side's stones as far as a line of theirs could run.
fn factorise(inputs: &Inputs, patterns: &Patterns) -> Vec<[usize; FACTORS]> {
    let mut numbers = HashMap::new();
    let of_segment = |&near: &u16| {
        let [own, other] = patterns.of(Segment { near, far: 0 }).map(|pattern| pattern as u16);
        let [own_stones, other_stones] =
            Mark::BOTH.map(|side| inputs.number(blocked(near, side.other())));
        let classes = [own, other, own << 8 | other, own_stones, other_stones];
        array::from_fn(|factor| {
            let next = numbers.len();
            *numbers.entry((factor, classes[factor])).or_insert(next)
        })
    };
    inputs.segments.iter().map(of_segment).collect()
}

/// The near cells of a segment, with the edge in place of each stone of `side`.
fn blocked(near: u16, side: Mark) -> u16 {
    let stones = near >> side as u16 & 0x5555;
    near | stones | stones << 1
}

/// One side's view of a cell. The loops over all cells are most of the work, and the compiler does not vectorise them.
#[inline(always)]
fn load<S: Simd>(simd: S, both: &[f32; BOTH], view: usize) -> f32x16<S> {
    f32x16::load_array_ref(simd, &both.as_chunks().0[view])
}

#[inline(always)]
fn store<S: Simd>(channels: f32x16<S>, both: &mut [f32; BOTH], view: usize) {
    channels.store_array(&mut both.as_chunks_mut().0[view]);
}

/// Applies a layer, whose last row holds its biases.
#[inline(always)]
fn forward<const IN: usize, const OUT: usize>(
    layer: &Tensor<OUT>,
    input: &[f32; IN],
) -> [f32; OUT] {
    let mut output = layer.weights[IN];
    for (row, &input) in layer.weights.iter().zip(input) {
        add(&mut output, row, input);
    }
    output
}

/// Adds a layer's gradient, and returns that of its input.
#[inline(always)]
fn backward<const IN: usize, const OUT: usize>(
    layer: &mut Tensor<OUT>,
    input: &[f32; IN],
    output_gradient: &[f32; OUT],
) -> [f32; IN] {
    let mut input_gradient = [0.0; IN];
    add(&mut layer.gradient[IN], output_gradient, 1.0);
    for index in 0..IN {
        add(&mut layer.gradient[index], output_gradient, input[index]);
        input_gradient[index] = dot(&layer.weights[index], output_gradient);
    }
    input_gradient
}
