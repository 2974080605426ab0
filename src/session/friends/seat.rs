//! Calls to the exchange that give a seat.

use crate::exchange::Rejection;
use crate::exchange::api::{Action, Reason, Refused, Request, Response, Seat};
use crate::rules::Variant;
use crate::session::{Context, Failure};

pub(super) fn host(variant: Variant, name: &str, context: &Context) -> Result<Seat, Refused> {
    let Variant { boat, ending } = variant;
    call(
        Request::Host(secret(context), boat, ending, name.into()),
        context,
    )
}

pub(super) fn join(invitation: &str, name: &str, context: &Context) -> Result<Seat, Refused> {
    call(
        Request::Join(secret(context), invitation.into(), name.into()),
        context,
    )
}

pub(super) fn read(text: &str, context: &Context) -> Result<Seat, Refused> {
    call(Request::Read(text.into()), context)
}

pub(super) fn act(seat: &Seat, action: Action, context: &Context) -> Result<Seat, Refused> {
    call(Request::Act(seat.text.clone(), action), context)
}

/// Whether a copy of a seat has all that another has, and more.
pub(super) fn follows(copy: &Seat, other: &Seat, context: &Context) -> bool {
    let merged = act(other, Action::Merge(copy.text.clone()), context);
    merged.is_ok_and(|merged| merged.text != other.text)
}

fn call(request: Request, context: &Context) -> Result<Seat, Refused> {
    match context.world.exchange(request)? {
        Response::Seat(seat) => Ok(*seat),
        Response::Invitation(_) | Response::Turn(..) => Err(Rejection::Damaged.into()),
    }
}

fn secret(context: &Context) -> [u8; 32] {
    let mut secret = [0; 32];
    for bytes in secret.as_chunks_mut().0 {
        *bytes = context.world.random().to_le_bytes();
    }
    secret
}

/// Tells the player why, and gives the same for the page's script.
pub(in crate::session) fn report(why: Refused, context: &mut Context) -> Box<Failure> {
    let key = match why.reason {
        Reason::Damaged => "friend-damaged",
        Reason::Newer => "friend-newer",
        Reason::NoSeat => "friend-no-seat",
        Reason::Taken | Reason::Claimed => "friend-taken",
        Reason::Contradicts => "friend-contradicts",
        Reason::Ahead => "friend-ahead",
        Reason::FalseDice => "friend-false-dice",
        Reason::Illegal => "friend-illegal",
    };
    let mut failure = Failure::new(key, why.message);
    (failure.detail, failure.subject) = why.rule.unwrap_or_default();
    let failure = context.report(failure, None);
    context.expire_notice_on_change();
    failure
}
