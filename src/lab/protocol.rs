//! The engine protocol: one request a line, and one line in answer.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, bail, ensure};

use super::book::Book;
use super::generator;
use crate::engine::{Engine, Level, written};
use crate::rules::{Illegal, Move, Position, perft};

/// No request comes near this many bytes. The rest of a longer line is never held in memory.
const LONGEST_LINE: u64 = 4096;
/// Each throw multiplies a count by ten or more, save where games end.
const DEEPEST_PERFT: u32 = 12;
/// A count that looks like passing this would keep the engine busy for many minutes.
const LARGEST_PERFT: f64 = 2e10;

pub struct Session {
    engine: Engine,
    /// None for the book player.
    level: Option<Level>,
    seed: u64,
}

impl Session {
    pub fn new(level: Level, seed: u64) -> Session {
        Session {
            level: Some(level),
            ..Session::by_the_book(seed)
        }
    }

    /// A session whose `best` follows the written principles alone. The seed breaks ties.
    pub fn by_the_book(seed: u64) -> Session {
        Session {
            engine: Engine::new(),
            level: None,
            seed,
        }
    }

    /// Answers every line until the input ends.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        let mut line = Vec::new();
        while input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)?
            > 0
        {
            if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                writeln!(
                    output,
                    "error: the line is longer than {LONGEST_LINE} bytes"
                )?;
            } else {
                let request = str::from_utf8(&line)
                    .ok()
                    .context("the line is not UTF-8 text");
                match request.and_then(|request| self.answer(request)) {
                    Ok(answer) => writeln!(output, "{answer}")?,
                    // A cause may quote the request, and must still make just one line.
                    Err(cause) => writeln!(
                        output,
                        "error: {}",
                        cause.to_string().replace(char::is_control, "?")
                    )?,
                }
            }
            output.flush()?;
            line.clear();
        }
        Ok(())
    }

    /// The answer to one request.
    pub fn answer(&mut self, request: &str) -> Result<String> {
        let (command, rest) = first_word(request.trim_start_matches('\u{feff}'));
        Ok(match &*command.to_ascii_lowercase() {
            "moves" => {
                let position: Position = rest.parse()?;
                position.dice_to_play()?;
                written(&position.legal_moves())
            }
            "play" => match first_word(rest) {
                ("-", position) => position.parse::<Position>()?.pass()?.to_string(),
                (wanted, position) => {
                    let wanted = wanted.parse()?;
                    position.parse::<Position>()?.play(wanted)?.to_string()
                }
            },
            "perft" => {
                let (depth, position) = first_word(rest);
                count(depth, position)?.to_string()
            }
            "best" => written(&self.best(&rest.parse()?)?),
            "chance" => format!("{:.6}", self.engine.chance(&rest.parse()?)),
            _ => bail!("unknown request \"{command:.24}\"; use moves, play, perft, best or chance"),
        })
    }

    fn best(&mut self, position: &Position) -> Result<Vec<Move>, Illegal> {
        if let Some(level) = self.level {
            return self.engine.best(position, level, self.seed);
        }
        position.dice_to_play()?;
        let play = Book::default().choose(position, &mut generator(self.seed, 0));
        Ok(play.map_or(Vec::new(), |play| play.moves.to_vec()))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

fn count(depth: &str, position: &str) -> Result<u64> {
    let depth = depth.parse().ok().filter(|&depth| depth <= DEEPEST_PERFT);
    let depth: u32 = depth
        .with_context(|| format!("the depth must be a whole number from 0 to {DEEPEST_PERFT}"))?;
    let position: Position = position.parse()?;
    ensure!(position.dice().is_none(), Illegal::AlreadyThrown);

    // The shallow counts cost little, and their growth tells what the full one would cost.
    let mut ways = 1;
    for reached in 1..=depth {
        let fewer = std::mem::replace(&mut ways, perft(position.board(), position.side(), reached));
        let growth = ways as f64 / fewer as f64;
        let expected = ways as f64 * growth.powi((depth - reached) as i32);
        ensure!(
            ways < 1_000_000 || reached == depth || expected <= LARGEST_PERFT,
            "depth {depth} is too deep here: about {expected:.0e} ways, and the limit is {LARGEST_PERFT:.0e}"
        );
    }
    Ok(ways)
}
