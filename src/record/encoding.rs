//! The bytes of a file as text.

use super::RecordError;
use super::limits::check_size;

/// Bytes 0x80 to 0x9F of Windows-1252, from `build.rs`, since `encoding_rs` is too large for the
/// board's download. The other bytes are as in Latin-1.
const WINDOWS_1252: [u16; 32] = include!(concat!(env!("OUT_DIR"), "/windows_1252.rs"));

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    check_size(bytes)?;
    // A record is mostly ASCII, so in UTF-16 many of its high bytes are zero.
    let mut zeros = [0; 2];
    for (index, &byte) in bytes.iter().enumerate() {
        zeros[index % 2] += usize::from(byte == 0);
    }
    let is_high = |place: usize| zeros[place] > zeros[1 - place] + bytes.len() / 16;
    Ok(match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8_or_windows_1252(rest),
        _ if is_high(1) => utf16(bytes, u16::from_le_bytes),
        _ if is_high(0) => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_windows_1252(bytes),
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
    let mut text = String::from_utf16_lossy(&units);
    // Half a character means a cut file, unless a tool has only added a line end.
    if !matches!(odd, [] | [b'\n' | 0]) {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}

/// UTF-8 where it is valid and Windows-1252 elsewhere, since two editors may have shared a file.
pub(super) fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            let special = WINDOWS_1252.get(usize::from(byte & 0x7F));
            let letter = special.and_then(|&code| char::from_u32(code.into()));
            text.push(letter.unwrap_or(byte.into()));
        }
    }
    text
}
