//! Starting the player's own game, and acting in whichever game is in play.

use super::modes::Play;
use super::settings::Setup;
use super::start::position_of;
use super::{Intent, Mode, Outcome, Session, Shelf};
use crate::app::{ActiveGame, Refusal, Seating};
use crate::engine::Level;
use crate::record::{Fault, Game, RecordError};
use crate::rules::{Hole, Position, Side};

for_the_shell! {
    #[derive(Copy)]
    pub(crate) enum Layer {
        Page,
        Peg,
        Result,
        Notice,
        Mode,
    }
}

impl Session {
    /// A new game with the seats in the settings.
    pub(super) fn seated(&self, game: Option<Game>) -> ActiveGame {
        self.set_up(game, &self.settings.setup)
    }

    pub(super) fn dice_seed(&self) -> u64 {
        self.attributes.seed().unwrap_or_else(|| self.world.seed())
    }

    /// Seats players at a game, or at the usual start. A game that has been played keeps its names.
    pub(super) fn set_up(&self, game: Option<Game>, setup: &Setup) -> ActiveGame {
        let seed = self.dice_seed();
        let mut sitting = match game {
            Some(game) => ActiveGame::new(game, setup.seating(), seed),
            None => ActiveGame::opening(setup.variant, setup.seating(), seed),
        };
        sitting.seat(setup.seating(), self.own_assists());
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
    pub(super) fn replace_game(&mut self, mut sitting: ActiveGame) {
        if self.game.has_begun() || self.snapshot().active.is_some_and(ActiveGame::has_begun) {
            sitting.begin();
        }
        self.game = sitting;
        self.with_extras(|session| session.shelf.as_mut().map(Shelf::start_another));
    }

    pub(super) fn start_game(&mut self, sitting: ActiveGame) {
        self.replace_game(sitting);
        self.enter(Mode::play());
    }

    /// Starts a game that the player has asked for, so it needs no further tap.
    pub(super) fn launch(&mut self, sitting: ActiveGame) {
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

    /// What Escape or a phone's Back would close.
    pub(super) fn uppermost(&self) -> Option<Layer> {
        let holds_peg = self
            .snapshot()
            .active
            .is_some_and(ActiveGame::has_chosen_peg);
        Some(match () {
            () if self.page.is_some() => Layer::Page,
            () if holds_peg => Layer::Peg,
            () if self.result().is_some() => Layer::Result,
            () if self.notice.is_some() => Layer::Notice,
            () if self.can_leave() => Layer::Mode,
            () => return None,
        })
    }

    pub(super) fn escape(&mut self) -> Outcome {
        match self.uppermost() {
            Some(Layer::Page) => self.page = None,
            Some(Layer::Peg) => _ = self.sitting_mut().map(ActiveGame::deselect),
            Some(Layer::Result) => self.close_result(),
            Some(Layer::Notice) => self.notice = None,
            Some(Layer::Mode) => self.handle(Intent::Leave)?,
            None => {}
        }
        Ok(())
    }

    /// Does what a person asked. The picture first catches up, so that it never lags behind them.
    pub(super) fn act(
        &mut self,
        deed: impl FnOnce(&mut ActiveGame) -> Result<(), Refusal>,
    ) -> Outcome {
        let before = self.snapshot().position();
        deed(self.sitting_mut()?)?;
        self.acted_in(before);
        Ok(())
    }

    fn acted_in(&mut self, before: Position) {
        self.stage.skip();
        self.start_wait();
        // Picking a peg up is too small a deed to have read a sentence by.
        if self.snapshot().position() != before {
            (self.guide.tip, self.guide.acted_in) = (None, Some(before));
        }
    }

    pub(super) fn hand_over(&mut self, wanted: bool) -> Outcome {
        self.act(|sitting| {
            sitting.hand_over(wanted);
            Ok(())
        })
    }

    pub(super) fn begin(&mut self) {
        if !self.snapshot().active.is_none_or(ActiveGame::has_begun) {
            self.follow_other_tab();
        }
        if let Ok(sitting) = self.sitting_mut() {
            sitting.begin();
        }
    }

    /// During a wait and just after it, a tap moves only a peg that the player has picked.
    pub(super) fn tap(&mut self, hole: Hole) -> Outcome {
        let (assists, hasty) = (self.assists(), self.is_waiting() || self.is_wary());
        let sitting = self.sitting_mut()?;
        let (before, has_choice) = (sitting.position(), sitting.awaits_move());
        if hasty && !sitting.is_deliberate(hole) {
            self.nudge();
            return Ok(());
        }
        sitting.tap(hole, assists);
        if has_choice {
            self.acted_in(before);
        }
        Ok(())
    }

    pub(super) fn press_dice(&mut self) -> Outcome {
        if self.is_waiting() || !self.sitting_mut()?.awaits_throw() {
            self.nudge();
            return Ok(());
        }
        self.throw()
    }

    pub(super) fn throw(&mut self) -> Outcome {
        if self.sitting_mut()?.is_at_limit() {
            return Err(RecordError::from(Fault::TooManyThrows).into());
        }
        self.act_if_current(ActiveGame::throw)
    }

    pub(super) fn undo(&mut self) -> Outcome {
        self.sitting_mut().or(Err(Refusal::NothingToUndo))?;
        self.act_if_current(ActiveGame::undo)
    }

    pub(super) fn resign(&mut self, side: Side) -> Outcome {
        self.page = None;
        self.act_if_current(|sitting| sitting.resign(side))
    }

    /// Only a move is worth a copy of a game that another tab has gone on with. For anything else
    /// the board catches up with that tab instead.
    fn act_if_current(
        &mut self,
        deed: impl FnOnce(&mut ActiveGame) -> Result<(), Refusal>,
    ) -> Outcome {
        if self.follow_other_tab() {
            return Ok(());
        }
        self.act(deed)
    }
}
