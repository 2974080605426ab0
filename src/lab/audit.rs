//! The engine's endings, held against the exact solution.

use std::fmt;

use rand::Rng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::arena::{Estimate, thrown};
use super::solve::{Solution, endings};
use super::{generator, progress};
use crate::engine::{Model, Search};
use crate::rules::{Ending, Play, Position, Side, Throw, Variant};

pub struct Audit {
    /// How many positions have three pegs or fewer, and the largest error of a chance among them.
    pub positions: usize,
    pub largest_error: f32,
    /// The chance that level 5 loses per real choice with two pegs a side: in positions drawn at
    /// random from all there are, and in the play that follows from them.
    pub loss_anywhere: Estimate,
    pub loss_in_play: Estimate,
}

/// So many throws are played on from each position that is drawn.
const PLAYED_ON: usize = 4;

impl Audit {
    pub fn of(model: &Model, samples: u64, seed: u64) -> Audit {
        Audit::against(
            &Solution::new(model.endings.boat(), 4),
            model,
            samples,
            seed,
        )
    }

    #[doc(hidden)]
    pub fn against(solution: &Solution, model: &Model, samples: u64, seed: u64) -> Audit {
        let variant = Variant::new(model.endings.boat(), Ending::All);
        let few = [endings(variant, 2), endings(variant, 3)].concat();
        let errors = few.par_iter().map_init(
            || Search::new(model),
            |search, board| {
                (search.value(board, Side::A, 0) - solution.chance(board, Side::A)).abs()
            },
        );
        let largest_error = errors.reduce(|| 0.0, f32::max);

        let (boards, bar) = (endings(variant, 4), progress("Playing", samples));
        let line = |search: &mut Search, sample| {
            let mut random = generator(seed, sample);
            let (mut board, mut side) = (*boards.choose(&mut random)?, Side::A);
            let mut losses = [None; 1 + PLAYED_ON];
            for loss in &mut losses {
                let position = thrown(board, side, Throw::from_bits(random.next_u32()));
                let play = search.best(&position);
                *loss = play
                    .as_ref()
                    .and_then(|play| lost_by(play, &position, solution));
                let after = play.map(|play| play.after).or(position.pass().ok())?;
                (board, side) = (after.board(), after.side());
                if board.count(Side::A) + board.count(Side::B) < 4 {
                    break;
                }
            }
            bar.inc(1);
            Some(losses)
        };
        let lines = (0..samples)
            .into_par_iter()
            .map_init(|| Search::new(model), line);
        let lines: Vec<_> = lines.flatten().collect();
        Audit {
            positions: few.len(),
            largest_error,
            loss_anywhere: Estimate::of(lines.iter().filter_map(|line| line[0])),
            loss_in_play: Estimate::of(lines.iter().flat_map(|line| &line[1..]).flatten().copied()),
        }
    }
}

/// How much a play loses against exact play, if there was a choice.
fn lost_by(play: &Play, position: &Position, solution: &Solution) -> Option<f32> {
    let exact = |Play { after, .. }: &Play| match solution.chance(&after.board(), after.side()) {
        chance if after.side() == position.side() => chance,
        chance => 1.0 - chance,
    };
    let best = position.plays().iter().map(exact).fold(0.0, f32::max);
    (!position.is_forced()).then(|| best - exact(play))
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (positions, error) = (self.positions, self.largest_error);
        writeln!(
            f,
            "three pegs or fewer: {positions} positions, largest error {error:.5}"
        )?;
        writeln!(f, "two against two, chance lost per choice by level 5:")?;
        writeln!(
            f,
            "  in positions drawn at random: {:.4}",
            self.loss_anywhere
        )?;
        write!(f, "  in the play that follows: {:.4}", self.loss_in_play)
    }
}
