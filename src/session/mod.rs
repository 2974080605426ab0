//! All that one element does, as a state machine. An [`Intent`] goes in, and an [`Answer`] says
//! what to show and what to do. Time, chance and storage come from a [`World`], so a whole visit
//! runs natively.

mod chunk;
pub(crate) mod config;
mod context;
pub(crate) mod editors;
mod effect;
mod failure;
mod friends;
mod input;
mod intent;
mod kiosk;
mod menu;
mod modes;
mod navigation;
mod options;
mod pacer;
mod route;
mod screen;
mod settings;
mod start;
mod storage;
mod takeover;
#[cfg(test)]
mod tests;
mod world;

use std::rc::Rc;

use crate::boundary::{apply, to_js};
use crate::scene::Stage;
use context::Context;
use effect::{Effect, Outbox, PageEvent};
use failure::{Failure, Outcome};
use intent::{HostEvent, Reply};
use kiosk::Kiosk;
use menu::Menu;
use modes::{Analysis, Exercise, Friend, Invitation, Modes, Next, Play, Replay, Review};
use screen::{Screen, Seen};
use start::Startup;

pub(crate) use chunk::Chunk;
pub(crate) use intent::Intent;
#[cfg(feature = "board")]
pub use screen::{Places, SoundView};
pub(crate) use world::{Area, Field, PuzzleSet, Unreadable, World};

pub(crate) struct Session {
    context: Context,
    modes: Modes,
    menu: Menu,
    kiosk: Option<Kiosk>,
    startup: Startup,
    /// The latest intent that waits for its chunk.
    pending: Option<Intent>,
    /// What the board held after the last intent. `None` until the session has started.
    seen: Option<Seen>,
}

/// All that follows from an intent.
#[apply(to_js)]
pub(crate) struct Answer {
    /// `None` until the session has started.
    screen: Option<Screen>,
    effects: Vec<Effect>,
    events: Vec<PageEvent>,
    /// In how many milliseconds the screen will be out of date by itself.
    refresh_in: Option<f64>,
    /// Why the intent was refused.
    refused: Option<Box<Failure>>,
}

impl Answer {
    /// For an intent that could not be read, which is a fault in the shell.
    pub fn malformed(why: &str) -> Answer {
        let message = format!("malformed intent: {why}");
        Answer {
            screen: None,
            effects: Vec::new(),
            refused: Some(Failure::new("", message.clone())),
            events: vec![PageEvent::Error { message }],
            refresh_in: None,
        }
    }
}

impl Session {
    pub fn new(world: Rc<dyn World>) -> Session {
        Session {
            context: Context::new(world),
            modes: Modes::default(),
            menu: Menu::default(),
            kiosk: None,
            startup: Startup::default(),
            pending: None,
            seen: None,
        }
    }

    /// The one way in. `now` is in milliseconds, on the clock that the stage is painted by.
    pub fn send(&mut self, intent: Intent, now: f64) -> Answer {
        self.context.pacer.now = now;
        if intent.is_input() {
            self.modes.top_mut().player_is_here(&mut self.context);
            self.notice_visitor(&intent);
        }
        let refused = self.dispatch(intent).err();
        let has_started = self.seen.is_some() || self.startup.is_running();
        let screen = has_started.then(|| self.settle());
        let Outbox {
            effects,
            events,
            refresh_in,
        } = std::mem::take(&mut self.context.outbox);
        Answer {
            screen,
            effects,
            events,
            refresh_in,
            refused,
        }
    }

    /// The game on the board, as a record.
    pub fn record(&self) -> String {
        self.snapshot().game.to_string()
    }

    /// The legal next moves, in notation.
    pub fn moves(&self) -> Vec<String> {
        let active = self.snapshot().active;
        active.map(|game| game.moves()).unwrap_or_default()
    }

    pub fn stage(&mut self) -> &mut Stage {
        &mut self.context.pacer.stage
    }

    /// Carries out an intent, or keeps it until the shell has the chunk that shows its result.
    fn dispatch(&mut self, intent: Intent) -> Outcome {
        if !intent.chunk().is_none_or(|it| self.context.require(it)) {
            self.pending = Some(intent);
            return Ok(());
        }
        let next = self.update(intent)?;
        self.go(next)
    }

