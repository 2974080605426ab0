//! Going from one mode to another. Only this file and `start.rs` know all the modes.

use super::config::StartMode;
use super::friends::links::{self, Consent, Opened};
use super::kiosk::Visitor;
use super::menu::Page;
use super::modes::{
    Analysis, Exercise, Friend, Guide, Invitation, Puzzle, Replay, Review, Welcome, lesson_count,
    resumed_lesson,
};
use super::options::{GameOption, Opponent};
use super::route::{Place, Route};
use super::settings::{Setting, Settings};
use super::storage::FriendEntry;
use super::{Context, Intent, Next, Outcome, Session, friends};
use crate::app::{ActiveGame, Refusal};
use crate::boundary::{apply, to_js};
use crate::rules::Side;

/// Something that Escape or a phone's Back closes, uppermost first.
#[apply(to_js)]
#[derive(Copy)]
pub(crate) enum Layer {
    Page,
    Peg,
    Result,
    Notice,
    Mode,
}

fn follow_link(address: &str, consent: Consent, context: &mut Context) -> Outcome<Next> {
    let route = Route::of_link(address, consent);
    route
        .map(Next::from)
        .map_err(|why| context.report(why.into(), None))
}

fn open_puzzle(puzzle: Puzzle, context: &Context) -> Outcome<Next> {
    Exercise::puzzle(puzzle, context).map(Next::open)
}

impl Session {
    /// Does what an update has asked for.
    pub(super) fn go(&mut self, next: Next) -> Outcome {
        let (context, modes) = (&mut self.context, &mut self.modes);
        match next {
            Next::Stay => return Ok(()),
            Next::Send(intent) => return self.dispatch(intent),
            Next::Delete(key) => {
                modes.delete(key.as_deref(), context)?;
                let from_list = self.menu.is_open().then_some(Page::Games.into());
                return self.go(from_list.unwrap_or(Next::Stay));
            }
            Next::Open(mode) => modes.open(mode, context),
            Next::OpenOver(mode) => modes.open_over(mode, context),
            Next::Leave => modes.leave(context),
            Next::OwnGame => modes.close_all(context),
            Next::NewGame(game) => {
                modes.replace_own_game(*game, context);
                modes.close_all(context);
            }
        }
        self.menu.close();
        self.pending = None;
        Ok(())
    }

    pub(super) fn open(&mut self, route: Route) -> Outcome<Next> {
        let context = &mut self.context;
        let snapshot = self.modes.top().snapshot(&context.settings);
        Ok(match route {
            Route::Lesson(index) if index >= lesson_count() => {
                context.settings.guide = Guide::FINISHED;
                self.first_game()
            }
            // The very first throw is the learner's own, so nothing moves before they are ready.
            Route::Lesson(index) => Next::open(Exercise::lesson(index, index > 0)?),
            Route::Lessons => Route::Place(Place::Lesson(resumed_lesson(context))).into(),
            Route::SkipLessons if self.modes.play.is_under_way() => Next::OwnGame,
            Route::SkipLessons => self.first_game(),
            Route::OwnGame => Next::OwnGame,
            Route::Puzzles => open_puzzle(Puzzle::resumed(context)?, context)?,
            Route::Puzzle(index) => open_puzzle(Puzzle::numbered(index, context)?, context)?,
            Route::PuzzleSet(name) => open_puzzle(Puzzle::of_set(&name, context)?, context)?,
            Route::Daily => open_puzzle(Puzzle::todays(context)?, context)?,
            Route::Review => {
                let (game, seating) = (snapshot.game.clone(), snapshot.seating);
                Next::open(Review::new(game, seating, usize::MAX, context))
            }
            Route::Analysis if !self.modes.top().allows_analysis() => Err(Refusal::OnShow)?,
            Route::Analysis => {
                let analysis = Analysis::of(snapshot.position(), snapshot.seating.near, context);
                if self.modes.shows_own_game() {
                    self.modes.play.count_analysis();
                }
                Next::OpenOver(Box::new(analysis))
            }
            Route::Editor(draft) => Next::open(Analysis::editor(&draft, context)?),
            Route::Invite => match links::invite(context) {
                Ok(game) => Next::open(Friend::new(game, None)),
                Err(why) => return Err(friends::report(why, context)),
            },
            Route::Link(address) => follow_link(&address, Consent::Script, context)?,
            Route::Offer(address) => follow_link(&address, Consent::None, context)?,
            Route::FriendLink(text, consent) => match links::open(text, consent, context) {
                Ok(Opened::Game(game, before)) => Next::open(Friend::new(*game, before.as_deref())),
                Ok(Opened::Offer(offer)) => Next::open(Invitation::new(offer)),
                Err(why) => return Err(friends::report(why, context)),
            },
            Route::ResignSaved(key) => Next::open(Friend::resume(&key, context)?.resigned()?),
            Route::Saved(key) if key.starts_with(FriendEntry::PREFIX) => {
                Next::open(Friend::resume(&key, context)?)
            }
            Route::Saved(key) => self.modes.play.open_saved(&key, context),
            Route::Place(place) => self.open_place(place)?,
        })
    }

