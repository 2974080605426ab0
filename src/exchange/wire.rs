//! Fields as bytes, and back.

use super::dice::{ROUNDS, Reveal};
use crate::rules::Side;

pub fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits
        .filter_map(|it| char::from_digit(it.into(), 16))
        .collect()
}

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Writer {
        self.0.extend(bytes);
        self
    }

    pub fn number(&mut self, number: usize) -> &mut Writer {
        self.bytes(&(number as u16).to_be_bytes())
    }

    pub fn name(&mut self, name: &str) -> &mut Writer {
        self.bytes(&[name.len() as u8]).bytes(name.as_bytes())
    }

    pub fn reveal(&mut self, reveal: &Reveal) -> &mut Writer {
        self.number(reveal.round).bytes(&reveal.secret)
    }

    pub fn optional<T>(&mut self, value: &Option<T>, write: fn(&T, &mut Writer)) -> &mut Writer {
        self.bytes(&[value.is_some().into()]);
        value.iter().for_each(|value| write(value, self));
        self
    }
}

/// Reads what a [`Writer`] wrote, and gives `None` for anything else.
pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let bytes;
        (bytes, self.0) = self.0.split_first_chunk()?;
        Some(*bytes)
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.bytes().map(|[byte]| byte)
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.byte().filter(|&byte| byte < 2).map(|byte| byte == 1)
    }

    pub fn side(&mut self) -> Option<Side> {
        Some(Side::BOTH[usize::from(self.flag()?)])
    }

    /// A count of rounds or of choices.
    pub fn number(&mut self) -> Option<usize> {
        Some(u16::from_be_bytes(self.bytes()?).into()).filter(|&it| it <= ROUNDS)
    }

    pub fn name(&mut self) -> Option<String> {
        let (length, name);
        length = self.byte()?;
        (name, self.0) = self.0.split_at_checked(length.into())?;
        Some(super::shortened(str::from_utf8(name).ok()?))
    }

    pub fn reveal(&mut self) -> Option<Reveal> {
        let (round, secret) = (self.number()?, self.bytes()?);
        Some(Reveal { round, secret })
    }

    pub fn optional<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.flag()? {
            read(self).map(Some)
        } else {
            Some(None)
        }
    }
}
