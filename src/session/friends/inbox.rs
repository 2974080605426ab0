//! Keeps track of all the games with friends that are still going, and takes their turns from the
//! relay, whatever has the board.

use super::{FriendGame, Via, seat};
use crate::boundary::{apply, from_js, to_and_from_js, to_js};
use crate::exchange::api::Reason;
use crate::rules::Side;
use crate::session::storage::{Delivery, FriendEntry, FriendState};
use crate::session::{Chunk, Context, Next};

/// Each game takes a connection to the relay, so only this many are listened for besides the one
/// on the board.
const MOST_ROOMS: usize = 8;

#[derive(Default)]
pub(in crate::session) struct Inbox {
    /// The keys of the games that are not done with, the latest first.
    keys: Vec<String>,
    rooms: Vec<Room>,
}

/// A game that is listened for.
struct Room {
    game: FriendGame,
    presence: Presence,
    /// The last turn that was refused, so that its repeats are not reported again.
    refused: String,
}

#[apply(to_and_from_js)]
#[derive(Copy)]
pub(crate) enum Presence {
    /// This side has no connection.
    Offline,
    Away,
    Here,
}

/// What has happened in a game's room on the relay.
#[apply(from_js)]
pub(crate) enum RelayEvent {
    Message(String),
    Presence(Presence),
}

#[apply(to_js)]
#[derive(Default)]
pub(crate) struct InboxView {
    /// The broker's address, and what to keep there.
    pub relay: String,
    pub posts: Vec<Post>,
    /// The most pressing thing in any game, for the tab's title.
    pub alert: Option<Alert>,
    /// How many games that are not on the board want the player.
    pub waiting: u32,
}

/// A side's latest turn, and where it lies on the relay.
#[apply(to_js)]
pub(crate) struct Post {
    pub key: String,
    pub room: String,
    pub mailbox: String,
    pub friends_mailbox: Option<String>,
    pub text: Option<String>,
    /// The host's proof to a latecomer that the guest's seat is taken.
    pub claim: Option<String>,
}

/// The least pressing first.
#[apply(to_js)]
#[derive(Copy, Eq, PartialOrd, Ord)]
pub(crate) enum Alert {
    Send,
    Ended,
    Resigned,
    Choose,
}

impl Inbox {
    pub(super) fn cached(&self, entry: &str) -> Option<FriendGame> {
        let mut games = self.rooms.iter().map(|room| &room.game);
        games.find(|game| game.stored == entry).cloned()
    }

    pub(super) fn cache(&mut self, game: &FriendGame) {
        if let Some(room) = self.room_mut(&game.key()) {
            room.game = game.clone();
        }
    }

    pub fn presence(&self, key: &str) -> Option<Presence> {
        Some(self.room(key)?.presence)
    }

    /// Whether the relay is carrying this game's turn to a friend who uses it too.
    pub fn is_live(&self, key: &str) -> bool {
        self.room(key)
            .is_some_and(|Room { game, presence, .. }| match game.seat.post {
                Some(_) => *presence != Presence::Offline && !game.notes.is_by_link,
                None => self.is_live(&game.notes.previous),
            })
    }

    fn room(&self, key: &str) -> Option<&Room> {
        self.rooms.iter().find(|room| room.game.key() == key)
    }

    fn room_mut(&mut self, key: &str) -> Option<&mut Room> {
        self.rooms.iter_mut().find(|room| room.game.key() == key)
    }
}

/// Brings the inbox in line with storage. `on_board` is the key of the game that has the board.
pub(in crate::session) fn refresh(on_board: Option<&str>, context: &mut Context) -> InboxView {
    let has_relay = !context.config.relay.is_empty();
    if context.storage.take_friends_changed() {
        let plays = context.config.is_for_playing() && context.config.kiosk.is_none();
        context.inbox.keys = if plays {
            context.storage.open_friend_games()
        } else {
            Vec::new()
        };
        if has_relay && !context.inbox.keys.is_empty() {
            context.require(Chunk::Friend);
        }
    }
    let mut others = context.inbox.keys.clone();
    others.retain(|key| Some(&**key) != on_board);
    let listens = has_relay && context.world.is_loaded(Chunk::Friend);
    open_rooms(
        on_board.filter(|_| listens),
        if listens { &others } else { &[] },
        context,
    );

    let mut view = InboxView {
        relay: context.config.relay.clone(),
        posts: context
            .inbox
            .rooms
            .iter()
            .map(|room| post(&room.game))
            .collect(),
        alert: on_board.and_then(|key| alert(key, context)),
        waiting: 0,
    };
    for alert in others.iter().filter_map(|key| alert(key, context)) {
        view.alert = view.alert.max(Some(alert));
        view.waiting += 1;
    }
    view
}

