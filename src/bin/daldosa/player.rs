//! The commands of the computer player: playing, measuring, and making its data.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use daldosa::engine::{Level, Model, Net};
use daldosa::lab::arena::{Match, Player};
use daldosa::lab::baseline::Baseline;
use daldosa::lab::protocol::Session;
use daldosa::lab::solve::Solution;
use daldosa::lab::train::Training;
use daldosa::rules::{Boat, Ending, Variant};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Answer requests on standard input, one a line: moves, play, perft, best, chance
    Engine {
        /// The strength of `best`, from 1 to 5
        #[arg(long, default_value = "5")]
        level: Level,
        /// Decides the errors of levels 1 to 4
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Play two players against each other, and print the first one's share of the wins
    Match {
        /// A level from 1 to 5; random, greedy or material; or a net file, to look one throw ahead
        first: String,
        /// The same for its opponent
        second: String,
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
            model: match &self.net {
                Some(path) => read_model(path, self.rules)?,
                None => Model::shipped(self.rules),
            },
            games: self.games,
            seed: self.seed,
        })
    }
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Engine { level, seed } => {
            match Session::new(level, seed).serve(io::stdin().lock(), io::stdout().lock()) {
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
            let players = [
                player(&first, series.rules)?,
                player(&second, series.rules)?,
            ];
            let score = series.between(players)?.score();
            println!(
                "{first} against {second}, {} games, with 95% confidence intervals",
                series.games
            );
            println!("wins: {}", score.wins);
            println!("wins with the luck subtracted: {}", score.without_luck);
        }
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
                boat,
                games,
                rate,
                seed,
            };
            write(&out, || Ok(training.run(from.as_ref(), report)?.to_bytes()))?;
        }
        Command::Solve { out, rules } => write(&out, || Ok(Solution::new(rules, 3).table()))?,
    }
    Ok(())
}

fn player(name: &str, boat: Boat) -> Result<Player<'static>> {
    Ok(match name {
        "random" => Player::Baseline(Baseline::Random),
        "greedy" => Player::Baseline(Baseline::Greedy),
        "material" => Player::Baseline(Baseline::Material),
        _ if Path::new(name).is_file() => Player::Rival(read_model(name.as_ref(), boat)?),
        _ => Player::Level(name.trim_start_matches("level").parse().ok().with_context(|| {
            format!("\"{name}\" is not a player; give 1 to 5, random, greedy, material or a net file")
        })?),
    })
}

fn read_net(path: &Path, boat: Boat) -> Result<Net> {
    let read = || {
        let net = Net::from_bytes(&std::fs::read(path)?)?;
        ensure!(net.boat() == boat, "the net is for --rules {}", net.boat());
        Ok(net)
    };
    read().with_context(|| format!("cannot use {}", path.display()))
}

/// A net with the built-in endings. It is needed until the program ends.
fn read_model(path: &Path, boat: Boat) -> Result<&'static Model> {
    let (net, endings) = (read_net(path, boat)?, Model::shipped(boat).endings.clone());
    Ok(Box::leak(Box::new(Model { net, endings })))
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
