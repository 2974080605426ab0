//! Distant games on the shelf. They can be listed and exported without the exchange's code.

use super::{Kept, Shelf, Trouble};
use crate::app::Seating;
use crate::record::Game;
use crate::rules::{Position, Side, Variant};
use crate::session::Value;

/// The `text` of an entry.
pub(in crate::session) struct FarEntry<'a> {
    pub state: &'a str,
    pub progress: u32,
    pub seat: &'a str,
    /// The first move of a throw that is half played, or `?`.
    pub begun: &'a str,
    pub friend: &'a str,
}

impl FarEntry<'_> {
    /// A key goes on with the game's id, a colon and this seat's side.
    pub const KIND: &'static str = "friend:";

    pub fn read(text: &str) -> Option<FarEntry<'_>> {
        let mut words = text.splitn(5, ' ');
        Some(FarEntry {
            state: words.next()?,
            progress: words.next()?.parse().ok()?,
            seat: words.next()?,
            begun: words.next()?,
            friend: words.next()?,
        })
    }

    pub fn written(&self) -> String {
        let FarEntry {
            state,
            progress,
            seat,
            begun,
            friend,
        } = self;
        format!("{state} {progress} {seat} {begun} {friend}")
    }
}

impl Shelf {
    pub fn far_entry(&mut self, key: &str) -> Option<String> {
        let unstored = self.world.recall(&self.name, key);
        (!unstored.is_empty())
            .then_some(unstored)
            .or_else(|| self.read(key, "text"))
    }

    /// Says whether storage took it. If not, the tab's notes have it through a reload.
    pub fn store_far(&mut self, key: &str, text: &str) -> bool {
        let stored = self.write_far(key, self.world.date(), text)
            && self.write("latest", &[("friend", Value::Text(key))]);
        (self.world).note(&self.name, key, if stored { "" } else { text });
        self.note_outcome(stored);
        stored
    }

    fn write_far(&mut self, key: &str, time: u64, text: &str) -> bool {
        self.write(
            key,
            &[("time", Value::Number(time)), ("text", Value::Text(text))],
        )
    }

    /// In a new tab, the distant game that was played last, unless a game here has been since.
    pub fn latest_far(&mut self) -> Option<String> {
        let is_new_tab = self.world.recall(&self.name, "current").is_empty();
        let key = self.read("latest", "friend").filter(|_| is_new_tab)?;
        self.world.text(&self.name, &key).map(|_| key)
    }

    pub(super) fn kept_far(&mut self, key: &str, time: f64) -> Option<Kept> {
        let text = self.far_entry(key)?;
        let Some(entry) = FarEntry::read(&text) else {
            self.news = Some(Trouble::SetAside(crate::session::Unreadable::Damaged));
            return None;
        };
        let side: Side = key.rsplit(':').next()?.parse().ok()?;
        let mut game = Game::new(Position::start(Variant::default(), side));
        game.names[side.other().index()] = entry.friend.into();
        Some(Kept {
            key: key.into(),
            time,
            players: Seating::with_friend(side).players(&game),
            winner: match entry.state {
                "won" => Some(side),
                "lost" => Some(side.other()),
                _ => None,
            },
            helped: false,
            aided: false,
            cell: None,
            distant: Some(entry.state.into()),
        })
    }

    /// Nothing for an entry that cannot be read; else whether it was stored, unless it is known.
    pub(super) fn import_far(&mut self, key: &str, time: u64, text: &str) -> Option<Option<bool>> {
        let progress = |text: &str| FarEntry::read(text).map(|entry| entry.progress);
        let here = self.far_entry(key).and_then(|text| progress(&text));
        Some((Some(progress(text)?) > here).then(|| self.write_far(key, time, text)))
    }
}
