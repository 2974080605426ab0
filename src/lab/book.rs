//! The player that knows the principles and nothing else, and what they are worth.

use std::fmt;

use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::arena::{Estimate, Match, Player, StandIn, winner};
use super::baseline::Baseline;
use crate::engine::{CHANCE_DEPTH, Grade, Level, Principle, Why};
use crate::rules::{Play, Position, Side};

/// It takes a win, and else the play with the most points. Ties are broken at random.
#[derive(Clone, Copy, Default)]
pub struct Book {
    without: Option<Principle>,
}

impl Book {
    /// None for a lost throw.
    pub fn choose(self, thrown: &Position, random: &mut Pcg32) -> Option<Play> {
        let mut scored: Vec<(i32, Play)> = Vec::new();
        for play in thrown.plays() {
            if scored.iter().all(|(_, known)| known.after != play.after) {
                scored.push((self.score(thrown, &play.after), play));
            }
        }
        let most = scored.iter().map(|(score, _)| *score).max()?;
        scored.retain(|(score, _)| *score == most);
        scored.choose(random).map(|(_, play)| play.clone())
    }

    fn score(self, thrown: &Position, after: &Position) -> i32 {
        if after.winner().is_some() {
            return i32::MAX;
        }
        let known = (Principle::ALL.into_iter()).filter(|&it| Some(it) != self.without);
        known.map(|it| it.points(thrown, after)).sum()
    }
}

/// What the principles are worth in play, and how many mistakes they explain.
pub struct Proof {
    /// The wins against `greedy`, with all the principles and without each.
    wins: Vec<(Book, Estimate)>,
    /// For each mistake of levels 1 to 3, the principle that it lacked.
    mistakes: Vec<Option<Principle>>,
}

impl Proof {
    /// The players of `games` are not used.
    pub fn of(games: &Match) -> anyhow::Result<Proof> {
        let greedy = Player::Baseline(Baseline::Greedy);
        let against_greedy = |player, count| Match {
            players: [player, greedy],
            games: count,
            ..*games
        };
        let mut wins = Vec::new();
        for without in [None].into_iter().chain(Principle::ALL.map(Some)) {
            let book = Book { without };
            let won = against_greedy(greedy, games.games)
                .each_game_with([Some(&StandIn::Book(book)), None], |_, steps| {
                    f32::from(winner(steps) == Side::A)
                })?;
            wins.push((book, Estimate::of(won.into_iter())));
        }
        let mut mistakes = Vec::new();
        for level in 1..=3 {
            // A game holds several mistakes, and judging them is slow.
            let few = games.games.div_ceil(20);
            mistakes.extend(mistakes_in(&against_greedy(
                Player::Level(Level::new(level)?),
                few,
            )));
        }
        Ok(Proof { wins, mistakes })
    }
}

/// The first player's choices that a review calls bad or worse.
fn mistakes_in(games: &Match) -> Vec<Option<Principle>> {
    let by_game = games.each_game(|search, steps| {
        let own = steps.iter().filter(|step| step.side == Side::A);
        let mistakes = own.filter_map(|step| {
            let thrown = step.position();
            let plays = thrown.plays().into_iter();
            let made = plays
                .map(|it| it.after)
                .find(|it| it.board() == step.after)?;
            let best = search.best(&thrown)?.after;
            let [most, got] = [best, made].map(|it| search.rate(&it, Side::A, CHANCE_DEPTH));
            (Grade::of(most - got) >= Grade::Bad)
                .then(|| Why::over(&thrown, &best, &[made]).principle)
        });
        Vec::from_iter(mistakes)
    });
    by_game.concat()
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "wins against greedy, with 95% confidence intervals")?;
        for (book, wins) in &self.wins {
            match book.without {
                None => writeln!(f, "  the whole book: {wins}")?,
                Some(principle) => writeln!(f, "  without {principle:?}: {wins}")?,
            }
        }
        let all = self.mistakes.len();
        let share = |named| {
            let alike = self.mistakes.iter().filter(|&&it| it == named);
            100.0 * alike.count() as f64 / all.max(1) as f64
        };
        writeln!(
            f,
            "{all} mistakes of 4 points or more by levels 1 to 3 lacked"
        )?;
        for principle in Principle::ALL {
            writeln!(f, "  {principle:?}: {:.1}%", share(Some(principle)))?;
        }
        write!(f, "  no principle: {:.1}%", share(None))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Model, written};
    use crate::lab::generator;
    use crate::rules::Variant;

    #[test]
    fn it_takes_a_win_and_passes_a_lost_throw() {
        let choose =
            |text: &str| Book::default().choose(&text.parse().unwrap(), &mut generator(0, 0));
        let win = choose("............/A..B........./............ a 23").unwrap();
        assert_eq!(written(&win.moves), "m1xm4");
        assert_eq!(choose("aaaaaaaaaaaa/............./bbbbbbbbbbbb a 23"), None);
    }

    #[test]
    fn it_beats_greedy() {
        let games = Match {
            players: [Player::Baseline(Baseline::Greedy); 2],
            variant: Variant::default(),
            model: Model::shipped(Variant::default().boat),
            games: 300,
            seed: 1,
        };
        let book = StandIn::Book(Book::default());
        let score = games.score_with([Some(&book), None]).unwrap();
        assert!(score.without_luck.mean > 0.75, "{}", score.without_luck);
    }
}
