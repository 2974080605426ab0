//! Text as people type it and as editors save it.

use crate::rules::{is_dash, is_invisible};

pub fn is_line_end(letter: char) -> bool {
    matches!(
        letter,
        '\n' | '\r' | '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}'
    )
}

/// Splits off the first line, whichever system ended it.
pub fn first_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_once(is_line_end).unwrap_or((text, ""));
    match text.as_bytes().get(line.len()) {
        Some(b'\r') => (line, rest.strip_prefix('\n').unwrap_or(rest)),
        _ => (line, rest),
    }
}

/// The first word of [`plain`] text, and what follows it.
pub fn word(text: &str) -> (&str, &str) {
    let text = trim(text);
    text.split_once(' ').unwrap_or((text, ""))
}

pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Space and punctuation, which mean nothing between the parts of a throw.
pub fn is_stray(letter: char) -> bool {
    let mark = letter.is_ascii_punctuation()
        || matches!(letter, '«' | '»' | '·' | '´' | '\u{2016}'..='\u{203A}')
        || matches!(letter, '\u{25A0}'..='\u{25FF}' | '\u{F0B7}');
    is_blank(letter) || (mark && !matches!(letter, '-' | '+'))
}

/// Lower-case ASCII with `-` for any dash, a space for anything stray and `?` for other letters.
/// The few other letters that matter are listed here, to keep Unicode's tables out of the download.
pub fn plain(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars() {
        // Full-width forms, from East Asian keyboards.
        let letter = match letter {
            '\u{FF01}'..='\u{FF5E}' => char::from((letter as u32 - 0xFEE0) as u8),
            _ => letter,
        };
        match letter {
            'Ⅱ' => plain.push_str("ii "),
            'Ⅲ' => plain.push_str("iii "),
            'Ⅳ' => plain.push_str("iv "),
            '×' | '✕' | 'Ⅹ' => plain.push('x'),
            'ø' | 'Ø' | 'ö' | 'Ö' => plain.push('o'),
            _ if is_dash(letter) || letter == '→' => plain.push('-'),
            _ if is_invisible(letter) => {}
            _ if is_stray(letter) => plain.push(' '),
            _ if letter.is_ascii() => plain.push(letter.to_ascii_lowercase()),
            _ => plain.push('?'),
        }
    }
    plain
}

/// A keyword without the punctuation round it.
pub fn keyword(text: &str) -> String {
    plain(text).trim_matches([' ', '-', '+']).into()
}

/// A user's text with its line ends as spaces, cut once it has reached `room` bytes.
pub fn one_line(text: &str, room: usize) -> String {
    let mut line = String::new();
    for letter in trim(text).chars() {
        if line.len() >= room {
            break;
        }
        line.push(if is_line_end(letter) { ' ' } else { letter });
    }
    line
}
