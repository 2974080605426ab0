//! How much text the readers take.

use super::Fault;
use super::encoding::narrow;
use super::mention::link_start;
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

/// Past a record's limit there may only be its closing position, or a link on its own.
pub fn check_size(bytes: &[u8]) -> Result<(), Fault> {
    let fits = match bytes {
        _ if bytes.len() <= MAX_BYTES => true,
        [text @ .., _, _] if bytes.len() <= MAX_LINK_BYTES => {
            match text.iter().rposition(|&byte| byte == b'\n') {
                Some(end) => {
                    end <= MAX_BYTES + 1
                        && bytes.len() < end + LONGEST_CLOSING
                        && narrow(&bytes[end..]).parse::<Position>().is_ok()
                }
                None => text.iter().all(|&byte| byte > b' ') && link_start(text).is_some(),
            }
        }
        _ => false,
    };
    fits.then_some(()).ok_or(Fault::TooLarge)
}
