//! What has the board. Each mode owns its state, and the player's game waits behind all but one.

mod course;
mod exercise;
mod place;
mod puzzles;
mod replay;
mod review;
mod task;

use super::far::Far;
use super::studio::Studio;
use super::{Intent, Outcome, Session};
use crate::app::{ActiveGame, Assists, Event, Playback, Refusal, Snapshot};
#[cfg(test)]
pub(super) use course::LESSONS;
pub(super) use exercise::{Exercise, ExerciseView};
pub(super) use place::Place;
pub(super) use puzzles::Puzzles;
pub(super) use replay::{Replay, ReplayView};
pub(super) use review::{Review, ReviewView};
pub(super) use task::TaskView;

pub(super) enum Mode {
    Play(Play),
    /// A lesson, a puzzle or the host's own task.
    Exercise(Box<Exercise>),
    Replay(Replay),
    Review(Review),
    Figure(Playback),
    Far(Box<Far>),
    Studio(Box<Studio>),
    /// A kiosk waits for a visitor, while the computer plays itself.
    Welcome(Box<ActiveGame>),
}

/// What goes with the player's own game while it is on the board.
#[derive(Default)]
pub(super) struct Play {
    pub advice: Option<Advice>,
    /// The player has closed the result, to look at the board.
    pub result_closed: bool,
    /// The game was over before this visit, so its result is no news.
    pub ended_earlier: bool,
}

/// A hint, by the ticket that it was asked with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Advice {
    Asked(u32),
    Given(u32),
}

impl Mode {
    pub fn play() -> Mode {
        Mode::Play(Play::default())
    }

    /// Whether the boat is drawn to be read, with its holes numbered and no controls over it.
    pub fn is_figure(&self) -> bool {
        matches!(self, Mode::Figure(_) | Mode::Review(_) | Mode::Studio(_))
    }
}

impl Session {
    /// Gives the board to a mode.
    pub(super) fn enter(&mut self, mode: Mode) {
        // Lessons or an analysis have led to a game, which the attribute must say without starting another.
        let leads_on = self.attributes.is("mode", "learn") || self.attributes.is("mode", "analyse");
        if matches!(mode, Mode::Play(_) | Mode::Far(_)) && leads_on {
            self.with_extras(|session| session.reflect("mode", Some("play")));
        }
        let before = std::mem::replace(&mut self.mode, mode);
        match (before, &self.mode) {
            (_, Mode::Play(_) | Mode::Far(_)) => self.far_behind = None,
            (Mode::Far(far), _) => self.far_behind = Some(far.key),
            _ => {}
        }
        self.page = None;
        self.parts.deferred = None;
        self.boards += 1;
        self.start_wait();
    }

    /// Goes back to the game that waits behind the mode.
    pub(super) fn leave(&mut self) -> Outcome {
        if let Mode::Studio(studio) = &mut self.mode
            && let Some(behind) = studio.behind.take()
        {
            self.enter(behind);
            return Ok(());
        }
        let behind = self.far_behind.take();
        self.enter(Mode::play());
        behind.map_or(Ok(()), |key| self.handle(Intent::OpenFar(key)))
    }

    /// What is done for the player in this mode.
    pub(super) fn assists(&self) -> Assists {
        match &self.mode {
            Mode::Exercise(exercise) => exercise.assists(),
            Mode::Studio(_) => Assists::default(),
            // The danger is advice too.
            Mode::Far(_) => Assists {
                danger: false,
                ..self.own_assists()
            },
            _ => self.own_assists(),
        }
    }

    /// What is done for the player in their own game.
    pub(super) fn own_assists(&self) -> Assists {
        let mut assists = self.settings.assists;
        assists.throws &= !self.is_by_hand();
        assists.forced_moves &= !self.is_by_hand();
        assists
    }

    pub(super) fn is_by_hand(&self) -> bool {
        self.settings.guided && self.guide.is_by_hand()
    }

    /// Whether the mode lies over the player's game, and is not what the host has put up.
    pub(super) fn can_leave(&self) -> bool {
        match &self.mode {
            Mode::Play(_) | Mode::Figure(_) | Mode::Far(_) | Mode::Welcome(_) => false,
            Mode::Exercise(exercise) if self.attributes.is("mode", "learn") => {
                !matches!(exercise.place(), Some(Place::Lesson(_)))
            }
            _ => self.attributes.is_for_playing(),
        }
    }

    pub(super) fn snapshot(&self) -> Snapshot<'_> {
        match &self.mode {
            Mode::Play(_) => self.game.snapshot(self.assists()),
            Mode::Far(far) => far.sitting.snapshot(self.assists()),
            Mode::Exercise(exercise) => exercise.attempt.snapshot(self.assists()),
            Mode::Welcome(sitting) => sitting.snapshot(self.assists()),
            Mode::Studio(studio) => match &studio.sitting {
                Some(sitting) => sitting.snapshot(self.assists()),
                None => studio.backdrop.snapshot(),
            },
            Mode::Replay(Replay { playback, .. })
            | Mode::Review(Review { playback, .. })
            | Mode::Figure(playback) => playback.snapshot(),
        }
    }

    /// The game on the board, if it can be played.
    pub(super) fn sitting_mut(&mut self) -> Result<&mut ActiveGame, Refusal> {
        match &mut self.mode {
            Mode::Play(_) => Ok(&mut self.game),
            Mode::Far(far) => Ok(&mut far.sitting),
            Mode::Exercise(exercise) => Ok(&mut exercise.attempt),
            Mode::Welcome(sitting) => Ok(sitting),
            Mode::Studio(studio) => studio.sitting.as_mut().ok_or(Refusal::OnShow),
            _ => Err(Refusal::OnShow),
        }
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        match &mut self.mode {
            Mode::Replay(Replay { playback, .. })
            | Mode::Review(Review { playback, .. })
            | Mode::Figure(playback) => playback.take_events(),
            _ => (self.sitting_mut().map(ActiveGame::take_events)).unwrap_or_default(),
        }
    }

    /// Goes to a throw. A review shows its better play, unless told to show the one that was made.
    pub(super) fn seek(&mut self, step: usize, shows_better: bool) {
        match &mut self.mode {
            Mode::Replay(replay) => replay.seek(step),
            Mode::Review(review) => review.seek(step, shows_better),
            _ => return,
        }
        self.stage.skip();
    }
}
