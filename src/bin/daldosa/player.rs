//! The commands of the computer player: playing, measuring, and making its data.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use daldosa::engine::{Level, Model};
use daldosa::lab::arena::{Match, Player};
use daldosa::lab::audit::Audit;
use daldosa::lab::bench::{self, Bench};
use daldosa::lab::book::Proof;
use daldosa::lab::distil::distil;
use daldosa::lab::edge::Edge;
use daldosa::lab::losses::{Losses, MethodCheck};
use daldosa::lab::outsider::Outsider;
use daldosa::lab::protocol::Session;
use daldosa::lab::puzzles::{self, Topic};
use daldosa::lab::solve::Solution;
use daldosa::lab::study::Study;
use daldosa::lab::teach::Teaching;
use daldosa::lab::train::Training;
use daldosa::rules::{Boat, Ending, Variant};

use crate::entrants::{entrant, model, player, read_net};
use crate::kept_puzzles::KeptPuzzles;
use crate::skill;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Answer requests on standard input, one a line: moves, play, perft, best, chance
    Engine {
        /// The strength of `best`, from 1 to 5
        #[arg(long, default_value = "5")]
        level: Level,
        /// Answer `best` by the six written principles alone
        #[arg(long, conflicts_with = "level")]
        book: bool,
        /// Decides the errors of levels 1 to 4, and the book's ties
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Play two players against each other, and print the first one's share of the wins
    Match {
        /// A level from 1 to 5; random, greedy, material or book; a net file, to look one throw ahead; or
        /// run:COMMAND, for a program that speaks the engine protocol
        first: String,
        /// The same for its opponent
        second: String,
        #[command(flatten)]
        series: Series,
    },
    /// Print what each principle of the book is worth, and how many mistakes the principles explain
    Principles(Series),
    /// Measure the speed of the rules and of the engine, on one core
    Bench {
        /// Print the positions on which level 5 is timed, and measure nothing
        #[arg(long)]
        positions: bool,
    },
    /// Let level 5 play itself, and print how true its chances are and what it finds out
    Study(Series),
    /// Print how much winning chance each level loses per real choice, as a review counts it
    Skill {
        /// Whom every level plays: a level, a baseline or a net file
        #[arg(long, default_value = "2")]
        opponent: String,
        #[command(flatten)]
        series: Series,
    },
    /// Print how far the engine's endings are from exact, and what level 5 loses against rollouts
    Audit {
        /// How many positions to draw at random
        #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(100..=100_000_000))]
        samples: u64,
        /// How many games of level 5 against itself to judge by rollouts; 0 for none
        #[arg(long, default_value_t = 20)]
        games: u64,
        /// How many times each close play is rolled out
        #[arg(long, default_value_t = 256, value_parser = clap::value_parser!(u32).range(32..=1 << 24))]
        rollouts: u32,
        /// Whose losses to measure in those games: anything that `match` takes
        #[arg(long, default_value = "5")]
        player: String,
        /// The board: daldosa or daldos
        #[arg(long, default_value = "daldosa")]
        rules: Boat,
        /// A net to use in place of the built-in one
        #[arg(long)]
        net: Option<PathBuf>,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Print how much better level 5 chooses than another program, by rollouts where they differ
    Compare {
        /// A command that speaks the engine protocol
        program: String,
        /// How many times each of two differing plays is rolled out
        #[arg(long, default_value_t = 128, value_parser = clap::value_parser!(u32).range(16..=1 << 24))]
        rollouts: u32,
        #[command(flatten)]
        series: Series,
    },
    /// Find positions with one clearly best play, and write them as JSON
    Puzzles {
        /// The file to write
        out: PathBuf,
        #[arg(long, default_value_t = 48)]
        count: usize,
        /// A list whose puzzles come first, in their order and with fresh explanations
        #[arg(long)]
        keep: Option<PathBuf>,
        /// Only puzzles about this principle: hunt, feed, wake, shelter, aim or wait
        #[arg(long)]
        principle: Option<Topic>,
        /// The level that plays the games. A lower one is faster, and the puzzles are checked alike
        #[arg(long, default_value = "5")]
        level: Level,
        #[command(flatten)]
        series: Series,
    },
    /// Train a net by self-play
    Train {
        /// The file to write
        out: PathBuf,
        /// The board: daldosa or daldos
        #[arg(long, default_value = "daldosa")]
        rules: Boat,
        #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
        games: u64,
        /// The learning rate at the start; it falls steadily to 0
        #[arg(long, default_value_t = 0.002)]
        rate: f32,
        /// A net to go on from, in place of random weights
        #[arg(long)]
        from: Option<PathBuf>,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Teach a small net, for levels 1 to 3, what the built-in model knows
    Teach {
        /// The file to write
        out: PathBuf,
        /// The board: daldosa or daldos
        #[arg(long, default_value = "daldosa")]
        rules: Boat,
        #[arg(long, default_value_t = 200_000, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
        games: u64,
        /// The units of its first layer
        #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u8).range(1..=128))]
        width: u8,
        /// Rounds its weights to multiples of this, for a smaller file
        #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(1..))]
        grain: u8,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Solve two against two in the standard game, and teach the result to a net
    Distil {
        /// The file to write
        out: PathBuf,
        #[arg(long, default_value_t = 40_000_000, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
        examples: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Solve the endings with three pegs or fewer, and write their table
    Solve {
        /// The file to write
        out: PathBuf,
        /// The board: daldosa or daldos
        #[arg(long, default_value = "daldosa")]
        rules: Boat,
    },
}

/// Which games to play.
#[derive(clap::Args)]
pub struct Series {
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(2..=100_000_000))]
    games: u64,
    /// The board: daldosa or daldos
    #[arg(long, default_value = "daldosa")]
    rules: Boat,
    /// The ending: all or short
    #[arg(long, default_value = "all")]
    ending: Ending,
    /// A net for the levels to use in place of the built-in one
    #[arg(long)]
    net: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Series {
    fn between(&self, players: [Player<'static>; 2]) -> Result<Match<'static>> {
        Ok(Match {
            players,
            variant: Variant::new(self.rules, self.ending),
            model: model(self.net.as_deref(), self.rules)?,
            games: self.games,
            seed: self.seed,
        })
    }
}

const SELF_PLAY: [Player; 2] = [Player::Level(Level::STRONGEST); 2];

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Engine { level, book, seed } => {
            let mut session = match book {
                true => Session::by_the_book(seed),
                false => Session::new(level, seed),
            };
            match session.serve(io::stdin().lock(), io::stdout().lock()) {
                // Whoever asked has stopped listening.
                Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
                outcome => outcome?,
            }
        }
        Command::Match {
            first,
            second,
            series,
        } => {
            let (one, other) = (
                entrant(&first, series.rules)?,
                entrant(&second, series.rules)?,
            );
            let score = (series.between([one.0, other.0])?)
                .score_with([one.1.as_ref(), other.1.as_ref()])?;
            println!(
                "{first} against {second}, {} games, with 95% confidence intervals",
                series.games
            );
            println!("wins: {}", score.wins);
            println!("wins with the luck subtracted: {}", score.without_luck);
        }
        Command::Principles(series) => println!("{}", Proof::of(&series.between(SELF_PLAY)?)?),
        Command::Bench { positions: true } => {
            let mut out = io::stdout().lock();
            bench::choices()
                .iter()
                .try_for_each(|position| writeln!(out, "{position}"))?;
        }
        Command::Bench { positions: false } => println!("{}", Bench::run()),
        Command::Study(series) => println!("{}", Study::of(&series.between(SELF_PLAY)?)),
        Command::Skill { opponent, series } => {
            let opponent = player(&opponent, series.rules)?;
            let mut levels = Vec::new();
            for level in (1..).map_while(|number| Level::new(number).ok()) {
                levels.push(skill::measure(
                    &series.between([Player::Level(level), opponent])?,
                ));
            }
            skill::print(&levels);
        }
        Command::Audit {
            samples,
            games,
            rollouts,
            player,
            rules,
            net,
            seed,
        } => {
            ensure!(games != 1, "an interval needs 2 --games or more");
            let (first, stand_in) = entrant(&player, rules)?;
            let series = Series {
                games,
                rules,
                ending: Ending::All,
                net,
                seed,
            };
            let series = series.between([first, SELF_PLAY[1]])?;
            let solution = Solution::new(rules, 4);
            println!("{}", Audit::against(&solution, series.model, samples, seed));
            if games > 0 && rules == Boat::Daldosa {
                println!(
                    "{}",
                    MethodCheck::of(series.model, &solution, 10 * games, rollouts, seed)
                );
            }
            if games > 0 {
                print!("{}", Losses::of(&series, stand_in.as_ref(), rollouts)?);
            }
        }
        Command::Compare {
            program,
            rollouts,
            series,
        } => {
            let (other, series) = (Outsider::new(&program)?, series.between(SELF_PLAY)?);
            println!("{}", Edge::over(&other, &series, rollouts)?);
        }
        Command::Puzzles {
            out,
            count,
            keep,
            principle,
            level,
            series,
        } => write(&out, || {
            let kept = keep.as_deref().map(KeptPuzzles::read).transpose()?;
            let games = series.between([Player::Level(level); 2])?;
            let found = puzzles::find_about(&games, count, principle);
            ensure!(
                found.len() == count,
                "only {} puzzles were found; play more --games",
                found.len()
            );
            let found = puzzles::to_json(&found)?;
            Ok(match kept {
                Some(kept) => kept.followed_by(&found)?.into(),
                None => found.into(),
            })
        })?,
        Command::Train {
            out,
            rules: boat,
            games,
            rate,
            from,
            seed,
        } => {
            ensure!(
                rate > 0.0 && rate <= 0.1,
                "the rate must be above 0 and at most 0.1"
            );
            let from = from.map(|path| read_net(&path, boat)).transpose()?;
            let report = |games, error| eprintln!("{games} games, error {error:.5}");
            let training = Training {
                endings: &Model::shipped(boat).endings,
                games,
                rate,
                seed,
            };
            write(&out, || Ok(training.run(from.as_ref(), report).to_bytes()))?;
        }
        Command::Teach {
            out,
            rules,
            games,
            width,
            grain,
            seed,
        } => write(&out, || {
            let (teacher, width) = (Model::shipped(rules), width.into());
            let (net, error) = Teaching {
                teacher,
                width,
                grain,
                games,
                seed,
            }
            .run();
            eprintln!("error {error:.5}");
            Ok(net.to_bytes())
        })?,
        Command::Distil {
            out,
            examples,
            seed,
        } => write(&out, || {
            let (net, error) = distil(examples, seed);
            eprintln!("error {error:.5}");
            Ok(net.to_bytes())
        })?,
        Command::Solve { out, rules } => write(&out, || Ok(Solution::new(rules, 3).table()))?,
    }
    Ok(())
}

/// Writes the result of some long work, having first made sure that it can be written.
fn write(path: &Path, work: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
    let failure = || format!("cannot write {}", path.display());
    let mut options = std::fs::File::options();
    options
        .create(true)
        .append(true)
        .open(path)
        .with_context(failure)?;
    std::fs::write(path, work()?).with_context(failure)
}
