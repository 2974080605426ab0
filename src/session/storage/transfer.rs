//! Exporting all the games and the solved puzzles as one file, and importing such a file.

use super::current::{copy_key, leads_to};
use super::puzzles::PUZZLE_FIELDS;
use super::{ASIDE, FriendEntry, GAME, RESULT, Storage};
use crate::boundary::{apply, to_and_from_js, to_js};
use crate::engine::Level;
use crate::record::Save;
use crate::session::Area;

const VERSION: u32 = 1;
/// The prefix of an entry that holds a field of the progress in the puzzles.
pub(in crate::session) const PUZZLES: &str = "puzzles:";

#[apply(to_js)]
pub(crate) enum Export {
    Games(ExportFile),
    /// The text of each entry that could not be read.
    Aside(Vec<String>),
}

#[apply(to_and_from_js)]
pub(crate) struct ExportFile {
    /// 0 for a file that is no export.
    pub version: u32,
    pub entries: Vec<ExportEntry>,
}

/// A game, a result, a seat or a part of the progress in the puzzles.
#[apply(to_and_from_js)]
pub(crate) struct ExportEntry {
    pub key: String,
    pub time: f64,
    pub text: String,
}

#[apply(to_js)]
#[derive(Default)]
pub(crate) struct ImportReport {
    pub added: u32,
    pub known: u32,
    /// The solved puzzles that were added.
    pub puzzles: usize,
    pub unreadable: u32,
    /// Those that storage had no room for.
    pub refused: u32,
    /// The message key of what is wrong with the whole file.
    pub trouble: Option<&'static str>,
}

/// What came of importing one entry that could be read.
pub(in crate::session) enum Imported {
    Added,
    Known,
    Refused,
}

impl ExportFile {
    /// The message key of why none of it can be imported.
    pub fn trouble(&self) -> Option<&'static str> {
        match self.version {
            0 => Some("import-foreign"),
            VERSION => None,
            _ => Some("record-newer"),
        }
    }

    pub fn has_seats(&self) -> bool {
        (self.entries.iter()).any(|entry| entry.key.starts_with(FriendEntry::PREFIX))
    }
}

impl Imported {
    pub fn stored(is_stored: bool) -> Imported {
        if is_stored {
            Imported::Added
        } else {
            Imported::Refused
        }
    }
}

impl Storage {
    /// Every game, result and solved puzzle. The game in progress is taken as it stands, stored or not.
    pub fn export(&mut self) -> Export {
        let mut entries = Vec::new();
        for (prefix, field) in [
            (GAME, "save"),
            (RESULT, "cell"),
            (FriendEntry::PREFIX, "text"),
        ] {
            for key in self.keys(prefix) {
                let (time, text) = (self.time(&key) as f64, self.read(&key, field));
                entries.extend(text.map(|text| ExportEntry { key, time, text }));
            }
        }
        if let (Some(key), Some(save)) = (self.current_key(), &self.current.refused) {
            entries.retain(|entry| entry.key != key);
            entries.push(ExportEntry {
                key: key.into(),
                time: self.world.date() as f64,
                text: save.clone(),
            });
        }
        self.refresh_puzzles();
        for field in PUZZLE_FIELDS {
            let (key, text) = (format!("{PUZZLES}{field}"), self.puzzles.written(field));
            let time = self.world.date() as f64;
            entries.extend((!text.is_empty()).then_some(ExportEntry { key, time, text }));
        }
        let version = VERSION;
        Export::Games(ExportFile { version, entries })
    }

    pub fn export_aside(&self) -> Export {
        let text = |key: &String| self.get(Area::Shared, key);
        Export::Aside(self.keys(ASIDE).iter().filter_map(text).collect())
    }

    /// Takes in a game or a result, unless it cannot be read. Nothing that is here is lost to it.
    pub fn import(&mut self, key: &str, time: u64, text: &str) -> Option<Imported> {
        let Some(id) = key.strip_prefix(RESULT) else {
            return self.import_game(key, time, text);
        };
        let cells = 3 * Level::all().count() as u64;
        let cell = text.parse().ok().filter(|&cell| cell < cells)?;
        let is_here = |key: &str| self.get(Area::Shared, key).is_some();
        if is_here(key) || is_here(&format!("{GAME}{id}")) {
            return Some(Imported::Known);
        }
        Some(Imported::stored(self.write_result(id, time, cell)))
    }

    /// A game that has gone another way here is stored as a copy.
    fn import_game(&mut self, key: &str, time: u64, text: &str) -> Option<Imported> {
        let (id, save) = (key.strip_prefix(GAME)?, text.parse::<Save>().ok()?);
        for key in [key.into(), copy_key(key, time)] {
            match self.peek(&key) {
                Some(here) if leads_to(&save, &here) => break,
                Some(here) if !leads_to(&here, &save) => continue,
                _ => {}
            }
            let is_stored = self.write_game(&key, time, text);
            if is_stored {
                self.remove(&format!("{RESULT}{id}"));
            }
            return Some(Imported::stored(is_stored));
        }
        Some(Imported::Known)
    }
}
