//! Exporting all the games as one file, and importing such a file.

use super::current::{copy_key, leads_to};
use super::{ASIDE, FriendEntry, GAME, RESULT, Storage};
use crate::boundary::{apply, to_and_from_js, to_js};
use crate::record::Save;
use crate::session::Area;

const VERSION: u32 = 1;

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

/// A game, a result or a seat.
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
    pub unreadable: u32,
    /// Those that storage had no room for.
    pub refused: u32,
    /// The message key of what is wrong with the whole file.
    pub trouble: Option<&'static str>,
}

/// What came of importing one entry that could be read.
pub(super) enum Imported {
    Added,
    Known,
    Refused,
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
    /// Every game and result. The game in progress is taken as it stands, stored or not.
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
        let version = VERSION;
        Export::Games(ExportFile { version, entries })
    }

    pub fn export_aside(&self) -> Export {
        let text = |key: &String| self.get(Area::Shared, key);
        Export::Aside(self.keys(ASIDE).iter().filter_map(text).collect())
    }

    /// Nothing that is here already is lost to an import.
    pub fn import(&mut self, file: &ExportFile) -> ImportReport {
        let mut report = ImportReport::default();
        match file.version {
            0 => report.trouble = Some("import-foreign"),
            VERSION => {
                for ExportEntry { key, time, text } in &file.entries {
                    *match self.import_entry(key, *time as u64, text) {
                        Some(Imported::Added) => &mut report.added,
                        Some(Imported::Known) => &mut report.known,
                        Some(Imported::Refused) => &mut report.refused,
                        None => &mut report.unreadable,
                    } += 1;
                }
            }
            _ => report.trouble = Some("record-newer"),
        }
        report
    }

    fn import_entry(&mut self, key: &str, time: u64, text: &str) -> Option<Imported> {
        if key.starts_with(FriendEntry::PREFIX) {
            self.import_friend(key, time, text)
        } else if let Some(id) = key.strip_prefix(RESULT) {
            let cell = text.parse().ok()?;
            let is_here = |key: &str| self.get(Area::Shared, key).is_some();
            if is_here(key) || is_here(&format!("{GAME}{id}")) {
                return Some(Imported::Known);
            }
            Some(Imported::stored(self.write_result(id, time, cell)))
        } else {
            self.import_game(key, time, text)
        }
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
