//! Lines as chats, mails and spreadsheets hand them over.

use super::line::{Header, Key, Line, classify, split_comment};
use super::throw_line;
use super::typed::{first_line, is_blank, plain, trim};

fn is_cell_end(letter: char) -> bool {
    matches!(letter, ';' | ',' | '\t' | '|' | '=')
}

fn is_framing(letter: char) -> bool {
    is_blank(letter) || is_cell_end(letter) || matches!(letter, '"' | '`' | '~' | '>')
}

/// Like [`classify`], but also takes code fences, empty rows, and a header in two cells.
pub fn classify_loosely(line: &str) -> Line<'_> {
    let cells = line.trim_matches(is_framing);
    // A whole line may stand in one cell.
    let is_cell = matches!(line.as_bytes(), [b'"', ..] | [.., b';' | b',']);
    let kind = classify(if is_cell { cells } else { line });
    if split_comment(line).0.trim_matches(is_framing).is_empty() {
        return Line::Blank;
    } else if let (Line::Header(_) | Line::FreeText, Some((key, value))) =
        (&kind, cells.split_once(is_cell_end))
    {
        let header = Header {
            key: key.trim_matches(is_framing),
            value: value.trim_matches(is_framing),
        };
        // With a space after the mark, as in `A, B and C`, it is prose.
        let is_prose = matches!(cells.as_bytes()[key.len()..], [b',', b' ', ..]);
        if !is_prose && header.known_key() != Key::Other {
            return Line::Header(header);
        }
    }
    kind
}

/// The rest of a line, if that is a throw behind a prefix such as `[12:01] Åse:`.
pub fn behind_prefix(line: &str) -> Option<(&str, throw_line::ThrowLine)> {
    let body = split_comment(line).0;
    let end = body.rfind([':', ']', '>'])?;
    let (prefix, behind) = body.split_at(end + 1);
    let throw = throw_line::read(&plain(behind)).ok()?;
    (!throw.doubtful && !holds_play(prefix)).then_some((trim(behind), throw))
}

/// Whether free words hold a throw, or a setting that changes the game.
pub fn holds_play(line: &str) -> bool {
    throw_line::is_among(&plain(line))
}

pub fn has_line(mut text: &str, is_wanted: impl Fn(&str) -> bool) -> bool {
    while !text.is_empty() {
        let line;
        (line, text) = first_line(text);
        if is_wanted(line) {
            return true;
        }
    }
    false
}

/// How many lines at the top are headers exactly as we write them. Their values are never searched
/// for throws, links or positions.
pub fn written_head(mut text: &str) -> usize {
    let (mut head, mut plays) = (0, 0);
    loop {
        let line;
        (line, text) = first_line(text);
        match (head, trim(line)) {
            (0, "Rules: daldosa" | "Rules: daldos") | (1, "Ending: all" | "Ending: short") => {}
            (0 | 1, _) => return 0,
            (_, "") => break,
            _ => match classify(line) {
                Line::Header(header) if !header.known_key().is_setting() && holds_play(line) => {
                    plays += 1
                }
                Line::Header(_) | Line::Blank => plays = 0,
                _ => return 0,
            },
        }
        head += 1;
    }
    // Headers that end in several throws, with none below them, are a chat.
    let is_throw = |line: &str| matches!(classify(line), Line::Throw(_));
    if plays > 1 && !has_line(text, is_throw) {
        0
    } else {
        head
    }
}
