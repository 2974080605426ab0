//! Invitations, turns and seats that arrive as links.

use super::{FriendGame, Via, seat};
use crate::exchange::Rejection;
use crate::exchange::api::{Invited, Refused, Request, Response, Seat};
use crate::rules::Side;
use crate::session::route::Route;
use crate::session::storage::FriendEntry;
use crate::session::{Context, Intent};

/// How far the player has agreed to what a link may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Consent {
    /// The page was merely loaded with it.
    None,
    /// The player has pasted it, which is enough for an invitation.
    Pasted,
    /// The page's script has opened it.
    Script,
    /// The player takes up their own invitation.
    AsGuest,
}

/// What a link leads to.
pub(in crate::session) enum Opened {
    /// A game as it is now, and as it was before the link, where that differs.
    Game(Box<FriendGame>, Option<Box<FriendGame>>),
    /// Something that the player must agree to first.
    Offer(Offer),
}

pub(in crate::session) enum Offer {
    /// With its link.
    Invitation(Invited, String),
    Seat(Box<FriendGame>),
}

impl From<FriendGame> for Opened {
    fn from(game: FriendGame) -> Opened {
        Opened::Game(game.into(), None)
    }
}

pub(in crate::session) fn invite(context: &Context) -> Result<FriendGame, Refused> {
    let options = &context.settings.game;
    seat::host(options.variant, options.own_name(), context).map(FriendGame::new)
}

/// Takes the guest's seat, or the one that this browser has already taken.
pub(in crate::session) fn join(
    text: &str,
    name: &str,
    context: &mut Context,
) -> Result<FriendGame, Refused> {
    let fresh = FriendGame::new(seat::join(text, name, context)?);
    Ok(FriendGame::load(&fresh.key(), context).unwrap_or(fresh))
}

pub(in crate::session) fn open(
    text: String,
    consent: Consent,
    context: &mut Context,
) -> Result<Opened, Refused> {
    context.notice = None;
    match context.world.exchange(Request::Read(text.clone()))? {
        Response::Invitation(invited) => open_invitation(invited, text, consent, context),
        Response::Turn(id, from) => open_turn(&id, from, text, consent, context),
        Response::Seat(seat) => Ok(open_seat(*seat, consent, context)),
    }
}

fn open_invitation(
    invited: Invited,
    text: String,
    consent: Consent,
    context: &mut Context,
) -> Result<Opened, Refused> {
    let [host, guest] = Side::BOTH.map(|side| FriendEntry::key(&invited.id, side));
    if let Some(joined) = FriendGame::load(&guest, context) {
        context.notify_until_change("friend-old", None);
        return Ok(joined.into());
    }
    if let Some(own) = FriendGame::load(&host, context).filter(|_| consent != Consent::AsGuest) {
        let consent = Consent::AsGuest;
        let join = (
            "friend-as-guest",
            Intent::Open(Route::FriendLink(text, consent)),
        );
        context.notify_until_change(
            "friend-own",
            own.seat
                .link
                .as_ref()
                .filter(|_| !own.seat.has_guest)
                .and(Some(join)),
        );
        return Ok(own.into());
    }
    let name = match consent {
        Consent::None => return Ok(Opened::Offer(Offer::Invitation(invited, text))),
        Consent::Pasted | Consent::Script => context.settings.game.own_name().into(),
        Consent::AsGuest => String::new(),
    };
    join(&text, &name, context).map(Opened::from)
}

fn open_turn(
    id: &str,
    from: Side,
    text: String,
    consent: Consent,
    context: &mut Context,
) -> Result<Opened, Refused> {
    let Some(before) = FriendGame::load(&FriendEntry::key(id, from.other()), context) else {
        let sender =
            FriendGame::load(&FriendEntry::key(id, from), context).ok_or(Rejection::NoSeat)?;
        context.notify_until_change("friend-own", None);
        return Ok(sender.offered(context).unwrap_or(sender).into());
    };
    let mut game = before.clone();
    let is_new = game.receive(text, Via::Link, context)?;
    game.save(context);
    // An end that is news is shown first, with the offer of another game under it.
    let knew_end = before.seat.game().winner().is_some();
    let wants_rematch = game.offered(context).is_some() || consent != Consent::None;
    if game.seat.rematch.is_some() && knew_end && wants_rematch {
        return game.rematch(context).map(Opened::from);
    }
    if !is_new {
        context.notify_until_change("friend-old", None);
    }
    Ok(Opened::Game(game.into(), Some(before.into())))
}

/// A seat from another browser never replaces one here that has come further, or gone another way.
fn open_seat(seat: Seat, consent: Consent, context: &mut Context) -> Opened {
    let mut carried = FriendGame::new(seat);
    match FriendGame::load(&carried.key(), context) {
        Some(here) if !seat::follows(&carried.seat, &here.seat, context) => {
            context.notify_until_change("friend-old", None);
            return here.into();
        }
        Some(here) => carried.notes.is_carried = here.notes.is_carried,
        None if consent == Consent::Script => carried.notes.is_carried = true,
        None => return Opened::Offer(Offer::Seat(carried.into())),
    }
    carried.save(context);
    carried.into()
}
