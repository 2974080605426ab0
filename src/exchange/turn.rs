//! What one side tells the other, and its seal: ChaCha20-Poly1305 under the key that they share.

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};

use super::Rejection;
use super::dice::Reveal;
use super::keys::{Secret, derive};
use super::link::{Invitation, TURN, written};
use super::replay::Choice;
use super::wire::{Reader, Writer, hex};
use crate::rules::Side;

/// A turn is padded to a multiple of this, to hide the length of the name.
const BLOCK: usize = 96;

#[derive(Clone)]
pub(super) struct Turn {
    /// The game's latest choice, whoever made it, and a digest of them all.
    pub last_choice: Choice,
    pub digest: [u8; 16],
    /// The sender's secret for the round after those choices.
    pub reveal: Reveal,
    pub resigned: bool,
    /// How often the sender has changed its name, so that an old turn does not change it back.
    pub renamings: u8,
    pub name: String,
    pub rematch: Option<Invitation>,
    /// How much of the receiver's [news](super::Exchange::news) the sender has.
    pub heard: usize,
}

pub(crate) struct Sealed {
    pub(super) game: [u8; 12],
    pub from: Side,
    pub(super) guest_key: Secret,
    nonce: [u8; 12],
    body: Vec<u8>,
}

impl Turn {
    pub fn seal(&self, game: [u8; 12], from: Side, guest_key: Secret, key: &Secret) -> Sealed {
        let mut plain = Writer::default();
        plain.bytes(&self.last_choice.0).bytes(&self.digest);
        plain.reveal(&self.reveal);
        plain.bytes(&[self.resigned.into(), self.renamings]);
        plain.name(&self.name);
        plain.optional(&self.rematch, Invitation::write);
        // It stands where a turn without it has padding, so either kind of reader takes either.
        plain.number(self.heard);
        plain.0.resize(plain.0.len().next_multiple_of(BLOCK), 0);

        // The nonce is derived from the contents, so two texts never share one, even after a seat
        // is restored. It also makes the same turn always give the same link.
        let aad = &[from.index() as u8];
        let whole = derive("nonce", &[key, aad, &plain.0]);
        let nonce: [u8; 12] = std::array::from_fn(|at| whole[at]);
        let payload = Payload { msg: &plain.0, aad };
        let body = ChaCha20Poly1305::new(key.into()).encrypt(&nonce.into(), payload);
        Sealed {
            game,
            from,
            guest_key,
            nonce,
            body: body.unwrap_or_default(),
        }
    }

    fn read(from: &mut Reader) -> Option<Turn> {
        Some(Turn {
            last_choice: Choice(from.bytes()?),
            digest: from.bytes()?,
            reveal: from.reveal().filter(|reveal| reveal.round > 0)?,
            resigned: from.flag()?,
            renamings: from.byte()?,
            name: from.name()?,
            rematch: from.optional(Invitation::read)?,
            heard: from.bytes().map_or(0, u16::from_be_bytes).into(),
        })
    }
}

impl Sealed {
    pub fn id(&self) -> String {
        hex(&self.game)
    }

    pub(super) fn open(&self, key: &Secret) -> Result<Turn, Rejection> {
        let (msg, aad) = (&self.body[..], &[self.from.index() as u8]);
        let plain =
            ChaCha20Poly1305::new(key.into()).decrypt(&self.nonce.into(), Payload { msg, aad });
        let turn = plain.ok().and_then(|plain| Turn::read(&mut Reader(&plain)));
        turn.ok_or(Rejection::Damaged)
    }

    pub(super) fn link(&self) -> String {
        written(TURN, |to| {
            to.bytes(&self.game).bytes(&[self.from.index() as u8]);
            to.bytes(&self.guest_key).bytes(&self.nonce);
            to.bytes(&self.body);
        })
    }

    pub(super) fn read(from: &mut Reader) -> Option<Sealed> {
        Some(Sealed {
            game: from.bytes()?,
            from: from.side()?,
            guest_key: from.bytes()?,
            nonce: from.bytes()?,
            body: std::mem::take(&mut from.0).into(),
        })
    }
}
