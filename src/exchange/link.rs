//! The kinds of text that travel: an invitation, a turn, a seat and a claim.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use super::keys::{Secret, derive};
use super::seat::Seat;
use super::turn::Sealed;
use super::wire::{Reader, Writer, hex};
use super::{Exchange, Rejection};
use crate::rules::Variant;

/// What a link begins with, in the fragment of an address. Its version and a dot come next.
pub(crate) const MARK: &str = "friend=";
/// Enough for a seat in the longest game.
const MOST_LETTERS: usize = 12_000;

pub(super) const INVITATION: u8 = 0;
pub(super) const TURN: u8 = 1;
pub(super) const SEAT: u8 = 2;
const CLAIM: u8 = 3;

pub(crate) enum Link {
    Invitation(Invitation),
    Turn(Sealed),
    Seat(Box<Exchange>),
    Claim(Claim),
}

/// The host's word that the guest's seat has gone to a key. Unlike the key on a turn's outside, a
/// relay cannot forge it, since its tag takes the invitation's secret.
#[derive(PartialEq)]
pub(crate) struct Claim {
    pub(super) guest_key: Secret,
    tag: Secret,
}

impl Claim {
    pub(super) fn new(invitation: &Invitation, guest_key: Secret) -> Claim {
        let tag = derive("claim", &[&invitation.secret, &guest_key]);
        Claim { guest_key, tag }
    }

    pub(super) fn link(&self) -> String {
        written(CLAIM, |to| _ = to.bytes(&self.guest_key).bytes(&self.tag))
    }

    fn read(from: &mut Reader) -> Option<Claim> {
        let (guest_key, tag) = (from.bytes()?, from.bytes()?);
        Some(Claim { guest_key, tag })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Invitation {
    pub(super) secret: Secret,
    pub(super) host_key: Secret,
    /// Commits the host to its dice secrets.
    pub(super) commitment: Secret,
    pub(super) variant: Variant,
    pub(super) name: String,
}

impl Invitation {
    /// A hash of every field but the name, so that no other invitation has the same id.
    pub(super) fn id_bytes(&self) -> [u8; 12] {
        let variant = [self.variant_index()];
        let parts: [&[u8]; 4] = [&self.secret, &self.host_key, &self.commitment, &variant];
        let whole = derive("id", &parts);
        std::array::from_fn(|at| whole[at])
    }

    pub fn id(&self) -> String {
        hex(&self.id_bytes())
    }

    fn variant_index(&self) -> u8 {
        Variant::ALL
            .iter()
            .take_while(|&&it| it != self.variant)
            .count() as u8
    }

    pub(super) fn write(&self, to: &mut Writer) {
        to.bytes(&self.secret).bytes(&self.host_key);
        to.bytes(&self.commitment).bytes(&[self.variant_index()]);
        to.name(&self.name);
    }

    pub(super) fn read(from: &mut Reader) -> Option<Invitation> {
        Some(Invitation {
            secret: from.bytes()?,
            host_key: from.bytes()?,
            commitment: from.bytes()?,
            variant: *Variant::ALL.get(usize::from(from.byte()?))?,
            name: from.name()?,
        })
    }

    pub fn link(&self) -> String {
        written(INVITATION, |to| self.write(to))
    }
}

/// Ends with a plain letter, since chat programs leave a last `-` or `_` out of a link.
pub(super) fn written(kind: u8, write: impl FnOnce(&mut Writer)) -> String {
    let mut writer = Writer(vec![kind]);
    write(&mut writer);
    let check = Sha256::digest(&writer.0);
    writer.bytes(&check[..4]);
    format!("{MARK}1.{}z", URL_SAFE_NO_PAD.encode(writer.0))
}

impl Link {
    /// Reads the first link in a text.
    pub fn read(text: &str) -> Result<Link, Rejection> {
        let bytes = Link::unwrapped(text.as_bytes())?;
        let (&kind, body) = bytes.split_first().ok_or(Rejection::Damaged)?;
        let from = &mut Reader(body);
        let link = match kind {
            INVITATION => Invitation::read(from).map(Link::Invitation),
            TURN => Sealed::read(from).map(Link::Turn),
            SEAT => (Seat::read(from).map(Exchange::resume).transpose()?)
                .map(|exchange| Link::Seat(exchange.into())),
            CLAIM => Claim::read(from).map(Link::Claim),
            _ => None,
        };
        link.filter(|_| from.0.is_empty()).ok_or(Rejection::Damaged)
    }

    /// The checksum only catches accidents. Turns are also sealed against forgery.
    fn unwrapped(text: &[u8]) -> Result<Vec<u8>, Rejection> {
        let mut starts = (0..text.len()).filter_map(|at| text[at..].strip_prefix(MARK.as_bytes()));
        let letters = match starts.next() {
            Some([b'1', b'.', letters @ ..]) => letters,
            Some([b'2'..=b'9', b'.', ..] | [b'1'..=b'9', b'0'..=b'9', b'.', ..]) => {
                return Err(Rejection::Newer);
            }
            _ => return Err(Rejection::Damaged),
        };
        let is_letter = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        let letters = &letters[..letters
            .iter()
            .take(MOST_LETTERS)
            .take_while(is_letter)
            .count()];
        let end = letters.iter().rposition(|&byte| byte == b'z');
        let decoded = end.and_then(|end| URL_SAFE_NO_PAD.decode(&letters[..end]).ok());
        match decoded.unwrap_or_default().split_last_chunk::<4>() {
            Some((body, check)) if Sha256::digest(body).starts_with(check) => Ok(body.into()),
            _ => Err(Rejection::Damaged),
        }
    }
}
