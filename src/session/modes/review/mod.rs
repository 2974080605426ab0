//! A game looked through with the engine's verdict on each throw.

mod retry;

use super::{Mode, ModeView, Next};
use crate::app::{ActiveGame, Assists, Event, Playback, Seating, Snapshot, Verdict};
use crate::boundary::{apply, from_js, to_js};
use crate::engine::written;
use crate::record::Game;
use crate::session::options::GameOptions;
use crate::session::route::{Place, Route};
use crate::session::settings::Settings;
use crate::session::{Context, Effect, Failure, Intent, Outcome};
pub(in crate::session) use retry::Choice;
use retry::Retry;

pub(in crate::session) struct Review {
    playback: Playback,
    /// Of the request for the engine's report.
    ticket: u32,
    /// For each throw, a better play or an empty text, once the engine has answered.
    better: Option<Vec<String>>,
    /// The throw on the board, before its moves; one past the last for the end.
    step: usize,
    arrows: Arrows,
    /// It has the board while the player tries that throw again.
    retry: Option<Retry>,
}

/// What the arrows show.
#[apply(to_js)]
#[derive(Copy)]
pub(crate) enum Arrows {
    /// Or the play that was made, if none was better.
    Better,
    Played,
    Reply,
}

#[apply(from_js)]
pub(crate) enum ReviewIntent {
    /// Goes to a throw, and shows its better play.
    Seek(usize),
    /// Shows the play that was made instead.
    ShowPlayed,
    /// Shows the board after that play, and these moves in answer to it.
    ShowReply(String),
    /// Lets the player try a throw again.
    Retry(usize, Vec<Choice>),
    Again,
    ShowSolution,
    PlayOn,
}

#[apply(to_js)]
pub(crate) struct ReviewView {
    pub ticket: u32,
    pub step: usize,
    pub arrows: Arrows,
    /// How another try at that throw stands, while there is one.
    pub retry: Option<Verdict>,
}

impl Review {
    /// Asks the engine to review a game, and then goes to a throw or, past the last, to the end.
    pub fn new(game: Game, seating: Seating, step: usize, context: &mut Context) -> Review {
        let (ticket, record) = (context.pacer.ticket(), game.to_string());
        context.emit(Effect::Review { ticket, record });
        Review {
            playback: Playback::new(game, seating),
            ticket,
            better: None,
            step,
            arrows: Arrows::Better,
            retry: None,
        }
    }

    pub fn update(&mut self, intent: ReviewIntent, context: &mut Context) -> Outcome<Next> {
        match intent {
            ReviewIntent::Seek(step) => self.seek(step, Arrows::Better),
            ReviewIntent::ShowPlayed => self.seek(self.step, Arrows::Played),
            ReviewIntent::ShowReply(moves) => {
                self.seek(self.step, Arrows::Reply);
                self.playback.point("", &moves, "")?;
            }
            ReviewIntent::Retry(step, choices) => {
                self.seek(step, Arrows::Better);
                let thrown = self.playback.snapshot().position();
                self.retry = Some(Retry::new(
                    thrown,
                    choices,
                    Seating::learner(thrown.side()),
                )?);
            }
            ReviewIntent::Again => self.start_over(false),
            ReviewIntent::ShowSolution => self.start_over(true),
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
                self.seek(self.step, Arrows::Better);
            }
            Err(why) => {
                let retry = Intent::Open(Route::Review);
                context.report(Failure::engine("fault-load", &why), Some(retry));
            }
        }
    }

    fn start_over(&mut self, shows_solution: bool) {
        if let Some(retry) = &mut self.retry {
            retry.start_over(shows_solution);
        }
    }

    fn seek(&mut self, step: usize, arrows: Arrows) {
        let Some(better) = &self.better else { return };
        (self.step, self.arrows, self.retry) = (step.min(better.len()), arrows, None);
        let Some(turn) = self.playback.snapshot().game.turns().into_iter().nth(step) else {
            return self.playback.seek(usize::MAX);
        };
        let moves = match (arrows, better.get(step)) {
            (Arrows::Reply, _) => return self.playback.seek(turn.ends),
            (Arrows::Better, Some(moves)) if !moves.is_empty() => moves.clone(),
            _ => written(&turn.moves),
        };
        self.playback.seek(turn.begins);
        // A lost throw is written as `-`, which is refused as an arrow.
        _ = self.playback.point("", &moves, "");
    }
}

impl Mode for Review {
    fn snapshot(&self, _: &Settings) -> Snapshot<'_> {
        match &self.retry {
            Some(retry) => retry.attempt.snapshot(Assists::default()),
            None => self.playback.snapshot(),
        }
    }

    fn view(&self, _: &Context) -> ModeView {
        ModeView::Review(ReviewView {
            ticket: self.ticket,
            step: self.step,
            arrows: self.arrows,
            retry: self.retry.as_ref().map(Retry::verdict),
        })
    }

    fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        self.retry.as_mut().map(|retry| &mut retry.attempt)
    }

    fn follow(&mut self, _: &mut Context) {
        if let Some(retry) = &mut self.retry {
            retry.follow();
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        let mut events = self.playback.take_events();
        events.extend(
            self.game_mut()
                .into_iter()
                .flat_map(ActiveGame::take_events),
        );
        events
    }

    fn place(&self) -> Option<Place> {
        let Snapshot { game, seating, .. } = self.playback.snapshot();
        Some(Place::Review(game.clone().into(), seating, self.step))
    }

    fn is_figure(&self) -> bool {
        self.retry.is_none()
    }

    fn has_plates(&self) -> bool {
        self.retry.is_none()
    }
}
