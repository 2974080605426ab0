//! How much text the readers take.

use super::encoding::utf8_or_windows_1252;
use super::error::Refinement;
use super::mention::link_start;
use super::{Fault, RecordError};
use crate::rules::Position;

/// The most bytes that a record may have, not counting a closing position.
pub const MAX_BYTES: usize = 1_000_000;
/// The most bytes that a link or a save may have. It is enough for any record: a byte of
/// Windows-1252 can become three of UTF-8, and four letters of a link.
pub const MAX_LINK_BYTES: usize = 5 * MAX_BYTES;
/// The most throws that a record or a link may hold.
pub const MAX_THROWS: usize = 10_000;

/// A position on a line of its own, after a blank one, takes fewer bytes than this.
const LONGEST_CLOSING: usize = 70;

/// Checks a link on its own against [`MAX_LINK_BYTES`], and any other text against [`MAX_BYTES`].
pub fn check_size(bytes: &[u8]) -> Result<(), RecordError> {
    let is_past_link_limit = bytes.len() > MAX_LINK_BYTES;
    if bytes.len() <= MAX_BYTES {
        return Ok(());
    } else if is_past_link_limit && is_lone_link(bytes.trim_ascii()) {
        return Err(Refinement::LinkTooLarge.into());
    } else if is_past_link_limit {
        return Err(Fault::TooLarge.into());
    }
    // The last two bytes may be a line end.
    let text = &bytes[..bytes.len() - 2];
    let fits = match text.iter().rposition(|&byte| byte == b'\n') {
        // A closing position does not count.
        Some(end) => {
            end <= MAX_BYTES + 1
                && bytes.len() < end + LONGEST_CLOSING
                && utf8_or_windows_1252(&bytes[end..])
                    .parse::<Position>()
                    .is_ok()
        }
        None => is_lone_link(text),
    };
    if fits {
        Ok(())
    } else {
        Err(Fault::TooLarge.into())
    }
}

fn is_lone_link(text: &[u8]) -> bool {
    text.iter().all(|&byte| byte > b' ') && link_start(text).is_some()
}
