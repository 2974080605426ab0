//! What is kept in this browser under one `save` name. Each game has a key of its own, and a tab
//! writes only over what it last saw there, so neither a new game nor another tab can destroy one.

mod far;
mod library;
mod skill;

use std::rc::Rc;

use super::{Unreadable, Value, World};
use crate::app::ActiveGame;
use crate::record::Save;
pub(super) use far::FarEntry;
pub(super) use library::{Entry, Kept, Library, Tally};
pub(super) use skill::Skill;

const GAME: &str = "game:";
/// Joins a game's key to what tells its copies apart.
const COPY: char = '~';

pub(super) struct Shelf {
    world: Rc<dyn World>,
    name: String,
    /// Where this tab's game is kept.
    slot: Option<Slot>,
    /// The state of that game when it was last stored, or passed over.
    stored: Option<Stamp>,
    /// The tab's place, as it was last noted.
    place: String,
    /// What has not been told yet.
    news: Option<Trouble>,
    pub health: Health,
    pub health_when_told: Health,
    /// A game had been kept here before this visit.
    pub is_known: bool,
    /// The guide's progress, as it was last stored.
    guide: Option<u8>,
}

struct Slot {
    key: String,
    /// The save that this tab last saw there.
    seen: Option<String>,
    /// Nothing has happened in it, so the next game may take its place.
    untouched: bool,
}

