//! What is stored in this browser under one `save` name. Without a name nothing is stored, and
//! puzzles and friends' seats last as long as the element.

mod current;
mod friends;
mod habits;
mod library;
mod puzzles;
mod score;
mod skill;
mod transfer;

use std::rc::Rc;
use std::str::FromStr;

use super::route::Place;
use super::{Area, Field, Unreadable, World};
use current::Current;
pub(super) use friends::{Delivery, FriendEntry, FriendNotes, FriendRow, FriendState};
#[cfg(test)]
pub(super) use habits::Habit;
pub(super) use library::{Library, SavedGame};
pub(super) use puzzles::PuzzleProgress;
pub(super) use skill::{Measurement, Skill};
pub(super) use transfer::{Export, ExportEntry, ExportFile, ImportReport, Imported, PUZZLES};

// The prefixes of keys.
const GAME: &str = "game:";
/// What is left of a game that was removed to make room: its cell in the score.
const RESULT: &str = "result:";
/// An entry that could not be read.
const ASIDE: &str = "aside:";

pub(super) struct Storage {
    world: Rc<dyn World>,
    name: String,
    /// This tab's own game.
    current: Current,
    health: Health,
    news: Vec<StorageNews>,
    /// The tab's place and the guide's progress, as they were last stored.
    place: String,
    guide: Option<u8>,
    /// A game had been stored here before this visit.
    pub has_played: bool,
    pub puzzles: PuzzleProgress,
    past_games: Vec<score::PastGame>,
    /// The key and entry of each game with a friend that could not be stored.
    pub unsaved_seats: Vec<(String, String)>,
    /// A game with a friend may have been added, changed or removed.
    pub friends_changed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Untried,
    Working,
    /// The game in progress is not in storage.
    Refusing,
}

/// Something to tell the player.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StorageNews {
    /// A game has been stored, for the first time or after a refusal.
    Working,
    Refused,
    SetAside(Unreadable),
    /// The game went on in another tab too, so this tab's is now a copy.
    Forked,
}

impl Storage {
    pub fn new(world: Rc<dyn World>) -> Storage {
        Storage {
            world,
            name: String::new(),
            current: Current::default(),
            health: Health::Untried,
            news: Vec::new(),
            place: String::new(),
            guide: None,
            has_played: false,
            puzzles: PuzzleProgress::default(),
            past_games: Vec::new(),
            unsaved_seats: Vec::new(),
            friends_changed: false,
        }
    }

    /// Changes to another `save` name, which may be empty.
    pub fn open(&mut self, name: &str) {
        self.name = name.into();
        self.friends_changed = true;
        (self.current, self.health, self.guide) = (Current::default(), Health::Untried, None);
        self.has_played = self.get(Area::Shared, "latest").is_some();
        self.place = self.get(Area::Tab, "place").unwrap_or_default();
    }

    pub fn is_enabled(&self) -> bool {
        !self.name.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.health == Health::Refusing
    }

    pub fn take_news(&mut self) -> Vec<StorageNews> {
        std::mem::take(&mut self.news)
    }

    pub fn setting<T: FromStr>(&mut self, name: &str) -> Option<T> {
        self.read("settings", name)?.parse().ok()
    }

    pub fn set_setting(&mut self, name: &str, value: Field) {
        if self.is_enabled() && !self.write("settings", &[(name, value)]) && !self.is_full() {
            self.news.push(StorageNews::Refused);
        }
    }

    /// Stores the guide's progress, once there is any, or a game to go with it.
    pub fn save_guide(&mut self, progress: u8) {
        let is_due = self.current_key().is_some() || progress > 0;
        if is_due && self.guide.replace(progress) != Some(progress) {
            self.set_setting("guide", Field::Number(progress.into()));
        }
    }

    /// Where this tab was before a reload. A new tab opens the latest game with a friend, unless
    /// another game has been played since.
    pub fn last_place(&mut self) -> Option<Place> {
        Place::read(&self.place).or_else(|| self.latest_friend().map(Place::Friend))
    }

    pub fn save_place(&mut self, place: Option<Place>) {
        let place = place.map(|place| place.written()).unwrap_or_default();
        if place != self.place {
            self.set_for_tab("place", &place);
            self.place = place;
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.friends_changed = true;
        self.set_for_tab(key, "");
        self.unsaved_seats.retain(|(other, _)| other != key);
        self.world.set(Area::Shared, &self.name, key, None);
        if self.current_key() == Some(key) {
            self.forget_current();
        }
    }

    /// Removes everything.
    pub fn clear(&mut self) {
        for key in self.keys("") {
            self.remove(&key);
        }
        self.forget_current();
        self.set_for_tab("current", "");
        (self.guide, self.has_played) = (None, false);
        self.puzzles = PuzzleProgress::default();
        self.unsaved_seats.clear();
        self.past_games.clear();
    }

    /// Notes whether a game was stored. A refusal is told once, until storing has worked again.
    fn note_outcome(&mut self, is_stored: bool) {
        let (health, news) = match is_stored {
            true => (Health::Working, StorageNews::Working),
            false => (Health::Refusing, StorageNews::Refused),
        };
        if std::mem::replace(&mut self.health, health) != health {
            self.news.push(news);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let keys = self.is_enabled().then(|| self.world.keys(&self.name));
        let mut keys = keys.unwrap_or_default();
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    fn get(&self, area: Area, key: &str) -> Option<String> {
        (self.is_enabled()).then(|| self.world.get(area, &self.name, key))?
    }

    /// An empty text removes the entry.
    fn set_for_tab(&self, key: &str, text: &str) {
        if self.is_enabled() {
            let text = Some(text).filter(|text| !text.is_empty());
            self.world.set(Area::Tab, &self.name, key, text);
        }
    }

    /// A field of an entry. An entry that cannot be read is moved aside, whole.
    fn read(&mut self, key: &str, field: &str) -> Option<String> {
        let read = (self.is_enabled()).then(|| self.world.read(&self.name, key, field))?;
        read.map_err(|why| self.set_aside(key, why)).ok()?
    }

    fn read_number(&mut self, key: &str, field: &str) -> Option<u64> {
        self.read(key, field)?.parse().ok()
    }

    /// Says whether the fields were stored.
    fn write(&mut self, key: &str, fields: &[(&str, Field)]) -> bool {
        // Reading moves an unreadable entry aside. If that fails, the write is refused too.
        self.read(key, "version");
        self.is_enabled() && self.world.write(&self.name, key, fields)
    }

    fn set_aside(&mut self, key: &str, why: Unreadable) {
        let (world, name) = (&self.world, &self.name);
        let aside = format!("{ASIDE}{key}:{}", world.date());
        if world.set(
            Area::Shared,
            name,
            &aside,
            self.get(Area::Shared, key).as_deref(),
        ) {
            world.set(Area::Shared, name, key, None);
        }
        self.news.push(StorageNews::SetAside(why));
    }
}
