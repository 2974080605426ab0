//! From the host's attributes and calls to what is on the board.

use serde_bytes::ByteBuf;

use super::config::{Config, StartMode};
use super::intent::GameText;
use super::modes::{Analysis, Exercise, Figure, Replay};
use super::route::{Place, Route};
use super::settings::{Setting, Settings};
use super::{Chunk, Effect, Failure, Intent, Kiosk, Next, Outcome, Session};
use crate::app::{ActiveGame, Seating};
use crate::record::Game;
use crate::rules::{Position, Side};

#[derive(Default)]
pub(super) struct Startup {
    phase: Phase,
    /// A position or record that was set before the attributes had been carried out.
    early: Option<GameText>,
}

#[derive(Default)]
enum Phase {
    /// The attributes are yet to come, or cannot be carried out.
    #[default]
    Stopped,
    Loading(Box<Loading>),
    Running,
}

/// Attributes that wait for a record or a chunk.
struct Loading {
    config: Config,
    change: Change,
    /// The record in `src`, once it has come.
    fetched: Option<Game>,
    /// Where the tab was before a reload.
    place: Option<Place>,
}

/// How much new attributes change.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Settings,
    /// Another mode, with the player's game as it is: a visit to the lessons must not cost it.
    Mode,
    Everything,
}

impl Startup {
    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running)
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.phase, Phase::Stopped)
    }

    /// Keeps attributes that are still loading from undoing the player's theme or language.
    pub fn follow_setting(&mut self, setting: &Setting) {
        match (&mut self.phase, setting) {
            (Phase::Loading(it), Setting::Theme(theme)) => it.config.theme = Some(*theme),
            (Phase::Loading(it), Setting::Lang(lang)) => it.config.lang = Some(lang.clone()),
            _ => {}
        }
    }
}

impl Loading {
    fn lacks_record(&self) -> bool {
        let needs_record = self.change == Change::Everything && !self.config.content.src.is_empty();
        needs_record && self.fetched.is_none()
    }

    /// The chunks that the attributes cannot do without.
    fn chunks(&self) -> impl Iterator<Item = Chunk> + use<> {
        let of_mode = match self.config.mode {
            StartMode::Diagram if self.config.figure.has_presentation() => Some(Chunk::Figure),
            StartMode::Play | StartMode::Diagram => None,
            StartMode::Learn => Some(Chunk::Lessons),
            StartMode::Replay => Some(Chunk::Replay),
            StartMode::Exercise => Some(Chunk::Exercise),
            StartMode::Analyse => Some(Chunk::Analysis),
        };
        (of_mode.into_iter()).chain(self.config.kiosk.map(|_| Chunk::Kiosk))
    }
}

impl Session {
    pub(super) fn configure(&mut self, attributes: &[(String, String)]) {
        let mut config = match Config::parse(attributes) {
            Ok(config) => config,
            Err(failure) => return self.fail(failure),
        };
        let (change, place) = match self.seen {
            Some(_) => (self.change_to(&config), None),
            None => self.restore(&mut config),
        };
        let mut loading = Loading {
            config,
            change,
            fetched: None,
            place,
        };
        let mut is_fetching = false;
        if let Phase::Loading(before) = std::mem::take(&mut self.startup.phase)
            && before.config.content.src == loading.config.content.src
        {
            is_fetching = before.lacks_record();
            loading.fetched = before.fetched;
        }
        if loading.lacks_record() && !is_fetching {
            let address = loading.config.content.src.clone();
            self.context.emit(Effect::Fetch { address });
        }
        self.startup.phase = Phase::Loading(loading.into());
        self.try_start();
    }

    /// Takes up what an earlier visit has stored. A stored game wins over `position` and `src`.
    fn restore(&mut self, config: &mut Config) -> (Change, Option<Place>) {
        let context = &mut self.context;
        context.storage.open(&config.save);
        context.settings = Settings::new(config);
        context.settings.restore(&mut context.storage);
        // The page's own theme and language win over the stored ones.
        if let (None, Some(theme)) = (config.theme, context.storage.setting("theme")) {
            config.theme = Some(theme);
            context.set_theme(config.theme);
        }
        if let (None, Some(lang)) = (&config.lang, context.storage.setting("lang")) {
            config.lang = Some(lang);
            context.set_lang(config.lang.clone());
        }
        if !config.is_for_playing() {
            return (Change::Everything, None);
        }
        // A page that asks for the lessons gets them, whatever else the tab was looking at.
        let place = (context.storage.last_place())
            .filter(|it| matches!(it, Place::Lesson(_)) || config.mode != StartMode::Learn);
        match context.storage.current_game() {
            Some(game) => {
                self.modes.play.game = game;
                (Change::Mode, place)
            }
            None => (Change::Everything, place),
        }
    }

