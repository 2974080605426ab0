//! All that one side must keep of a game. The rest is worked out from it.

use super::Rejection;
use super::dice::Reveal;
use super::keys::{Secret, agree, derive};
use super::link::{Invitation, SEAT, written};
use super::replay::Choice;
use super::wire::Reader;
use crate::rules::Side;

/// Each pair is indexed by side.
#[derive(Clone, PartialEq)]
pub(super) struct Seat {
    pub side: Side,
    /// Gives this side's private key and its dice.
    pub seed: Secret,
    pub invitation: Invitation,
    /// The first to answer the invitation is the only guest that there will be.
    pub guest_key: Option<Secret>,
    /// The latest secret that the friend has shown.
    pub theirs: Option<Reveal>,
    pub choices: Vec<Choice>,
    /// How many of the choices the friend may know.
    pub sent: usize,
    pub resigned: [bool; 2],
    pub renamings: [u8; 2],
    pub names: [String; 2],
    pub rematches: [Option<Invitation>; 2],
}

impl Seat {
    pub fn new(side: Side, seed: Secret, invitation: Invitation) -> Seat {
        Seat {
            side,
            seed,
            names: [invitation.name.clone(), String::new()],
            invitation,
            guest_key: None,
            theirs: None,
            choices: Vec::new(),
            sent: 0,
            resigned: [false; 2],
            renamings: [0; 2],
            rematches: [None, None],
        }
    }

    /// The key that seals turns. Deriving it needs the invitation and one of the two private keys.
    pub fn shared_key(&self, guest_key: &Secret) -> Result<Secret, Rejection> {
        let invitation = &self.invitation;
        let theirs = [guest_key, &invitation.host_key][self.side.index()];
        let (agreed, id) = (agree(&self.seed, theirs)?, invitation.id_bytes());
        Ok(derive(
            "turns",
            &[&agreed, &invitation.secret, guest_key, &id],
        ))
    }

    pub fn progress(&self) -> u32 {
        let resignations = self.resigned.iter().filter(|&&resigned| resigned).count();
        let rounds = self.theirs.map_or(0, |reveal| reveal.round + 1);
        (self.choices.len() + rounds + resignations) as u32
    }

    pub fn link(&self) -> String {
        written(SEAT, |to| {
            to.bytes(&[self.side.index() as u8]).bytes(&self.seed);
            self.invitation.write(to);
            to.optional(&self.guest_key, |key, to| _ = to.bytes(key));
            to.optional(&self.theirs, |reveal, to| _ = to.reveal(reveal));
            to.number(self.choices.len()).number(self.sent);
            for choice in &self.choices {
                to.bytes(&choice.0);
            }
            for at in 0..2 {
                to.bytes(&[self.resigned[at].into(), self.renamings[at]]);
                to.name(&self.names[at]);
                to.optional(&self.rematches[at], Invitation::write);
            }
        })
    }

    pub fn read(from: &mut Reader) -> Option<Seat> {
        let mut seat = Seat::new(from.side()?, from.bytes()?, Invitation::read(from)?);
        seat.guest_key = from.optional(Reader::bytes)?;
        seat.theirs = from.optional(Reader::reveal)?;
        let count = from.number()?;
        seat.sent = from.number().filter(|&sent| sent <= count)?;
        for _ in 0..count {
            seat.choices.push(Choice(from.bytes()?));
        }
        for at in 0..2 {
            (seat.resigned[at], seat.renamings[at]) = (from.flag()?, from.byte()?);
            seat.names[at] = from.name()?;
            seat.rematches[at] = from.optional(Invitation::read)?;
        }
        Some(seat)
    }
}
