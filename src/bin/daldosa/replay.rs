//! `daldosa replay`: checks a record, a link or a position by playing it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use daldosa::record::{Game, MAX_LINK_BYTES, holds_link_or_position};

#[derive(clap::Args)]
pub struct Args {
    /// A file with a record, a link or a position; - for standard input; or a link or a position
    file: PathBuf,
    /// First print the record in its standard form
    #[arg(long)]
    record: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = match args.file.to_str() {
        Some(text) if !args.file.exists() && holds_link_or_position(text) => text.parse()?,
        _ => {
            let bytes =
                read(&args.file).with_context(|| format!("cannot read {}", args.file.display()))?;
            Game::from_bytes(&bytes)?
        }
    };
    let mut out = io::stdout().lock();
    if args.record {
        if !game.fits_in_record() {
            eprintln!(
                "warning: names, headers or comments are cut to fit the limit of 1,000,000 bytes"
            );
        }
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
    source
        .take(MAX_LINK_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
