//! Games with a friend in storage. They can be listed and exported without the exchange.

use strum::{EnumString, IntoStaticStr};

use super::{SavedGame, Storage, StorageNews};
use crate::app::Seating;
use crate::boundary::{apply, to_js};
use crate::record::Game;
use crate::rules::{Position, Side, Variant};
use crate::session::{Area, Field, Unreadable};

/// For so many milliseconds after its end, a game stays on the relay for a friend who may lack it.
const WEEK: u64 = 7 * 24 * 60 * 60 * 1000;

/// What a game with a friend waits for.
#[apply(to_js)]
#[derive(Copy, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum FriendState {
    /// This player's move.
    Choose,
    /// The delivery of this player's turn.
    Send,
    /// The friend.
    Wait,
    Won,
    Lost,
}

/// How far this side's latest turn has come.
#[apply(to_js)]
#[derive(Copy, Default, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Delivery {
    #[default]
    Unsent,
    /// Its link has been copied or shared, or the broker has taken it.
    HandedOver,
    /// The friend's side has said that it has it, or has no need of it.
    Received,
}

/// The `text` of an entry: these fields, with a space between each.
pub(in crate::session) struct FriendEntry<'a> {
    pub state: FriendState,
    pub progress: u32,
    pub seat: &'a str,
    pub notes: FriendNotes,
    pub friends_name: &'a str,
}

/// What is known of a game besides its seat.
#[derive(Clone, Default)]
pub(in crate::session) struct FriendNotes {
    /// The first move of a throw that is half played, if there is one.
    pub first_move: String,
    pub delivery: Delivery,
    /// The seat's count of news that the delivery is of.
    pub news: Option<u32>,
    /// Of sides a and b.
    pub pegs: Option<[u8; 2]>,
    /// The key of the game that this was offered as a rematch of.
    pub previous: String,
    /// The friend's latest turn came by link, so they may not reach the relay.
    pub is_by_link: bool,
    /// The seat came from a link or a file, and the player has not been asked about that.
    pub is_carried: bool,
    /// It was given up before it began.
    pub is_withdrawn: bool,
    pub is_resigned: bool,
    pub is_end_unseen: bool,
}

/// What "My games" says of a game with a friend.
#[apply(to_js)]
pub(crate) struct FriendRow {
    pub state: FriendState,
    pub delivery: Delivery,
    pub is_withdrawn: bool,
    pub is_end_unseen: bool,
    /// The invitation has had no answer.
    pub is_unanswered: bool,
    /// Tells games with nameless friends apart, and is the same on both sides.
    pub number: u32,
}

impl FriendNotes {
    /// The first move or `?`, and then notes such as `;news=4` or `;carried`. A release that does
    /// not know a note passes over it.
    fn read(word: &str, state: FriendState) -> FriendNotes {
        let mut notes = FriendNotes {
            delivery: match state {
                FriendState::Send => Delivery::Unsent,
                _ => Delivery::HandedOver,
            },
            ..FriendNotes::default()
        };
        let mut items = word.split(';');
        notes.first_move = items.next().filter(|&it| it != "?").unwrap_or("").into();
        for item in items {
            match item.split_once('=').unwrap_or((item, "")) {
                ("delivery", name) => notes.delivery = name.parse().unwrap_or_default(),
                ("news", count) => notes.news = count.parse().ok(),
                ("pegs", counts) => {
                    let both = |(a, b): (&str, &str)| Some([a.parse().ok()?, b.parse().ok()?]);
                    notes.pegs = counts.split_once('-').and_then(both);
                }
                ("previous", key) => notes.previous = key.into(),
                (name, _) => (notes.flags().into_iter()).for_each(|(own, on)| *on |= own == name),
            }
        }
        notes
    }

    fn written(mut self) -> String {
        let first_move = if self.first_move.is_empty() {
            "?"
        } else {
            &self.first_move
        };
        let delivery: &str = self.delivery.into();
        let mut items = vec![format!("{first_move};delivery={delivery}")];
        items.extend(self.news.map(|count| format!("news={count}")));
        items.extend(self.pegs.map(|[a, b]| format!("pegs={a}-{b}")));
        items.extend((!self.previous.is_empty()).then(|| format!("previous={}", self.previous)));
        items.extend((self.flags().into_iter()).filter_map(|(name, on)| on.then(|| name.into())));
        items.join(";")
    }

    fn flags(&mut self) -> [(&'static str, &mut bool); 5] {
        [
            ("by-link", &mut self.is_by_link),
            ("carried", &mut self.is_carried),
            ("withdrawn", &mut self.is_withdrawn),
            ("resigned", &mut self.is_resigned),
            ("unseen", &mut self.is_end_unseen),
        ]
    }
}

impl FriendEntry<'_> {
    pub const PREFIX: &'static str = "friend:";

