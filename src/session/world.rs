//! What a session cannot know by itself, and must have at once.

use super::Chunk;
use crate::boundary::{apply, from_js};
use crate::exchange::api::{Refused, Request, Response};

/// A field of a stored entry.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(untagged)]
pub(crate) enum Field<'a> {
    Text(&'a str),
    Number(u64),
    Flag(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Area {
    /// `localStorage`, which all tabs share.
    Shared,
    /// `sessionStorage`, which outlasts a reload of this tab.
    Tab,
}

/// The puzzles that one principle explains, or those that none does.
#[apply(from_js)]
pub(crate) struct PuzzleSet {
    pub name: String,
    /// Their indices, easiest first.
    pub puzzles: Vec<usize>,
}

/// Chance, the date, storage and the chunks. In the storage methods, `name` is the `save` attribute.
pub(crate) trait World {
    fn random(&self) -> u64;

    /// Milliseconds since 1970.
    fn date(&self) -> u64;

    /// How many milliseconds the player's clock is ahead of UTC.
    fn utc_offset(&self) -> i64;

    /// An entry exactly as it is stored.
    fn get(&self, area: Area, name: &str, key: &str) -> Option<String>;

    /// Stores an entry exactly as given, or removes it, and says whether that worked.
    fn set(&self, area: Area, name: &str, key: &str, text: Option<&str>) -> bool;

    /// The keys of the shared entries.
    fn keys(&self, name: &str) -> Vec<String>;

    /// One field of a shared entry, as text.
    fn read(&self, name: &str, key: &str, field: &str) -> Result<Option<String>, Unreadable>;

    /// Sets some fields of a shared entry, and says whether they were stored.
    fn write(&self, name: &str, key: &str, fields: &[(&str, Field)]) -> bool;

    fn is_loaded(&self, chunk: Chunk) -> bool;

    /// Each puzzle is in one of these. There are none without [`Chunk::Puzzles`].
    fn puzzle_sets(&self) -> Vec<PuzzleSet>;

    /// A puzzle's solution, as a record.
    fn puzzle(&self, index: usize) -> String;

    /// Calls the exchange, which comes with [`Chunk::Friend`].
    fn exchange(&self, request: Request) -> Result<Response, Refused>;
}
