//! Finds links and positions among other words.

use super::line::split_comment;
use super::throw_line::is_among;
use super::typed::{is_stray, one_line, plain, word};
use crate::rules::{NotationError, Position};

/// How many bytes after a position's rows are examined. The bound keeps a long line linear to read.
const LOOKAHEAD: usize = 120;

/// Whether the text has a link or a position in it, valid or damaged. No usual file name does.
pub fn holds_link_or_position(text: &str) -> bool {
    link_start(text.as_bytes()).is_some() || next_position(text).is_some()
}

/// The index of the first thing that looks like a link.
pub fn link_start(text: &[u8]) -> Option<usize> {
    (0..text.len()).find_map(|at| match text[at..] {
        [b'#', b'g', b'=', ..] => Some(at + 3),
        // One as short as `v1.2.3` may be the version of anything.
        [b'v', b'1'..=b'9', b'.', b'0'..=b'9', ..] if link_end(&text[at..]) > 11 => Some(at),
        _ => None,
    })
}

/// The length of the link that the text begins with.
fn link_end(text: &[u8]) -> usize {
    let (mut dots, mut end) = (0, 0);
    for (at, &byte) in text.iter().enumerate() {
        match byte {
            b'.' if dots < 2 => dots += 1,
            // A link ends in a letter, so a last one of these is emphasis or a dash.
            b'-' | b'_' => {}
            _ if byte.is_ascii_alphanumeric() => end = at + 1,
            _ => break,
        }
    }
    end
}

/// The first link in a text, not yet checked, and what follows it.
pub fn next_link(text: &str) -> Option<(&str, &str)> {
    let (_, link) = text.split_at_checked(link_start(text.as_bytes())?)?;
    link.split_at_checked(link_end(link.as_bytes()))
}

/// Something in a line that is meant as a position.
pub struct Mention<'a> {
    rows: String,
    /// No word comes before it.
    pub leads: bool,
    /// What follows its rows.
    pub rest: &'a str,
}

/// The first word that is mostly the rows of a position.
pub fn next_position(line: &str) -> Option<Mention<'_>> {
    let (mut letters, mut leads) = (line.chars(), true);
    while !letters.as_str().is_empty() {
        let (mut rows, mut holes, mut slashes, mut others) = (String::new(), 0, 0, 0);
        let mut last = ' ';
        while let Some(letter) = letters.next() {
            match letter {
                '/' => slashes += 1,
                '.' | 'a' | 'b' | 'A' | 'B' | '…' => holes += 1,
                ' ' if last == '/' || letters.as_str().starts_with('/') => {}
                _ if is_stray(letter) => break,
                _ => others += 1,
            }
            rows.push(letter);
            last = letter;
        }
        let rest = letters.as_str();
        let is_long = holes > 9 + 3 * others && (1..4).contains(&slashes);
        if is_long || (leads && slashes == 2 && holes > 2 && others == 0 && !rest.is_empty()) {
            return Some(Mention { rows, leads, rest });
        }
        leads &= rows.is_empty();
    }
    None
}

impl Mention<'_> {
    /// Reads the position, and refuses it if the words that follow could change its meaning.
    pub fn read(mut self) -> Result<Position, NotationError> {
        let near = one_line(self.rest, LOOKAHEAD);
        let words = plain(split_comment(&near).0);
        let (side, rest) = word(&words);
        let (dice, after_dice) = word(rest);
        let (next, mut later) = word(after_dice);
        let belongs = match next.as_bytes() {
            b"short" => true,
            // The second die of `1 3`, or a move.
            [b'0'..=b'9' | b'+', ..] => dice.len() == 1,
            [b'a' | b'b' | b'm', b'0'..=b'9', ..] => true,
            // A cut or mistyped ending.
            [b's'] | [b's', b'h', ..] => later.is_empty(),
            [b'a'..=b'z', ..] => later.is_empty() && self.leads,
            _ => false,
        };
        for part in [side, dice, if belongs { next } else { "" }] {
            self.rows.push(' ');
            self.rows.push_str(part);
        }
        // In `a 13. Short of time`, a new sentence has begun.
        let mut is_unclear =
            is_among(after_dice) || (belongs && !later.is_empty() && near.contains("Sh"));
        while !belongs && !later.is_empty() {
            let other;
            (other, later) = word(later);
            is_unclear |= other == "short";
        }
        if is_unclear {
            return Err(NotationError::Shape);
        }
        self.rows.parse()
    }
}