/// A revision, and whether the game was helped: a hint changes the one and not the other.
type Stamp = (u32, bool);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Health {
    Untried,
    Storing,
    /// The game in progress is not in storage.
    Refusing,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trouble {
    Refused,
    SetAside(Unreadable),
    /// The game went on in another tab too, so this tab's is now a copy.
    Forked,
}

fn stamp(game: &ActiveGame) -> Option<Stamp> {
    Some((game.revision(), game.is_helped()))
}

impl Shelf {
    pub fn open(world: &Rc<dyn World>, name: String) -> Option<Shelf> {
        (!name.is_empty()).then(|| Shelf {
            world: world.clone(),
            is_known: world.text(&name, "latest").is_some(),
            guide: None,
            place: world.recall(&name, "place"),
            name,
            slot: None,
            stored: None,
            news: None,
            health: Health::Untried,
            health_when_told: Health::Untried,
        })
    }

    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.news.take()
    }

    pub fn setting(&mut self, name: &str) -> Option<String> {
        self.read("settings", name)
    }

    pub fn store_setting(&mut self, name: &str, value: Value) {
        if !self.write("settings", &[(name, value)]) && self.health != Health::Refusing {
            self.news = Some(Trouble::Refused);
        }
    }

    /// Stores the guide's progress, once there is a game or any progress to go with it.
    pub fn store_guide(&mut self, progress: u8) {
        if (self.slot.is_some() || progress > 0) && self.guide.replace(progress) != Some(progress) {
            self.store_setting("guide", Value::Number(progress.into()));
        }
    }

    pub fn place(&self) -> &str {
        &self.place
    }

    pub fn note_place(&mut self, place: String) {
        if place != self.place {
            self.world.note(&self.name, "place", &place);
            self.place = place;
        }
    }

    pub fn key_in_play(&self) -> Option<&str> {
        self.slot.as_ref().map(|slot| slot.key.as_str())
    }

    /// This tab's game after a reload; in a new tab, the game that was played last.
    pub fn current_game(&mut self) -> Option<ActiveGame> {
        let own = self.world.recall(&self.name, "current");
        if let Ok(unstored) = self.world.recall(&self.name, "unstored").parse::<Save>() {
            // What storage has is an earlier state of this game, unless another tab has gone on.
            let earlier = self.peek(&own).filter(|(_, old)| leads_to(old, &unstored));
            self.slot = Some(Slot {
                key: own,
                seen: earlier.map(|(text, _)| text),
                untouched: false,
            });
            return Some(ActiveGame::resume(unstored));
        }
        let key = match self.world.text(&self.name, &own) {
            Some(_) => own,
            None => self.read("latest", "key")?,
        };
        self.take(&key)
    }

    /// Opens a kept game, which later moves are then stored over.
    pub fn take(&mut self, key: &str) -> Option<ActiveGame> {
        let (text, save) = self.peek(key)?;
        let game = ActiveGame::resume(save);
        self.world.note(&self.name, "current", key);
        self.world.note(&self.name, "unstored", "");
        self.stored = stamp(&game);
        self.slot = Some(Slot {
            key: key.into(),
            seen: Some(text),
            untouched: game.is_untouched(),
        });
        Some(game)
    }

    /// A kept game to look at, with its text.
    pub fn peek(&mut self, key: &str) -> Option<(String, Save)> {
        let text = self.read(key, "save")?;
        match text.parse::<Save>() {
            Ok(save) => return Some((text, save)),
            Err(why) if why.is_newer() => self.set_aside(key, Unreadable::Newer),
            Err(_) => self.set_aside(key, Unreadable::Damaged),
        }
        None
    }

    /// This tab's game as another tab has left it, if one has changed it.
    pub fn newer_game(&mut self) -> Option<ActiveGame> {
        let key = String::from(self.key_in_play()?);
        self.is_overtaken().then(|| self.take(&key))?
    }

    fn is_overtaken(&mut self) -> bool {
        let Some(slot) = self.slot.take() else {
            return false;
        };
        let there = self.read(&slot.key, "save");
        let overtaken = there.is_some() && there != slot.seen;
        self.slot = Some(slot);
        overtaken
    }

    /// The next game stored is another one. A game in which nothing happened gives up its place.
    pub fn start_another(&mut self) {
        if self.is_overtaken() || self.slot.as_ref().is_some_and(|slot| !slot.untouched) {
            self.slot = None;
        }
        self.stored = None;
    }

    /// Nobody has asked for this game, so it is not stored until something happens in it.
    pub fn pass_over_if_untouched(&mut self, game: &ActiveGame) {
        if self.slot.is_none() && game.is_untouched() {
            self.stored = stamp(game);
        }
    }

    /// Tries again with a game that storage has refused.
    pub fn store_again(&mut self) {
        self.stored = None;
    }

    /// Stores the game if it has changed.
    pub fn store(&mut self, game: &mut ActiveGame) {
        if self.stored == stamp(game) {
            return;
        }
        let (time, overtaken) = (self.world.date(), self.is_overtaken());
        let (key, mut seen) = match self.slot.take() {
            Some(slot) if !overtaken => (slot.key, slot.seen),
            Some(slot) if self.read(&slot.key, "save") == Some(game.save().to_string()) => {
                (slot.key, None)
            }
            Some(slot) => {
                // Its dice have been seen, as after an undo.
                game.count_as_helped();
                self.news = Some(Trouble::Forked);
                (copy_key(&slot.key, time), None)
            }
            None => (format!("{GAME}{time}-{}", self.world.seed() as u32), None),
        };
        let save = game.save().to_string();
        let fields = [("time", Value::Number(time)), ("save", Value::Text(&save))];
        let written = self.write(&key, &fields);
        let stored = written
            && self.write(
                "latest",
                &[("key", Value::Text(&key)), ("friend", Value::Text(""))],
            );
        // A tab's notes have room of their own, so a reload finds the game even then.
        self.world.note(&self.name, "current", &key);
        (self.world).note(&self.name, "unstored", if stored { "" } else { &save });
        self.note_outcome(stored);
        if written {
            seen = Some(save);
        }
        self.stored = stamp(game);
        self.slot = Some(Slot {
            key,
            seen,
            untouched: game.is_untouched(),
        });
    }

    /// A refusal is told once, until storing has worked again.
    fn note_outcome(&mut self, stored: bool) {
        if !stored && self.health != Health::Refusing {
            self.news = Some(Trouble::Refused);
        }
        self.health = [Health::Refusing, Health::Storing][usize::from(stored)];
    }

    pub fn remove(&mut self, key: &str) {
        self.world.note(&self.name, key, "");
        self.world.put(&self.name, key, None);
        if self.key_in_play() == Some(key) {
            self.slot = None;
            self.world.note(&self.name, "unstored", "");
        }
    }

    pub fn clear(&mut self) {
        for key in self.world.keys(&self.name) {
            self.remove(&key);
        }
        (self.slot, self.guide, self.is_known) = (None, None, false);
        for note in ["current", "unstored"] {
            self.world.note(&self.name, note, "");
        }
    }

    /// A field of an entry. An entry that cannot be read is moved aside, whole.
    fn read(&mut self, key: &str, field: &str) -> Option<String> {
        let read = self.world.read(&self.name, key, field);
        read.map_err(|why| self.set_aside(key, why)).ok()?
    }

    /// An unreadable entry that could not be moved aside is left alone.
    fn write(&mut self, key: &str, fields: &[(&str, Value)]) -> bool {
        self.read(key, "version");
        self.world.write(&self.name, key, fields)
    }

    fn set_aside(&mut self, key: &str, why: Unreadable) {
        let (world, name) = (&self.world, &self.name);
        let aside = format!("aside:{key}:{}", world.date());
        if world.put(name, &aside, world.text(name, key).as_deref()) {
            world.put(name, key, None);
        }
        self.news = Some(Trouble::SetAside(why));
    }
}

/// What all the copies of a game share of their keys.
fn family(key: &str) -> &str {
    key.split([':', COPY]).nth(1).unwrap_or(key)
}

fn copy_key(key: &str, time: u64) -> String {
    format!("{GAME}{}{COPY}{time}", family(key))
}

/// Whether `later` holds all that has happened in `earlier`.
fn leads_to(earlier: &Save, later: &Save) -> bool {
    let (earlier, later) = (&earlier.game, &later.game);
    let given_up = earlier.resigned().is_some();
    earlier.start() == later.start()
        && later.moments().starts_with(earlier.moments())
        && (!given_up || earlier == later)
}
