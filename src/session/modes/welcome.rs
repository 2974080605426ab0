//! A kiosk waits for a visitor, while the computer plays itself.

use super::{Mode, ModeView};
use crate::app::{ActiveGame, Event, Snapshot};
use crate::session::Context;
use crate::session::settings::Settings;

/// How long the end of a game stays on the board, in milliseconds.
const PAUSE: f64 = 5000.0;

pub(in crate::session) struct Welcome {
    game: ActiveGame,
    /// When the next game starts, once this one is over.
    restarts_at: Option<f64>,
}

impl Welcome {
    pub fn new(context: &Context) -> Welcome {
        Welcome {
            game: ActiveGame::demo(context.settings.game.variant, context.world.random()),
            restarts_at: None,
        }
    }
}

impl Mode for Welcome {
    fn snapshot(&self, settings: &Settings) -> Snapshot<'_> {
        self.game.snapshot(settings.assists())
    }

    fn view(&self, _: &Context) -> ModeView {
        ModeView::Welcome
    }

    fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        Some(&mut self.game)
    }

    fn follow(&mut self, context: &mut Context) {
        if self.restarts_at.is_some_and(|at| context.pacer.now >= at) {
            *self = Welcome::new(context);
        }
    }

    fn observe(&mut self, _: &[Event], context: &mut Context) {
        if self.game.game().winner().is_some() {
            let now = context.pacer.now;
            let restarts_at = *self.restarts_at.get_or_insert(now + PAUSE);
            context.outbox.refresh_within(restarts_at - now);
        }
    }

    fn is_demo(&self) -> bool {
        true
    }
}
