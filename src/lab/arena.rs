//! Matches between two players.

use std::fmt;

use rand::Rng;
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::baseline::Baseline;
use super::book::Book;
use super::outsider::Outsider;
use super::{generator, progress};
use crate::engine::{Level, Model, Search, Sieve};
use crate::rules::{Board, Dice, Position, Side, Throw, Variant};

#[derive(Clone, Copy)]
pub enum Player<'a> {
    Baseline(Baseline),
    Level(Level),
    /// Another model, which looks one throw ahead from every play.
    Rival(&'a Model),
}

/// What can take a [`Player`]'s place in a match.
#[doc(hidden)]
pub enum StandIn {
    Program(Outsider),
    Book(Book),
}

/// One throw of a game.
pub struct Step {
    pub board: Board,
    pub side: Side,
    pub throw: Throw,
    pub after: Board,
}

impl Step {
    /// The position with the dice thrown.
    pub fn position(&self) -> Position {
        thrown(self.board, self.side, self.throw)
    }
}

/// The position in an unfinished game once the dice have fallen.
pub fn thrown(board: Board, side: Side, throw: Throw) -> Position {
    Position::new(board, side, Some(Dice::Both(throw))).expect("the game is not over")
}

/// A series of games. The first player has side a, and the two take turns to start.
pub struct Match<'a> {
    pub players: [Player<'a>; 2],
    pub variant: Variant,
    /// What the levels play with, and what luck is judged by.
    pub model: &'a Model,
    pub games: u64,
    pub seed: u64,
}

/// The first player's share of the wins.
pub struct Score {
    pub wins: Estimate,
    /// The same with each throw's luck subtracted, which leaves the mean and removes most noise.
    pub without_luck: Estimate,
}

impl Match<'_> {
    pub fn score(&self) -> Score {
        self.score_with([None; 2])
            .expect("only an outsider can fail")
    }

    /// The score where others take the places of either player or both.
    #[doc(hidden)]
    pub fn score_with(&self, stand_ins: [Option<&StandIn>; 2]) -> anyhow::Result<Score> {
        let results = self.each_game_with(stand_ins, |search, steps| {
            let won = f32::from(winner(steps) == Side::A);
            (won, won - luck_of(Side::A, search, steps))
        })?;
        Ok(Score {
            wins: Estimate::of(results.iter().map(|result| result.0)),
            without_luck: Estimate::of(results.iter().map(|result| result.1)),
        })
    }

    /// Plays the games on all cores, and returns what `look` makes of each, in order.
    pub fn each_game<T: Send>(&self, look: impl Fn(&mut Search, &[Step]) -> T + Sync) -> Vec<T> {
        (self.each_game_with([None; 2], look)).expect("only an outsider can fail")
    }

    pub(super) fn each_game_with<T: Send>(
        &self,
        stand_ins: [Option<&StandIn>; 2],
        look: impl Fn(&mut Search, &[Step]) -> T + Sync,
    ) -> anyhow::Result<Vec<T>> {
        let bar = progress("Playing", self.games);
        let searches = || {
            self.players.map(|player| match player {
                Player::Rival(model) => Search::new(model),
                Player::Level(level) => Search::new(self.model.for_level(level)),
                Player::Baseline(_) => Search::new(self.model),
            })
        };
        let both = || (searches(), Search::new(self.model));
        let games = (0..self.games).into_par_iter();
        let game = |(rivals, search): &mut ([Search; 2], Search), number| {
            let steps = self.play(number, rivals, stand_ins)?;
            bar.inc(1);
            Ok(look(search, &steps))
        };
        games.map_init(both, game).collect()
    }

    fn play(
        &self,
        number: u64,
        rivals: &mut [Search; 2],
        stand_ins: [Option<&StandIn>; 2],
    ) -> anyhow::Result<Vec<Step>> {
        let [mut dice, mut whims] = [0, 1].map(|use_| generator(self.seed, 2 * number + use_));
        let (mut board, mut side) = (Board::start(self.variant), Side::BOTH[number as usize % 2]);
        let mut steps = Vec::new();
        while !board.has_lost(side.other()) {
            let throw = Throw::from_bits(dice.next_u32());
            let position = thrown(board, side, throw);
            let own = &mut rivals[side.index()];
            let after = match stand_ins[side.index()] {
                Some(StandIn::Program(outsider)) => outsider.choose(&position)?,
                Some(StandIn::Book(book)) => {
                    (book.choose(&position, &mut whims)).map_or(board, |play| play.after.board())
                }
                None => self.players[side.index()].choose(&position, throw, own, &mut whims),
            };
            steps.push(Step {
                board,
                side,
                throw,
                after,
            });
            (board, side) = (after, after.next_side(side, Dice::Both(throw)));
        }
        Ok(steps)
    }
}

impl Player<'_> {
    fn choose(
        self,
        position: &Position,
        throw: Throw,
        own: &mut Search,
        random: &mut Pcg32,
    ) -> Board {
        let (board, side) = (position.board(), position.side());
        let play = match self {
            Player::Baseline(baseline) => {
                return baseline.choose(&board, side, Dice::Both(throw), random);
            }
            Player::Level(level) => level.choose(own, position, random.next_u64()),
            Player::Rival(_) => {
                let ranked = own.rank(position, &[Sieve::ALL]);
                ranked.into_iter().next().map(|best| best.play)
            }
        };
        play.map_or(board, |play| play.after.board())
    }
}

/// The winner of a finished game, who made its last move.
pub fn winner(steps: &[Step]) -> Side {
    steps.last().map_or(Side::A, |step| step.side)
}

/// How much winning chance the dice gave a side over these throws.
pub fn luck_of(side: Side, search: &mut Search, steps: &[Step]) -> f32 {
    let luck = |step: &Step| {
        let luck = search.luck(&step.board, step.side, step.throw, 0);
        if step.side == side { luck } else { -luck }
    };
    steps.iter().map(luck).sum()
}

/// A mean, and half the width of its 95% confidence interval.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Estimate {
    pub fn of(samples: impl Iterator<Item = f32>) -> Estimate {
        let samples: Vec<f64> = samples.map(f64::from).collect();
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        let margin = 1.96 * (squares / (count - 1.0) / count).sqrt();
        Estimate { mean, margin }
    }
}

/// As percentages, to two decimals unless told otherwise.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = f.precision().unwrap_or(2);
        let (mean, margin) = (100.0 * self.mean, 100.0 * self.margin);
        write!(f, "{mean:.digits$}% ± {margin:.digits$}")
    }
}
