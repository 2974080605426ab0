//! Invitations, and what arrives from the friend by link or by relay.

use super::{Friend, seat};
use crate::exchange::Rejection;
use crate::exchange::api::{Action, Reason, Refused, Request, Response, Seat};
use crate::rules::Side;
use crate::session::route::Route;
use crate::session::storage::FriendEntry;
use crate::session::{Context, Intent, Next, Outcome};

impl Friend {
    pub fn invite(context: &mut Context) -> Outcome<Friend> {
        let hosted = seat::host(context.settings.game.variant, &own_name(context), context);
        hosted
            .map(Friend::new)
            .map_err(|why| seat::report(why, context))
    }

    pub fn resume(key: &str, context: &mut Context) -> Outcome<Friend> {
        Friend::load(key, context).ok_or_else(|| seat::report(Rejection::NoSeat.into(), context))
    }

    /// Opens an invitation, a turn or a seat. With `as_guest`, one's own invitation is taken up.
    pub fn open_link(text: String, as_guest: bool, context: &mut Context) -> Outcome<Next> {
        context.notice = None;
        let link = context.world.exchange(Request::Read(text.clone()));
        let opened = link.and_then(|link| match link {
            Response::Invitation(id) => open_invitation(&id, text, as_guest, context),
            Response::Turn(id, from) => open_turn(&id, from, text, context),
            Response::Seat(seat) => open_seat(*seat, context),
        });
        opened
            .map(Next::open)
            .map_err(|why| seat::report(why, context))
    }

    /// Takes up the friend's offer of another game, or makes one.
    pub(super) fn rematch(&mut self, context: &mut Context) -> Outcome<Friend> {
        let game = self.seat.game();
        let name = &game.names[self.seat.side.index()];
        if let Some(offer) = &self.seat.rematch {
            return join(offer, name, context).map_err(|why| seat::report(why, context));
        }
        let hosted = seat::host(game.start().variant(), name, context);
        let mut next = Friend::new(hosted.map_err(|why| seat::report(why, context))?);
        self.act(Action::OfferRematch(next.seat.text.clone()), context);
        self.act(Action::Release, context);
        self.save(context);
        next.previous = Some(self.seat.clone());
        Ok(next)
    }

    /// Anyone can post in a room, so only a turn that the friend has sealed is ever complained of.
    pub(super) fn take_relayed(&mut self, text: String, context: &mut Context) -> Next {
        match seat::act(&self.seat, Action::Receive(text.clone()), context) {
            Ok(seat) => self.seat = seat,
            Err(why) => match why.reason {
                Reason::NoSeat => {
                    let game = self.settle_two_offers(text, context);
                    return game.map_or(Next::Stay, Next::open);
                }
                Reason::Damaged | Reason::Newer => {}
                Reason::Taken if self.seat.contest().is_some() => {}
                _ if text == self.refused => {}
                _ => {
                    self.refused = text;
                    seat::report(why, context);
                }
            },
        }
        Next::Stay
    }

    /// Both have offered a rematch at once. The one who was the guest takes up the other's.
    fn settle_two_offers(&self, turn: String, context: &mut Context) -> Option<Friend> {
        let was_guest = |old: &&Seat| old.side == Side::B && !self.seat.has_guest;
        let old = self.previous.as_ref().filter(was_guest)?;
        let old = seat::act(old, Action::Receive(turn), context).ok()?;
        let name = &old.game().names[Side::B.index()];
        let joined = join(old.rematch.as_ref()?, name, context).ok()?;
        context.storage.remove(&self.key());
        Some(joined)
    }
}

fn own_name(context: &Context) -> String {
    let options = &context.settings.game;
    options.names[options.side.index()].clone()
}

/// Takes the guest's seat, or the one that this browser has already taken.
fn join(invitation: &str, name: &str, context: &mut Context) -> Result<Friend, Refused> {
    let fresh = Friend::new(seat::join(invitation, name, context)?);
    Ok(Friend::load(&fresh.key(), context).unwrap_or(fresh))
}

fn open_invitation(
    id: &str,
    text: String,
    as_guest: bool,
    context: &mut Context,
) -> Result<Friend, Refused> {
    let [host, guest] = Side::BOTH.map(|side| FriendEntry::key(id, side));
    if context.storage.friend_entry(&guest).is_some() {
        context.notify("friend-old", None);
    } else if let Some(own) = Friend::load(&host, context).filter(|_| !as_guest) {
        let join = Intent::Open(Route::FriendLink {
            text,
            as_guest: true,
        });
        context.notify(
            "friend-own",
            (!own.seat.has_guest).then_some(("friend-as-guest", join)),
        );
        return Ok(own);
    }
    let name = if as_guest {
        String::new()
    } else {
        own_name(context)
    };
    join(&text, &name, context)
}

/// The board stays as it was left, so that what the friend did is then seen to happen.
fn open_turn(id: &str, from: Side, text: String, context: &mut Context) -> Result<Friend, Refused> {
    let Some(mut friend) = Friend::load(&FriendEntry::key(id, from.other()), context) else {
        let sender = Friend::load(&FriendEntry::key(id, from), context).ok_or(Rejection::NoSeat)?;
        context.notify("friend-own", None);
        return Ok(sender);
    };
    let seat = seat::act(&friend.seat, Action::Receive(text), context)?;
    if seat.text == friend.seat.text {
        context.notify("friend-old", None);
    }
    friend.seat = seat;
    Ok(friend)
}

/// A seat from another browser never replaces one here that has come further, or gone another way.
fn open_seat(seat: Seat, context: &mut Context) -> Result<Friend, Refused> {
    let mut carried = Friend::new(seat);
    if let Some(here) = Friend::load(&carried.key(), context) {
        let merged = seat::act(
            &here.seat,
            Action::Merge(carried.seat.text.clone()),
            context,
        )?;
        if merged.text == here.seat.text {
            context.notify("friend-old", None);
            return Ok(here);
        }
    }
    carried.save(context);
    Ok(carried)
}