fn open_rooms(on_board: Option<&str>, others: &[String], context: &mut Context) {
    // Where this browser has both seats, each is left to the window that shows it.
    let is_alone = |key: &&str| {
        let twins = others.iter().map(String::as_str).chain(on_board);
        twins
            .filter(|other| FriendEntry::id(other) == FriendEntry::id(key))
            .count()
            == 1
    };
    let others = others
        .iter()
        .map(String::as_str)
        .filter(is_alone)
        .take(MOST_ROOMS);
    let keys = on_board.into_iter().chain(others);
    let games = Vec::from_iter(keys.filter_map(|key| FriendGame::load(key, context)));
    let room = |game: FriendGame| {
        let old = context.inbox.room(&game.key());
        Room {
            presence: old.map_or(Presence::Offline, |old| old.presence),
            refused: old.map(|old| old.refused.clone()).unwrap_or_default(),
            game,
        }
    };
    context.inbox.rooms = games.into_iter().map(room).collect();
}

fn post(game: &FriendGame) -> Post {
    let seat = &game.seat;
    Post {
        key: game.key(),
        room: seat.room.clone(),
        mailbox: seat.mailboxes[seat.side.index()]
            .clone()
            .unwrap_or_default(),
        friends_mailbox: seat.mailboxes[seat.side.other().index()].clone(),
        text: seat.post.clone(),
        claim: seat.claim.clone(),
    }
}

fn alert(key: &str, context: &mut Context) -> Option<Alert> {
    let text = context.storage.friend_entry(key)?;
    let FriendEntry { state, notes, .. } = FriendEntry::read(&text)?;
    if state == FriendState::Choose {
        Some(Alert::Choose)
    } else if notes.is_end_unseen {
        Some(if notes.is_resigned {
            Alert::Resigned
        } else {
            Alert::Ended
        })
    } else {
        let is_unsent = notes.delivery == Delivery::Unsent && !context.inbox.is_live(key);
        is_unsent.then_some(Alert::Send)
    }
}

pub(in crate::session) fn follow(key: &str, event: RelayEvent, context: &mut Context) -> Next {
    match event {
        RelayEvent::Message(text) => return take_message(key, text, context),
        RelayEvent::Presence(presence) => {
            (context.inbox.room_mut(key).into_iter()).for_each(|room| room.presence = presence);
        }
    }
    Next::Stay
}

/// The relay, and anyone who knows the room, can post anything there. So only what the friend has
/// sealed, or the host has proved, ever has an effect.
fn take_message(key: &str, text: String, context: &mut Context) -> Next {
    let Some(mut game) = FriendGame::load(key, context) else {
        return Next::Stay;
    };
    if game.seat.post.as_ref() == Some(&text) {
        // The broker has taken this side's turn, which is of use only if the friend looks there.
        if !game.notes.is_by_link {
            game.deliver(Delivery::HandedOver);
        }
    } else if let Err(why) = game.receive(text.clone(), Via::Relay, context) {
        match why.reason {
            Reason::Damaged | Reason::Newer | Reason::NoSeat | Reason::Taken => {}
            Reason::Claimed => {
                seat::report(why, context);
                return Next::Delete(Some(key.into()));
            }
            Reason::Contradicts | Reason::Ahead | Reason::FalseDice | Reason::Illegal => {
                let room = context
                    .inbox
                    .room_mut(key)
                    .filter(|room| room.refused != text);
                if room.map(|room| room.refused = text).is_some() {
                    seat::report(why, context);
                }
            }
        }
        return Next::Stay;
    }
    game.save(context);
    let both_offered = game.seat.rematch.is_some() && game.offered(context).is_some();
    if both_offered && game.seat.side == Side::B {
        _ = game.rematch(context);
    }
    Next::Stay
}
