//! A game with a friend at another device. Its stored seat is the truth, and the board follows that.

use super::{Mode, ModeView, Next};
use crate::app::{ActiveGame, Assists, BoardView, Picture, Seating, Snapshot};
use crate::boundary::{apply, from_js, to_js};
use crate::exchange::Rejection;
use crate::exchange::api::Action;
use crate::record;
use crate::rules::Side;
use crate::session::friends::inbox::Presence;
use crate::session::friends::{self, FriendGame};
use crate::session::menu::Page;
use crate::session::options::GameOption;
use crate::session::route::Place;
use crate::session::settings::{Setting, Settings};
use crate::session::storage::{Delivery, FriendState};
use crate::session::{Context, Outcome};

pub(in crate::session) struct Friend {
    saved: FriendGame,
    board: ActiveGame,
    /// How many moments the board had when it last agreed with the seat.
    agreed: usize,
    /// What the friend needs, as of the last intent.
    link: Option<String>,
}

#[apply(from_js)]
pub(crate) enum FriendIntent {
    /// The link may be about to leave the device, so its move can no longer be taken back.
    Release,
    /// This link has been copied or shared.
    HandedOver(String),
    /// Opens the page with the link and its QR code.
    ShowLink,
    /// Opens the page with the link that moves the seat to another device.
    ShowSeat,
    Rename(String),
    Rematch,
}

#[apply(to_js)]
pub(crate) struct FriendView {
    pub side: Side,
    pub state: FriendState,
    pub delivery: Delivery,
    /// The fragment of the address that the friend needs, until they are known to have it.
    pub link: Option<String>,
    /// The fragment of the address that moves this seat to another device.
    pub seat_link: String,
    /// `None` without a relay.
    pub presence: Option<Presence>,
    /// The relay carries the turn, so no link is needed.
    pub is_live: bool,
    pub has_guest: bool,
    pub has_started: bool,
    pub is_rematch: bool,
    pub is_withdrawn: bool,
    pub offers_rematch: bool,
    /// The seat outlasts this page.
    pub is_saved: bool,
    /// The seat came from a link or a file, and the player has not been asked about that.
    pub is_carried: bool,
}

impl Friend {
    /// The board starts as it was `before`, so that what the friend has done is seen to happen.
    pub fn new(saved: FriendGame, before: Option<&FriendGame>) -> Friend {
        let shown = before.unwrap_or(&saved);
        let (game, seating) = (shown.game(), Seating::with_friend(saved.seat.side));
        let agreed = game.moments().len();
        let mut board = ActiveGame::with_friend(game, seating, shown.seat.contest());
        // A move that no longer fits is only half a throw, which can be played again.
        _ = board.play(&shown.notes.first_move);
        Friend {
            saved,
            board,
            agreed,
            link: None,
        }
    }

    pub fn resume(key: &str, context: &mut Context) -> Outcome<Friend> {
        let saved = FriendGame::load(key, context);
        let mut saved = saved.ok_or_else(|| friends::report(Rejection::NoSeat.into(), context))?;
        saved.notes.is_end_unseen = false;
        context.storage.friends_changed = true;
        Ok(Friend::new(saved, None))
    }

    pub fn resigned(mut self) -> Outcome<Friend> {
        self.board.resign(self.saved.seat.side)?;
        Ok(self)
    }

    pub fn update(&mut self, intent: FriendIntent, context: &mut Context) -> Outcome<Next> {
        self.follow(context);
        let mut next = Next::Stay;
        match intent {
            FriendIntent::Release => self.release(context),
            FriendIntent::HandedOver(link) if Some(&link) == self.link.as_ref() => {
                self.release(context);
                self.saved.deliver(Delivery::HandedOver);
            }
            // The game has gone on while the share sheet was open.
            FriendIntent::HandedOver(_) => {}
            FriendIntent::ShowLink => {
                self.release(context);
                next = Page::Friend.into();
            }
            FriendIntent::ShowSeat => {
                // The copy must not be able to take back what this one may send.
                self.saved.act(Action::Release, context);
                next = Page::Carry.into();
            }
            FriendIntent::Rename(name) => {
                let option = GameOption::Name(context.settings.game.side, name.trim().into());
                context.set(Setting::Game(option));
                self.saved.act(Action::Rename(name), context);
            }
            FriendIntent::Rematch => {
                let game = self.saved.rematch(context);
                let game = game.map_err(|why| friends::report(why, context))?;
                next = Next::open(Friend::new(game, None));
            }
        }
        Ok(next)
    }

    fn release(&mut self, context: &Context) {
        if self.saved.seat.can_take_back {
            self.saved.act(Action::Release, context);
        }
    }

    /// The moves on the board that the seat does not have yet.
    fn moves_ahead(&self) -> Vec<String> {
        let known = self.saved.game().moments().len();
        let ahead = self.board.game().moments().iter().skip(known);
        let moves = ahead.filter_map(|moment| match moment.action {
            record::Action::Move(played) => Some(played.to_string()),
            record::Action::Throw(_) | record::Action::Pass => None,
        });
        moves.collect()
    }