    fn change_to(&self, new: &Config) -> Change {
        let old = &self.context.config;
        let is_other_figure = new.mode == StartMode::Diagram && old.figure != new.figure;
        if old.content != new.content || is_other_figure {
            Change::Everything
        } else if old.mode == new.mode {
            Change::Settings
        } else if new.is_for_playing() && !old.save.is_empty() && !new.save.is_empty() {
            Change::Mode
        } else {
            Change::Everything
        }
    }

    pub(super) fn fetched(&mut self, address: &str, bytes: Result<ByteBuf, String>) {
        let loading = match &mut self.startup.phase {
            Phase::Loading(loading) if loading.config.content.src == address => loading,
            _ => return,
        };
        match bytes.map(|bytes| Game::from_bytes(&bytes)) {
            Ok(Ok(game)) => {
                loading.fetched = Some(game);
                self.try_start();
            }
            Ok(Err(why)) => self.fail(why.into()),
            Err(message) => {
                let mut failure = Failure::new("fault-download", message);
                failure.subject = address.into();
                self.fail(failure);
            }
        }
    }

    /// Carries out the attributes, unless something that they need is still loading.
    pub(super) fn try_start(&mut self) {
        let Phase::Loading(loading) = &self.startup.phase else {
            return;
        };
        let mut is_ready = !loading.lacks_record();
        for chunk in (loading.chunks()).chain(loading.place.as_ref().map(Place::chunk)) {
            is_ready &= self.context.require(chunk);
        }
        if !is_ready {
            return self.context.emit(Effect::Waiting);
        }
        if let Phase::Loading(loading) = std::mem::replace(&mut self.startup.phase, Phase::Running)
        {
            match self.start(*loading) {
                Ok(()) => self.context.emit(Effect::Ready),
                Err(failure) => self.fail(failure),
            }
        }
    }

    /// A chunk has failed to load. A mode cannot do without its own, but a tab can do without its place.
    pub(super) fn start_without(&mut self, chunk: Chunk, failure: &Failure) {
        let Phase::Loading(loading) = &mut self.startup.phase else {
            return;
        };
        if loading.chunks().any(|needed| needed == chunk) {
            self.fail(failure.clone().into());
        } else if let Some(place) = loading.place.take_if(|place| place.chunk() == chunk) {
            let retry = Intent::Open(Route::Place(place));
            self.context.report(failure.clone().into(), Some(retry));
            self.try_start();
        }
    }

    fn fail(&mut self, failure: Box<Failure>) {
        self.startup.phase = Phase::Stopped;
        self.context.emit(Effect::Failed { failure });
    }

    fn start(&mut self, loading: Loading) -> Outcome {
        let Loading { config, change, .. } = loading;
        // All that can be refused comes first, so that a refusal leaves the game as it was.
        let game = match loading.fetched {
            _ if change != Change::Everything => None,
            None if config.content.game.is_empty() => config.start()?,
            None => Some(config.content.game.parse()?),
            fetched => fetched,
        };
        if change == Change::Everything {
            self.exhibit(&config, game.clone())?;
        }

        self.adopt(config);
        if change == Change::Everything && self.context.config.is_for_playing() {
            let own = self.hosts_game(game.clone());
            self.modes.replace_own_game(own, &mut self.context);
        }
        let next = match (change, self.context.config.mode) {
            (Change::Settings, _) => Next::Stay,
            (_, StartMode::Play) => Next::OwnGame,
            (_, StartMode::Learn) => Route::Lessons.into(),
            _ => self.exhibit(&self.context.config, game.clone())?,
        };
        self.go(next)?;
        if self.seen.is_none() {
            self.context
                .storage
                .skip_if_untouched(&self.modes.play.game);
        }
        if let Some(place) = loading.place {
            // A place that cannot be found again must not cost the player their game.
            _ = self.go(Route::Place(place).into());
        }
        self.start_kiosk(change, game);
        match self.startup.early.take() {
            Some(early) => self.dispatch(Intent::Load(early)),
            None => Ok(()),
        }
    }

