//! A game looked through with the engine's verdict on each throw.

use super::{Mode, ModeView, Next};
use crate::app::{Event, Playback, Snapshot};
use crate::boundary::{apply, from_js, to_js};
use crate::engine::written;
use crate::session::options::GameOptions;
use crate::session::route::{Place, Route};
use crate::session::settings::Settings;
use crate::session::{Context, Effect, Failure, Intent, Outcome};

pub(in crate::session) struct Review {
    playback: Playback,
    /// Of the request for the engine's report.
    ticket: u32,
    /// For each throw, a better play or an empty text, once the engine has answered.
    better: Option<Vec<String>>,
    /// The throw on the board, before its moves; one past the last for the end.
    step: usize,
    /// Whether the arrows show the better play, where there is one, or the play that was made.
    shows_better: bool,
}

#[apply(from_js)]
pub(crate) enum ReviewIntent {
    /// Goes to a throw, and shows its better play.
    Seek(usize),
    /// Shows the play that was made instead.
    ShowPlayed,
    PlayOn,
}

#[apply(to_js)]
pub(crate) struct ReviewView {
    pub ticket: u32,
    pub step: usize,
    pub shows_better: bool,
}

impl Review {
    /// Asks the engine to review a copy of a game.
    pub fn of(snapshot: &Snapshot, context: &mut Context) -> Review {
        let (ticket, record) = (context.pacer.ticket(), snapshot.game.to_string());
        context.emit(Effect::Review { ticket, record });
        Review {
            playback: Playback::new(snapshot.game.clone(), snapshot.seating),
            ticket,
            better: None,
            step: 0,
            shows_better: true,
        }
    }

    pub fn update(&mut self, intent: ReviewIntent, context: &mut Context) -> Outcome<Next> {
        match intent {
            ReviewIntent::Seek(step) => self.seek(step, true),
            ReviewIntent::ShowPlayed => self.seek(self.step, false),
            ReviewIntent::PlayOn => {
                let snapshot = self.playback.snapshot();
                let game = GameOptions::of(&snapshot).play_on(&snapshot, context);
                return Ok(Next::launch(game));
            }
        }
        context.pacer.stage.skip();
        Ok(Next::Stay)
    }

    pub fn take_report(
        &mut self,
        ticket: u32,
        better: Result<Vec<String>, String>,
        context: &mut Context,
    ) {
        match better {
            _ if ticket != self.ticket => {}
            Ok(better) => {
                self.better = Some(better);
                self.seek(usize::MAX, true);
            }
            Err(why) => {
                let retry = Intent::Open(Route::Review);
                context.report(Failure::engine("fault-load", &why), Some(retry));
            }
        }
    }

    fn seek(&mut self, step: usize, shows_better: bool) {
        let Some(better) = &self.better else { return };
        (self.step, self.shows_better) = (step.min(better.len()), shows_better);
        let Some(turn) = self.playback.snapshot().game.turns().into_iter().nth(step) else {
            return self.playback.seek(usize::MAX);
        };
        self.playback.seek(turn.begins);
        let arrows = match better.get(step) {
            Some(moves) if shows_better && !moves.is_empty() => moves.clone(),
            _ => written(&turn.moves),
        };
        // A lost throw is written as `-`, which is refused as an arrow.
        _ = self.playback.point("", &arrows, "");
    }
}

impl Mode for Review {
    fn snapshot(&self, _: &Settings) -> Snapshot<'_> {
        self.playback.snapshot()
    }

    fn view(&self, _: &Context) -> ModeView {
        ModeView::Review(ReviewView {
            ticket: self.ticket,
            step: self.step,
            shows_better: self.shows_better,
        })
    }

    fn take_events(&mut self) -> Vec<Event> {
        self.playback.take_events()
    }

    fn place(&self) -> Option<Place> {
        Some(Place::replay_of(&self.playback.snapshot()))
    }

    fn is_figure(&self) -> bool {
        true
    }
}
