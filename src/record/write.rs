//! Writes a record that reads back as the same game.

use std::fmt::{self, Display, Formatter, Write};

use super::line::{Line, classify};
use super::pasted::holds_play;
use super::typed::{one_line, trim};
use super::{Game, MAX_BYTES, MAX_THROWS};
use crate::rules::{Position, Side};

const USUAL_RULES: &str = "Rules: daldosa\nEnding: all\n";
const CUT_NOTICE: &str = "\n# Text is cut here to fit the limit of 1,000,000 bytes.\n";
/// The most bytes of a tight throw, and of the fixed headers with the notice.
const LONGEST_THROW: usize = "a12m10-m11m11-m13\n".len();
const LONGEST_HEAD: usize = 256;

/// The game as a record, written more tightly if it would be over [`MAX_BYTES`].
impl Display for Game {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write_to_fit(&mut text);
        f.write_str(&text)
    }
}

impl Game {
    /// Whether a record holds the whole game within the limits. Text that does not fit is cut,
    /// and the record says so; throws never are. A save always holds everything.
    pub fn fits_in_record(&self) -> bool {
        self.turns().len() <= MAX_THROWS && self.write_to_fit(&mut String::new())
    }

    /// Writes the record, and says whether it fitted with no text cut.
    fn write_to_fit(&self, text: &mut String) -> bool {
        // Writing to a string cannot fail.
        for is_tight in [false, true] {
            let _ = self.write(text, is_tight, usize::MAX);
            if text.len() <= MAX_BYTES {
                return true;
            }
            // Without these two lines, a header that mentions a game may be read as one.
            if let Some(bare) = text.strip_prefix(USUAL_RULES).map(trim)
                && is_tight
                && bare.parse().is_ok_and(|read: Game| {
                    read.position() == self.position() && read.headers.len() == self.headers.len()
                })
            {
                *text = bare.into();
                return true;
            }
            text.clear();
        }
        let play = LONGEST_HEAD + LONGEST_THROW * self.turns().len();
        let _ = self.write(text, true, MAX_BYTES.saturating_sub(play));
        false
    }

    /// Names, headers and comments get `room` bytes between them.
    pub(super) fn write(&self, out: &mut String, is_tight: bool, mut room: usize) -> fmt::Result {
        let (start, turns) = (self.start(), self.turns());
        let notice = if room < MAX_BYTES { CUT_NOTICE } else { "" };
        let (space, indent, mark) = if is_tight {
            ("", "", "#")
        } else {
            (" ", "   ", "# ")
        };
        let mut fitted = |text: &str| {
            // Its marks take room too.
            let line = one_line(text, room.checked_sub(8)?);
            room = room.saturating_sub(line.len() + 8);
            Some(line)
        };

        let variant = start.variant();
        writeln!(out, "Rules: {}\nEnding: {}", variant.boat, variant.ending)?;
        let implied = if turns.is_empty() {
            Side::A
        } else {
            start.side()
        };
        if start != Position::start(variant, implied) {
            writeln!(out, "Position: {start}")?;
        }
        let mut ends_in_chat = false;
        let mut write_header = |key: &str, value: &str, is_name: bool| {
            if let Some(line) = fitted(&format!(
                "{}: {}",
                one_line(key, usize::MAX),
                one_line(value, usize::MAX)
            )) {
                out.push_str(match classify(&line) {
                    Line::Header(read) if is_name || read.known_key().is_kept() => "",
                    // A player called 13 would otherwise be read as a throw.
                    _ if is_name => "Name ",
                    _ => "# ",
                });
                out.push_str(&line);
                out.push('\n');
                ends_in_chat = turns.is_empty() && holds_play(&line);
            }
        };
        for (index, name) in self.names.iter().enumerate() {
            if !trim(name).is_empty() {
                write_header(["A", "B"][index], name, true);
            }
        }
        for (key, value) in &self.headers {
            write_header(key, value, false);
        }
        if let Some(side) = self.resigned() {
            writeln!(out, "Resigned: {side}")?;
        }
        // With no throws below them, headers that end in throws would be read as a chat.
        if ends_in_chat {
            out.push_str("#\n");
        }
        out.push_str(notice);

        let mut comments = self.comments.iter().peekable();
        let mut end_line = |out: &mut String, turn: Option<usize>, mut lead: &str, mark: &str| {
            while let Some((_, comment)) = comments.next_if(|(at, _)| *at <= turn) {
                if let Some(comment) = fitted(comment) {
                    let mark = match (comment.is_empty(), is_tight) {
                        (false, _) => mark,
                        (true, false) => "#",
                        (true, true) => "",
                    };
                    out.extend([lead, mark, &comment]);
                    lead = "\n";
                }
            }
            writeln!(out)
        };
        if !turns.is_empty() || !self.comments.is_empty() {
            // At the top, `#g=` would begin a link.
            end_line(out, None, "\n", "# ")?;
        }
        for (index, turn) in turns.iter().enumerate() {
            write!(out, "{}{space}{}", turn.thrown.side(), turn.dice)?;
            for played in &turn.moves {
                write!(out, "{space}{played}")?;
            }
            if turn.passed && (!is_tight || index + 1 == turns.len()) {
                write!(out, "{space}-")?;
            }
            end_line(out, Some(index), indent, mark)?;
        }
        Ok(())
    }
}
