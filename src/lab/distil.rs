//! Teaches a net the exact chances of every duel.

use std::collections::VecDeque;

use super::learner::{BATCH, Learner};
use super::selfplay::Example;
use super::solve::{Solution, endings};
use super::{generator, progress};
use crate::engine::{DUEL, Net, Scope};
use crate::rules::{Board, Side};

const RATE: f32 = 0.003;
/// The rate falls in this many steps.
const ROUNDS: u64 = 200;
/// Few duels have every peg out on the loop, but most that are played do, so they count extra.
const LOOP_WEIGHT: usize = 6;

/// The net after so many examples, and the root of its mean squared error over the last of them.
pub fn distil(examples: u64, seed: u64) -> (Net, f32) {
    let solution = Solution::new(DUEL.boat, 4);
    let home = Board::start(DUEL).pegs(Side::A);
    let copies = |board: Board| {
        let (side, target) = (Side::A, solution.chance(&board, Side::A));
        let looping = (board.pegs(Side::A) | board.pegs(Side::B)) & home == 0;
        let example = Example {
            board,
            side,
            target,
        };
        std::iter::repeat_n(example, if looping { LOOP_WEIGHT } else { 1 })
    };
    let all: VecDeque<Example> = endings(DUEL, 4).into_iter().flat_map(copies).collect();

    let mut random = generator(seed, 0);
    let (mut learner, mut error) = (Learner::random(Scope::Duel, &mut random), 0.0);
    let batches = examples.div_ceil(ROUNDS * BATCH as u64) as usize;
    for round in progress("Learning", ROUNDS).wrap_iter(0..ROUNDS) {
        let rate = RATE * (ROUNDS - round) as f32 / ROUNDS as f32;
        error = learner.learn(&all, batches, rate, &mut random);
    }
    (learner.net(), error.sqrt())
}
