//! Games with a friend at another device, whether or not one has the board. Storage is the truth:
//! every change is stored at once, and the board and other tabs take it up from there.

pub(super) mod inbox;
pub(super) mod links;
mod rematch;
mod seat;

use super::Context;
use super::storage::{Delivery, FriendEntry, FriendNotes, FriendState, Imported};
use crate::exchange::api::{Action, Refused, Seat};
use crate::record::Game;
use crate::rules::Side;
pub(super) use seat::report;

#[derive(Clone)]
pub(super) struct FriendGame {
    pub seat: Seat,
    pub notes: FriendNotes,
    /// The entry as it was when this was loaded or saved.
    stored: String,
}

/// How a turn has arrived.
#[derive(Clone, Copy, PartialEq)]
enum Via {
    Link,
    Relay,
}

impl FriendGame {
    fn new(seat: Seat) -> FriendGame {
        let mut game = FriendGame {
            notes: FriendNotes::default(),
            stored: String::new(),
            seat,
        };
        game.track_delivery();
        game
    }

    pub fn load(key: &str, context: &mut Context) -> Option<FriendGame> {
        let text = context.storage.friend_entry(key)?;
        let cached = context.inbox.cached(&text);
        cached.or_else(|| FriendGame::read(text, context))
    }

    fn read(text: String, context: &Context) -> Option<FriendGame> {
        let entry = FriendEntry::read(&text)?;
        let (seat, mut notes) = (seat::read(entry.seat, context).ok()?, entry.notes);
        // An entry without a count is from before deliveries were counted, and speaks of this turn.
        notes.news.get_or_insert(seat.news);
        let mut game = FriendGame {
            seat,
            notes,
            stored: text,
        };
        game.track_delivery();
        Some(game)
    }

    pub fn key(&self) -> String {
        FriendEntry::key(&self.seat.id, self.seat.side)
    }

    /// Whether storage holds another state of this game, or none.
    pub fn is_stale(&self, context: &mut Context) -> bool {
        context
            .storage
            .friend_entry(&self.key())
            .unwrap_or_default()
            != self.stored
    }

    /// The game as it is shown. A withdrawn invitation never became one.
    pub fn game(&self) -> Game {
        let mut game = self.seat.game();
        if self.notes.is_withdrawn {
            game.rewind(0);
        }
        game
    }

    pub fn friends_name(&self) -> String {
        self.seat.game().names[self.seat.side.other().index()].clone()
    }

    pub fn state(&self) -> FriendState {
        match self.seat.game().winner() {
            Some(winner) if winner == self.seat.side => FriendState::Won,
            Some(_) => FriendState::Lost,
            None if self.seat.is_to_choose => FriendState::Choose,
            None if self.notes.delivery == Delivery::Unsent => FriendState::Send,
            None => FriendState::Wait,
        }
    }

    /// What the friend needs, for as long as they are not known to have it.
    pub fn link(&self, context: &mut Context) -> Option<String> {
        if self.notes.delivery == Delivery::Received {
            return None;
        }
        // A rematch is offered in the last turn of the old game, so that the end travels with it.
        let previous = self.previous(context).and_then(|old| old.seat.post);
        (previous.or_else(|| self.seat.link.clone())).or_else(|| self.seat.post.clone())
    }

    /// Changes the seat. If the exchange refuses, it stays as it is.
    pub fn act(&mut self, action: Action, context: &Context) {
        self.notes.is_withdrawn |= matches!(action, Action::Resign) && !self.seat.has_started();
        if let Ok(seat) = seat::act(&self.seat, action, context) {
            self.seat = seat;
            self.track_delivery();
        }
    }

    /// Takes the friend's turn, and says whether it held anything new.
    fn receive(&mut self, text: String, via: Via, context: &Context) -> Result<bool, Refused> {
        let (before, seat) = (
            &self.seat,
            seat::act(&self.seat, Action::Receive(text), context)?,
        );
        let (is_new, receipt) = (seat.text != before.text, seat.receipt);
        let (was_over, game) = (before.game().winner().is_some(), seat.game());
        match via {
            Via::Link => self.notes.is_by_link |= is_new,
            // An old turn may have lain on the relay since before the friend lost it.
            Via::Relay => self.notes.is_by_link &= !receipt.is_latest,
        }
        self.notes.is_withdrawn |= !before.has_started() && game.resigned().is_some();
        self.notes.is_end_unseen |= !was_over && game.winner().is_some();
        self.seat = seat;
        self.track_delivery();
        if receipt.heard >= self.seat.news {
            self.deliver(Delivery::Received);
        }
        Ok(is_new)
    }

    /// A new turn is unsent, unless the friend has no need of it.
    fn track_delivery(&mut self) {
        if self.notes.news.replace(self.seat.news) != Some(self.seat.news) {
            self.notes.delivery = Delivery::Unsent;
        }
        if self.seat.link.is_none() && self.seat.own_rematch.is_none() {
            self.deliver(Delivery::Received);
        }
    }

    /// A turn's delivery only ever goes forward.
    pub fn deliver(&mut self, delivery: Delivery) {
        self.notes.delivery = self.notes.delivery.max(delivery);
    }

    /// Stores the game if it has changed.
    pub fn save(&mut self, context: &mut Context) {
        let text = self.entry();
        if text != self.stored {
            context.storage.save_friend(&self.key(), &text);
            self.stored = text;
            context.inbox.cache(self);
            self.share_delivery(context);
        }
    }

    fn entry(&self) -> String {
        let game = self.game();
        let board = game.position().board();
        let entry = FriendEntry {
            state: self.state(),
            progress: self.seat.progress,
            seat: &self.seat.text,
            notes: FriendNotes {
                pegs: Some(Side::BOTH.map(|side| board.count(side))),
                is_resigned: game.resigned().is_some(),
                ..self.notes.clone()
            },
            friends_name: &self.friends_name(),
        };
        entry.written()
    }

    /// Takes in an exported entry, unless it is damaged or would take anything away.
    pub fn import(key: &str, time: u64, text: &str, context: &mut Context) -> Option<Imported> {
        let mut game = FriendGame::read(text.into(), context).filter(|it| it.key() == key)?;
        match FriendGame::load(key, context) {
            Some(here) if !seat::follows(&game.seat, &here.seat, context) => {
                return Some(Imported::Known);
            }
            Some(here) => game.notes.is_carried = here.notes.is_carried,
            None => game.notes.is_carried = true,
        }
        Some(Imported::stored(context.storage.write_friend(
            key,
            time,
            &game.entry(),
        )))
    }
}
