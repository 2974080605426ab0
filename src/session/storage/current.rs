//! This tab's own game. Each game has a key of its own, and a tab writes only over what it last saw
//! there, so neither a new game nor another tab can destroy one.

use super::{GAME, Storage, StorageNews};
use crate::app::ActiveGame;
use crate::record::Save;
use crate::session::{Area, Field, Unreadable};

/// Stands between a game's key and the time that tells a copy of it apart.
const COPY: char = '~';

/// Ends the id of a game that was played on from the middle of another.
const TRIAL: &str = "-trial";

#[derive(Default)]
pub(super) struct Current {
    slot: Option<Slot>,
    /// The game's version when it was last stored, or found not worth storing.
    saved: Option<Version>,
    /// The save that storage has last refused.
    pub refused: Option<String>,
}

/// Where the game is stored.
struct Slot {
    key: String,
    /// The save that this tab last saw there.
    seen: Option<String>,
    /// Nothing has happened in the game, so the next one may take its key.
    is_untouched: bool,
}

/// A game's revision, and whether it was helped: a hint changes only the second.
type Version = (u32, bool);

fn version(game: &ActiveGame) -> Option<Version> {
    Some((game.revision(), game.is_helped()))
}

impl Storage {
    pub fn current_key(&self) -> Option<&str> {
        self.current.slot.as_ref().map(|slot| slot.key.as_str())
    }

    /// This tab's game after a reload; in a new tab, the game that was played last.
    pub fn current_game(&mut self) -> Option<ActiveGame> {
        let own = self.get(Area::Tab, "current").unwrap_or_default();
        let unstored = self.get(Area::Tab, "unstored");
        if let Some(unstored) = unstored.and_then(|text| text.parse::<Save>().ok()) {
            // What storage has is an earlier state of this game, unless another tab has gone on.
            let is_earlier = self.peek(&own).is_some_and(|old| leads_to(&old, &unstored));
            let game = restore(&own, unstored);
            self.current.slot = Some(Slot {
                seen: self.read(&own, "save").filter(|_| is_earlier),
                key: own,
                is_untouched: false,
            });
            return Some(game);
        }
        let key = match self.get(Area::Shared, &own) {
            Some(_) => own,
            None => self.read("latest", "key")?,
        };
        self.resume(&key)
    }

    /// Makes a stored game this tab's own, so that later moves are stored over it.
    pub fn resume(&mut self, key: &str) -> Option<ActiveGame> {
        let text = self.read(key, "save")?;
        let game = restore(key, self.parse_save(key, &text)?);
        self.set_for_tab("current", key);
        self.set_for_tab("unstored", "");
        self.current = Current {
            slot: Some(Slot {
                key: key.into(),
                seen: Some(text),
                is_untouched: game.is_untouched(),
            }),
            saved: version(&game),
            refused: None,
        };
        Some(game)
    }

    /// A stored game to look at.
    pub fn peek(&mut self, key: &str) -> Option<Save> {
        let text = self.read(key, "save")?;
        self.parse_save(key, &text)
    }

    fn parse_save(&mut self, key: &str, text: &str) -> Option<Save> {
        match text.parse::<Save>() {
            Ok(save) => return Some(save),
            Err(why) if why.is_newer() => self.set_aside(key, Unreadable::Newer),
            Err(_) => self.set_aside(key, Unreadable::Damaged),
        }
        None
    }

    /// This tab's game as another tab has left it, if one has changed it.
    pub fn newer_game(&mut self) -> Option<ActiveGame> {
        let key = String::from(self.current_key()?);
        self.foreign_save().and_then(|_| self.resume(&key))
    }

    /// What another tab has stored over this tab's game.
    fn foreign_save(&mut self) -> Option<String> {
        let key = String::from(self.current_key()?);
        let stored = self.read(&key, "save");
        stored.filter(|text| {
            Some(text) != (self.current.slot.as_ref()).and_then(|it| it.seen.as_ref())
        })
    }

