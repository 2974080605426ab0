//! The file form of nets and ending tables: a header, then small signed numbers.
//!
//! The header is four letters for the kind, a version byte and the board's number of pegs. Most
//! numbers take one byte, which is also what lets gzip pack them well.

use crate::rules::Boat;

/// Why some bytes are not the net or table that was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DataError {
    #[error("this is not a file of {0}")]
    Kind(&'static str),
    #[error("the file has version {found}, and this program reads version {known}")]
    Version { found: u8, known: u8 },
    #[error("the file is cut short or damaged")]
    Damaged,
}

/// One kind of file.
pub(super) struct Format {
    pub name: &'static str,
    pub magic: [u8; 4],
    pub version: u8,
}

/// Stands for a number too large for one byte, which follows in two.
const ESCAPE: i8 = i8::MIN;

impl Format {
    pub fn write(&self, boat: Boat, numbers: impl IntoIterator<Item = i16>) -> Vec<u8> {
        let mut bytes = self.magic.to_vec();
        bytes.extend([self.version, boat.pegs()]);
        for number in numbers {
            match i8::try_from(number) {
                Ok(small) if small != ESCAPE => bytes.push(small as u8),
                _ => {
                    bytes.push(ESCAPE as u8);
                    bytes.extend(number.to_le_bytes());
                }
            }
        }
        bytes
    }

    pub fn read(&self, bytes: &[u8]) -> Result<(Boat, Vec<i16>), DataError> {
        let Some([found, pegs, body @ ..]) = bytes.strip_prefix(&self.magic) else {
            return Err(DataError::Kind(self.name));
        };
        let (found, known) = (*found, self.version);
        if found != known {
            return Err(DataError::Version { found, known });
        }
        let boat = [Boat::Daldosa, Boat::Daldos]
            .into_iter()
            .find(|boat| boat.pegs() == *pegs)
            .ok_or(DataError::Damaged)?;

        let mut numbers = Vec::with_capacity(body.len());
        let mut body = body.iter().copied();
        while let Some(byte) = body.next() {
            numbers.push(match byte as i8 {
                ESCAPE => {
                    let (low, high) = body.next().zip(body.next()).ok_or(DataError::Damaged)?;
                    i16::from_le_bytes([low, high])
                }
                small => small.into(),
            });
        }
        Ok((boat, numbers))
    }
}
