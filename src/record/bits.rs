//! Numbers and text packed bit by bit into the letters of base64url.

use super::encoding::utf8_or_windows_1252;

const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The bits that it takes to tell `count` things apart.
fn width(count: usize) -> u32 {
    usize::BITS - count.saturating_sub(1).leading_zeros()
}

#[derive(Default)]
pub struct Packer {
    sextets: Vec<u8>,
    bits: usize,
}

impl Packer {
    /// One of `count` choices, lowest bit first.
    pub fn choice(&mut self, value: usize, count: usize) {
        for bit in 0..width(count) {
            if self.bits.is_multiple_of(6) {
                self.sextets.push(0);
            }
            self.sextets[self.bits / 6] |= (((value >> bit) & 1) as u8) << (self.bits % 6);
            self.bits += 1;
        }
    }

    /// Any number, four bits at a time; a fifth says that more follow.
    pub fn number(&mut self, mut value: usize) {
        while value > 15 {
            self.choice(value & 15 | 16, 32);
            value >>= 4;
        }
        self.choice(value, 32);
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len());
        for byte in text.bytes() {
            self.choice(byte.into(), 256);
        }
    }

    /// Ends with a plain letter, since chat programs leave a last `-` or `_` out of a link.
    pub fn finish(mut self) -> String {
        self.sextets.push(0);
        let letter = |&sextet: &u8| char::from(LETTERS[usize::from(sextet)]);
        self.sextets.iter().map(letter).collect()
    }
}

/// Reads what a [`Packer`] wrote, and gives `None` for anything else.
pub struct Unpacker<'a> {
    letters: &'a [u8],
    bits: usize,
}

impl Unpacker<'_> {
    pub fn new(letters: &str) -> Unpacker<'_> {
        Unpacker {
            letters: letters.as_bytes(),
            bits: 0,
        }
    }

    pub fn choice(&mut self, count: usize) -> Option<usize> {
        let mut value = 0;
        for bit in 0..width(count) {
            let letter = self.letters.get(self.bits / 6)?;
            let sextet = LETTERS.iter().position(|known| known == letter)?;
            value |= ((sextet >> (self.bits % 6)) & 1) << bit;
            self.bits += 1;
        }
        (value < count).then_some(value)
    }

    pub fn number(&mut self) -> Option<usize> {
        let mut value = 0;
        for group in 0..7 {
            let bits = self.choice(32)?;
            value |= (bits & 15) << (4 * group);
            if bits < 16 {
                return Some(value);
            }
        }
        None
    }

    pub fn text(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        for _ in 0..self.number()? {
            bytes.push(self.choice(256)? as u8);
        }
        Some(utf8_or_windows_1252(&bytes))
    }
}
