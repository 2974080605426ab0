//! Writes a record that reads back as the same game.

use std::fmt::{self, Display, Formatter};

use super::Game;
use super::line::{Key, Line, classify};
use super::typed::one_line;
use crate::rules::{Position, Side};

impl Display for Game {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (start, turns) = (self.start(), self.turns());
        let variant = start.variant();
        writeln!(f, "Rules: {}\nEnding: {}", variant.boat, variant.ending)?;
        let implied = if turns.is_empty() {
            Side::A
        } else {
            start.side()
        };
        if start != Position::start(variant, implied) {
            writeln!(f, "Position: {start}")?;
        }
        for (index, side) in ["A", "B"].into_iter().enumerate() {
            let name = one_line(&self.names[index]);
            if !name.is_empty() {
                // A player called 13 would otherwise be read as a throw.
                write_header(f, side, &name, Key::Name(index), "Name ")?;
            }
        }
        for (key, value) in &self.headers {
            write_header(f, &one_line(key), &one_line(value), Key::Other, "# ")?;
        }
        if let Some(side) = self.resigned() {
            writeln!(f, "Resigned: {side}")?;
        }

        let mut comments = self.comments.iter().peekable();
        let mut end_line = |f: &mut Formatter, turn: Option<usize>, mut lead: &str| {
            while let Some((_, comment)) = comments.next_if(|(at, _)| *at <= turn) {
                write!(f, "{lead}# {}", one_line(comment))?;
                lead = "\n";
            }
            writeln!(f)
        };
        if !turns.is_empty() || !self.comments.is_empty() {
            end_line(f, None, "\n")?;
        }
        for (index, turn) in turns.iter().enumerate() {
            write!(f, "{} {}", turn.thrown.side(), turn.dice)?;
            for played in &turn.moves {
                write!(f, " {played}")?;
            }
            f.write_str(if turn.passed { " -" } else { "" })?;
            end_line(f, Some(index), "   ")?;
        }
        Ok(())
    }
}

/// Writes a header, behind `escape` if it would be read as something else.
fn write_header(
    f: &mut Formatter,
    key: &str,
    value: &str,
    meant: Key,
    escape: &str,
) -> fmt::Result {
    let line = format!("{key}: {value}");
    let sound = matches!(classify(&line), Line::Header(header) if header.known_key() == meant);
    writeln!(f, "{}{line}", if sound { "" } else { escape })
}
