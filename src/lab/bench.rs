//! Speed on one core. Everything is timed in CPU time, so other programs disturb it little.

use std::fmt;
use std::hint::black_box;

use cpu_time::ThreadTime;
use rand::Rng;

use super::arena::{Match, Player, Step};
use super::baseline::Baseline;
use super::generator;
use crate::engine::{Level, Model, Search};
use crate::rules::{Board, Boat, Dice, Position, Side, Throw, Variant, perft};

const RANDOM_GAMES: u32 = 100_000;
const BASELINE_GAMES: u32 = 20_000;
const GAMES_FOR_CHOICES: u64 = 50;

/// Rates are per second of CPU, and times in seconds.
pub struct Bench {
    random_games: f64,
    throws_a_game: f64,
    baseline_games: f64,
    perft_ways: f64,
    evaluations: f64,
    decisions: Vec<f64>,
}

/// Every real choice in some standard games of level 5 against itself.
pub fn choices() -> Vec<Position> {
    let games = Match {
        players: [Player::Level(Level::STRONGEST); 2],
        variant: Variant::default(),
        model: Model::shipped(Boat::Daldosa),
        games: GAMES_FOR_CHOICES,
        seed: 1,
    };
    let positions =
        games.each_game(|_, steps| steps.iter().map(Step::position).collect::<Vec<_>>());
    let has_choice = |position: &Position| !position.is_lost_throw() && !position.is_forced();
    positions.into_iter().flatten().filter(has_choice).collect()
}

impl Bench {
    pub fn run() -> Bench {
        let (model, choices) = (Model::shipped(Boat::Daldosa), choices());
        let start = Board::start(Variant::default());
        let (throws, random_time) = timed(|| random_games(RANDOM_GAMES));
        let ((), baseline_time) = timed(baseline_games);
        let (ways, perft_time) = timed(|| perft(black_box(start), Side::A, 6));

        let plays = choices.iter().flat_map(Position::plays);
        let leaves: Vec<_> = plays
            .map(|play| (play.after.board(), play.after.side()))
            .collect();
        let rounds = 1_000_000 / leaves.len();
        let (_, net_time) = timed(|| {
            let all = (0..rounds).flat_map(|_| black_box(&leaves));
            all.map(|(board, side)| model.net.chance(board, *side))
                .sum::<f32>()
        });

        let mut search = Search::new(model);
        let decisions = choices
            .iter()
            .map(|position| timed(|| search.best(position)).1);
        Bench {
            random_games: f64::from(RANDOM_GAMES) / random_time,
            throws_a_game: throws as f64 / f64::from(RANDOM_GAMES),
            baseline_games: f64::from(BASELINE_GAMES) / baseline_time,
            perft_ways: ways as f64 / perft_time,
            evaluations: (rounds * leaves.len()) as f64 / net_time,
            decisions: decisions.collect(),
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// Plays standard games at random, and counts their throws.
fn random_games(games: u32) -> u64 {
    let (mut random, mut throws) = (generator(1, 0), 0);
    for _ in 0..games {
        let start = black_box(Board::start(Variant::default()));
        start.play_at_random(Side::A, &mut random, |_, _, _| throws += 1);
    }
    throws
}

fn baseline_games() {
    let mut random = generator(1, 0);
    for _ in 0..BASELINE_GAMES {
        let (mut board, mut side) = (Board::start(Variant::default()), Side::A);
        while !board.has_lost(side.other()) {
            let dice = Dice::Both(Throw::from_bits(random.next_u32()));
            board = Baseline::Random.choose(&board, side, dice, &mut random);
            side = board.next_side(side, dice);
        }
    }
}

impl fmt::Display for Bench {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (games, throws) = (self.random_games, self.throws_a_game);
        writeln!(
            f,
            "random games: {games:.0} a CPU-second (any legal play for each throw; {throws:.0} throws a game)"
        )?;
        writeln!(
            f,
            "games of the random baseline: {:.0} a CPU-second (any distinct board for each throw)",
            self.baseline_games
        )?;
        writeln!(
            f,
            "perft: {:.0} million ways a CPU-second",
            self.perft_ways / 1e6
        )?;
        writeln!(f, "net: {:.0} evaluations a CPU-second", self.evaluations)?;
        let count = self.decisions.len();
        let mean = 1e3 * self.decisions.iter().sum::<f64>() / count as f64;
        let longest = 1e3 * self.decisions.iter().copied().fold(0.0, f64::max);
        write!(
            f,
            "level 5: {mean:.3} ms of CPU a decision ({count} real choices; the longest took {longest:.1} ms)"
        )
    }
}
