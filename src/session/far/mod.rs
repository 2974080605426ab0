//! A game with a friend at a distance. Its [`Exchange`] is the truth, and its board follows that.
//! All here runs through [`Session::with_far`].

mod links;
mod view;

use super::shelf::FarEntry;
use super::{Mode, Outcome, Session};
use crate::app::{ActiveGame, Seating};
use crate::exchange::{Exchange, Link};
use crate::record::Action;
use crate::rules::{Move, Side};
pub(super) use view::FriendView;
use view::Post;

pub(super) struct Far {
    exchange: Exchange,
    pub sitting: ActiveGame,
    pub key: String,
    /// The entry as this tab last saw it.
    stored: String,
    /// How many moments the board had when it last agreed with the exchange.
    agreed: usize,
    /// The link that the player has taken to send.
    taken: Option<String>,
    /// The game that this is a rematch of, and its last turn, which holds the invitation.
    previous: Option<(String, Post)>,
    /// The last turn from the relay that was refused, so that its repeats are not told of again.
    refused: String,
}

fn key_of(id: &str, side: Side) -> String {
    format!("{}{id}:{side}", FarEntry::KIND)
}

impl Far {
    fn new(exchange: Exchange) -> Box<Far> {
        let game = exchange.game();
        Box::new(Far {
            key: key_of(&exchange.id(), exchange.side()),
            agreed: game.moments().len(),
            sitting: ActiveGame::with_friend(
                game,
                Seating::with_friend(exchange.side()),
                exchange.contest(),
            ),
            exchange,
            stored: String::new(),
            taken: None,
            previous: None,
            refused: String::new(),
        })
    }

    fn read(text: String) -> Option<Box<Far>> {
        let entry = FarEntry::read(&text)?;
        let Ok(Link::Seat(exchange)) = Link::read(entry.seat) else {
            return None;
        };
        let mut far = Far::new(*exchange);
        far.taken = far.exchange.link().filter(|_| entry.state == "wait");
        // A move that no longer fits is only half a throw, which can be played again.
        _ = far.sitting.play(entry.begun);
        far.sitting.take_events();
        far.stored = text;
        Some(far)
    }

    /// What the game waits for, as the end of a message key.
    fn state(&self) -> &'static str {
        match self.sitting.game().winner() {
            Some(winner) if winner == self.exchange.side() => "won",
            Some(_) => "lost",
            None if self.exchange.is_to_choose() => "choose",
            None if self
                .exchange
                .link()
                .is_some_and(|it| Some(it) != self.taken) =>
            {
                "send"
            }
            None => "wait",
        }
    }

    /// The moves on the board that the exchange does not have yet.
    fn moves_ahead(&self) -> Vec<Move> {
        let known = self.exchange.game().moments().len();
        let ahead = self.sitting.game().moments().iter().skip(known);
        let moves = ahead.filter_map(|moment| match moment.action {
            Action::Move(played) => Some(played),
            _ => None,
        });
        moves.collect()
    }

    fn entry(&self) -> String {
        let begun = self.moves_ahead().first().map(Move::to_string);
        let friend = self.exchange.side().other();
        let entry = FarEntry {
            state: self.state(),
            progress: self.exchange.progress(),
            seat: &self.exchange.seat(),
            begun: begun.as_deref().unwrap_or("?"),
            friend: &self.sitting.game().names[friend.index()],
        };
        entry.written()
    }

    /// Hands the exchange what the player has done on the board.
    fn take_from_board(&mut self) {
        let (game, exchange) = (self.sitting.game(), &mut self.exchange);
        if game.moments().len() < self.agreed && exchange.can_take_back() {
            _ = exchange.take_back();
        }
        if game.resigned() == Some(exchange.side()) {
            exchange.resign();
        }
        let moves = self.moves_ahead();
        if !moves.is_empty() && self.sitting.position().dice().is_none() {
            // The board has checked them by the same rules. Were they refused, it would go back.
            _ = self.exchange.choose(&moves);
        }
    }

    /// Brings the board up to the exchange, and says how many throws that took.
    fn give_to_board(&mut self) -> usize {
        let (game, before) = (self.exchange.game(), self.sitting.game().throws().count());
        let can_take_back = self.exchange.can_take_back();
        let own_throw = game.turns().pop().filter(|_| can_take_back);
        let first_undoable = own_throw.map_or(game.moments().len(), |turn| turn.begins);
        self.sitting
            .catch_up(&game, self.exchange.contest(), first_undoable);
        self.agreed = self.sitting.game().moments().len();
        game.throws().count().saturating_sub(before)
    }
}

