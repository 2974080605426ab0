//! What a session cannot know by itself, and must have at once.

/// A field of a stored entry.
#[derive(Clone, Copy)]
pub(crate) enum Value<'a> {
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

/// Chance, the date and storage. Entries lie on a shelf, which is the `save` attribute.
pub(crate) trait World {
    fn seed(&self) -> u64;

    /// Milliseconds since 1970.
    fn date(&self) -> u64;

    /// One field of an entry, as text.
    fn read(&self, shelf: &str, key: &str, field: &str) -> Result<Option<String>, Unreadable>;

    /// Sets some fields of an entry, and says whether they were stored.
    fn write(&self, shelf: &str, key: &str, fields: &[(&str, Value)]) -> bool;

    /// An entry exactly as it is stored.
    fn text(&self, shelf: &str, key: &str) -> Option<String>;

    /// Stores an entry exactly as given, or removes it, and says whether that was done.
    fn put(&self, shelf: &str, key: &str, text: Option<&str>) -> bool;

    fn keys(&self, shelf: &str) -> Vec<String>;

    /// What this tab alone has noted. A note outlasts a reload, and is empty if there is none.
    fn recall(&self, shelf: &str, note: &str) -> String;

    fn note(&self, shelf: &str, note: &str, text: &str);
}
