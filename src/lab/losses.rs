//! How much winning chance a player gives away, as rollouts judge it.
//!
//! Rollouts are noisy, and the best of several noisy figures flatters. So the games are split in two.
//! The best play of one half, measured on the other, errs low on average; the best play of all, measured on
//! the same games, errs high. The true loss lies between.

use std::fmt;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rayon::prelude::*;

use super::arena::StandIn;
use super::arena::{Estimate, Match, Step, thrown};
use super::solve::{Solution, endings};
use super::{generator, progress};
use crate::engine::{DUEL, Evaluator, Model, Rollout, Search, Sieve};
use crate::rules::{Position, Side, Throw};

/// The stages of a game, by the pegs on the board.
const PHASES: [(&str, u8); 4] = [
    ("19 pegs or more", 19),
    ("13 to 18", 13),
    ("7 to 12", 7),
    ("6 or fewer", 0),
];
/// Only plays that the search puts this near the one made are rolled out.
const RIVALS: Sieve = Sieve::new(3, 0.015);

/// What one choice lost, at least and at most.
#[derive(Clone, Copy, Default)]
struct Loss {
    low: f32,
    high: f32,
}

/// The plays worth a rollout, with the one that was made first.
fn contenders(search: &mut Search, position: &Position, made: Position) -> Vec<Position> {
    let chance = search.rate(&made, position.side(), 2);
    let mut plays = vec![made];
    for rated in search.rank(position, &[Sieve::new(8, 0.06), Sieve::new(5, 0.03)]) {
        let is_near = search.rate(&rated.play.after, position.side(), 2) >= chance - RIVALS.margin;
        if is_near && rated.play.after != made && plays.len() <= RIVALS.plays {
            plays.push(rated.play.after);
        }
    }
    plays
}

/// Each play's chance by the first half of the games, and by the second.
fn roll_out(
    search: &mut Search,
    plays: &[Position],
    side: Side,
    games: u32,
    seed: u64,
) -> Vec<[f32; 2]> {
    let halves = [0..games / 2, games / 2..games].map(|games| Rollout { games, seed });
    let rated = |after| halves.each_ref().map(|half| half.rate(search, after, side));
    plays.iter().map(rated).collect()
}

impl Loss {
    /// From the chances of the play that was made, and then of its rivals.
    fn among(chances: &[[f32; 2]]) -> Loss {
        let leads = Vec::from_iter(
            chances
                .iter()
                .map(|it| [0, 1].map(|half| it[half] - chances[0][half])),
        );
        let best_by = |worth: &dyn Fn(&[f32; 2]) -> f32| {
            let best = leads
                .iter()
                .max_by(|one, other| worth(one).total_cmp(&worth(other)));
            best.copied().unwrap_or_default()
        };
        let [first, second] = best_by(&|it| it[0] + it[1]);
        Loss {
            low: (best_by(&|it| it[0])[1] + best_by(&|it| it[1])[0]) / 2.0,
            high: (first + second) / 2.0,
        }
    }
}

/// The first player's losses in some games, by phase.
#[doc(hidden)]
pub struct Losses {
    /// For each game, the phase and the loss of each real choice.
    games: Vec<Vec<(usize, Loss)>>,
}

