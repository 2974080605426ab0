//! Games with a friend in storage. They can be listed and exported without the exchange.

use strum::{EnumString, IntoStaticStr};

use super::transfer::Imported;
use super::{SavedGame, Storage, StorageNews};
use crate::app::Seating;
use crate::boundary::{apply, to_js};
use crate::record::Game;
use crate::rules::{Position, Side, Variant};
use crate::session::{Area, Field, Unreadable};

/// What a game with a friend waits for.
#[apply(to_js)]
#[derive(Copy, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum FriendState {
    /// This player's move.
    Choose,
    /// This player's link.
    Send,
    /// The friend.
    Wait,
    Won,
    Lost,
}

/// The `text` of an entry: these fields, with a space between each.
pub(in crate::session) struct FriendEntry<'a> {
    pub state: FriendState,
    pub progress: u32,
    pub seat: &'a str,
    /// The first move of a throw that is half played, or `?`.
    pub first_move: &'a str,
    pub friends_name: &'a str,
}

impl FriendEntry<'_> {
    pub const PREFIX: &'static str = "friend:";

    pub fn key(id: &str, side: Side) -> String {
        format!("{}{id}:{side}", FriendEntry::PREFIX)
    }

    pub fn read(text: &str) -> Option<FriendEntry<'_>> {
        let mut words = text.splitn(5, ' ');
        Some(FriendEntry {
            state: words.next()?.parse().ok()?,
            progress: words.next()?.parse().ok()?,
            seat: words.next()?,
            first_move: words.next()?,
            friends_name: words.next()?,
        })
    }

    pub fn written(&self) -> String {
        let progress = self.progress.to_string();
        [
            self.state.into(),
            &*progress,
            self.seat,
            self.first_move,
            self.friends_name,
        ]
        .join(" ")
    }
}

impl Storage {
    pub fn friend_entry(&mut self, key: &str) -> Option<String> {
        let unsaved = self.unsaved_seats.iter().find(|(other, _)| other == key);
        (unsaved.map(|(_, text)| text.clone()))
            .or_else(|| self.get(Area::Tab, key))
            .or_else(|| self.read(key, "text"))
    }

    /// An entry that storage refuses is kept in memory, and in the tab through a reload.
    pub fn save_friend(&mut self, key: &str, text: &str) {
        let is_stored = self.write_friend(key, self.world.date(), text)
            && self.write("latest", &[("friend", Field::Text(key))]);
        self.set_for_tab(key, if is_stored { "" } else { text });
        self.unsaved_seats.retain(|(other, _)| other != key);
        if !is_stored {
            self.unsaved_seats.push((key.into(), text.into()));
        }
        if self.is_enabled() {
            self.note_outcome(is_stored);
        }
    }

    pub fn is_friend_saved(&self, key: &str) -> bool {
        self.unsaved_seats.iter().all(|(other, _)| other != key)
    }

    fn write_friend(&mut self, key: &str, time: u64, text: &str) -> bool {
        self.write(
            key,
            &[("time", Field::Number(time)), ("text", Field::Text(text))],
        )
    }

    /// In a new tab, the key of the game with a friend that was played last of all games.
    pub(super) fn latest_friend(&mut self) -> Option<String> {
        let is_new_tab = self.get(Area::Tab, "current").is_none();
        let key = self.read("latest", "friend").filter(|_| is_new_tab)?;
        self.get(Area::Shared, &key).map(|_| key)
    }

    pub(super) fn saved_friend_game(&mut self, key: &str) -> Option<SavedGame> {
        let text = self.friend_entry(key)?;
        let Some(entry) = FriendEntry::read(&text) else {
            self.news.push(StorageNews::SetAside(Unreadable::Damaged));
            return None;
        };
        let side: Side = key.rsplit(':').next()?.parse().ok()?;
        let mut game = Game::new(Position::start(Variant::default(), side));
        game.names[side.other().index()] = entry.friends_name.into();
        Some(SavedGame {
            key: key.into(),
            time: self.time(key) as f64,
            players: Seating::with_friend(side).players(&game),
            winner: match entry.state {
                FriendState::Won => Some(side),
                FriendState::Lost => Some(side.other()),
                FriendState::Choose | FriendState::Send | FriendState::Wait => None,
            },
            is_helped_win: false,
            is_helped: false,
            cell: None,
            friend: Some(entry.state),
        })
    }

    pub(super) fn import_friend(&mut self, key: &str, time: u64, text: &str) -> Option<Imported> {
        let progress = |text: &str| FriendEntry::read(text).map(|entry| entry.progress);
        let here = self.friend_entry(key).and_then(|text| progress(&text));
        if Some(progress(text)?) <= here {
            return Some(Imported::Known);
        }
        Some(Imported::stored(self.write_friend(key, time, text)))
    }
}
