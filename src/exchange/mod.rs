//! A game between two devices that need not trust each other. There is no transport here: an
//! [`Exchange`] gives the text that the friend needs, and takes the text that the friend sent.
//!
//! The dice come in rounds. A round's throws follow from one secret of each side, and run up to and
//! including the first throw that leaves a real choice. A side gives away its secret for the next
//! round only once that choice is fixed, so nobody sees a die before a choice that it could sway.

pub(crate) mod api;
mod dice;
mod keys;
mod link;
mod replay;
mod seat;
#[cfg(test)]
mod tests;
mod turn;
mod wire;

use crate::record::Game;
use crate::rules::{Illegal, Move, Side, Throw, Variant};
use dice::{Chain, Reveal};
use keys::{Secret, derive};
use link::{Claim, Invitation, Link};
use replay::{Choice, Course};
use turn::{Sealed, Turn};

/// The most letters in a name.
const NAME_LENGTH: usize = 24;

/// Why a link or a turn is not taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Rejection {
    #[error("the link is cut short or altered")]
    Damaged,
    #[error("the link is from a newer version of Daldøsa")]
    Newer,
    #[error("this browser has no seat in that game")]
    NoSeat,
    #[error("someone else has taken that seat")]
    Taken,
    /// As `Taken`, but the host has proved it.
    #[error("someone else has taken that seat")]
    Claimed,
    #[error("the turn contradicts what has been played")]
    Contradicts,
    #[error("the turn builds on moves that were not made here")]
    Ahead,
    #[error("the dice are not the ones that were promised")]
    FalseDice,
    #[error("the turn breaks the rules: {0}")]
    Illegal(#[from] Illegal),
}

/// What a turn says of itself and of this side's turns.
#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Receipt {
    /// How much of this side's [news](Exchange::news) the friend had.
    pub heard: u32,
    /// No later turn of the friend's is known.
    pub is_latest: bool,
}

/// One side's state of a game.
#[derive(Clone)]
pub(crate) struct Exchange {
    kept: seat::Seat,
    /// This and the fields below are derived from `kept`, and cached because that is slow.
    chain: Chain,
    key: Option<Secret>,
    course: Course,
}

impl Exchange {
    /// Starts a game as side a. The seed must be secret and random.
    pub fn host(seed: Secret, variant: Variant, name: &str) -> Exchange {
        let secret = derive("invitation", &[&seed]);
        let chain = Chain::new(&seed, Side::A);
        let invitation = Invitation {
            secret,
            host_key: keys::public_key(&seed),
            commitment: chain.reveal(0).secret,
            variant,
            name: shortened(name),
        };
        let kept = seat::Seat::new(Side::A, seed, invitation);
        Exchange {
            course: Course::unstarted(variant),
            kept,
            chain,
            key: None,
        }
    }

    /// Accepts an invitation as side b.
    pub fn join(seed: Secret, invitation: Invitation, name: &str) -> Result<Exchange, Rejection> {
        let mut kept = seat::Seat::new(Side::B, seed, invitation);
        kept.guest_key = Some(keys::public_key(&seed));
        kept.names[1] = shortened(name);
        kept.theirs = Some(Reveal {
            round: 0,
            secret: kept.invitation.commitment,
        });
        Exchange::resume(kept)
    }

    fn resume(kept: seat::Seat) -> Result<Exchange, Rejection> {
        let chain = Chain::new(&kept.seed, kept.side);
        let key = kept.guest_key.map(|guest| kept.shared_key(&guest));
        Ok(Exchange {
            key: key.transpose()?,
            course: Course::of(&kept, &chain)?,
            kept,
            chain,
        })
    }

    pub fn side(&self) -> Side {
        self.kept.side
    }

    /// Names the game in its links and in storage.
    pub fn id(&self) -> String {
        self.kept.invitation.id()
    }

    /// The game's topic on a relay. It can be derived only from the invitation.
    pub fn room(&self) -> String {
        wire::hex(&derive("room", &[&self.kept.invitation.secret])[..16])
    }

    /// A side's own subtopic in the room, so that a latecomer cannot overwrite the guest's turns.
    pub fn mailbox(&self, side: Side) -> Option<String> {
        match side {
            Side::A => Some("a".into()),
            Side::B => self.kept.guest_key.map(|key| wire::hex(&key[..8])),
        }
    }

    pub fn has_guest(&self) -> bool {
        self.key.is_some()
    }

    /// Whether the first dice have fallen.
    pub fn has_started(&self) -> bool {
        self.course.contest.is_some()
    }