    /// Replaces the config, and passes on what has changed in it.
    fn adopt(&mut self, config: Config) {
        let context = &mut self.context;
        let old = std::mem::replace(&mut context.config, config);
        context.storage.friends_changed = true;
        if self.seen.is_none() {
            return;
        }
        context.settings.follow(&old, &context.config);
        if let Some(kiosk) = &mut self.kiosk {
            kiosk.follow(&old, &context.config);
        }
        if old.opponent != context.config.opponent {
            let own = &mut self.modes.play.game;
            own.reseat(Seating::new(own.seating().near, context.config.opponent));
        }
        if old.save != context.config.save {
            context.storage.open(&context.config.save);
        }
    }

    fn start_kiosk(&mut self, change: Change, game: Option<Game>) {
        if self.context.config.kiosk.is_none() {
            self.admit_visitor();
            self.kiosk = None;
            return;
        }
        match (&mut self.kiosk, change) {
            (Some(kiosk), Change::Everything) => kiosk.game = game,
            (Some(_), _) => return,
            (None, Change::Everything) => self.kiosk = Some(Kiosk::new(game, &self.context.config)),
            (None, _) => {
                let on_board = Game::new(self.snapshot().game.start());
                self.kiosk = Some(Kiosk::new(Some(on_board), &self.context.config));
            }
        }
        self.welcome();
    }

    /// Takes a position or a record that the page's script has set.
    pub(super) fn load(&mut self, text: GameText) -> Outcome<Next> {
        let is_early = match self.startup.phase {
            Phase::Stopped => self.seen.is_none(),
            Phase::Loading(_) => true,
            Phase::Running => false,
        };
        if is_early {
            self.startup.early = Some(text);
            return Ok(Next::Stay);
        }
        let game = match text {
            GameText::Position(text) => self.context.config.read_position(&text)?,
            GameText::Record(text) => text.parse()?,
        };
        self.exhibit(&self.context.config, Some(game))
    }

    /// A game, or else the usual start, in the mode that the `mode` attribute asks for.
    pub(super) fn exhibit(&self, config: &Config, game: Option<Game>) -> Outcome<Next> {
        let context = &self.context;
        let usual = Position::start(config.content.variant, Side::A);
        let position = game.as_ref().map(Game::position);
        Ok(match config.mode {
            StartMode::Play | StartMode::Learn => Next::NewGame(self.hosts_game(game).into()),
            StartMode::Diagram => {
                let game = game.unwrap_or(Game::new(usual));
                Next::open(Figure::new(game, &config.figure)?)
            }
            StartMode::Replay => {
                let opening = || context.settings.game.start(None, context).game().clone();
                // With no game yet, the excerpt is of one that a script will set.
                let throws = config.content.throws.filter(|_| game.is_some());
                Next::open(Replay::published(game.unwrap_or_else(opening), throws)?)
            }
            StartMode::Exercise => Next::open(Exercise::task(position, &config.content.answer)?),
            StartMode::Analyse => {
                Next::open(Analysis::of(position.unwrap_or(usual), Side::A, context))
            }
        })
    }

    fn hosts_game(&self, game: Option<Game>) -> ActiveGame {
        let mut own = self.context.settings.game.start(game, &self.context);
        if self.modes.is_running(&self.context) {
            own.begin();
        }
        own
    }

    /// `newGame()`: goes back to the beginning of the attributes' mode.
    pub(super) fn restart(&mut self) -> Outcome<Next> {
        let context = &mut self.context;
        match context.config.mode {
            StartMode::Play => {
                let own = context
                    .settings
                    .game
                    .start(context.config.start()?, context);
                Ok(Next::launch(own))
            }
            StartMode::Learn => Ok(Route::Lesson(0).into()),
            StartMode::Analyse => self.exhibit(&self.context.config, self.context.config.start()?),
            StartMode::Diagram | StartMode::Replay | StartMode::Exercise => {
                self.modes.top_mut().restart(context);
                Ok(Next::Stay)
            }
        }
    }
}
