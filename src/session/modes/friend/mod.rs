//! A game with a friend at another device. Its [`Seat`] is the truth, and the board follows that.

mod links;
mod seat;
mod view;

use super::{Mode, ModeView, Next};
use crate::app::{ActiveGame, Assists, Seating, Snapshot};
use crate::boundary::{apply, from_js};
use crate::exchange::api::{Action, Seat};
use crate::record;
use crate::session::menu::Page;
use crate::session::options::GameOption;
use crate::session::route::Place;
use crate::session::settings::{Setting, Settings};
use crate::session::storage::{FriendEntry, FriendState};
use crate::session::{Context, Outcome};
pub(in crate::session) use view::FriendView;

pub(in crate::session) struct Friend {
    seat: Seat,
    game: ActiveGame,
    /// The entry as this tab last saw it in storage.
    stored: String,
    /// How many moments the board had when it last agreed with the seat.
    agreed: usize,
    /// The link that the player has taken to send.
    taken: Option<String>,
    /// The game that this is a rematch of. Its last turn holds the invitation.
    previous: Option<Seat>,
    /// The last turn from the relay that was refused, so that its repeats are not reported again.
    refused: String,
}

#[apply(from_js)]
pub(crate) enum FriendIntent {
    /// The link for the friend is leaving the device.
    Release,
    /// Opens the page with that link and its QR code.
    ShowLink,
    /// Opens the page with the link that moves the seat to another device.
    ShowSeat,
    Rename(String),
    Rematch,
    /// A message from the game's room on the relay.
    Relayed(String),
}

impl Friend {
    fn new(seat: Seat) -> Friend {
        let game = seat.game();
        Friend {
            agreed: game.moments().len(),
            game: ActiveGame::with_friend(game, Seating::with_friend(seat.side), seat.contest()),
            seat,
            stored: String::new(),
            taken: None,
            previous: None,
            refused: String::new(),
        }
    }

    /// The stored game with this key.
    fn load(key: &str, context: &mut Context) -> Option<Friend> {
        let text = context.storage.friend_entry(key)?;
        let entry = FriendEntry::read(&text)?;
        let mut friend = Friend::new(seat::read(entry.seat, context).ok()?);
        friend.taken = (friend.seat.link.clone()).filter(|_| entry.state == FriendState::Wait);
        // A move that no longer fits is only half a throw, which can be played again.
        _ = friend.game.play(entry.first_move);
        friend.stored = text;
        Some(friend)
    }

    pub fn update(&mut self, intent: FriendIntent, context: &mut Context) -> Outcome<Next> {
        self.catch_up(context);
        match intent {
            FriendIntent::Release => self.release(context),
            FriendIntent::ShowLink => {
                self.release(context);
                return Ok(Page::Friend.into());
            }
            FriendIntent::ShowSeat => {
                // The copy must not be able to take back what this one may send.
                self.act(Action::Release, context);
                return Ok(Page::Carry.into());
            }
            FriendIntent::Rename(name) => {
                let option = GameOption::Name(context.settings.game.side, name.trim().into());
                context.set(Setting::Game(option));
                self.act(Action::Rename(name), context);
            }
            FriendIntent::Rematch => return self.rematch(context).map(Next::open),
            FriendIntent::Relayed(text) => return Ok(self.take_relayed(text, context)),
        }
        Ok(Next::Stay)
    }

    fn key(&self) -> String {
        FriendEntry::key(&self.seat.id, self.seat.side)
    }

    /// Changes the seat. If the exchange refuses, the board goes back to the seat as it is.
    fn act(&mut self, action: Action, context: &Context) {
        if let Ok(seat) = seat::act(&self.seat, action, context) {
            self.seat = seat;
        }
    }

    fn release(&mut self, context: &Context) {
        if self.seat.can_take_back {
            self.act(Action::Release, context);
        }
        self.taken = self.seat.link.clone();
    }

    fn state(&self) -> FriendState {
        match self.game.game().winner() {
            Some(winner) if winner == self.seat.side => FriendState::Won,
            Some(_) => FriendState::Lost,
            None if self.seat.is_to_choose => FriendState::Choose,
            None if self.seat.link.is_some() && self.seat.link != self.taken => FriendState::Send,
            None => FriendState::Wait,
        }
    }

    /// The moves on the board that the seat does not have yet.
    fn moves_ahead(&self) -> Vec<String> {
        let known = self.seat.game().moments().len();
        let ahead = self.game.game().moments().iter().skip(known);
        let moves = ahead.filter_map(|moment| match moment.action {
            record::Action::Move(played) => Some(played.to_string()),
            record::Action::Throw(_) | record::Action::Pass => None,
        });
        moves.collect()
    }

    /// Tells the seat what the player has done on the board.
    fn update_seat(&mut self, context: &Context) {
        if self.game.game().moments().len() < self.agreed && self.seat.can_take_back {
            self.act(Action::TakeBack, context);
        }
        if self.game.game().resigned() == Some(self.seat.side)
            && self.seat.game().winner().is_none()
        {
            self.act(Action::Resign, context);
        }
        let moves = self.moves_ahead();
        if !moves.is_empty() && self.game.position().dice().is_none() {
            self.act(Action::Choose(moves), context);
        }
        if !context.config.relay.is_empty() && self.seat.can_take_back {
            self.act(Action::Release, context);
        }
    }

    /// Plays on the board all that the seat knows beyond it.
    fn update_board(&mut self, context: &mut Context) {
        let (known, before) = (self.seat.game(), self.game.game());
        let (moments, throws) = (before.moments().len(), before.throws().count());
        let own_throw = known.turns().pop().filter(|_| self.seat.can_take_back);
        let first_undoable = own_throw.map_or(known.moments().len(), |turn| turn.begins);
        (self.game).catch_up(&known, self.seat.contest(), first_undoable);
        self.agreed = self.game.game().moments().len();
        if self.agreed > moments {
            (context.pacer.run).arrived(known.throws().count().saturating_sub(throws));
        }
    }

    fn save(&mut self, context: &mut Context) {
        let moves = self.moves_ahead();
        let entry = FriendEntry {
            state: self.state(),
            progress: self.seat.progress,
            seat: &self.seat.text,
            first_move: moves.first().map_or("?", String::as_str),
            friends_name: &self.game.game().names[self.seat.side.other().index()],
        };
        let entry = entry.written();
        if entry != self.stored {
            context.storage.save_friend(&self.key(), &entry);
            self.stored = entry;
        }
    }
}

impl Mode for Friend {
    fn snapshot(&self, settings: &Settings) -> Snapshot<'_> {
        self.game.snapshot(Assists {
            // The danger is advice, like a hint.
            danger: false,
            ..settings.assists()
        })
    }

    fn view(&self, context: &Context) -> ModeView {
        ModeView::Friend(FriendView::of(self, context).into())
    }

    fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        Some(&mut self.game)
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Friend(self.key()))
    }

    /// Two tabs must never send different turns, so the one that stored last is right.
    fn catch_up(&mut self, context: &mut Context) -> bool {
        let key = self.key();
        let is_stale = (context.storage.friend_entry(&key)).is_some_and(|it| it != self.stored);
        let newer = is_stale.then(|| Friend::load(&key, context)).flatten();
        newer.map(|newer| *self = newer).is_some()
    }

    fn follow(&mut self, context: &mut Context) {
        self.catch_up(context);
        self.update_seat(context);
        self.update_board(context);
        self.save(context);
    }

    fn is_game(&self) -> bool {
        true
    }

    /// The engine must not play against a friend.
    fn allows_analysis(&self) -> bool {
        self.game.game().winner().is_some()
    }
}
