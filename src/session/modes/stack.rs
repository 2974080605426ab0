//! The open modes. The player's own game is always at the bottom, untouched by those over it.

use std::any::Any;

use super::{Mode, Play};
use crate::app::ActiveGame;
use crate::session::config::StartMode;
use crate::session::route::Place;
use crate::session::{Context, Failure, Outcome};

#[derive(Default)]
pub(in crate::session) struct Modes {
    pub play: Play,
    /// The last one has the board.
    over: Vec<Box<dyn Mode>>,
}

impl Modes {
    pub fn top(&self) -> &dyn Mode {
        self.over.last().map_or(&self.play, Box::as_ref)
    }

    pub fn top_mut(&mut self) -> &mut dyn Mode {
        match self.over.last_mut() {
            Some(mode) => mode.as_mut(),
            None => &mut self.play,
        }
    }

    /// The mode that has the board, if it is of this kind.
    pub fn get<M: Mode>(&mut self) -> Outcome<&mut M> {
        let top: &mut dyn Any = self.top_mut();
        (top.downcast_mut()).ok_or_else(|| Failure::new("", "that mode is not open".into()))
    }

    pub fn shows_own_game(&self) -> bool {
        self.over.is_empty()
    }

    pub fn open(&mut self, mode: Box<dyn Mode>, context: &mut Context) {
        self.over.retain(|under| under.is_game() && !mode.is_game());
        self.open_over(mode, context);
    }

    pub fn open_over(&mut self, mode: Box<dyn Mode>, context: &mut Context) {
        self.over.push(mode);
        self.top_changed(context);
    }

    pub fn leave(&mut self, context: &mut Context) {
        self.over.pop();
        self.top_changed(context);
    }

    pub fn close_all(&mut self, context: &mut Context) {
        self.over.clear();
        self.top_changed(context);
    }

    fn top_changed(&mut self, context: &mut Context) {
        // Lessons or an analysis have led to a game, which the page can tell from the attribute.
        let led_here = matches!(context.config.mode, StartMode::Learn | StartMode::Analyse);
        if self.top().is_game() && led_here {
            context.set_mode(StartMode::Play);
        }
        self.play.reset_screen();
        context.pacer.new_board();
    }

    /// Whether the player has started a game, so that one which the page puts up needs no new tap.
    pub fn is_running(&self, context: &Context) -> bool {
        let top = self.top();
        let on_board = top
            .snapshot(&context.settings)
            .active
            .filter(|_| !top.is_demo());
        self.play.game.has_begun() || on_board.is_some_and(ActiveGame::has_begun)
    }

    pub fn replace_own_game(&mut self, game: ActiveGame, context: &mut Context) {
        context.storage.note_result(&self.play.game);
        context.storage.start_another(&game);
        self.play.game = game;
    }

    /// Deletes a stored game and takes it off the board. With no key, deletes everything.
    pub fn delete(&mut self, key: Option<&str>, context: &mut Context) -> Outcome {
        if let Some(key) = key {
            let (place, count) = (Some(Place::Friend(key.into())), self.over.len());
            self.over.retain(|mode| mode.place() != place);
            if self.over.len() != count {
                self.top_changed(context);
            }
            let is_own = context.storage.current_key() == Some(key);
            context.storage.remove(key);
            if context.storage.is_full() && !is_own {
                context.storage.save_again();
            }
            if !is_own {
                return Ok(());
            }
        } else {
            context.forget_everything();
        }
        // The new game waits for a tap, so that nothing is stored until the player plays again.
        self.play.game = (context.settings.game).start(context.config.start()?, context);
        context.storage.skip_if_untouched(&self.play.game);
        self.close_all(context);
        Ok(())
    }

    /// Stores the player's own game, the tab's place and the guide's progress.
    pub fn save(&mut self, context: &mut Context) {
        let is_own = context.config.is_for_playing() || self.shows_own_game();
        if is_own && context.storage.is_enabled() {
            context.storage.save(&mut self.play.game);
            context.storage.save_place(self.top().place());
            if context.settings.is_guided {
                context.storage.save_guide(context.settings.guide.0);
            }
        }
        self.play.count_score(context);
    }
}
