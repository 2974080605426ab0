//! The player's own game, against the computer or someone at the same screen.

mod guide;
mod result;

use super::{Mode, ModeView, Next};
use crate::app::{ActiveGame, BoardView, Event, Picture, Seating, Snapshot};
use crate::boundary::{apply, from_js, to_js};
use crate::engine::Level;
use crate::rules::Variant;
use crate::session::options::{GameOption, GameOptions, Opponent};
use crate::session::pacer::Hurry;
use crate::session::route::{Place, Route};
use crate::session::settings::{Setting, Settings};
use crate::session::{Context, Effect, Failure, Intent, Outcome};
pub(in crate::session) use guide::{Guide, Rule, Tip};
use result::ResultView;
#[cfg(test)]
pub(in crate::session) use result::Story;

pub(in crate::session) struct Play {
    pub game: ActiveGame,
    screen: ScreenState,
}

/// What is shown with the game, until another mode has had the board.
#[derive(Default)]
struct ScreenState {
    /// The ticket of a hint, and the revision of the game that it is for.
    hint: Option<(u32, u32)>,
    /// It stays until the player acts, or it stops being true.
    tip: Option<Tip>,
    /// The player has closed the result, to look at the board.
    is_result_closed: bool,
    /// The wins of sides a and b, once the game is over.
    score: Option<[u32; 2]>,
}

#[apply(from_js)]
pub(crate) enum PlayIntent {
    Hint,
    /// Lets the computer finish the hunt for the last peg, or takes the game back from it.
    HandOver(bool),
    Rematch,
    NextLevel,
    CloseResult,
}

#[apply(to_js)]
pub(crate) struct PlayView {
    /// The ticket of a hint that has been asked for.
    pub hint: Option<u32>,
    /// The first screen of a game from the usual start.
    pub is_opening: bool,
    pub tip: Option<Tip>,
    pub hurry: Option<Hurry>,
    pub offer: Option<Offer>,
    /// An undo would take a loss out of the score, so the player is asked first.
    pub undo_asks: bool,
    pub result: Option<ResultView>,
}

/// The button beside the status line.
#[apply(to_js)]
pub(crate) enum Offer {
    Learn,
    Daily,
    /// Hands the last hunt over, or takes it back.
    Finish,
    Rematch,
}

impl Default for Play {
    fn default() -> Play {
        Play {
            game: ActiveGame::opening(Variant::default(), Seating::STRANGERS, 0),
            screen: ScreenState::default(),
        }
    }
}

impl Play {
    pub fn update(&mut self, intent: PlayIntent, context: &mut Context) -> Outcome<Next> {
        match intent {
            PlayIntent::Hint => self.ask_for_hint(context),
            PlayIntent::HandOver(wanted) => context.pacer.act(&mut self.game, &|game| {
                game.hand_over(wanted);
                Ok(())
            })?,
            PlayIntent::Rematch => return self.rematch(None, context),
            PlayIntent::NextLevel => return self.rematch(result::next_level(&self.game), context),
            PlayIntent::CloseResult => self.close_result(),
        }
        Ok(Next::Stay)
    }

    pub fn reset_screen(&mut self) {
        self.screen = ScreenState::default();
    }

    pub fn close_result(&mut self) {
        self.screen.is_result_closed = true;
    }

    pub fn is_under_way(&self) -> bool {
        !self.game.is_untouched() && self.game.game().winner().is_none()
    }

    /// Analysing a game that is under way is help.
    pub fn count_analysis(&mut self) {
        if self.is_under_way() {
            self.game.count_as_helped();
        }
    }

    /// Plays on with a stored game, or shows one that is over.
    pub fn open_saved(&mut self, key: &str, context: &mut Context) -> Next {
        let Some(saved) = context.storage.peek(key).map(ActiveGame::resume) else {
            return Next::Stay;
        };
        if saved.game().winner().is_some() {
            let place = Place::Replay(saved.game().clone().into(), saved.seating(), usize::MAX);
            return Route::Place(place).into();
        }
        if context.storage.current_key() == Some(key) {
            self.catch_up(context);
        } else if let Some(game) = context.storage.resume(key) {
            self.game = game;
            self.game.begin();
        }
        context.storage.set_latest(key);
        Next::OwnGame
    }

    fn ask_for_hint(&mut self, context: &mut Context) {
        if self.game.awaits_move() {
            let (ticket, position) = (context.pacer.ticket(), self.game.position().to_string());
            self.screen.hint = Some((ticket, self.game.revision()));
            context.emit(Effect::Hint { ticket, position });
            context.pacer.stage.skip();
        }
    }

