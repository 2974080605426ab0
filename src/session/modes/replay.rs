//! A game shown throw by throw.

use super::{Mode, ModeView, Next};
use crate::app::{Event, Line, Playback, Seating, Snapshot, Span};
use crate::boundary::{apply, from_js, to_js};
use crate::record::Game;
use crate::session::options::GameOptions;
use crate::session::route::Place;
use crate::session::settings::Settings;
use crate::session::{Context, Outcome};

pub(in crate::session) struct Replay {
    playback: Playback,
    /// An editor's game, which stands alone. Any other lies over the player's own.
    is_published: bool,
}

#[apply(from_js)]
pub(crate) enum ReplayIntent {
    /// Shows the game after so many throws.
    Seek(usize),
    /// Plays on from the moment on show, in the game's own seats.
    PlayOn,
}

#[apply(to_js)]
pub(crate) struct ReplayView {
    /// How many throws have been played out on the board, and how many there are.
    pub step: usize,
    pub count: usize,
    /// The last of those throws.
    pub line: Option<Line>,
    /// The comment that comes before the first throw.
    pub preface: String,
    pub published: bool,
}

impl Replay {
    /// Shows a game after so many moments, or at its end if it has fewer.
    pub fn new(game: Game, seating: Seating, moments: usize) -> Replay {
        let mut playback = Playback::new(game, seating);
        playback.seek(moments);
        Replay {
            playback,
            is_published: false,
        }
    }

    pub fn published(game: Game, _throws: Option<Span>) -> Outcome<Replay> {
        Ok(Replay {
            is_published: true,
            ..Replay::new(game, Seating::STRANGERS, 0)
        })
    }

    pub fn update(&mut self, intent: ReplayIntent, context: &mut Context) -> Outcome<Next> {
        let snapshot = self.playback.snapshot();
        match intent {
            ReplayIntent::Seek(step) => {
                self.seek(step, context);
                Ok(Next::Stay)
            }
            ReplayIntent::PlayOn => {
                let game = GameOptions::of(&snapshot).play_on(&snapshot, context);
                Ok(Next::launch(game))
            }
        }
    }

    fn seek(&mut self, step: usize, context: &mut Context) {
        let mut turns = self.playback.snapshot().game.turns();
        turns.truncate(step);
        self.playback.seek(turns.last().map_or(0, |turn| turn.ends));
        context.pacer.stage.skip();
    }
}

impl Mode for Replay {
    fn snapshot(&self, _: &Settings) -> Snapshot<'_> {
        self.playback.snapshot()
    }

    fn view(&self, _: &Context) -> ModeView {
        let Snapshot {
            game, count: shown, ..
        } = self.playback.snapshot();
        let mut turns = game.turns();
        // A position with its dice thrown is no game to step through.
        let count = if game.moments().is_empty() {
            0
        } else {
            turns.len()
        };
        turns.retain(|turn| shown > 0 && turn.ends <= shown);
        ModeView::Replay(ReplayView {
            step: turns.len(),
            count,
            line: (turns.last()).map(|turn| Line::of(game, turns.len() - 1, turn)),
            preface: Line::comment(game, None),
            published: self.is_published,
        })
    }

    fn take_events(&mut self) -> Vec<Event> {
        self.playback.take_events()
    }

    fn place(&self) -> Option<Place> {
        (!self.is_published).then(|| Place::replay_of(&self.playback.snapshot()))
    }

    fn restart(&mut self, context: &mut Context) {
        self.seek(0, context);
    }
}
