//! `daldosa replay`: checks a record or a link by playing it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use daldosa::record::{Game, MAX_BYTES, decode};

#[derive(clap::Args)]
pub struct Args {
    /// A game record, - for standard input, or a link to a game
    file: PathBuf,
    /// First print the record in its standard form
    #[arg(long)]
    record: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = match args.file.to_str() {
        Some(link) if is_link(link) && !args.file.exists() => Game::from_link(link)?,
        _ => {
            let bytes =
                read(&args.file).with_context(|| format!("cannot read {}", args.file.display()))?;
            let text = decode(&bytes)?;
            match Game::from_bytes(&bytes) {
                Err(_) if is_link(text.trim()) => Game::from_link(&text)?,
                read => read?,
            }
        }
    };
    let mut out = io::stdout().lock();
    if args.record {
        writeln!(out, "{game}")?;
    }
    Ok(writeln!(out, "{}", game.position())?)
}

/// Stops just past the limit, so that an endless input is refused too.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// One word whose fragment begins like `v1.` and a check.
fn is_link(text: &str) -> bool {
    let fragment = text.rsplit(['#', '=']).next().unwrap_or(text);
    let parts = fragment
        .strip_prefix('v')
        .and_then(|rest| rest.split_once('.'));
    !text.contains(char::is_whitespace)
        && parts.is_some_and(|(version, rest)| {
            version.parse::<u32>().is_ok() && rest.starts_with(|c: char| c.is_ascii_digit())
        })
}