    pub fn take_hint(
        &mut self,
        ticket: u32,
        moves: Result<Vec<String>, String>,
        context: &mut Context,
    ) -> Outcome {
        match moves {
            _ if self.hint() != Some(ticket) => {}
            Ok(moves) => self.game.hint(&moves.join(" "))?,
            Err(why) => {
                self.screen.hint = None;
                let retry = Intent::Play(PlayIntent::Hint);
                context.report(Failure::engine("fault-load", &why), Some(retry));
            }
        }
        Ok(())
    }

    /// The ticket of the hint for the game as it stands.
    fn hint(&self) -> Option<u32> {
        let (ticket, revision) = self.screen.hint?;
        (revision == self.game.revision()).then_some(ticket)
    }

    /// The same players again, or the same player against another level.
    fn rematch(&self, level: Option<Level>, context: &mut Context) -> Outcome<Next> {
        let mut options = GameOptions::of(&self.snapshot(&context.settings));
        if level.is_some() {
            options.level = level;
            context.set(Setting::Game(GameOption::Opponent(Opponent::of(level))));
        }
        Ok(Next::launch(
            options.start(context.config.start()?, context),
        ))
    }

    /// Works out the running score, once the finished game has been stored.
    pub fn count_score(&mut self, context: &mut Context) {
        let is_over = self.game.game().winner().is_some();
        let known = self.screen.score;
        self.screen.score =
            is_over.then(|| known.unwrap_or_else(|| context.storage.score_of(&self.game)));
    }

    /// The result card, which waits for the last capture.
    pub fn result(&self, context: &Context) -> Option<ResultView> {
        let is_due = !self.screen.is_result_closed && context.pacer.is_at_rest();
        let is_kept = !context.config.save.is_empty();
        ResultView::of(&self.game, self.screen.score.filter(|_| is_due)?, is_kept)
    }

    fn offer(&self, is_opening: bool, context: &Context) -> Option<Offer> {
        let game = &self.game;
        if game.game().winner().is_some() {
            self.screen.is_result_closed.then_some(Offer::Rematch)
        } else if game.is_last_hunt() && (game.has_begun() || !game.is_untouched()) {
            Some(Offer::Finish)
        } else if game.has_begun() {
            None
        } else if context.storage.has_played {
            Some(Offer::Daily)
        } else {
            (is_opening && context.settings.guide != Guide::FINISHED).then_some(Offer::Learn)
        }
    }
}

impl Mode for Play {
    fn snapshot(&self, settings: &Settings) -> Snapshot<'_> {
        self.game.snapshot(settings.assists())
    }

    fn view(&self, context: &Context) -> ModeView {
        let game = &self.game;
        let is_opening = !game.has_begun() && game.is_untouched() && game.contest().is_some();
        let has_lost = game
            .game()
            .winner()
            .is_some_and(|it| Some(it.other()) == game.seating().visitor());
        ModeView::Play(PlayView {
            hint: self.hint(),
            is_opening,
            tip: self.screen.tip,
            hurry: (context.pacer.run).reason(&self.snapshot(&context.settings)),
            offer: self.offer(is_opening, context),
            undo_asks: has_lost && game.counts_in_score(),
            result: self.result(context),
        })
    }

    fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        Some(&mut self.game)
    }

    fn picture(&self, settings: &Settings) -> (Picture, BoardView) {
        let snapshot = self.snapshot(settings);
        let (mut picture, view) = snapshot.picture_and_view();
        if self.screen.tip.is_some_and(|tip| tip.rule == Rule::Prow) {
            picture.route = Some(snapshot.viewer());
        }
        (picture, view)
    }

    /// The newer game waits for a tap, so that two tabs never both play the computer's moves.
    fn catch_up(&mut self, context: &mut Context) -> bool {
        let Some(newer) = context.storage.newer_game() else {
            return false;
        };
        self.game = newer;
        self.reset_screen();
        context.pacer.new_board();
        context.notify("keep-followed", None);
        true
    }

    fn observe(&mut self, events: &[Event], context: &mut Context) {
        let (screen, is_over) = (&mut self.screen, self.game.game().winner().is_some());
        screen.is_result_closed &= is_over;
        let (acted_in, settings) = (context.pacer.acted_in, &mut context.settings);
        if settings.assists().danger && self.game.awaits_move() {
            self.game.count_as_helped();
        }
        let snapshot = self.game.snapshot(settings.assists());
        let has_jumped = events.contains(&Event::Jumped);
        let is_current = acted_in.is_none() && !has_jumped && !is_over && settings.is_guided;
        screen.tip = screen.tip.filter(|tip| is_current && tip.holds(&snapshot));
        if settings.is_guided {
            let wants_tip = screen.tip.is_none() && !is_over;
            let tip = (settings.guide).follow(&snapshot, events, acted_in, wants_tip);
            screen.tip = screen.tip.or(tip);
        }
    }

    fn is_game(&self) -> bool {
        true
    }
}