    pub fn key(id: &str, side: Side) -> String {
        format!("{}{id}:{side}", FriendEntry::PREFIX)
    }

    /// The game's id in a key.
    pub fn id(key: &str) -> &str {
        key.split(':').nth(1).unwrap_or(key)
    }

    pub fn read(text: &str) -> Option<FriendEntry<'_>> {
        let mut words = text.splitn(5, ' ');
        let state = words.next()?.parse().ok()?;
        Some(FriendEntry {
            state,
            progress: words.next()?.parse().ok()?,
            seat: words.next()?,
            notes: FriendNotes::read(words.next()?, state),
            friends_name: words.next()?,
        })
    }

    pub fn written(self) -> String {
        let (progress, notes) = (self.progress.to_string(), self.notes.written());
        [
            self.state.into(),
            &*progress,
            self.seat,
            &notes,
            self.friends_name,
        ]
        .join(" ")
    }

    fn is_over(&self) -> bool {
        matches!(self.state, FriendState::Won | FriendState::Lost)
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
        let is_stored = self.write_friend(key, self.world.date(), text);
        if !is_stored {
            self.set_for_tab(key, text);
            self.unsaved_seats.retain(|(other, _)| other != key);
            self.unsaved_seats.push((key.into(), text.into()));
        }
        if self.is_enabled() {
            self.note_outcome(is_stored);
        }
    }

    pub fn write_friend(&mut self, key: &str, time: u64, text: &str) -> bool {
        self.friends_changed = true;
        let is_stored = self.write(
            key,
            &[("time", Field::Number(time)), ("text", Field::Text(text))],
        );
        if is_stored {
            self.set_for_tab(key, "");
            self.unsaved_seats.retain(|(other, _)| other != key);
        }
        is_stored
    }

    pub fn is_friend_saved(&self, key: &str) -> bool {
        self.unsaved_seats.iter().all(|(other, _)| other != key)
    }

    /// Whether the games with friends must be listed again.
    pub fn take_friends_changed(&mut self) -> bool {
        std::mem::take(&mut self.friends_changed)
    }

    pub(super) fn friend_keys(&self) -> Vec<String> {
        let mut keys = self.keys(FriendEntry::PREFIX);
        keys.retain(|key| self.is_friend_saved(key));
        keys.extend(self.unsaved_seats.iter().map(|(key, _)| key.clone()));
        keys
    }

    /// The keys of the games in which something is still to happen or to be told. Those that are
    /// not over come first, and then the latest.
    pub fn open_friend_games(&mut self) -> Vec<String> {
        let mut games: Vec<((bool, u64), String)> = Vec::new();
        for key in self.friend_keys() {
            let text = self.friend_entry(&key).unwrap_or_default();
            let Some(entry) = FriendEntry::read(&text) else {
                continue;
            };
            let (notes, time) = (&entry.notes, self.time(&key));
            // Someone may yet answer a withdrawn invitation, and must then be told.
            let may_lack_end = notes.delivery != Delivery::Received || notes.is_withdrawn;
            let is_recent = notes.news.is_some() && self.world.date().saturating_sub(time) < WEEK;
            let is_pending = notes.is_end_unseen || notes.delivery == Delivery::Unsent;
            if !entry.is_over() || is_pending || (may_lack_end && is_recent) {
                let rank = (!entry.is_over(), time);
                games.insert(
                    games.partition_point(|(other, _)| *other > rank),
                    (rank, key),
                );
            }
        }
        games.into_iter().map(|(_, key)| key).collect()
    }

    /// Makes this the game that a new tab opens.
    pub fn set_latest_friend(&mut self, key: &str) {
        if self.friends_changed {
            self.write("latest", &[("friend", Field::Text(key))]);
        }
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
        let number = FriendEntry::id(key)
            .bytes()
            .fold(0, |sum, it| (sum * 31 + u32::from(it)) % 900);
        Some(SavedGame {
            key: key.into(),
            time: self.time(key) as f64,
            players: Seating::with_friend(side).players(&game),
            pegs: entry.notes.pegs,
            to_move: None,
            winner: match entry.state {
                FriendState::Won => Some(side),
                FriendState::Lost => Some(side.other()),
                FriendState::Choose | FriendState::Send | FriendState::Wait => None,
            },
            is_helped_win: false,
            is_helped: false,
            cell: None,
            friend: Some(FriendRow {
                state: entry.state,
                delivery: entry.notes.delivery,
                is_withdrawn: entry.notes.is_withdrawn,
                is_end_unseen: entry.notes.is_end_unseen,
                is_unanswered: entry.progress == 0,
                number: 100 + number,
            }),
        })
    }
}
