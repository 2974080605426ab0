//! Another game between the same two. Its invitation travels in the old game's last turn.

use super::{FriendGame, links, seat};
use crate::exchange::api::{Action, Refused};
use crate::rules::Side;
use crate::session::Context;
use crate::session::storage::{Delivery, FriendEntry};

impl FriendGame {
    /// The game that follows this one. However often either side asks, it is the same game.
    pub fn rematch(&mut self, context: &mut Context) -> Result<FriendGame, Refused> {
        let game = self.seat.game();
        let name = &game.names[self.seat.side.index()];
        let own = self.offered(context);
        // Where both have offered, the old host's offer stands.
        let stands = |own: &FriendGame| self.seat.side == Side::A || own.seat.has_guest;
        if let Some(offer) =
            (self.seat.rematch.as_ref()).filter(|_| !own.as_ref().is_some_and(stands))
        {
            let mut joined = links::join(offer, name, context)?;
            joined.notes.is_by_link |= self.notes.is_by_link && !joined.seat.has_started();
            joined.save(context);
            own.iter()
                .for_each(|own| context.storage.remove(&own.key()));
            self.deliver(Delivery::Received);
            self.save(context);
            return Ok(joined);
        }
        if let Some(own) = own {
            return Ok(own);
        }
        let mut next = FriendGame::new(seat::host(game.start().variant(), name, context)?);
        // A friend takes only the first offer, so after a deleted one this is a plain invitation.
        if self.seat.own_rematch.is_none() {
            self.act(Action::OfferRematch(next.seat.text.clone()), context);
            self.act(Action::Release, context);
            self.save(context);
            next.notes.previous = self.key();
        }
        Ok(next)
    }

    /// The game that this side has offered as a rematch.
    pub(super) fn offered(&self, context: &mut Context) -> Option<FriendGame> {
        FriendGame::load(
            &FriendEntry::key(self.seat.own_rematch.as_ref()?, Side::A),
            context,
        )
    }

    /// The game whose last turn carries this one's invitation, while that is unanswered.
    pub fn previous(&self, context: &mut Context) -> Option<FriendGame> {
        let is_offer = !self.notes.previous.is_empty() && !self.seat.has_guest;
        (is_offer && !self.notes.is_withdrawn)
            .then(|| FriendGame::load(&self.notes.previous, context))?
    }

    /// An offer and the turn that carries it are delivered together.
    pub(super) fn share_delivery(&self, context: &mut Context) {
        let delivery = self.notes.delivery;
        let other = if self.seat.own_rematch.is_some() {
            let unanswered = self.offered(context).filter(|next| !next.seat.has_guest);
            unanswered.map(|next| (next, delivery))
        } else if self.seat.has_guest && !self.notes.previous.is_empty() {
            FriendGame::load(&self.notes.previous, context).map(|old| (old, Delivery::Received))
        } else {
            self.previous(context).map(|old| (old, delivery))
        };
        if let Some((mut game, delivery)) = other {
            game.deliver(delivery);
            game.save(context);
        }
    }
}
