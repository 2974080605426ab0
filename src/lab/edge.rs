//! How much better one player chooses than another, by rollouts of the choices in which they differ.
//!
//! No play is picked for its rollout, so unlike the [`losses`](super::losses) this has no bias from
//! noise. It needs far fewer games than a match, since all that the two agree on cancels.

use std::fmt;

use anyhow::Result;
use rand::RngExt;

use super::arena::{Estimate, Match, Step};
use super::generator;
use super::outsider::Outsider;
use crate::engine::{Evaluator, Rollout, Search};
use crate::rules::{Dice, Side};

#[doc(hidden)]
pub struct Edge {
    choices: usize,
    differences: usize,
    per_game: Estimate,
}

impl Edge {
    /// Compares the choices of both sides in some games with another program's.
    pub fn over(other: &Outsider, series: &Match, rollouts: u32) -> Result<Edge> {
        let compare = |search: &mut Search, steps: &[Step]| -> Result<(usize, usize, f32)> {
            let mut random = generator(series.seed, steps.iter().fold(0, digest));
            let (mut choices, mut differences, mut gain) = (0, 0, 0.0);
            for step in steps {
                let position = step.position();
                choices += usize::from(!position.is_lost_throw() && !position.is_forced());
                let theirs = other.choose(&position)?;
                if theirs != step.after {
                    let (games, seed) = (0..rollouts, random.random());
                    let rollout = Rollout { games, seed };
                    let [own, theirs] = [step.after, theirs].map(|board| {
                        let next = board.next_side(step.side, Dice::Both(step.throw));
                        let value = rollout.value(search, &board, next);
                        if next == step.side {
                            value
                        } else {
                            1.0 - value
                        }
                    });
                    (differences, gain) = (differences + 1, gain + own - theirs);
                }
            }
            Ok((choices, differences, gain / Side::BOTH.len() as f32))
        };
        let games = series
            .each_game(compare)
            .into_iter()
            .collect::<Result<Vec<_>>>()?;
        Ok(Edge {
            choices: games.iter().map(|game| game.0).sum(),
            differences: games.iter().map(|game| game.1).sum(),
            per_game: Estimate::of(games.iter().map(|game| game.2)),
        })
    }
}

/// Gives each game rollouts of its own.
fn digest(so_far: u64, step: &Step) -> u64 {
    so_far
        .wrapping_mul(31)
        .wrapping_add(step.throw.total().into())
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Edge {
            choices,
            differences,
            per_game,
        } = self;
        write!(
            f,
            "{differences} of {choices} choices differ; level 5's gain per game: {per_game:.3}"
        )
    }
}
