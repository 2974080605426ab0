//! What a series of games shows: whether `chance` can be trusted, and how the game is best played.

use std::fmt;

use super::arena::{Estimate, Match, Step, luck_of, winner};
use crate::engine::{CHANCE_DEPTH, Rated, Search, Sieve};
use crate::rules::Side;

pub struct Study {
    games: Vec<Notes>,
}

/// What one game adds.
struct Notes {
    /// One for each throw.
    forecasts: Vec<Forecast>,
    /// For each choice between waking and running: the situation, and what waking gains.
    wakings: Vec<(Situation, f32)>,
}

struct Forecast {
    /// The thrower's chance before the throw.
    chance: f32,
    /// 1 if it went on to win, and 0 if not.
    won: f32,
    /// Its luck from then on.
    luck: f32,
}

/// The first of these that holds when an X can either wake a peg or move a woken one.
#[derive(Clone, Copy, PartialEq)]
enum Situation {
    WakingCaptures,
    RunningCaptures,
    Raided,
    InDanger,
    FewAwake,
    ManyAwake,
}

const SITUATIONS: [(Situation, &str); 6] = [
    (Situation::WakingCaptures, "waking captures more"),
    (Situation::RunningCaptures, "running captures more"),
    (Situation::Raided, "a raider is in the home row"),
    (Situation::InDanger, "a woken peg can be hit"),
    (Situation::FewAwake, "quiet, up to three awake"),
    (Situation::ManyAwake, "quiet, four or more awake"),
];

impl Study {
    pub fn of(games: &Match) -> Study {
        let games = games.each_game(|search, steps| {
            let (mut forecasts, mut luck_of_a) = (Vec::new(), 0.0);
            for step in steps.iter().rev() {
                luck_of_a += luck_of(Side::A, search, std::slice::from_ref(step));
                forecasts.push(Forecast {
                    chance: search.value(&step.board, step.side, CHANCE_DEPTH),
                    won: f32::from(step.side == winner(steps)),
                    luck: if step.side == Side::A {
                        luck_of_a
                    } else {
                        -luck_of_a
                    },
                });
            }
            forecasts.reverse();
            Notes {
                forecasts,
                wakings: steps
                    .iter()
                    .filter_map(|step| waking(search, step))
                    .collect(),
            }
        });
        Study { games }
    }
}

/// Compares the best play that wakes the most pegs with the best that wakes fewer.
fn waking(search: &mut Search, step: &Step) -> Option<(Situation, f32)> {
    let (board, side) = (step.board, step.side);
    if step.throw.low().pips() != 1 || board.asleep(side) == 0 {
        return None;
    }
    let ranked = search.rank(&step.position(), &[Sieve::new(6, 1.0)]);
    let sleepers = |rated: &Rated| rated.play.after.board().asleep(side).count_ones();
    let fewest = ranked.iter().map(sleepers).min()?;
    let (wakes, runs): (Vec<_>, Vec<_>) =
        ranked.iter().partition(|rated| sleepers(rated) == fewest);
    let gain = wakes.first()?.chance - runs.first()?.chance;

    let enemies_left = |plays: &[&Rated]| {
        let counts = plays
            .iter()
            .map(|rated| rated.play.after.board().count(side.other()));
        counts.min()
    };
    let is_awake = |hole| board.peg(hole).is_some_and(|peg| peg.awake);
    let situation = if enemies_left(&wakes) < enemies_left(&runs) {
        Situation::WakingCaptures
    } else if enemies_left(&runs) < enemies_left(&wakes) {
        Situation::RunningCaptures
    } else if board
        .holes(side.other())
        .any(|hole| hole.row == side.home())
    {
        Situation::Raided
    } else if board
        .danger(side)
        .iter()
        .any(|&(hole, hits)| hits > 0 && is_awake(hole))
    {
        Situation::InDanger
    } else if board.awake(side).count_ones() <= 3 {
        Situation::FewAwake
    } else {
        Situation::ManyAwake
    };
    Some((situation, gain))
}

impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let games = || self.games.iter();
        let mut lengths: Vec<usize> = games().map(|game| game.forecasts.len()).collect();
        lengths.sort_unstable();
        writeln!(f, "median length: {} throws", lengths[lengths.len() / 2])?;
        let openings = games().map(|game| &game.forecasts[0]);
        let starter = Estimate::of(openings.map(|first| first.won - first.luck));
        writeln!(
            f,
            "the side that starts wins, with the luck subtracted: {starter}"
        )?;

        writeln!(
            f,
            "\nchance     positions  forecast      won  won less luck"
        )?;
        for tenth in 0..10 {
            let within = |forecast: &&Forecast| ((forecast.chance * 10.0) as usize).min(9) == tenth;
            let forecasts = || games().flat_map(|game| &game.forecasts).filter(within);
            let mean = |of: fn(&Forecast) -> f32| 100.0 * Estimate::of(forecasts().map(of)).mean;
            let (chance, won, luck) = (mean(|f| f.chance), mean(|f| f.won), mean(|f| f.luck));
            let (from, to, count) = (10 * tenth, 10 * tenth + 10, forecasts().count());
            write!(f, "{from:>2}–{to:>3}% {count:>12} {chance:>8.1}%")?;
            writeln!(f, " {won:>7.1}% {:>13.1}%", won - luck)?;
        }

        write!(
            f,
            "\nwake or run?                  choices  waking is better  mean gain"
        )?;
        for (situation, name) in SITUATIONS {
            let all = games().flat_map(|game| &game.wakings);
            let gains = all
                .filter(|waking| waking.0 == situation)
                .map(|waking| waking.1);
            let better = 100.0 * Estimate::of(gains.clone().map(|gain| (gain > 0.0).into())).mean;
            let (count, gain) = (gains.clone().count(), 100.0 * Estimate::of(gains).mean);
            write!(f, "\n{name:<28} {count:>8} {better:>16.0}% {gain:>+10.1}")?;
        }
        Ok(())
    }
}