    fn open_place(&mut self, place: Place) -> Outcome<Next> {
        let context = &mut self.context;
        Ok(match place {
            Place::Lesson(index) if index >= lesson_count() => Route::Lesson(index).into(),
            Place::Lesson(index) => Next::open(Exercise::lesson(index, false)?),
            Place::Puzzle(index) => open_puzzle(Puzzle::new(index, None, context)?, context)?,
            Place::Daily(day) => open_puzzle(Puzzle::of_day(day, context)?, context)?,
            Place::Replay(game, ..) if context.config.mode == StartMode::Replay => {
                Next::open(Replay::published(*game, None)?)
            }
            Place::Replay(game, seating, at) => Next::open(Replay::new(*game, seating, at)),
            Place::Review(game, seating, step) => {
                Next::open(Review::new(*game, seating, step, context))
            }
            Place::Friend(key) => Next::open(Friend::resume(&key, context)?),
            Place::Analysis(position) => Next::open(Analysis::of_text(&position, context)?),
        })
    }

    /// The game that follows the lessons. It waits for its player.
    fn first_game(&mut self) -> Next {
        let context = &mut self.context;
        context.set(Setting::Game(GameOption::Opponent(Opponent::Computer(1))));
        context.set(Setting::Game(GameOption::Side(Side::A)));
        Next::NewGame(context.settings.game.start(None, context).into())
    }

    pub(super) fn uppermost(&self) -> Option<Layer> {
        let (context, modes) = (&self.context, &self.modes);
        let holds_peg = (self.snapshot().active).is_some_and(ActiveGame::has_chosen_peg);
        let has_result = modes.shows_own_game() && modes.play.result(context).is_some();
        let layers = [
            (Layer::Page, self.menu.is_open()),
            (Layer::Peg, holds_peg),
            (Layer::Result, has_result),
            (Layer::Notice, context.notice.is_some()),
            (Layer::Mode, modes.top().can_leave(&context.config)),
        ];
        (layers.into_iter()).find_map(|(layer, is_open)| is_open.then_some(layer))
    }

    pub(super) fn escape(&mut self) -> Next {
        match self.uppermost() {
            Some(Layer::Page) => self.menu.close(),
            Some(Layer::Peg) => _ = self.modes.top_mut().game_mut().map(ActiveGame::deselect),
            Some(Layer::Result) => self.modes.play.close_result(),
            Some(Layer::Notice) => self.context.notice = None,
            Some(Layer::Mode) => return Next::Leave,
            None => {}
        }
        Next::Stay
    }

    /// In a kiosk, any input restarts the idle time, and most also end the welcome.
    pub(super) fn notice_visitor(&mut self, intent: &Intent) {
        let Some(kiosk) = &mut self.kiosk else {
            return;
        };
        kiosk.last_input = Some(self.context.pacer.now);
        let is_on_welcome = matches!(
            intent,
            Intent::Visitor(_) | Intent::Set(_) | Intent::Notice(_)
        );
        if !is_on_welcome {
            self.admit_visitor();
        }
    }

    pub(super) fn receive_visitor(&mut self, visitor: Visitor) -> Next {
        match visitor {
            Visitor::Present => return Next::Stay,
            Visitor::Play => {}
            Visitor::Pair => self.context.settings.game.level = None,
            Visitor::Learn => return Route::Lesson(0).into(),
        }
        self.admit_visitor();
        Next::Stay
    }

    /// Replaces a kiosk's welcome with what the attributes ask for.
    pub(super) fn admit_visitor(&mut self) {
        let (Some(kiosk), true) = (&self.kiosk, self.modes.top().is_demo()) else {
            return;
        };
        let next = match self.context.config.mode {
            StartMode::Learn => Ok(Route::Lesson(0).into()),
            _ => self.exhibit(&self.context.config, kiosk.game.clone()),
        };
        // This cannot fail, since the same attributes have been carried out before.
        _ = next.and_then(|next| self.go(next));
    }

    /// Forgets a kiosk's last visitor, and shows the welcome.
    pub(super) fn welcome(&mut self) {
        let context = &mut self.context;
        self.modes = Default::default();
        if let Some(kiosk) = &mut self.kiosk {
            kiosk.forget_visitor(context);
        }
        context.settings = Settings::new(&context.config);
        context.storage.clear();
        context.notice = None;
        self.modes.play.game = context.settings.game.start(None, context);
        let welcome = Welcome::new(context);
        _ = self.go(Next::open(welcome));
    }
}
