//! A game with a friend, as the shell sees it.

use super::Friend;
use crate::boundary::{apply, to_js};
use crate::exchange::api::Seat;
use crate::rules::Side;
use crate::session::Context;
use crate::session::storage::FriendState;

#[apply(to_js)]
pub(crate) struct FriendView {
    pub side: Side,
    pub state: FriendState,
    pub has_guest: bool,
    pub has_started: bool,
    /// The fragment of the address that the friend needs.
    pub link: Option<String>,
    /// The fragment of the address that moves this seat to another device.
    pub seat_link: String,
    pub offers_rematch: bool,
    /// The seat outlasts this page.
    pub is_saved: bool,
    /// The broker's address, and what to keep there: this game's post first.
    pub relay: String,
    pub posts: Vec<Post>,
}

/// A side's latest turn, and where it lies on the relay.
#[apply(to_js)]
pub(crate) struct Post {
    pub room: String,
    pub mailbox: String,
    pub friends_mailbox: Option<String>,
    pub text: Option<String>,
}

impl Post {
    fn of(seat: &Seat) -> Post {
        Post {
            room: seat.room.clone(),
            mailbox: seat.mailboxes[seat.side.index()]
                .clone()
                .unwrap_or_default(),
            friends_mailbox: seat.mailboxes[seat.side.other().index()].clone(),
            text: seat.post.clone(),
        }
    }
}

impl FriendView {
    pub(super) fn of(friend: &Friend, context: &Context) -> FriendView {
        let (seat, relay) = (&friend.seat, &context.config.relay);
        let previous = friend.previous.iter().filter(|_| !seat.has_guest);
        let posted = [seat].into_iter().chain(previous);
        FriendView {
            side: seat.side,
            state: friend.state(),
            has_guest: seat.has_guest,
            has_started: seat.contest().is_some(),
            link: seat.link.clone(),
            seat_link: seat.text.clone(),
            offers_rematch: seat.rematch.is_some(),
            is_saved: context.storage.is_friend_saved(&friend.key()),
            relay: relay.clone(),
            posts: posted.filter(|_| !relay.is_empty()).map(Post::of).collect(),
        }
    }
}
