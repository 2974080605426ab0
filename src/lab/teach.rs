//! Teaches a small net what a large model knows, for the weak levels.

use std::collections::VecDeque;

use rand::{Rng, RngExt};
use rayon::prelude::*;

use super::baseline::Baseline;
use super::learner::{BATCH, Learner};
use super::selfplay::{self, Example};
use super::{generator, progress};
use crate::engine::{Model, Net, Scope, Search};
use crate::rules::{Dice, Side, Throw};

const GAMES_A_ROUND: u64 = 256;
/// How often a play is picked at random. The weak levels must know what their own errors lead to.
const EXPLORATION: f32 = 0.25;
const ROUNDS_KEPT: usize = 16;

pub struct Teaching<'a> {
    pub teacher: &'a Model,
    /// The units of the pupil's first layer.
    pub width: usize,
    /// Its weights become multiples of this.
    pub grain: u8,
    pub games: u64,
    pub seed: u64,
}

impl Teaching<'_> {
    /// The pupil, and the root of its mean squared error at the end.
    pub fn run(&self) -> (Net, f32) {
        let mut random = generator(self.seed, u64::MAX);
        let mut learner = Learner::random(Scope::Game(self.teacher.endings.boat()), &mut random);
        learner.narrow(self.width);
        let (rounds, mut recent, mut error) =
            (self.games.div_ceil(GAMES_A_ROUND), VecDeque::new(), 0.0);
        for round in progress("Teaching", rounds).wrap_iter(0..rounds) {
            let numbers = (round * GAMES_A_ROUND..(round + 1) * GAMES_A_ROUND).into_par_iter();
            let games = numbers.map_init(
                || Search::new(self.teacher),
                |it, number| self.play(it, number),
            );
            let fresh: Vec<Example> = games.flatten_iter().collect();
            let count = fresh.len();
            recent.extend(fresh);
            recent.drain(..recent.len().saturating_sub(ROUNDS_KEPT * count));
            let rate = 0.004 * (rounds - round) as f32 / rounds as f32;
            error = learner.learn(&recent, count.div_ceil(BATCH), rate, &mut random);
        }
        learner.narrow(self.width);
        (learner.rounded(self.grain.into()), error.sqrt())
    }

    fn play(&self, search: &mut Search, number: u64) -> Vec<Example> {
        let (mut random, mut examples) = (generator(self.seed, number), Vec::new());
        let (mut board, mut side) = (
            selfplay::start(self.teacher.endings.boat(), &mut random),
            Side::A,
        );
        while !board.has_lost(side.other()) && examples.len() < 80 {
            let target = search.value(&board, side, 0);
            examples.push(Example {
                board,
                side,
                target,
            });
            let dice = Dice::Both(Throw::from_bits(random.next_u32()));
            board = match random.random::<f32>() < EXPLORATION {
                true => Baseline::Random.choose(&board, side, dice, &mut random),
                false => search.reply(&board, side, dice, 0).0,
            };
            side = board.next_side(side, dice);
        }
        examples
    }
}
