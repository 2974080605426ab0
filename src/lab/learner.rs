//! The net in floating point, with its gradient and the Adam optimiser.

use std::collections::VecDeque;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::selfplay::Example;
use crate::engine::net::{CEILING, HEAD_ONE, HEAD_SIZE, LEAK, NARROW, WIDE, WIDE_ONE, exp};
use crate::engine::{Inputs, Net, Scope};
use crate::rules::Boat;

pub const BATCH: usize = 512;
/// Adam's memory of the gradient, and of its square.
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
/// Keeps the weights small, and with them the file.
const DECAY: f32 = 0.04;
/// Keeps the sums of unused weights from sinking to subnormal numbers, which are very slow.
const TINY: f32 = 1e-12;

/// All four vectors are laid out like [`Net::weights`].
pub struct Learner {
    scope: Scope,
    weights: Vec<f32>,
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    steps: u32,
}

impl Learner {
    pub fn random(scope: Scope, random: &mut Pcg32) -> Learner {
        let mut spread = |size: f32| size * (2.0 * random.random::<f32>() - 1.0);
        let weight = |index| {
            spread(if index < first_head(scope) {
                0.04
            } else {
                0.15
            })
        };
        Learner::new(scope, (0..scope.weight_count()).map(weight).collect())
    }

    pub fn resume(net: &Net) -> Learner {
        let weight = |(index, whole)| f32::from(whole) / one(net.scope(), index);
        Learner::new(net.scope(), net.weights().enumerate().map(weight).collect())
    }

    /// Leaves only the first `width` units of the first layer. The others have no weights, and no
    /// gradient ever reaches them.
    pub fn narrow(&mut self, width: usize) {
        let (rows, heads) = self.weights.split_at_mut(first_head(self.scope));
        let head_rows = heads
            .chunks_mut(HEAD_SIZE)
            .flat_map(|it| it[..NARROW * WIDE].chunks_mut(WIDE));
        for row in rows.chunks_mut(WIDE).chain(head_rows) {
            row[width..].fill(0.0);
        }
    }

    fn new(scope: Scope, weights: Vec<f32>) -> Learner {
        let zeros = vec![0.0; weights.len()];
        Learner {
            scope,
            weights,
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
            steps: 0,
        }
    }

    /// The net that plays, with its weights rounded.
    pub fn net(&self) -> Net {
        // The Danish net is rounded more coarsely, for the download's sake.
        let is_danish = self.scope.boat() == Boat::Daldos;
        self.rounded(if is_danish { 2.0 } else { 1.0 })
    }

    /// The net with every weight a multiple of `grain`. Each doubling saves a bit of each in the file.
    pub fn rounded(&self, grain: f32) -> Net {
        let whole = |(index, weight): (_, &f32)| {
            (grain * (weight * one(self.scope, index) / grain).round_ties_even()) as i16
        };
        let weights: Vec<i16> = self.weights.iter().enumerate().map(whole).collect();
        Net::from_weights(self.scope, &weights).expect("a learner has a net's shape")
    }

    /// Takes a step for each batch of examples drawn at random, and returns the mean squared error.
    pub fn learn(
        &mut self,
        examples: &VecDeque<Example>,
        batches: usize,
        rate: f32,
        random: &mut Pcg32,
    ) -> f32 {
        let mut squares = 0.0;
        for _ in 0..batches {
            // Drawn all at once, the examples come from memory side by side.
            let batch: [Example; BATCH] =
                std::array::from_fn(|_| examples[random.random_range(0..examples.len())]);
            for example in &batch {
                let error = self.study(example);
                squares += error * error;
            }
            self.step(rate);
        }
        squares / (batches * BATCH) as f32
    }

    /// Adds the gradient of an example's cross-entropy, and returns the net's error on it.
    fn study(&mut self, example: &Example) -> f32 {
        let mut inputs = Inputs::new();
        let phase = self.scope.encode(&example.board, example.side, &mut inputs);
        let head = first_head(self.scope) + phase * HEAD_SIZE;
        let rows = self.weights.as_chunks::<WIDE>().0;
        let (head_rows, tail) = self.weights[head..][..HEAD_SIZE].as_chunks::<WIDE>();

        let mut wide = [0.0; WIDE];
        for &input in &inputs {
            add(&mut wide, &rows[usize::from(input)], 1.0);
        }
        let wide = wide.map(|sum| sum.clamp(0.0, CEILING as f32));
        let sums: [f32; NARROW] =
            std::array::from_fn(|unit| dot(&wide, &head_rows[unit]) + tail[unit]);
        let slopes = sums.map(|sum| if sum > 0.0 { 1.0 } else { 1.0 / LEAK as f32 });
        let outputs = (0..NARROW).map(|unit| sums[unit] * slopes[unit] * tail[NARROW + unit]);
        let odds = exp(outputs.sum::<f32>() + tail[2 * NARROW]);
        let error = odds / (1.0 + odds) - example.target;

        let (row_slopes, tail_slopes) = self.gradient[head..][..HEAD_SIZE].as_chunks_mut::<WIDE>();
        let mut blame = [0.0; WIDE];
        for unit in 0..NARROW {
            let share = error * tail[NARROW + unit] * slopes[unit];
            add(&mut blame, &head_rows[unit], share);
            add(&mut row_slopes[unit], &wide, share);
            tail_slopes[unit] += share;
            tail_slopes[NARROW + unit] += error * sums[unit] * slopes[unit];
        }
        tail_slopes[2 * NARROW] += error;
        for (blame, value) in blame.iter_mut().zip(wide) {
            let free = (value > 0.0) & (value < CEILING as f32);
            *blame = if free { *blame } else { 0.0 };
        }
        let row_slopes = self.gradient.as_chunks_mut::<WIDE>().0;
        for &input in &inputs {
            add(&mut row_slopes[usize::from(input)], &blame, 1.0);
        }
        error
    }

    /// Moves the weights against the gradient that has been gathered.
    fn step(&mut self, rate: f32) {
        // The first steps are short, until the variance has been measured.
        self.steps += 1;
        let rate = rate * (self.steps as f32 * (1.0 - SMOOTHING)).min(1.0);
        let memory = self.momentum.iter_mut().zip(&mut self.variance);
        let weights = self.weights.iter_mut().zip(&mut self.gradient);
        for ((weight, gradient), (momentum, variance)) in weights.zip(memory) {
            let slope = std::mem::take(gradient) + TINY;
            *momentum += (1.0 - MOMENTUM) * (slope - *momentum);
            *variance += (1.0 - SMOOTHING) * (slope * slope - *variance);
            *weight -= rate * (*momentum / (variance.sqrt() + 1e-4) + DECAY * *weight);
        }
    }
}

fn first_head(scope: Scope) -> usize {
    scope.input_count() * WIDE
}

/// The integer that stands for 1.0 in the weight with this index.
fn one(scope: Scope, index: usize) -> f32 {
    (if index < first_head(scope) {
        WIDE_ONE
    } else {
        HEAD_ONE
    }) as f32
}

#[inline(always)]
fn add(sums: &mut [f32; WIDE], row: &[f32; WIDE], factor: f32) {
    for unit in 0..WIDE {
        sums[unit] += factor * row[unit];
    }
}

/// Sums in a fixed number of lanes, so that the result is the same at any vector width.
#[inline(always)]
fn dot(one: &[f32; WIDE], other: &[f32; WIDE]) -> f32 {
    let mut lanes = [0.0; 8];
    for (x, y) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += x[lane] * y[lane];
        }
    }
    lanes.iter().sum()
}
