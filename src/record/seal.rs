//! The envelope of links and saves: `v1.CHECK.BODY`.

use super::Fault;
use super::typed::split;

const VERSION: &str = "v1";

pub fn seal(body: &str) -> String {
    format!("{VERSION}.{}.{body}", check(body))
}

/// The body of sealed text, or `damaged` if it is not as it was sealed.
pub fn open(text: &str, damaged: Fault) -> Result<&str, Fault> {
    let is_dot = |letter| letter == '.';
    let (version, rest) = split(text, is_dot);
    match (version.as_bytes(), rest.map(|rest| split(rest, is_dot))) {
        (_, Some((sum, Some(body)))) if version == VERSION && sum == check(body) => Ok(body),
        ([b'v', b'1'..=b'9', more @ ..], Some(_))
            if version != VERSION && more.iter().all(u8::is_ascii_digit) =>
        {
            Err(Fault::Newer)
        }
        _ => Err(damaged),
    }
}

/// The 32-bit FNV-1a hash, in decimal. It catches accidents, not forgery.
fn check(body: &str) -> String {
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    body.bytes().fold(0x811C_9DC5, step).to_string()
}
