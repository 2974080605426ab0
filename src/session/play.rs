//! Starting the player's own game, and acting in whichever game is in play.

use super::modes::Play;
use super::settings::Setup;
use super::start::position_of;
use super::{Mode, Outcome, Session, Shelf};
use crate::app::{Refusal, Seating, Sitting};
use crate::engine::Level;
use crate::record::{Fault, Game, RecordError};
use crate::rules::{Hole, Side};

impl Session {
    /// A new game with the seats in the settings.
    pub(super) fn seated(&self, game: Option<Game>) -> Sitting {
        self.set_up(game, &self.settings.setup)
    }

    /// Seats players at a game, or at the usual start. A game that has been played keeps its names.
    pub(super) fn set_up(&self, game: Option<Game>, setup: &Setup) -> Sitting {
        let seed = self.attributes.seed().unwrap_or_else(|| self.world.seed());
        let mut sitting = match game {
            Some(game) => Sitting::new(game, setup.seating(), seed),
            None => Sitting::opening(setup.variant, setup.seating(), seed),
        };
        sitting.seat(setup.seating(), self.settings.assists);
        if sitting.is_untouched() && sitting.game().names.iter().all(String::is_empty) {
            sitting.name(setup.seated_names());
        }
        sitting
    }

    /// The seats and the board of a game, as a setup for another.
    pub(super) fn setup_of(game: &Game, seating: Seating) -> Setup {
        Setup {
            level: seating.level(),
            side: seating.near,
            names: seating.names(game),
            variant: game.start().variant(),
        }
    }

    /// Makes a game the player's own. It runs by itself if the one on the board did.
    pub(super) fn replace_game(&mut self, mut sitting: Sitting) {
        if self.game.has_begun() || self.outlook().sitting.is_some_and(Sitting::has_begun) {
            sitting.begin();
        }
        self.game = sitting;
        self.with_extras(|session| session.shelf.as_mut().map(Shelf::start_another));
    }

    pub(super) fn start_game(&mut self, sitting: Sitting) {
        self.replace_game(sitting);
        self.enter(Mode::play());
    }

    /// Starts a game that the player has asked for, so it needs no further tap.
    pub(super) fn launch(&mut self, sitting: Sitting) {
        self.start_game(sitting);
        self.game.begin();
    }

    pub(super) fn rematch(&mut self, stronger: bool) -> Outcome {
        let mut setup = Session::setup_of(self.game.game(), self.game.seating());
        if let Some(level) = self.next_level().filter(|_| stronger) {
            setup.level = Some(level);
            self.settings.setup.level = setup.level;
            self.with_extras(|session| session.choose("opponent", &level.number().to_string()));
        }
        self.launch(self.set_up(position_of(&self.attributes)?, &setup));
        Ok(())
    }

    /// The level after the one that the player has just beaten.
    pub(super) fn next_level(&self) -> Option<Level> {
        let seating = self.game.seating();
        let beaten = (seating.level()).filter(|_| self.game.game().winner() == seating.visitor());
        Level::new(beaten?.number() + 1).ok()
    }

    pub(super) fn close_result(&mut self) {
        if let Mode::Play(Play { result_closed, .. }) = &mut self.mode {
            *result_closed = true;
        }
    }

    /// Does what a person asked. The picture first catches up, so that it never lags behind them.
    pub(super) fn act(
        &mut self,
        deed: impl FnOnce(&mut Sitting) -> Result<(), Refusal>,
    ) -> Outcome {
        deed(self.sitting_mut()?)?;
        self.stage.skip();
        Ok(())
    }

    pub(super) fn begin(&mut self) {
        if !self.outlook().sitting.is_none_or(Sitting::has_begun) {
            self.follow_other_tab();
        }
        if let Ok(sitting) = self.sitting_mut() {
            sitting.begin();
        }
    }

    pub(super) fn tap(&mut self, hole: Hole) -> Outcome {
        let assists = self.assists();
        let sitting = self.sitting_mut()?;
        let has_choice = sitting.awaits_move();
        sitting.tap(hole, assists);
        // With nothing to move, a tap should not cut short what is being shown.
        if has_choice {
            self.stage.skip();
        }
        Ok(())
    }

    pub(super) fn press_dice(&mut self) -> Outcome {
        if self.sitting_mut()?.awaits_throw() {
            self.throw()?;
        }
        self.begin();
        Ok(())
    }

    pub(super) fn throw(&mut self) -> Outcome {
        if self.sitting_mut()?.is_at_limit() {
            return Err(RecordError::from(Fault::TooManyThrows).into());
        }
        self.act_if_current(Sitting::throw)
    }

    pub(super) fn undo(&mut self) -> Outcome {
        self.sitting_mut().or(Err(Refusal::NothingToUndo))?;
        self.act_if_current(Sitting::undo)
    }

    pub(super) fn resign(&mut self, side: Side) -> Outcome {
        self.page = None;
        self.act_if_current(|sitting| sitting.resign(side))
    }

    /// Only a move is worth a copy of a game that another tab has gone on with. For anything else
    /// the board catches up with that tab instead.
    fn act_if_current(
        &mut self,
        deed: impl FnOnce(&mut Sitting) -> Result<(), Refusal>,
    ) -> Outcome {
        if self.follow_other_tab() {
            return Ok(());
        }
        self.act(deed)
    }
}
