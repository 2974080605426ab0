//! The form that says who plays. It touches nothing until the game is started.

use crate::boundary::{apply, to_js};
use crate::engine::Level;
use crate::rules::{Boat, Ending, Side};
use crate::session::modes::Mode;
use crate::session::options::{GameOption, GameOptions, Opponent};
use crate::session::route::Route;
use crate::session::settings::Setting;
use crate::session::{Context, Next};

#[derive(Default)]
pub(super) struct Form {
    options: GameOptions,
    /// The opponent is a friend at another device, whatever the options' level.
    is_invitation: bool,
    /// It seats players at the game on show, and not at a new one.
    plays_on: bool,
    /// The name on the player's side is their own, so it goes with them to the other side.
    is_own_name: bool,
    scores: Vec<[u32; 2]>,
}

#[apply(to_js)]
pub(crate) struct FormView {
    opponent: Opponent,
    opponents: Vec<Opponent>,
    /// The player's wins and losses against each level.
    scores: Vec<[u32; 2]>,
    side: Side,
    rules: Boat,
    ending: Ending,
    /// Of sides a and b.
    names: [String; 2],
    plays_on: bool,
    /// A game with a friend would be live, and not by links.
    has_relay: bool,
}

fn scores(mode: &dyn Mode, context: &mut Context) -> Vec<[u32; 2]> {
    let own_game = mode
        .snapshot(&context.settings)
        .active
        .filter(|_| mode.is_game());
    context.storage.scores(own_game)
}

impl Form {
    pub fn new_game(mode: &dyn Mode, context: &mut Context) -> Form {
        Form {
            scores: scores(mode, context),
            options: context.settings.game.clone(),
            is_invitation: false,
            plays_on: false,
            is_own_name: true,
        }
    }

    pub fn play_on(mode: &dyn Mode, context: &mut Context) -> Form {
        Form {
            scores: scores(mode, context),
            options: mode.players(&context.settings),
            is_invitation: false,
            plays_on: true,
            is_own_name: mode.snapshot(&context.settings).seating.level().is_some(),
        }
    }

    pub fn fill(&mut self, option: GameOption, context: &Context) {
        match &option {
            GameOption::Opponent(opponent) => {
                self.is_invitation = *opponent == Opponent::Friend && self.can_invite(context);
            }
            GameOption::Name(..) => self.is_own_name |= self.options.level.is_some(),
            GameOption::Side(side) if *side != self.options.side && self.is_own_name => {
                self.options.names.swap(0, 1);
            }
            GameOption::Side(_) | GameOption::Rules(_) | GameOption::Ending(_) => {}
        }
        self.options.set(option);
    }

    pub fn submit(self, mode: &dyn Mode, context: &mut Context) -> Next {
        let options = self.options;
        if self.plays_on {
            return Next::launch(options.play_on(&mode.snapshot(&context.settings), context));
        }
        let name = |side: Side| GameOption::Name(side, options.names[side.index()].trim().into());
        for option in [
            GameOption::Opponent(Opponent::of(options.level)),
            GameOption::Side(options.side),
            GameOption::Rules(options.variant.boat),
            GameOption::Ending(options.variant.ending),
            name(Side::A),
            name(Side::B),
        ] {
            context.set(Setting::Game(option));
        }
        if self.is_invitation {
            return Route::Invite.into();
        }
        Next::launch(options.start(None, context))
    }

    pub fn view(&self, context: &Context) -> FormView {
        let options = &self.options;
        let at_this_screen = Level::all().map(Some).chain([None]).map(Opponent::of);
        let friend = self.can_invite(context).then_some(Opponent::Friend);
        FormView {
            opponent: (friend.filter(|_| self.is_invitation))
                .unwrap_or(Opponent::of(options.level)),
            opponents: at_this_screen.chain(friend).collect(),
            scores: self.scores.clone(),
            side: options.side,
            rules: options.variant.boat,
            ending: options.variant.ending,
            names: options.names.clone(),
            plays_on: self.plays_on,
            has_relay: !context.config.relay.is_empty(),
        }
    }

    fn can_invite(&self, context: &Context) -> bool {
        !self.plays_on && context.config.kiosk.is_none()
    }
}