    /// Tells the seat what the player has done on the board.
    fn update_seat(&mut self, context: &Context) {
        let (board, saved) = (self.board.game(), &mut self.saved);
        if board.moments().len() < self.agreed && saved.seat.can_take_back {
            saved.act(Action::TakeBack, context);
        }
        if board.resigned() == Some(saved.seat.side) && saved.seat.game().winner().is_none() {
            saved.act(Action::Resign, context);
        }
        let moves = self.moves_ahead();
        if !moves.is_empty() && self.board.position().dice().is_none() {
            self.saved.act(Action::Choose(moves), context);
        }
        if !context.config.relay.is_empty() {
            self.release(context);
        }
    }

    /// Plays on the board all that the seat knows beyond it.
    fn update_board(&mut self, context: &mut Context) {
        let (seat, known, before) = (&self.saved.seat, self.saved.game(), self.board.game());
        let (moments, throws) = (before.moments().len(), before.throws().count());
        let own_throw = known.turns().pop().filter(|_| seat.can_take_back);
        let first_undoable = own_throw.map_or(known.moments().len(), |turn| turn.begins);
        self.board.catch_up(&known, seat.contest(), first_undoable);
        self.agreed = self.board.game().moments().len();
        if self.agreed > moments {
            (context.pacer.run).arrived(known.throws().count().saturating_sub(throws));
        }
    }

    /// An offer of a rematch is deleted when it crosses the friend's, whose game then takes its place.
    fn replacement(&self, context: &mut Context) -> Option<FriendGame> {
        let mut old = self
            .saved
            .previous(context)
            .filter(|old| old.seat.rematch.is_some())?;
        old.rematch(context).ok()
    }
}

impl Mode for Friend {
    fn snapshot(&self, settings: &Settings) -> Snapshot<'_> {
        self.board.snapshot(Assists {
            // The danger is advice, like a hint.
            danger: false,
            ..settings.assists()
        })
    }

    fn view(&self, context: &Context) -> ModeView {
        let (FriendGame { seat, notes, .. }, key) = (&self.saved, self.saved.key());
        ModeView::Friend(Box::new(FriendView {
            side: seat.side,
            state: self.saved.state(),
            delivery: notes.delivery,
            link: self.link.clone(),
            seat_link: seat.text.clone(),
            presence: context.inbox.presence(&key),
            is_live: context.inbox.is_live(&key),
            has_guest: seat.has_guest,
            has_started: seat.has_started(),
            is_rematch: !notes.previous.is_empty(),
            is_withdrawn: notes.is_withdrawn,
            offers_rematch: seat.rematch.is_some(),
            is_saved: context.storage.is_friend_saved(&key),
            is_carried: notes.is_carried,
        }))
    }

    fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        Some(&mut self.board)
    }

    fn picture(&self, settings: &Settings) -> (Picture, BoardView) {
        let (mut picture, view) = self.snapshot(settings).picture_and_view();
        // No plate is lit until the dice have settled who starts.
        picture.turn = picture.turn.filter(|_| view.throws > 0);
        (picture, view)
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Friend(self.saved.key()))
    }

    /// Takes up what the relay or another tab has stored, so that two turns never differ.
    fn catch_up(&mut self, context: &mut Context) -> bool {
        if !self.saved.is_stale(context) {
            return false;
        }
        if let Some(newer) = FriendGame::load(&self.saved.key(), context) {
            let has_moved_on = newer.game() != self.saved.game();
            self.saved = newer;
            if has_moved_on {
                self.update_board(context);
            }
            return has_moved_on;
        }
        let Some(other) = self.replacement(context) else {
            return false;
        };
        *self = Friend::new(other, None);
        true
    }

    fn follow(&mut self, context: &mut Context) {
        self.catch_up(context);
        self.update_seat(context);
        self.update_board(context);
        let first_move = self.moves_ahead().into_iter().next();
        let notes = &mut self.saved.notes;
        notes.first_move = first_move.unwrap_or_default();
        // An end on the board is seen as it happens. A resignation comes with nothing to watch.
        notes.is_end_unseen &= self.board.game().resigned().is_some();
        self.saved.save(context);
        context.storage.set_latest_friend(&self.saved.key());
        self.link = self.saved.link(context);
    }

    fn player_is_here(&mut self, context: &mut Context) {
        if self.saved.notes.is_end_unseen {
            self.catch_up(context);
            self.saved.notes.is_end_unseen = false;
            self.saved.save(context);
        }
    }

    fn is_game(&self) -> bool {
        true
    }

    fn can_resign(&self, _: &Settings) -> bool {
        self.saved.seat.game().winner().is_none()
    }

    /// The engine must not play against a friend.
    fn allows_analysis(&self) -> bool {
        self.board.game().winner().is_some()
    }
}
