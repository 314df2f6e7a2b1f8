//! The model of ultimate's network.

use bot::engine::Score;
use bot::engine::ultimate::{Grid, Network};
use bot::rules::symmetry::transformed;
use bot::rules::{self, Position};
use fearless_simd::{Level, dispatch};
use rand::Rng;
use rand::rngs::StdRng;

use super::self_play::Game;
use super::tensor::{Tensor, add, clip, dot, unclip};
use super::{Losses, Model, sigmoid};

const HIDDEN: usize = Network::HIDDEN;
const SYMMETRIES: usize = 8;
/// The greatest size of a weight. An output weight times an activation must fit in 16 bits.
const LIMIT: f32 = 1.98;

pub struct Ultimate {
    inputs: Tensor<HIDDEN>,
    output: Tensor<HIDDEN>,
    bias: Tensor<1>,
}

pub struct Sample {
    /// The position under each rotation and reflection.
    grids: [Grid; SYMMETRIES],
    value: f32,
}

impl Ultimate {
    pub fn new(rng: &mut StdRng) -> Self {
        Self {
            inputs: Tensor::random(Network::INPUTS, 0.1, LIMIT, rng),
            output: Tensor::random(1, 0.1, LIMIT, rng),
            bias: Tensor::random(1, 0.0, 8.0, rng),
        }
    }

    /// Adds `weight` times the gradient of one position, and returns its squared error.
    #[inline(always)]
    fn learn(&mut self, inputs: &[usize], label: f32, weight: f32) -> f32 {
        let mut clipped = [0.0; HIDDEN];
        for &input in inputs {
            add(&mut clipped, &self.inputs.weights[input], 1.0);
        }
        clip(&mut clipped, 1.0);
        let mut squared = clipped;
        let mut gradient = self.output.weights[0];
        for neuron in 0..HIDDEN {
            squared[neuron] *= clipped[neuron];
            gradient[neuron] *= 2.0 * clipped[neuron];
        }
        let error =
            sigmoid(dot(&squared, &self.output.weights[0]) + self.bias.weights[0][0]) - label;
        self.bias.gradient[0][0] += weight * error;
        add(&mut self.output.gradient[0], &squared, weight * error);
        unclip(&mut gradient, &clipped, 1.0);
        for &input in inputs {
            add(&mut self.inputs.gradient[input], &gradient, weight * error);
        }
        error * error
    }
}

impl Model for Ultimate {
    type Sample = Sample;

    fn samples(&self, game: &Game) -> Vec<Sample> {
        let mut positions: [rules::Ultimate; SYMMETRIES] = Default::default();
        let mut samples = Vec::new();
        for (&cell, label) in game.moves.iter().zip(&game.labels) {
            let grids = positions.each_ref().map(Grid::new);
            // The search never asks the network about a position whose result is plain.
            if let Some(label) = label
                && !grids[0].big.can_win_at_once()
                && !grids[0].big.is_dead()
            {
                samples.push(Sample { grids, value: label.value });
            }
            for (symmetry, position) in (0..).zip(&mut positions) {
                *position = position.after(transformed(cell, position.size(), symmetry));
            }
        }
        samples
    }

    fn backpropagate(&mut self, batch: &[&Sample], rng: &mut StdRng) -> Losses {
        let weight = 1.0 / batch.len() as f32;
        let mut losses = Losses::default();
        let mut inputs = Vec::new();
        // The samples are far apart in memory, and this loop fetches them side by side.
        let pick = |sample: &&Sample| (sample.grids[rng.random_range(0..SYMMETRIES)], sample.value);
        for (grid, label) in batch.iter().map(pick).collect::<Vec<_>>() {
            inputs.clear();
            Network::fact_inputs(&grid, grid.big.to_move).for_each(|input| inputs.push(input));
            inputs.push(Network::target_input(grid.big));
            losses.value +=
                weight * dispatch!(Level::new(), _ => self.learn(&inputs, label, weight));
        }
        losses
    }

    fn step(&mut self, rate: f32) {
        self.inputs.step(rate);
        self.output.step(rate);
        self.bias.step(rate);
    }

    fn quantise(&self) -> Vec<i16> {
        let inputs = self.inputs.quantised(Network::HIDDEN_ONE);
        let output = self.output.quantised(Network::OUTPUT_ONE);
        inputs.chain(output).chain(self.bias.quantised(Score::POINTS_PER_LOGIT)).collect()
    }
}
