//! Classifies one line of a record.

use super::throw_line::{self, Likeness, ThrowLine};
use super::typed::{is_blank, is_stray, keyword, plain, trim};

pub enum Line<'a> {
    Blank,
    Throw(ThrowLine),
    /// A mistyped throw, which must be reported and not skipped.
    BadThrow,
    Header(Header<'a>),
    FreeText,
}

pub struct Header<'a> {
    pub key: &'a str,
    /// To the end of the line, `#` and all.
    pub value: &'a str,
}

/// The keys that the reader knows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Format,
    Rules,
    Ending,
    Position,
    Resigned,
    Name(usize),
    Date,
    Other,
}

impl Key {
    /// Whether it goes into [`Game::headers`](super::Game::headers).
    pub fn is_kept(self) -> bool {
        matches!(self, Key::Date | Key::Other)
    }

    /// Whether its value has a fixed form.
    pub fn is_setting(self) -> bool {
        !self.is_kept() && !matches!(self, Key::Name(_))
    }
}

impl Header<'_> {
    pub fn known_key(&self) -> Key {
        match keyword(self.key).as_str() {
            "format" => Key::Format,
            "rules" => Key::Rules,
            "ending" => Key::Ending,
            "position" => Key::Position,
            "resigned" => Key::Resigned,
            "a" | "name a" => Key::Name(0),
            "b" | "name b" => Key::Name(1),
            "date" => Key::Date,
            _ => Key::Other,
        }
    }
}

/// Some text and its comment, which may be empty.
pub fn split_comment(text: &str) -> (&str, &str) {
    let (body, comment) = text.split_once('#').unwrap_or((text, ""));
    (trim(body), trim(comment))
}

/// The kind of a line that stands where headers may.
pub fn classify(line: &str) -> Line<'_> {
    let (body, _) = split_comment(line);
    if body.is_empty() {
        return Line::Blank;
    }
    match (throw_line::read(&plain(body)), header(line)) {
        (Ok(throw), Some(header)) if throw.doubtful => Line::Header(header),
        (Ok(throw), _) => Line::Throw(throw),
        (Err(Likeness::Strong), _) | (Err(Likeness::Some), None) => Line::BadThrow,
        // Like `c: 13 a1-m1`.
        (Err(Likeness::Some), Some(header))
            if header.key.len() == 1 && header.known_key() == Key::Other =>
        {
            Line::BadThrow
        }
        (Err(_), Some(header)) => labelled_throw(&header).map_or(Line::Header(header), Line::Throw),
        (Err(_), None) => Line::FreeText,
    }
}

/// A throw numbered like `Throw 1: a 23 -`.
fn labelled_throw(header: &Header) -> Option<ThrowLine> {
    header.key.bytes().last().filter(u8::is_ascii_digit)?;
    let throw = throw_line::read(&plain(split_comment(header.value).0)).ok()?;
    (!throw.doubtful).then_some(throw)
}

fn header(line: &str) -> Option<Header<'_>> {
    let (key, value) = line.split_once([':', '：'])?;
    let key = trim(key);
    // A key is a few words. Bullets and Markdown's marks may stand round it; markup may not.
    let is_markup =
        |letter| matches!(letter, '#' | '{' | '<' | '\0'..='\u{8}' | '\u{E}'..='\u{1F}');
    let bare =
        key.trim_matches(|letter| is_blank(letter) || matches!(letter, '*' | '-' | '•' | '>'));
    let is_valid = !key.contains(is_markup)
        && key.len() <= 64
        && !bare
            .trim_matches(|letter| is_stray(letter) || letter.is_ascii_digit())
            .is_empty()
        && !value.starts_with("//");
    is_valid.then_some(Header {
        key: bare,
        value: trim(value),
    })
}
