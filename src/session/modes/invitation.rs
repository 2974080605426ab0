//! An invitation or a seat that the player has yet to agree to. A mail scanner or a chat program's
//! preview gets no further than this, and so takes no seat.

use super::{Mode, ModeView, Next};
use crate::app::{Playback, Seating, Snapshot};
use crate::boundary::{apply, from_js, to_js};
use crate::record::Game;
use crate::rules::{Position, Side, Variant};
use crate::session::friends::links::{self, Offer};
use crate::session::options::GameOption;
use crate::session::route::{Place, Route};
use crate::session::settings::{Setting, Settings};
use crate::session::{Context, Outcome, friends};

pub(in crate::session) struct Invitation {
    offer: Offer,
    preview: Playback,
}

#[apply(from_js)]
pub(crate) enum InvitationIntent {
    /// With the guest's name, which a seat has no use for.
    Accept(String),
}

#[apply(to_js)]
pub(crate) struct InvitationView {
    /// It is a whole seat, whose maker knows its dice.
    pub is_seat: bool,
    /// The name that the player has used before.
    pub own_name: String,
    pub has_relay: bool,
}

impl Invitation {
    pub fn new(offer: Offer) -> Invitation {
        let (game, side) = match &offer {
            Offer::Seat(saved) => (saved.game(), saved.seat.side),
            Offer::Invitation(invited, _) => {
                let variant = Variant::new(invited.boat, invited.ending);
                let mut game = Game::new(Position::start(variant, Side::A));
                game.names[Side::A.index()] = invited.name.clone();
                (game, Side::B)
            }
        };
        Invitation {
            offer,
            preview: Playback::new(game, Seating::with_friend(side)),
        }
    }

    pub fn update(&mut self, intent: InvitationIntent, context: &mut Context) -> Outcome<Next> {
        let InvitationIntent::Accept(name) = intent;
        let mut game = match &self.offer {
            Offer::Seat(saved) => (**saved).clone(),
            Offer::Invitation(_, text) => {
                let option = GameOption::Name(context.settings.game.side, name.trim().into());
                context.set(Setting::Game(option));
                links::join(text, &name, context).map_err(|why| friends::report(why, context))?
            }
        };
        // Another tab may have taken the seat while this one was asking.
        if !game.is_stale(context) {
            game.save(context);
        }
        Ok(Route::Place(Place::Friend(game.key())).into())
    }
}

impl Mode for Invitation {
    fn snapshot(&self, _: &Settings) -> Snapshot<'_> {
        self.preview.snapshot()
    }

    fn view(&self, context: &Context) -> ModeView {
        ModeView::Invitation(InvitationView {
            is_seat: matches!(self.offer, Offer::Seat(_)),
            own_name: context.settings.game.own_name().into(),
            has_relay: !context.config.relay.is_empty(),
        })
    }

    fn allows_analysis(&self) -> bool {
        false
    }
}