    /// The next game to be stored is another one. A game in which nothing happened gives up its key.
    pub fn start_another(&mut self, next: &ActiveGame) {
        let is_foreign = self.foreign_save().is_some();
        let fits = |slot: &Slot| slot.is_untouched && is_trial(&slot.key) == next.is_trial;
        (self.current.slot).take_if(|slot| is_foreign || !fits(slot));
        self.save_again();
    }

    /// Keeps a game that nobody has asked for out of storage until something happens in it.
    pub fn skip_if_untouched(&mut self, game: &ActiveGame) {
        if self.current.slot.is_none() && game.is_untouched() {
            self.current.saved = version(game);
        }
    }

    /// Stores the game at the next chance, even if it has not changed.
    pub fn save_again(&mut self) {
        self.current.saved = None;
    }

    pub(super) fn forget_current(&mut self) {
        (self.current.slot, self.current.refused) = (None, None);
        self.set_for_tab("unstored", "");
    }

    /// Stores the game if it has changed.
    pub fn save(&mut self, game: &mut ActiveGame) {
        if !self.is_enabled() || self.current.saved == version(game) {
            return;
        }
        let (time, foreign) = (self.world.date(), self.foreign_save());
        let (key, seen) = match (self.current.slot.take(), foreign) {
            (Some(slot), None) => (slot.key, slot.seen),
            (Some(slot), Some(text)) if text == game.save().to_string() => (slot.key, None),
            (Some(slot), Some(_)) => {
                // The other tab has shown the coming dice, as an undo would.
                game.count_as_helped();
                self.news.push(StorageNews::Forked);
                (copy_key(&slot.key, time), None)
            }
            (None, _) => {
                let (number, kind) = (
                    self.world.random() as u32,
                    if game.is_trial { TRIAL } else { "" },
                );
                (format!("{GAME}{time}-{number}{kind}"), None)
            }
        };
        let save = game.save().to_string();
        let is_written = self.write_game(&key, time, &save);
        let is_stored = is_written && self.set_latest(&key);
        // The tab's own storage has separate room, so a reload finds the game even after a refusal.
        self.set_for_tab("current", &key);
        self.set_for_tab("unstored", if is_stored { "" } else { &save });
        self.note_outcome(is_stored);
        self.current = Current {
            refused: (!is_stored).then(|| save.clone()),
            saved: version(game),
            slot: Some(Slot {
                key,
                seen: if is_written { Some(save) } else { seen },
                is_untouched: game.is_untouched(),
            }),
        };
    }

    /// Makes this the game that a new tab opens.
    pub fn set_latest(&mut self, key: &str) -> bool {
        self.write(
            "latest",
            &[("key", Field::Text(key)), ("friend", Field::Text(""))],
        )
    }

    pub(super) fn write_game(&mut self, key: &str, time: u64, save: &str) -> bool {
        self.write(
            key,
            &[("time", Field::Number(time)), ("save", Field::Text(save))],
        )
    }
}

pub(super) fn restore(key: &str, save: Save) -> ActiveGame {
    let mut game = ActiveGame::resume(save);
    game.is_trial = is_trial(key);
    game
}

fn is_trial(key: &str) -> bool {
    game_id(key).ends_with(TRIAL)
}

/// The part of a key that a game shares with its copies and its result.
pub(super) fn game_id(key: &str) -> &str {
    key.split([':', COPY]).nth(1).unwrap_or(key)
}

pub(super) fn copy_key(key: &str, time: u64) -> String {
    format!("{GAME}{}{COPY}{time}", game_id(key))
}

/// Whether `later` holds all that has happened in `earlier`.
pub(super) fn leads_to(earlier: &Save, later: &Save) -> bool {
    let (earlier, later) = (&earlier.game, &later.game);
    earlier.start() == later.start()
        && later.moments().starts_with(earlier.moments())
        && (earlier.resigned().is_none() || earlier == later)
}
