//! What has the board. Each mode owns its state, its intents, an `update` for those and a view.
//! It sees the [`Context`], and never the session or another mode.

mod analysis;
mod exercise;
mod figure;
mod friend;
mod invitation;
mod play;
mod replay;
mod review;
mod stack;
mod welcome;

use std::any::Any;

use super::config::Config;
use super::input::Input;
use super::options::GameOptions;
use super::route::{Place, Route};
use super::settings::Settings;
use super::{Context, Intent, Outcome};
use crate::app::{ActiveGame, BoardView, Event, Picture, Presentation, Snapshot};
use crate::boundary::{apply, to_js};
pub(super) use analysis::{Analysis, AnalysisIntent, AnalysisView, DraftText};
pub(super) use exercise::{
    Exercise, ExerciseIntent, Puzzle, PuzzleList, lesson_count, resumed_lesson,
};
pub(super) use figure::Figure;
pub(super) use friend::{Friend, FriendIntent, FriendView};
pub(super) use invitation::{Invitation, InvitationIntent};
pub(super) use play::{Guide, Play, PlayIntent, PlayView};
pub(super) use replay::{Replay, ReplayIntent};
pub(super) use review::{Review, ReviewIntent};
pub(super) use stack::Modes;
pub(super) use welcome::Welcome;
#[cfg(test)]
pub(super) use {
    analysis::{Edit, Purpose, Tool},
    exercise::{LESSONS, LessonView, PuzzleView, TaskView},
    figure::FigureView,
    play::{Offer, Rule, Story},
    replay::ReplayView,
    review::Choice,
};

#[apply(to_js)]
#[serde(tag = "kind", content = "view")]
pub(crate) enum ModeView {
    Play(PlayView),
    Friend(Box<FriendView>),
    Invitation(invitation::InvitationView),
    Lesson(exercise::LessonView),
    Puzzle(exercise::PuzzleView),
    Task(exercise::TaskView),
    Replay(replay::ReplayView),
    Review(review::ReviewView),
    Analysis(Box<AnalysisView>),
    Figure(figure::FigureView),
    Welcome,
}

/// What an update asks the session to do next.
pub(super) enum Next {
    Stay,
    /// Carries out another intent.
    Send(Intent),
    /// Gives the board to a mode. Only a real game is kept under it.
    Open(Box<dyn Mode>),
    /// Gives the board to a mode that goes back to this one when it is left.
    OpenOver(Box<dyn Mode>),
    Leave,
    /// Goes back to the player's own game.
    OwnGame,
    /// Replaces the player's own game, and shows it.
    NewGame(Box<ActiveGame>),
    /// Deletes a stored game, or with no key, everything.
    Delete(Option<String>),
}

impl Next {
    pub fn open(mode: impl Mode) -> Next {
        Next::Open(Box::new(mode))
    }

    /// A new game that the player has asked for, so it starts without a further tap.
    pub fn launch(mut game: ActiveGame) -> Next {
        game.begin();
        Next::NewGame(game.into())
    }
}

impl From<Route> for Next {
    fn from(route: Route) -> Next {
        Next::Send(Intent::Open(route))
    }
}

/// What the session, the pacer and the menu need of any mode.
pub(super) trait Mode: Any {
    /// The game on the board, as far as it is shown.
    fn snapshot(&self, settings: &Settings) -> Snapshot<'_>;

    fn view(&self, context: &Context) -> ModeView;

    /// The game on the board, if it can be played.
    fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        None
    }

    /// What has happened on the board since the last call.
    fn take_events(&mut self) -> Vec<Event> {
        (self.game_mut().map(ActiveGame::take_events)).unwrap_or_default()
    }

    /// The board, to draw and to put into words.
    fn picture(&self, settings: &Settings) -> (Picture, BoardView) {
        self.snapshot(settings).picture_and_view()
    }

    /// Who would play on from here.
    fn players(&self, settings: &Settings) -> GameOptions {
        GameOptions::of(&self.snapshot(settings))
    }

    /// Where a reload should go back to.
    fn place(&self) -> Option<Place> {
        None
    }

    /// Handles an input in the mode's own way, or leaves it to the game with `None`.
    fn intercept(&mut self, _: &Input, _: &mut Context) -> Option<Outcome<Next>> {
        None
    }

    /// Takes up what another tab has made of the game, and says whether there was anything.
    fn catch_up(&mut self, _: &mut Context) -> bool {
        false
    }

    /// Runs before any intent that a person or the page's script is behind.
    fn player_is_here(&mut self, _: &mut Context) {}

    /// Runs after every intent, and after every step that is skipped.
    fn follow(&mut self, _: &mut Context) {}

    /// Runs once after every intent, with all that has happened on the board.
    fn observe(&mut self, _: &[Event], _: &mut Context) {}

    /// `newGame()`, in a mode that an editor has put up.
    fn restart(&mut self, _: &mut Context) {}

    /// Whether it is a real game, whose end the page is told of.
    fn is_game(&self) -> bool {
        false
    }

    fn can_resign(&self, settings: &Settings) -> bool {
        self.is_game() && self.snapshot(settings).winner().is_none()
    }

    /// Whether it plays by itself for nobody, in silence.
    fn is_demo(&self) -> bool {
        false
    }

    /// Whether the boat is drawn to be read, with its holes numbered.
    fn is_figure(&self) -> bool {
        false
    }

    /// A figure's loop, crop and labels.
    fn presentation(&self) -> Option<&Presentation> {
        None
    }

    /// Whether the players' names and captives are shown beside the boat.
    fn has_plates(&self) -> bool {
        true
    }

    fn allows_analysis(&self) -> bool {
        true
    }

    /// Whether it lies over the player's game, and is not what the host has put up.
    fn can_leave(&self, config: &Config) -> bool {
        config.is_for_playing() && !self.is_game() && !self.is_demo()
    }
}
