//! Weights with their gradient, the AdamW optimiser, and the arithmetic on rows.

use std::array;

use fearless_simd::{Level, dispatch};
use rand::Rng;

const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.999;
/// Adam's ε. It is larger than usual, so that one sighting of a rare input moves its row little.
const EPSILON: f32 = 1e-5;

/// Rows of `N` weights.
pub struct Tensor<const N: usize> {
    pub weights: Vec<[f32; N]>,
    pub gradient: Vec<[f32; N]>,
    momentum: Vec<[f32; N]>,
    variance: Vec<[f32; N]>,
    /// The greatest size of a weight, which keeps the engine's integers from overflowing.
    limit: f32,
    weight_decay: f32,
    /// What is left of the variance's initial zeros, for which each step corrects.
    variance_bias: f32,
}

impl<const N: usize> Tensor<N> {
    /// Makes `rows` rows of weights between `-spread` and `spread`.
    pub fn random(rows: usize, spread: f32, limit: f32, rng: &mut impl Rng) -> Self {
        let random_row = |_| array::from_fn(|_| rng.random_range(-spread..=spread));
        Self {
            weights: (0..rows).map(random_row).collect(),
            gradient: vec![[0.0; N]; rows],
            momentum: vec![[0.0; N]; rows],
            variance: vec![[0.0; N]; rows],
            limit,
            weight_decay: 0.01,
            variance_bias: 1.0,
        }
    }

    pub fn with_weight_decay(self, weight_decay: f32) -> Self {
        Self { weight_decay, ..self }
    }

    /// Takes one step against the gradient, and clears it.
    pub fn step(&mut self, rate: f32) {
        self.variance_bias *= VARIANCE_DECAY;
        let corrected_rate = rate * (1.0 - self.variance_bias).sqrt();
        let kept = 1.0 - rate * self.weight_decay;
        let limit = self.limit;
        let weights = self.weights.as_flattened_mut().iter_mut();
        let gradients = self.gradient.as_flattened_mut();
        let moments =
            self.momentum.as_flattened_mut().iter_mut().zip(self.variance.as_flattened_mut());
        dispatch!(Level::new(), _ => {
            for ((weight, gradient), (momentum, variance)) in weights.zip(gradients).zip(moments) {
                *momentum = flushed(*momentum + (1.0 - MOMENTUM_DECAY) * (*gradient - *momentum));
                *variance =
                    flushed(*variance + (1.0 - VARIANCE_DECAY) * (*gradient * *gradient - *variance));
                let change = corrected_rate * *momentum / (variance.sqrt() + EPSILON);
                *weight = flushed(*weight * kept - change).min(limit).max(-limit);
                *gradient = 0.0;
            }
        });
    }

    /// Takes the weights from integers, as [`Self::quantised`] gives them.
    pub fn load(&mut self, numbers: &mut impl Iterator<Item = i16>, one: impl Into<f64>) {
        let one = one.into() as f32;
        for (weight, number) in self.weights.as_flattened_mut().iter_mut().zip(numbers) {
            *weight = f32::from(number) / one;
        }
    }

    /// The weights as integers, in which `one` stands for 1.
    pub fn quantised(&self, one: impl Into<f64>) -> impl Iterator<Item = i16> {
        let one = one.into() as f32;
        self.weights.as_flattened().iter().map(move |weight| (weight * one).round() as i16)
    }
}

/// Zero in place of a tiny number. What decays for long becomes subnormal, which is very slow.
#[inline(always)]
fn flushed(number: f32) -> f32 {
    if number.abs() < 1e-20 { 0.0 } else { number }
}

/// Adds `scale` times `row` to `sum`.
#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for index in 0..N {
        sum[index] += scale * row[index];
    }
}

/// The dot product. It sums in a fixed order that suits vector instructions, so every processor
/// gives the same result.
#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// The clipped ReLU, which keeps each number between 0 and `most`.
#[inline(always)]
pub fn clip<const N: usize>(row: &mut [f32; N], most: f32) {
    for number in row {
        *number = number.max(0.0).min(most);
    }
}

/// Passes a gradient back through [`clip`], whose result was `clipped`.
#[inline(always)]
pub fn unclip<const N: usize>(gradient: &mut [f32; N], clipped: &[f32; N], most: f32) {
    for index in 0..N {
        let passes = (clipped[index] > 0.0) & (clipped[index] < most);
        gradient[index] = if passes { gradient[index] } else { 0.0 };
    }
}
