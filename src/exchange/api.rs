//! The exchange as one function, from a [`Request`] to a [`Response`]. In a browser it is a module
//! of its own, which only a game with a friend loads. It keeps nothing between calls, since a
//! seat's link holds all that a side knows.

use serde::{Deserialize, Serialize};

use super::keys::Secret;
use super::link::MARK;
use super::{Exchange, Invitation, Link, Receipt, Rejection};
use crate::record::Game;
use crate::rules::{Boat, Cause, Ending, Side, Throw, Variant};

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    /// Reads the first link in a text.
    Read(String),
    /// Starts a game as side a, from a secret seed and with a name.
    Host(Secret, Boat, Ending, String),
    /// Takes up the invitation in a text as side b, from a secret seed and with a name.
    Join(Secret, String, String),
    /// Changes the seat with this link.
    Act(String, Action),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Action {
    /// Plays out this side's dice, with moves in notation.
    Choose(Vec<String>),
    TakeBack,
    /// The turn is leaving the device, so it can no longer be taken back.
    Release,
    Resign,
    Rename(String),
    /// Sends the invitation of the seat with this link along with the last turn.
    OfferRematch(String),
    /// Takes the friend's turn in a text, or checks the host's claim.
    Receive(String),
    /// Changes to another copy of the seat, if that has all of this one and more.
    Merge(String),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Response {
    Invitation(Invited),
    /// With the game's id and the sender.
    Turn(String, Side),
    Seat(Box<Seat>),
}

/// Who invites, and to what.
#[derive(Serialize, Deserialize)]
pub(crate) struct Invited {
    pub id: String,
    pub name: String,
    pub boat: Boat,
    pub ending: Ending,
}

/// One side's knowledge of a game. The fields are the methods of [`Exchange`].
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Seat {
    /// The seat's own link.
    pub text: String,
    pub id: String,
    pub side: Side,
    pub room: String,
    /// Of sides a and b.
    pub mailboxes: [Option<String>; 2],
    pub has_guest: bool,
    pub is_to_choose: bool,
    pub can_take_back: bool,
    pub progress: u32,
    pub link: Option<String>,
    pub post: Option<String>,
    /// The friend's invitation to another game, as a link.
    pub rematch: Option<String>,
    pub own_rematch: Option<String>,
    pub claim: Option<String>,
    pub news: u32,
    /// Of the turn that has just been received, if one has.
    pub receipt: Receipt,
    /// As a shared link.
    game: String,
    /// As places in [`Throw::ALL`].
    contest: Option<[u32; 2]>,
}

/// A [`Rejection`] as plain data.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Refused {
    pub reason: Reason,
    pub message: String,
    /// The message key and the subject of the rule that was broken.
    pub rule: Option<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Reason {
    Damaged,
    Newer,
    NoSeat,
    Taken,
    Claimed,
    Contradicts,
    Ahead,
    FalseDice,
    Illegal,
}

/// Whether a text holds one of the exchange's links, even one that is cut short.
pub(crate) fn has_link(text: &str) -> bool {
    let starts_link = |rest: &str| rest.chars().next().is_none_or(|it| it.is_ascii_digit());
    text.split(MARK).skip(1).any(starts_link)
}

pub(crate) fn call(request: Request) -> Result<Response, Refused> {
    let exchange = match request {
        Request::Read(text) => match Link::read(&text)? {
            Link::Invitation(invitation) => {
                let (id, Variant { boat, ending }) = (invitation.id(), invitation.variant);
                let name = invitation.name;
                return Ok(Response::Invitation(Invited {
                    id,
                    name,
                    boat,
                    ending,
                }));
            }
            Link::Claim(_) => Err(Rejection::Damaged)?,
            Link::Turn(turn) => return Ok(Response::Turn(turn.id(), turn.from)),
            Link::Seat(exchange) => *exchange,
        },
        Request::Host(seed, boat, ending, name) => {
            Exchange::host(seed, Variant::new(boat, ending), &name)
        }
        Request::Join(seed, text, name) => match Link::read(&text)? {
            Link::Invitation(invitation) => Exchange::join(seed, invitation, &name)?,
            Link::Turn(_) | Link::Seat(_) | Link::Claim(_) => Err(Rejection::Damaged)?,
        },
        Request::Act(seat, action) => return Ok(Response::Seat(act(&seat, action)?.into())),
    };
    Ok(Response::Seat(Seat::of(&exchange).into()))
}

fn act(seat: &str, action: Action) -> Result<Seat, Rejection> {
    let (mut exchange, mut receipt) = (read_seat(seat)?, Receipt::default());
    match action {
        Action::Choose(moves) => {
            let moves: Result<Vec<_>, _> = moves.iter().map(|it| it.parse()).collect();
            exchange.choose(&moves.or(Err(Rejection::Damaged))?)?;
        }
        Action::TakeBack => exchange.take_back()?,
        Action::Release => exchange.release(),
        Action::Resign => exchange.resign(),
        Action::Rename(name) => exchange.rename(&name),
        Action::OfferRematch(next) => exchange.offer_rematch(&read_seat(&next)?),
        Action::Receive(text) => match Link::read(&text)? {
            Link::Turn(turn) => receipt = exchange.receive(&turn)?,
            Link::Claim(claim) => exchange.check_claim(&claim)?,
            Link::Invitation(_) | Link::Seat(_) => return Err(Rejection::Damaged),
        },
        Action::Merge(other) => {
            let other = read_seat(&other)?;
            if other.follows(&exchange) {
                exchange = other;
            }
        }
    }
    Ok(Seat {
        receipt,
        ..Seat::of(&exchange)
    })
}

fn read_seat(text: &str) -> Result<Exchange, Rejection> {
    match Link::read(text)? {
        Link::Seat(exchange) => Ok(*exchange),
        Link::Invitation(_) | Link::Turn(_) | Link::Claim(_) => Err(Rejection::Damaged),
    }
}

impl Seat {
    fn of(exchange: &Exchange) -> Seat {
        let place = |throw| Throw::ALL.iter().take_while(|&&it| it != throw).count() as u32;
        Seat {
            text: exchange.seat(),
            id: exchange.id(),
            side: exchange.side(),
            room: exchange.room(),
            mailboxes: Side::BOTH.map(|side| exchange.mailbox(side)),
            has_guest: exchange.has_guest(),
            is_to_choose: exchange.is_to_choose(),
            can_take_back: exchange.can_take_back(),
            progress: exchange.progress(),
            link: exchange.link(),
            post: exchange.post(),
            rematch: exchange.rematch().map(Invitation::link),
            own_rematch: exchange.own_rematch(),
            claim: exchange.claim(),
            news: exchange.news(),
            receipt: Receipt::default(),
            game: exchange.game().to_link(),
            contest: exchange.contest().map(|throws| throws.map(place)),
        }
    }

    pub fn game(&self) -> Game {
        Game::from_link(&self.game).expect("the exchange wrote this link")
    }

    pub fn has_started(&self) -> bool {
        self.contest.is_some()
    }

    /// The throws of sides a and b for who starts, once the first dice have fallen.
    pub fn contest(&self) -> Option<[Throw; 2]> {
        Some(self.contest?.map(|place| Throw::ALL[place as usize]))
    }
}

impl From<Rejection> for Refused {
    fn from(why: Rejection) -> Refused {
        let (reason, rule) = match &why {
            Rejection::Damaged => (Reason::Damaged, None),
            Rejection::Newer => (Reason::Newer, None),
            Rejection::NoSeat => (Reason::NoSeat, None),
            Rejection::Taken => (Reason::Taken, None),
            Rejection::Claimed => (Reason::Claimed, None),
            Rejection::Contradicts => (Reason::Contradicts, None),
            Rejection::Ahead => (Reason::Ahead, None),
            Rejection::FalseDice => (Reason::FalseDice, None),
            Rejection::Illegal(rule) => {
                (Reason::Illegal, Some((rule.key().into(), rule.subject())))
            }
        };
        Refused {
            reason,
            message: why.to_string(),
            rule,
        }
    }
}