impl Session {
    fn far(&mut self) -> Option<&mut Far> {
        match &mut self.mode {
            Mode::Far(far) => Some(far),
            _ => None,
        }
    }

    fn stored_far(&mut self, key: &str) -> Option<String> {
        let unstored = self.unstored_seats.iter().find(|(other, _)| other == key);
        let text = unstored.map(|(_, text)| text.clone());
        text.or_else(|| self.shelf.as_mut()?.far_entry(key))
    }

    fn load_far(&mut self, key: &str) -> Option<Box<Far>> {
        Far::read(self.stored_far(key)?)
    }

    /// A seat that cannot be stored lasts as long as the element.
    fn store_far(&mut self, far: &mut Far) {
        let entry = far.entry();
        if entry == far.stored {
            return;
        }
        self.unstored_seats.retain(|(key, _)| *key != far.key);
        if !(self.shelf.as_mut()).is_some_and(|shelf| shelf.store_far(&far.key, &entry)) {
            self.unstored_seats.push((far.key.clone(), entry.clone()));
        }
        far.stored = entry;
    }

    /// Takes up what another tab has made of this seat, so that the two never send different turns.
    fn adopt_newer_far(&mut self) {
        let Some(key) = self.far().map(|far| far.key.clone()) else {
            return;
        };
        let stored = self.stored_far(&key);
        let Some(far) = self.far() else { return };
        if let Some(newer) = stored.filter(|it| *it != far.stored).and_then(Far::read) {
            self.enter(Mode::Far(newer));
        }
    }

    /// Lets the board, the exchange and the storage agree again.
    pub(super) fn settle_far(&mut self) {
        self.adopt_newer_far();
        let mut far = match std::mem::replace(&mut self.mode, Mode::play()) {
            Mode::Far(far) => far,
            other => return self.mode = other,
        };
        far.take_from_board();
        if !self.attributes.is("relay", "") {
            far.exchange.release();
        }
        let (before, throws) = (far.sitting.game().moments().len(), far.give_to_board());
        if far.sitting.game().moments().len() > before {
            self.waits.arrived(throws);
        }
        self.store_far(&mut far);
        self.mode = Mode::Far(far);
    }

    pub(super) fn open_far(&mut self, key: &str) -> Outcome {
        let far = self.load_far(key).ok_or(crate::exchange::Rejection::NoSeat);
        let far = far.map_err(|why| self.refuse(why))?;
        self.enter(Mode::Far(far));
        Ok(())
    }

    /// The player has taken the link to send it.
    pub(super) fn release(&mut self) {
        self.settle_far();
        if let Some(far) = self.far() {
            far.exchange.release();
            far.taken = far.exchange.link();
        }
    }

    /// Shows the seat as a link. The copy must not be able to take back what this one may send.
    pub(super) fn carry_seat(&mut self) {
        self.settle_far();
        if let Some(far) = self.far() {
            far.exchange.release();
            self.page = Some(super::Page::Carry(far.exchange.seat()));
        }
    }

    pub(super) fn rename(&mut self, name: &str) {
        self.adopt_newer_far();
        if let Some(far) = self.far() {
            far.exchange.rename(name);
            let own = ["nameA", "nameB"][self.settings.setup.side.index()];
            self.choose(own, name.trim());
        }
    }
}