    pub fn contest(&self) -> Option<[Throw; 2]> {
        self.course.contest
    }

    /// The game as far as this side can know it. A win on the board overrides a resignation.
    pub fn game(&self) -> Game {
        let mut game = self.course.game.clone();
        game.names = self.kept.names.clone();
        for side in Side::BOTH {
            if self.kept.resigned[side.index()] && game.resign(side).is_ok() {
                break;
            }
        }
        game
    }

    /// Whether this side has dice to play.
    pub fn is_to_choose(&self) -> bool {
        self.course.chooser() == Some(self.side()) && self.kept.resigned == [false; 2]
    }

    /// A count that only grows, to tell which of two copies of a seat is newer.
    pub fn progress(&self) -> u32 {
        self.kept.progress()
    }

    /// Counts what this side has had to tell: its invitation or answer, each secret, a resignation
    /// and an offer of a rematch. A friend who has heard as much needs nothing more.
    pub fn news(&self) -> u32 {
        let rounds = self.has_guest().then(|| self.kept.choices.len() + 1);
        self.count_news(self.side(), rounds.unwrap_or(0))
    }

    /// The same count for the friend, as far as this side has heard.
    fn heard(&self) -> u32 {
        self.count_news(
            self.side().other(),
            self.kept.theirs.map_or(0, |it| it.round),
        )
    }

    fn count_news(&self, side: Side, rounds: usize) -> u32 {
        let (kept, at) = (&self.kept, side.index());
        1 + rounds as u32 + u32::from(kept.resigned[at]) + u32::from(kept.rematches[at].is_some())
    }

    /// The host's proof to latecomers, once it has a guest.
    pub fn claim(&self) -> Option<String> {
        let guest_key = self.kept.guest_key.filter(|_| self.side() == Side::A)?;
        Some(Claim::new(&self.kept.invitation, guest_key).link())
    }

    /// Refuses a true claim for another guest, unless the host has already begun with this one.
    fn check_claim(&self, claim: &Claim) -> Result<(), Rejection> {
        let is_true = *claim == Claim::new(&self.kept.invitation, claim.guest_key);
        let is_late = self.side() == Side::B && !self.has_started();
        if is_true && is_late && Some(claim.guest_key) != self.kept.guest_key {
            return Err(Rejection::Claimed);
        }
        Ok(())
    }

    /// Whether this is the same seat as another copy, and has everything that the copy has.
    pub fn follows(&self, other: &Exchange) -> bool {
        let (own, other) = (&self.kept, &other.kept);
        own.seed == other.seed
            && own.choices.starts_with(&other.choices[..other.sent])
            && other.guest_key.is_none_or(|key| own.guest_key == Some(key))
            && own.progress() > other.progress()
    }

    /// Plays out this side's dice.
    pub fn choose(&mut self, moves: &[Move]) -> Result<(), Rejection> {
        if !self.is_to_choose() {
            return Err(Illegal::NotThrown.into());
        }
        let mut kept = self.kept.clone();
        kept.choices.push(Choice::of(moves));
        self.adopt(kept)
    }

    /// Whether the last choice is this side's own, and has not left the device.
    pub fn can_take_back(&self) -> bool {
        self.kept.sent < self.kept.choices.len() && self.kept.resigned == [false; 2]
    }

    pub fn take_back(&mut self) -> Result<(), Rejection> {
        let mut kept = self.kept.clone();
        kept.choices.truncate(kept.sent);
        self.adopt(kept)
    }

    /// Marks the choices so far as sent. Call it when a link or a post leaves the device.
    pub fn release(&mut self) {
        self.kept.sent = self.kept.choices.len();
    }

    pub fn resign(&mut self) {
        self.kept.resigned[self.kept.side.index()] |= self.game().winner().is_none();
    }

    pub fn rename(&mut self, name: &str) {
        let (own, name) = (self.kept.side.index(), shortened(name));
        if name != self.kept.names[own] {
            self.kept.names[own] = name;
            self.kept.renamings[own] = self.kept.renamings[own].saturating_add(1);
        }
    }

    /// Sends the invitation to another game along with this one's last turn.
    pub fn offer_rematch(&mut self, next: &Exchange) {
        self.kept.rematches[self.kept.side.index()] = Some(next.invitation());
    }

    /// The friend's invitation to another game.
    pub fn rematch(&self) -> Option<&Invitation> {
        self.kept.rematches[self.side().other().index()].as_ref()
    }

    /// The id of the game that this side has offered.
    pub fn own_rematch(&self) -> Option<String> {
        self.kept.rematches[self.side().index()]
            .as_ref()
            .map(Invitation::id)
    }