impl Losses {
    /// Each close play is rolled out so many times. An stand_in takes the first player's place.
    pub fn of(series: &Match, stand_in: Option<&StandIn>, rollouts: u32) -> anyhow::Result<Losses> {
        let has_choice = |step: &&Step| {
            let position = step.position();
            step.side == Side::A && !position.is_lost_throw() && !position.is_forced()
        };
        let made = |step: &Step| {
            let mut plays = step.position().plays().into_iter();
            Some((
                step.position(),
                plays.find(|play| play.after.board() == step.after)?.after,
            ))
        };
        let games = series.each_game_with([stand_in, None], |_, steps| {
            Vec::from_iter(steps.iter().filter(has_choice).filter_map(made))
        })?;
        let bar = progress("Rolling out", games.len() as u64);
        let judged = |search: &mut Search,
                      (number, choices): (usize, &Vec<(Position, Position)>)| {
            let mut random = generator(series.seed, u64::MAX - number as u64);
            let loss = |&(position, made): &(Position, Position)| {
                let pegs: u8 = Side::BOTH
                    .map(|side| position.board().count(side))
                    .iter()
                    .sum();
                let phase = PHASES.iter().position(|&(_, least)| pegs >= least);
                let plays = contenders(search, &position, made);
                let rollouts = if plays.len() > 1 { rollouts } else { 2 };
                let chances = roll_out(search, &plays, Side::A, rollouts, random.random());
                (phase.unwrap_or(0), Loss::among(&chances))
            };
            let losses = choices.iter().map(loss).collect();
            bar.inc(1);
            losses
        };
        let games = games.par_iter().enumerate();
        let games = games
            .map_init(|| Search::new(series.model), judged)
            .collect();
        Ok(Losses { games })
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "chance lost against rollouts in {} games, at least and at most:",
            self.games.len()
        )?;
        let phases = PHASES
            .iter()
            .enumerate()
            .map(|(at, &(name, _))| (name, Some(at)));
        for (name, phase) in phases.chain([("all", None)]) {
            let own = |game: &Vec<(usize, Loss)>| {
                let own = game
                    .iter()
                    .filter(|it| phase.is_none_or(|phase| it.0 == phase));
                Vec::from_iter(own.map(|it| it.1))
            };
            let games = Vec::from_iter(self.games.iter().map(own));
            let count = games.iter().map(Vec::len).sum::<usize>();
            let per_game = |bound: fn(&Loss) -> f32| {
                Estimate::of(games.iter().map(|it| it.iter().map(bound).sum()))
            };
            let [low, high] = [per_game(|it| it.low), per_game(|it| it.high)];
            let share = games.len() as f64 / count.max(1) as f64;
            let [least, most] = [low, high].map(|it| Estimate {
                mean: it.mean * share,
                margin: it.margin * share,
            });
            writeln!(
                f,
                "  {name}: {count} choices; per choice {least:.3} to {most:.3}; per game {low} to {high}"
            )?;
        }
        Ok(())
    }
}

/// The same method where the answer is known: two against two, judged without the net that has
/// learned those endings, and played at a glance so that there is a loss to find.
#[doc(hidden)]
pub struct MethodCheck {
    low: Estimate,
    exact: Estimate,
    high: Estimate,
    /// The mean distance from the exact chance, of the net and of the rollouts.
    errors: [Estimate; 2],
}

impl MethodCheck {
    pub fn of(
        model: &Model,
        solution: &Solution,
        samples: u64,
        rollouts: u32,
        seed: u64,
    ) -> MethodCheck {
        let judge = Model {
            duel: None,
            ..model.clone()
        };
        let boards = endings(DUEL, 4);
        let exact = |after: &Position| match solution.chance(&after.board(), after.side()) {
            chance if after.side() == Side::A => chance,
            chance => 1.0 - chance,
        };
        let sample = |search: &mut Search, number| {
            let mut random = generator(seed, number);
            let position = thrown(
                *boards.choose(&mut random)?,
                Side::A,
                Throw::from_bits(random.next_u32()),
            );
            let made = search
                .rank(&position, &[])
                .first()
                .filter(|_| !position.is_forced())?
                .play
                .after;
            let plays = contenders(search, &position, made);
            let chances = roll_out(search, &plays, Side::A, rollouts, random.random());
            let best = position
                .plays()
                .iter()
                .map(|play| exact(&play.after))
                .fold(0.0, f32::max);
            let guesses = [
                search.rate(&made, Side::A, 0),
                (chances[0][0] + chances[0][1]) / 2.0,
            ];
            Some((
                Loss::among(&chances),
                best - exact(&made),
                guesses.map(|it| (it - exact(&made)).abs()),
            ))
        };
        let found = (0..samples)
            .into_par_iter()
            .map_init(|| Search::new(&judge), sample);
        let found: Vec<_> = found.flatten().collect();
        MethodCheck {
            low: Estimate::of(found.iter().map(|it| it.0.low)),
            exact: Estimate::of(found.iter().map(|it| it.1)),
            high: Estimate::of(found.iter().map(|it| it.0.high)),
            errors: [0, 1].map(|at| Estimate::of(found.iter().map(|it| it.2[at]))),
        }
    }
}

impl fmt::Display for MethodCheck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let MethodCheck {
            low,
            exact,
            high,
            errors: [net, rollouts],
        } = self;
        writeln!(
            f,
            "the rollouts' method, on the general net's glances with two against two:"
        )?;
        writeln!(
            f,
            "  loss per choice: {low:.4} to {high:.4}; exactly {exact:.4}"
        )?;
        write!(
            f,
            "  mean error of a chance: the net {net:.3}; rollouts {rollouts:.3}"
        )
    }
}
