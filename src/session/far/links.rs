//! Invitations, and what arrives from the friend by link or by relay.

use super::{Far, key_of};
use crate::app::Event;
use crate::exchange::{Exchange, Invitation, Link, Rejection, Sealed};
use crate::rules::{Cause, Side, Variant};
use crate::session::{Effect, Failure, Intent, Mode, Outcome, Session};

impl Session {
    fn secret(&self) -> [u8; 32] {
        let mut secret = [0; 32];
        for chunk in secret.as_chunks_mut().0 {
            *chunk = self.world.seed().to_le_bytes();
        }
        secret
    }

    fn own_name(&self) -> &str {
        let setup = &self.settings.setup;
        &setup.names[setup.side.index()]
    }

    pub(in crate::session) fn invite(&mut self, variant: Variant) {
        let exchange = Exchange::host(self.secret(), variant, self.own_name());
        self.enter(Mode::Far(Far::new(exchange)));
    }

    /// Takes up the friend's offer of another game, or makes one.
    pub(in crate::session) fn rematch_far(&mut self) -> Outcome {
        self.adopt_newer_far();
        let Some(key) = self.far().map(|far| far.key.clone()) else {
            return Ok(());
        };
        let mut old = self
            .load_far(&key)
            .ok_or_else(|| self.refuse(Rejection::NoSeat))?;
        let (game, side) = (old.exchange.game(), old.exchange.side());
        let name = &game.names[side.index()];
        if let Some(offer) = old.exchange.rematch() {
            return self
                .join(offer.clone(), name)
                .map_err(|why| self.refuse(why));
        }
        let mut far = Far::new(Exchange::host(self.secret(), game.start().variant(), name));
        old.exchange.offer_rematch(&far.exchange);
        old.exchange.release();
        self.store_far(&mut old);
        far.previous = Some((key, old.post()));
        self.enter(Mode::Far(far));
        Ok(())
    }

    fn join(&mut self, invitation: Invitation, name: &str) -> Result<(), Rejection> {
        let far = match self.load_far(&key_of(&invitation.id(), Side::B)) {
            Some(joined) => joined,
            None => Far::new(Exchange::join(self.secret(), invitation, name)?),
        };
        self.enter(Mode::Far(far));
        Ok(())
    }

    /// Opens any of the three kinds of link. With `as_guest`, one's own invitation is taken up.
    pub(in crate::session) fn open_far_link(&mut self, text: &str, as_guest: bool) -> Outcome {
        self.settle_far();
        self.notice = None;
        let opened = Link::read(text).and_then(|link| match link {
            Link::Invitation(invitation) => self.open_invitation(invitation, text, as_guest),
            Link::Turn(sealed) => self.open_turn(&sealed),
            Link::Seat(exchange) => self.open_seat(*exchange),
        });
        opened.map_err(|why| self.refuse(why))
    }

    fn open_invitation(
        &mut self,
        it: Invitation,
        text: &str,
        as_guest: bool,
    ) -> Result<(), Rejection> {
        let [host, guest] = Side::BOTH.map(|side| key_of(&it.id(), side));
        if self.stored_far(&guest).is_some() {
            self.notify("friend-old", None);
        } else if let Some(own) = self.load_far(&host).filter(|_| !as_guest) {
            let remedy = ("friend-as-guest", Intent::FarLink(true, text.into()));
            self.notify("friend-own", (!own.exchange.has_guest()).then_some(remedy));
            self.enter(Mode::Far(own));
            return Ok(());
        }
        let name = String::from(if as_guest { "" } else { self.own_name() });
        self.join(it, &name)
    }

    fn open_turn(&mut self, sealed: &Sealed) -> Result<(), Rejection> {
        let [own, senders] = [sealed.from.other(), sealed.from].map(|it| key_of(&sealed.id(), it));
        let Some(far) = self.load_far(&own) else {
            let sender = self.load_far(&senders).ok_or(Rejection::NoSeat)?;
            self.notify("friend-own", None);
            self.enter(Mode::Far(sender));
            return Ok(());
        };
        let mut exchange = far.exchange.clone();
        if !exchange.receive(sealed)? {
            self.notify("friend-old", None);
        }
        if self.far().is_none_or(|shown| shown.key != own) {
            self.stage_far(far);
        }
        self.page = None;
        self.far()
            .into_iter()
            .for_each(|far| far.exchange = exchange.clone());
        Ok(())
    }

    /// Puts a game on the board as it was left, so that what the friend did is then seen to happen.
    fn stage_far(&mut self, far: Box<Far>) {
        self.enter(Mode::Far(far));
        self.take_events();
        self.forget_questions();
        self.stage
            .show(self.snapshot().picture(), &[Event::Jumped], self.now);
        self.seen = Some(self.glance());
        self.effects.push(Effect::Changed);
    }

    /// A seat from another browser never replaces one here that has come further, or another way.
    fn open_seat(&mut self, exchange: Exchange) -> Result<(), Rejection> {
        let mut far = Far::new(exchange);
        match self.load_far(&far.key) {
            Some(here) if !far.exchange.follows(&here.exchange) => {
                self.notify("friend-old", None);
                far = here;
            }
            _ => self.store_far(&mut far),
        }
        self.enter(Mode::Far(far));
        Ok(())
    }

    /// Takes what lies in the game's room on the relay. Anyone may have put it there, so only a
    /// turn that the friend has sealed is ever complained of.
    pub(in crate::session) fn relayed(&mut self, text: String) {
        self.settle_far();
        let (Ok(Link::Turn(sealed)), Some(far)) = (Link::read(&text), self.far()) else {
            return;
        };
        let why = match far.exchange.receive(&sealed) {
            Err(Rejection::NoSeat) => return self.settle_two_offers(&sealed),
            Err(Rejection::Taken) if far.exchange.has_started() => return,
            Ok(_) | Err(Rejection::Damaged) => return,
            Err(why) => why,
        };
        if std::mem::replace(&mut far.refused, text) != far.refused {
            self.refuse(why);
        }
    }

    /// Both have offered a rematch at once. The one who was the guest takes up the other's.
    fn settle_two_offers(&mut self, sealed: &Sealed) {
        let unanswered = self.far().filter(|far| !far.exchange.has_guest());
        let Some((own, Some((old, _)))) =
            unanswered.map(|it| (it.key.clone(), it.previous.clone()))
        else {
            return;
        };
        if let Some(mut old) = self.load_far(&old)
            && old.exchange.side() == Side::B
            && old.exchange.receive(sealed).is_ok()
            && let Some(offer) = old.exchange.rematch()
            && self
                .join(offer.clone(), &old.exchange.game().names[1])
                .is_ok()
        {
            self.shelf.iter_mut().for_each(|shelf| shelf.remove(&own));
        }
    }

    /// Tells the player why, and gives the same for the page's script.
    pub(super) fn refuse(&mut self, why: Rejection) -> Box<Failure> {
        let key = match why {
            Rejection::Damaged => "friend-damaged",
            Rejection::Newer => "friend-newer",
            Rejection::NoSeat => "friend-no-seat",
            Rejection::Taken => "friend-taken",
            Rejection::Contradicts => "friend-contradicts",
            Rejection::Ahead => "friend-ahead",
            Rejection::FalseDice => "friend-false-dice",
            Rejection::Illegal(_) => "friend-illegal",
        };
        let mut failure = Failure::new(key, why.to_string());
        if let Rejection::Illegal(cause) = why {
            (failure.allowed, failure.subject) = (cause.key().into(), cause.subject());
        }
        self.report(failure.clone(), None);
        failure
    }
}
