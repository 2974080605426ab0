//! A run of numbers as an editor writes it, such as `12-20`.

use std::fmt;

/// From `first` to `last`, both included and counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub first: usize,
    pub last: usize,
}

impl Span {
    /// Reads `12-20`, or `7` for one number. Word processors turn the hyphen into a dash.
    pub fn read(text: &str) -> Option<Span> {
        let dashes = ['-', '‐', '‑', '–', '—', '−'];
        let (first, last) = text.split_once(dashes).unwrap_or((text, text));
        let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
        (1 <= first && first <= last).then_some(Span { first, last })
    }

    pub fn contains(self, number: usize) -> bool {
        (self.first..=self.last).contains(&number)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.first, self.last)
    }
}