    fn invitation(&self) -> Invitation {
        Invitation {
            name: self.kept.names[0].clone(),
            ..self.kept.invitation.clone()
        }
    }

    /// What the friend needs in order to go on or to see the end, if anything.
    pub fn link(&self) -> Option<String> {
        if !self.has_guest() {
            let is_open = self.kept.resigned == [false; 2];
            return is_open.then(|| self.invitation().link());
        }
        let (own, kept) = (self.side(), &self.kept);
        let chose_last = self.course.last_chooser == own;
        let was_answered = kept.theirs.is_some_and(|it| it.round > kept.choices.len());
        let is_needed = match () {
            () if kept.resigned[own.index()] => true,
            () if kept.resigned[own.other().index()] || self.is_to_choose() => false,
            () if chose_last => !was_answered,
            () => !self.course.ended_by_choice,
        };
        self.post().filter(|_| is_needed)
    }

    /// This side's latest turn, whether or not the friend needs it. It replaces all earlier ones.
    pub fn post(&self) -> Option<String> {
        Some(self.seal(&self.turn())?.link())
    }

    /// The seat itself, for storage and for another device. Whoever has it can play for this side.
    pub fn seat(&self) -> String {
        self.kept.link()
    }

    fn turn(&self) -> Turn {
        let (kept, own) = (&self.kept, self.side().index());
        Turn {
            last_choice: kept.choices.last().copied().unwrap_or_default(),
            digest: replay::digest(&kept.choices),
            reveal: self.chain.reveal(kept.choices.len() + 1),
            resigned: kept.resigned[own],
            renamings: kept.renamings[own],
            name: kept.names[own].clone(),
            rematch: kept.rematches[own].clone(),
            heard: self.heard() as usize,
        }
    }

    fn seal(&self, turn: &Turn) -> Option<Sealed> {
        let (game, guest_key) = (self.kept.invitation.id_bytes(), self.kept.guest_key?);
        Some(turn.seal(game, self.side(), guest_key, self.key.as_ref()?))
    }

    /// Takes the friend's turn. A refusal changes nothing.
    pub fn receive(&mut self, sealed: &Sealed) -> Result<Receipt, Rejection> {
        let (mut kept, friend) = (self.kept.clone(), self.side().other());
        if sealed.game != kept.invitation.id_bytes() || sealed.from != friend {
            return Err(Rejection::NoSeat);
        } else if *kept.guest_key.get_or_insert(sealed.guest_key) != sealed.guest_key {
            return Err(Rejection::Taken);
        }
        let key = (self.key).map_or_else(|| kept.shared_key(&sealed.guest_key), Ok)?;
        let turn = sealed.open(&key)?;

        // A turn that reveals a round has made every choice before it.
        let count = turn.reveal.round - 1;
        let is_choice = count == kept.choices.len() + 1;
        if is_choice {
            kept.choices.push(turn.last_choice);
        }
        if replay::digest(kept.choices.get(..count).ok_or(Rejection::Ahead)?) != turn.digest {
            return Err(Rejection::Contradicts);
        }
        kept.theirs = Some(match kept.theirs {
            Some(known) => known.later_of(turn.reveal, friend)?,
            // The guest's first secret is also its commitment to the rest.
            None if count == 0 => turn.reveal,
            None => return Err(Rejection::Ahead),
        });
        kept.sent = kept.sent.max(count);
        let at = friend.index();
        kept.resigned[at] |= turn.resigned;
        if turn.renamings > kept.renamings[at]
            || !self.has_started() && turn.renamings == kept.renamings[at]
        {
            (kept.names[at], kept.renamings[at]) = (shortened(&turn.name), turn.renamings);
        }
        let is_latest = kept.theirs == Some(turn.reveal) && kept.resigned[at] == turn.resigned;
        kept.rematches[at] = kept.rematches[at].take().or(turn.rematch);

        let course = Course::of(&kept, &self.chain)?;
        if is_choice && course.last_chooser != friend {
            return Err(Rejection::Ahead);
        }
        (self.kept, self.course, self.key) = (kept, course, Some(key));
        let heard = turn.heard as u32;
        Ok(Receipt { heard, is_latest })
    }

    fn adopt(&mut self, kept: seat::Seat) -> Result<(), Rejection> {
        self.course = Course::of(&kept, &self.chain)?;
        self.kept = kept;
        Ok(())
    }
}

/// A name as one short line.
fn shortened(name: &str) -> String {
    let letters = name.trim().chars().filter(|letter| !letter.is_control());
    letters.take(NAME_LENGTH).collect()
}
