//! Dice from a secret of each side. A side's secrets form a hash chain, so revealing the first
//! commits it to all the rest without disclosing them.

use std::rc::Rc;

use sha2::{Digest, Sha256};

use super::Rejection;
use super::keys::{Secret, derive};
use crate::rules::{Side, Throw};

/// One more than the most choices that a game can have. A long game has about 150.
pub const ROUNDS: usize = 2048;

/// A side's secret for a round. That of round 0 is only a commitment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reveal {
    pub round: usize,
    pub secret: Secret,
}

impl Reveal {
    /// The side and the round are hashed in, so that no chain can be copied or shifted.
    fn earlier(self, side: Side) -> Reveal {
        let hash = Sha256::new_with_prefix([side.index() as u8])
            .chain_update((self.round as u16).to_be_bytes())
            .chain_update(self.secret);
        Reveal {
            round: self.round - 1,
            secret: hash.finalize().into(),
        }
    }

    /// The secrets of every round up to this one, in order.
    pub fn unrolled(self, side: Side) -> Vec<Secret> {
        let (mut secrets, mut reveal) = (vec![self.secret; self.round + 1], self);
        while reveal.round > 0 {
            reveal = reveal.earlier(side);
            secrets[reveal.round] = reveal.secret;
        }
        secrets
    }

    /// The later of two reveals, if they lie on one chain.
    pub fn later_of(self, other: Reveal, side: Side) -> Result<Reveal, Rejection> {
        let [early, late] = if self.round < other.round {
            [self, other]
        } else {
            [other, self]
        };
        let fits = late.unrolled(side)[early.round] == early.secret;
        fits.then_some(late).ok_or(Rejection::FalseDice)
    }
}

/// This side's own secrets, by round.
#[derive(Clone)]
pub struct Chain(Rc<[Secret]>);

impl Chain {
    pub fn new(seed: &Secret, side: Side) -> Chain {
        let (round, secret) = (ROUNDS, derive("dice", &[seed]));
        Chain(Reveal { round, secret }.unrolled(side).into())
    }

    pub fn reveal(&self, round: usize) -> Reveal {
        let secret = self.0[round];
        Reveal { round, secret }
    }
}

/// The endless throws of one round, from the secrets of sides a and b.
pub fn throws([a, b]: [Secret; 2]) -> impl Iterator<Item = Throw> {
    (0_u32..).map(move |number| {
        let hash = Sha256::new_with_prefix(a)
            .chain_update(b)
            .chain_update(number.to_be_bytes());
        Throw::from_bits(hash.finalize()[0].into())
    })
}
