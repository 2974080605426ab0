//! Training by self-play: while the net learns from the latest games, a copy plays the next ones.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::learner::{BATCH, Learner};
use super::selfplay::{self, Example};
use super::{generator, progress};
use crate::engine::{Endings, Model, Net, Scope, Search};

/// A round is this many pieces of work, of up to this many games each.
const PIECES: u64 = 32;
const GAMES_A_PIECE: u64 = 16;
/// How many times an example is studied, on average.
const REUSE: usize = 5;

pub struct Training<'a> {
    /// The table for the board to be learned. Self-play takes its values as given.
    pub endings: &'a Endings,
    pub games: u64,
    /// The learning rate at the start. It falls steadily to 0.
    pub rate: f32,
    pub seed: u64,
}

impl Training<'_> {
    /// Trains a new net, or goes on from one. After each twentieth of the work, `report` gets the
    /// games played and the root of the mean squared error since the last time.
    pub fn run(&self, from: Option<&Net>, report: impl Fn(u64, f32)) -> Net {
        let mut random = generator(self.seed, u64::MAX);
        let mut learner = from.map_or_else(
            || Learner::random(Scope::Game(self.endings.boat()), &mut random),
            Learner::resume,
        );
        let mut model = Model {
            net: learner.net(),
            duel: None,
            endings: self.endings.clone(),
        };

        let rounds = self.games.div_ceil(PIECES * self.games_a_piece());
        let bar = progress("Training", rounds);
        let mut recent = VecDeque::new();
        let mut fresh = self.play(&model, 0);
        let mut errors = Vec::new();
        for round in 1..=rounds {
            let batches = (REUSE * fresh.len()).div_ceil(BATCH);
            // Old targets hold back a net that is still changing fast.
            let kept = fresh.len() * (2 + round as usize / 20).min(24);
            recent.extend(fresh);
            recent.drain(..recent.len().saturating_sub(kept));

            let rate = self.rate * (rounds + 1 - round) as f32 / rounds as f32;
            let error;
            (error, fresh) = rayon::join(
                || learner.learn(&recent, batches, rate, &mut random),
                || self.play(&model, round),
            );
            model.net = learner.net();
            errors.push(error);
            bar.inc(1);
            if round * 20 / rounds > (round - 1) * 20 / rounds {
                let error = (errors.iter().sum::<f32>() / errors.len() as f32).sqrt();
                bar.suspend(|| report(round * PIECES * self.games_a_piece(), error));
                errors.clear();
            }
        }
        model.net
    }

    fn games_a_piece(&self) -> u64 {
        self.games.div_ceil(PIECES).min(GAMES_A_PIECE)
    }

    fn play(&self, model: &Model, round: u64) -> Vec<Example> {
        let piece = |search: &mut Search, piece| {
            let (mut random, mut examples) =
                (generator(self.seed, round * PIECES + piece), Vec::new());
            for _ in 0..self.games_a_piece() {
                selfplay::play(model, search, &mut random, &mut examples);
            }
            examples
        };
        let pieces = (0..PIECES)
            .into_par_iter()
            .map_init(|| Search::new(model), piece);
        pieces.flatten_iter().collect()
    }
}