    fn update(&mut self, intent: Intent) -> Outcome<Next> {
        let (context, modes) = (&mut self.context, &mut self.modes);
        match intent {
            Intent::Refresh => Ok(Next::Stay),
            Intent::Host(event) => self.follow_host(event),
            Intent::Reply(reply) => self.take_reply(reply),
            Intent::Load(source) => self.load(source),
            Intent::NewGame => self.restart(),
            Intent::Open(route) => self.open(route),
            Intent::Leave => Ok(Next::Leave),
            Intent::Escape => Ok(self.escape()),
            Intent::Visitor(choice) => Ok(self.receive_visitor(choice)),
            Intent::Set(setting) => {
                self.startup.follow_setting(&setting);
                context.set(setting);
                Ok(Next::Stay)
            }
            Intent::Notice(intent) => Ok(context.update_notice(intent)),
            Intent::Board(input) => input::apply(input, modes.top_mut(), context),
            Intent::Menu(intent) => self.menu.update(intent, modes.top(), context),
            Intent::Play(intent) => modes.get::<Play>()?.update(intent, context),
            Intent::Friend(intent) => modes.get::<Friend>()?.update(intent, context),
            Intent::Invitation(intent) => modes.get::<Invitation>()?.update(intent, context),
            Intent::Exercise(intent) => modes.get::<Exercise>()?.update(intent, context),
            Intent::Replay(intent) => modes.get::<Replay>()?.update(intent, context),
            Intent::Review(intent) => modes.get::<Review>()?.update(intent, context),
            Intent::Analysis(intent) => modes.get::<Analysis>()?.update(intent, context),
        }
    }

    fn follow_host(&mut self, event: HostEvent) -> Outcome<Next> {
        match event {
            HostEvent::Attributes(attributes) => self.configure(&attributes),
            HostEvent::Attached { reduced_motion } => self.context.pacer.attach(reduced_motion),
            HostEvent::Detached => self.context.pacer.detach(),
            HostEvent::Resized(width, height) => self.stage().resize(width, height),
            HostEvent::Returned => {
                self.context.storage.friends_changed = true;
                self.modes.top_mut().catch_up(&mut self.context);
            }
            HostEvent::StorageChanged => self.context.storage.friends_changed = true,
            HostEvent::Relay(key, event) => {
                return Ok(friends::inbox::follow(&key, event, &mut self.context));
            }
            HostEvent::Imported => {
                self.modes.top_mut().catch_up(&mut self.context);
                self.context.withdraw_notice("keep-followed");
            }
            HostEvent::TakeOver(state) => {
                // A game that is handed to a kiosk must also end when its visitor has gone.
                if let Some(kiosk) = &mut self.kiosk {
                    kiosk.last_input = Some(self.context.pacer.now);
                }
                return takeover::restore(&state, &mut self.modes, &mut self.context);
            }
        }
        Ok(Next::Stay)
    }

    /// Hands the outcome of an effect to whoever asked. It is dropped if they have gone since.
    fn take_reply(&mut self, reply: Reply) -> Outcome<Next> {
        let (context, modes) = (&mut self.context, &mut self.modes);
        match reply {
            Reply::Timer(ticket) => pacer::timer_fired(ticket, modes.top_mut(), context)?,
            Reply::Best(ticket, moves) => {
                pacer::engine_replied(ticket, moves, modes.top_mut(), context)?;
            }
            Reply::Hint(ticket, moves) => modes.play.take_hint(ticket, moves, context)?,
            Reply::Review(ticket, better) => {
                if let Ok(review) = modes.get::<Review>() {
                    review.take_report(ticket, better, context);
                }
            }
            Reply::Rank(ticket, plays) => {
                if let Ok(exercise) = modes.get::<Exercise>() {
                    exercise.take_answers(ticket, plays, context)?;
                }
            }
            Reply::Explain(ticket, moves) => {
                if let Ok(exercise) = modes.get::<Exercise>() {
                    exercise.take_reply(ticket, &moves)?;
                }
            }
            Reply::Measure(ticket, result) => self.menu.take_measurement(ticket, result, context),
            Reply::Fetch(address, bytes) => self.fetched(&address, bytes),
            Reply::Load(chunk, result) => return self.chunk_loaded(chunk, result),
            Reply::LanguageFailed(why) => {
                let retry = Intent::Notice(intent::NoticeIntent::RetryLanguage);
                context.report(Failure::load(why), Some(retry));
            }
        }
        Ok(Next::Stay)
    }

    fn chunk_loaded(&mut self, chunk: Chunk, result: Result<(), String>) -> Outcome<Next> {
        let waiting = self.pending.take_if(|it| it.chunk() == Some(chunk));
        if let Err(why) = result {
            let failure = Failure::load(why);
            self.start_without(chunk, &failure);
            return match waiting {
                Some(intent) => Err(self.context.report(failure, Some(intent))),
                None => Ok(Next::Stay),
            };
        }
        self.try_start();
        Ok(waiting.map_or(Next::Stay, Next::Send))
    }
}
