//! How much winning chance each level loses per real choice, as a review counts it.

use daldosa::engine::{CHANCE_DEPTH, Search};
use daldosa::lab::arena::{Match, Step, winner};
use daldosa::rules::Side;

/// The chances at which a game is still open.
const OPEN: std::ops::Range<f64> = 0.2..0.8;
/// How many games in a row a level is to be recognised from.
const RUNS: [usize; 4] = [1, 5, 10, 20];

struct Choice {
    /// The chance after the best play.
    best: f64,
    /// In percentage points.
    loss: f64,
}

/// One game of the first player in a match.
pub struct Played {
    choices: Vec<Choice>,
    won: bool,
}

pub fn measure(games: &Match) -> Vec<Played> {
    games.each_game(|search, steps| Played {
        choices: steps
            .iter()
            .filter(|step| step.side == Side::A)
            .filter_map(|step| choice(search, step))
            .collect(),
        won: winner(steps) == Side::A,
    })
}

/// A review's loss, without the work that it spends on luck and reasons.
fn choice(search: &mut Search, step: &Step) -> Option<Choice> {
    let position = step.position();
    if position.is_lost_throw() || position.is_forced() {
        return None;
    }
    let (best, dice) = (search.best(&position)?.after.board(), position.dice()?);
    let [best, made] = [best, step.after]
        .map(|board| f64::from(search.after(&board, step.side, dice, CHANCE_DEPTH)));
    let loss = 100.0 * (best - made).max(0.0);
    Some(Choice { best, loss })
}

/// The loss per choice over some games.
struct Loss {
    mean: f64,
    choices: f64,
    /// The standard deviation per choice, from whole games, since a game's choices are related.
    spread: f64,
}

impl Loss {
    fn of(games: &[Played], counts: impl Fn(&Played, &Choice) -> bool) -> Loss {
        let totals = games.iter().map(|game| {
            let counted = game.choices.iter().filter(|choice| counts(game, choice));
            counted.fold((0.0, 0.0), |(loss, count), choice| {
                (loss + choice.loss, count + 1.0)
            })
        });
        let choices = totals.clone().map(|total| total.1).sum::<f64>().max(1.0);
        let mean = totals.clone().map(|total| total.0).sum::<f64>() / choices;
        let squares = totals.map(|(loss, count)| (loss - mean * count).powi(2));
        Loss {
            mean,
            choices,
            spread: (squares.sum::<f64>() / choices).sqrt(),
        }
    }

    fn overall(games: &[Played]) -> Loss {
        Loss::of(games, |_, _| true)
    }

    /// After so many choices, either mean stays on its side of the midpoint 19 times in 20.
    fn choices_to_tell_from(&self, other: &Loss) -> f64 {
        let to_midpoint = (self.mean - other.mean) / 2.0;
        (1.645 * self.spread.max(other.spread) / to_midpoint).powi(2)
    }
}

impl std::fmt::Display for Loss {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let margin = 1.96 * self.spread / self.choices.sqrt();
        let Loss { mean, choices, .. } = self;
        write!(f, "{mean:.3} ± {margin:.3} over {choices} choices")
    }
}

/// Prints what the games of each level show, weakest level first.
pub fn print(levels: &[Vec<Played>]) {
    let losses: Vec<Loss> = levels.iter().map(|games| Loss::overall(games)).collect();
    println!("points lost per real choice, with 95% confidence intervals");
    for (index, (games, loss)) in levels.iter().zip(&losses).enumerate() {
        println!("level {}: {loss}", index + 1);
        for (name, open) in [("at a chance of 20-80%", true), ("at other chances", false)] {
            let part = Loss::of(games, |_, choice| OPEN.contains(&choice.best) == open);
            println!("  {name}: {part}");
        }
        for (name, won) in [("in won games", true), ("in lost games", false)] {
            println!("  {name}: {}", Loss::of(games, |game, _| game.won == won));
        }
        if let Some(next) = losses.get(index + 1) {
            let choices = loss.choices_to_tell_from(next);
            println!("  choices to tell it from the next level: {choices:.0}");
        }
        for length in RUNS.into_iter().filter(|&length| length <= games.len()) {
            let recognised = games.chunks_exact(length).filter(|run| {
                let mean = Loss::overall(run).mean;
                let distance = |level: &Loss| (level.mean - mean).abs();
                losses.iter().all(|other| distance(other) >= distance(loss))
            });
            let share = 100.0 * recognised.count() as f64 / (games.len() / length) as f64;
            println!("  nearest to its own mean in runs of {length}: {share:.0}%");
        }
    }
}

#[cfg(test)]
mod tests {
    use daldosa::engine::{Engine, Review};
    use daldosa::record::Game;
    use daldosa::rules::Dice;

    use super::*;

    #[test]
    fn choices_and_losses_are_those_of_a_review() {
        let record = include_str!("../../../tests/data/records/clean.txt");
        let game: Game = record.parse().unwrap();
        let (mut engine, mut review) = (Engine::new(), Review::new(game.clone()));
        while review.step(&mut engine) < 1.0 {}
        let report = review.report();
        assert!(report.a.loss > 0.0);
        for (turn, reviewed) in game.turns().iter().zip(report.throws) {
            let Dice::Both(throw) = turn.dice else {
                panic!("the game starts before a throw");
            };
            let step = Step {
                board: turn.thrown.board(),
                side: turn.thrown.side(),
                throw,
                after: game.position_at(turn.ends).board(),
            };
            let choice = choice(engine.search(&turn.thrown), &step);
            assert_eq!(choice.is_some(), reviewed.choice);
            let loss = choice.map_or(0.0, |choice| choice.loss);
            assert!((loss - 100.0 * f64::from(reviewed.loss)).abs() < 1e-4);
        }
    }
}
