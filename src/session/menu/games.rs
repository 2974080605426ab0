//! "My games": the list, the score and the player's skill.

use crate::boundary::{apply, to_js};
use crate::session::friends::FriendGame;
use crate::session::modes::Mode;
use crate::session::route::Place;
use crate::session::storage::{
    ExportEntry, ExportFile, FriendEntry, ImportReport, Imported, Library, Measurement, PUZZLES,
    SavedGame, Skill,
};
use crate::session::{Context, Effect};

#[derive(Default)]
pub(super) struct Games {
    library: Library,
    skill: Skill,
    /// The ticket and the key of the game that the engine is measuring.
    measuring: Option<(u32, String)>,
    pub imported: Option<ImportReport>,
    pub has_exported: bool,
}

#[apply(to_js)]
pub(crate) struct GamesView {
    pub library: Library,
    pub skill: Skill,
    pub imported: Option<ImportReport>,
    /// Storage has no room for the game in progress.
    pub is_full: bool,
    /// The key of the game that has the board.
    pub on_board: Option<String>,
}

/// Each entry is checked before it replaces anything, and a bad one does not stop the rest.
pub(super) fn import(file: &ExportFile, context: &mut Context) -> ImportReport {
    let mut report = ImportReport {
        trouble: file.trouble(),
        ..ImportReport::default()
    };
    for ExportEntry { key, time, text } in file.entries.iter().filter(|_| file.trouble().is_none())
    {
        if let Some(field) = key.strip_prefix(PUZZLES) {
            match context.storage.import_puzzles(field, text) {
                Some(added) => report.puzzles += added,
                None => report.unreadable += 1,
            }
            continue;
        }
        let imported = if key.starts_with(FriendEntry::PREFIX) {
            FriendGame::import(key, *time as u64, text, context)
        } else {
            context.storage.import(key, *time as u64, text)
        };
        *match imported {
            Some(Imported::Added) => &mut report.added,
            Some(Imported::Known) => &mut report.known,
            Some(Imported::Refused) => &mut report.refused,
            None => &mut report.unreadable,
        } += 1;
    }
    report
}

impl Games {
    pub fn load(context: &mut Context) -> Games {
        Games {
            library: context.storage.library(),
            ..Games::default()
        }
    }

    /// Lists the games again, after one has changed while the page is open.
    pub fn reload(&mut self, context: &mut Context) {
        self.library = context.storage.library();
    }

    pub fn find(&self, key: &str) -> Option<&SavedGame> {
        self.library.games.iter().find(|game| game.key == key)
    }

    /// How many games could be removed to make room.
    pub fn finished(&self, context: &Context) -> usize {
        let games = self.library.games.iter();
        games
            .filter(|game| context.storage.is_removable(game))
            .count()
    }

    /// Brings the skill up to date, and has the engine measure one more game for it.
    pub fn measure_next(&mut self, context: &mut Context) {
        let next;
        (self.skill, next) = context.storage.skill(&self.library);
        if let Some((key, save)) = next {
            let (ticket, record, side) =
                (context.pacer.ticket(), save.game.to_string(), save.human);
            self.measuring = Some((ticket, key));
            context.emit(Effect::Measure {
                ticket,
                record,
                side,
            });
        }
    }

    /// Without a result, the plot stays as far as it has come.
    pub fn take_measurement(
        &mut self,
        ticket: u32,
        result: Option<Measurement>,
        context: &mut Context,
    ) {
        let Some((_, key)) = self.measuring.take_if(|(asked, _)| *asked == ticket) else {
            return;
        };
        self.skill.measuring = false;
        if result.is_some_and(|it| context.storage.save_measurement(&key, &it)) {
            self.measure_next(context);
        }
    }

    pub fn view(&self, mode: &dyn Mode, context: &Context) -> GamesView {
        GamesView {
            library: self.library.clone(),
            skill: self.skill.clone(),
            imported: self.imported.clone(),
            is_full: context.storage.is_full(),
            on_board: match mode.place() {
                Some(Place::Friend(key)) => Some(key),
                _ => (context.storage.current_key().filter(|_| mode.is_game())).map(String::from),
            },
        }
    }
}
