//! The command line.

mod diagram;
mod entrants;
mod kept_puzzles;
mod player;
mod replay;
mod skill;

use std::process::ExitCode;

use clap::Parser;

/// Daldøsa, the Norwegian dice game on a boat-shaped board
#[derive(Parser)]
#[command(name = "daldosa", version)]
enum Command {
    /// Check a game record and print its final position
    Replay(replay::Args),
    /// Draw a position as SVG
    Diagram(diagram::Args),
    #[command(flatten)]
    Player(player::Command),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Replay(args) => replay::run(args),
        Command::Diagram(args) => diagram::run(args),
        Command::Player(command) => player::run(command),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
