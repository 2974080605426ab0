//! The envelope of links and saves: `v1.CHECK.BODY`.

use super::Fault;

const VERSION: &str = "v1";

pub fn seal(body: &str) -> String {
    format!("{VERSION}.{}.{body}", checksum(body))
}

/// The body of sealed text, or `damaged` if it is not as it was sealed.
pub fn open(text: &str, damaged: Fault) -> Result<&str, Fault> {
    let Some((version, rest)) = text.split_once('.') else {
        return Err(damaged);
    };
    if version != VERSION {
        let is_newer = matches!(version.as_bytes(), [b'v', b'1'..=b'9', more @ ..] if more.iter().all(u8::is_ascii_digit));
        return Err(if is_newer { Fault::Newer } else { damaged });
    }
    match rest.split_once('.') {
        Some((sum, body)) if sum == checksum(body) => Ok(body),
        _ => Err(damaged),
    }
}

/// The 32-bit FNV-1a hash, in decimal. It catches accidents, not forgery.
fn checksum(body: &str) -> String {
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    body.bytes().fold(0x811C_9DC5, step).to_string()
}
