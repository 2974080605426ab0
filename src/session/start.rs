//! From the host's attributes and calls to what is on the board.

use super::modes::{Exercise, Place, Play, Replay};
use super::{Attributes, Effect, Failure, Intent, Mode, Outcome, Part, Session, Shelf};
use crate::app::{ActiveGame, Playback, Seating};
use crate::record::Game;
use crate::rules::{Position, Side, Variant};

/// A change of one of these starts afresh, as one of `mode` does.
const GAME: [&str; 7] = [
    "rules", "ending", "position", "src", "game", "answer", "seed",
];
const POINTERS: [&str; 3] = ["marks", "arrows", "route"];

pub(super) enum Phase {
    /// The attributes are yet to come, or cannot be carried out.
    Stopped,
    /// Attributes with `save` or `src`, which wait for the code that reads those.
    Unread(Attributes),
    Loading(Box<Loading>),
    Running,
}

/// Attributes that wait for a record or a part.
pub(super) struct Loading {
    pub wanted: Attributes,
    change: Change,
    /// The record in `src`, once it has come.
    fetched: Option<Game>,
    /// Where the tab was before a reload, and the part that shows it.
    place: Option<(Part, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Settings,
    /// Another mode, with the player's game as it is: a visit to the lessons must not cost it.
    Mode,
    Everything,
}

impl Loading {
    fn lacks_record(&self) -> bool {
        self.change == Change::Everything && !self.wanted.is("src", "") && self.fetched.is_none()
    }

    /// The parts that the attributes cannot do without.
    fn parts(&self) -> [Option<Part>; 2] {
        let own = match self.wanted.get("mode").as_str() {
            "learn" => Some(Part::Lessons),
            "replay" => Some(Part::Replay),
            "exercise" => Some(Part::Exercise),
            "analyse" => Some(Part::Studio),
            "diagram" => Some(Part::Trimmings),
            _ => None,
        };
        [own, self.wanted.has("kiosk").then_some(Part::Kiosk)]
    }
}

impl Session {
    pub(super) fn follow_attributes(&mut self, pairs: &[String]) {
        match Attributes::read(pairs) {
            Ok(wanted) => self.follow(wanted),
            Err(failure) => self.fail(failure),
        }
    }

    fn follow(&mut self, mut wanted: Attributes) {
        let is_plain = wanted.is("save", "") && wanted.is("src", "");
        if !is_plain && !self.has(Part::Extras) {
            self.phase = Phase::Unread(wanted);
            return self.effects.push(Effect::Waiting);
        }
        let (change, place) = if self.seen.is_some() {
            (self.change_to(&wanted), None)
        } else {
            self.settings = Default::default();
            self.settings.follow(None, &wanted);
            let restored = self.with_extras(|session| session.restore(&mut wanted));
            restored.unwrap_or((Change::Everything, None))
        };
        let mut loading = Box::new(Loading {
            wanted,
            change,
            fetched: None,
            place,
        });
        let mut on_its_way = false;
        if let Phase::Loading(before) = std::mem::replace(&mut self.phase, Phase::Stopped)
            && !before.wanted.differ(&loading.wanted, &["src"])
        {
            on_its_way = before.lacks_record();
            loading.fetched = before.fetched;
        }
        if loading.lacks_record() && !on_its_way {
            let address = loading.wanted.get("src");
            self.effects.push(Effect::Fetch { address });
        }
        self.phase = Phase::Loading(loading);
        self.try_start();
    }

    /// Takes up what an earlier visit has kept. A kept game wins over `position` and `src`.
    fn restore(&mut self, wanted: &mut Attributes) -> (Change, Option<(Part, String)>) {
        self.shelf = Shelf::open(&self.world, wanted.get("save"));
        self.restore_settings(wanted);
        let Some(shelf) = self.shelf.as_mut().filter(|_| wanted.is_for_playing()) else {
            return (Change::Everything, None);
        };
        if let Some(key) = shelf.latest_far().filter(|_| shelf.place().is_empty()) {
            shelf.note_place(Place::Far(&key).written());
        }
        // A page that asks for the lessons gets them, whatever else the tab was looking at.
        let part = Place::read(shelf.place()).map(Place::part);
        let part = part.filter(|&part| part == Part::Lessons || !wanted.is("mode", "learn"));
        let place = part.map(|part| (part, shelf.place().into()));
        let kept = shelf.current_game();
        let change = kept.as_ref().map_or(Change::Everything, |_| Change::Mode);
        if let Some(kept) = kept {
            self.game = kept;
        }
        (change, place)
    }

    fn change_to(&self, wanted: &Attributes) -> Change {
        let differ = |names: &[&str]| self.attributes.differ(wanted, names);
        let keeps_game = self.shelf.is_some() && wanted.is_for_playing();
        if differ(&GAME) || (wanted.is("mode", "diagram") && differ(&POINTERS)) {
            Change::Everything
        } else if !differ(&["mode"]) {
            Change::Settings
        } else if keeps_game && !wanted.is("save", "") {
            Change::Mode
        } else {
            Change::Everything
        }
    }

    pub(super) fn fetched(&mut self, address: &str, bytes: Result<&[u8], String>) {
        let loading = match &mut self.phase {
            Phase::Loading(loading) if loading.wanted.is("src", address) => loading,
            _ => return,
        };
        match bytes.map(Game::from_bytes) {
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

    /// Carries out the attributes, unless something that they need is still on its way.
    pub(super) fn try_start(&mut self) {
        let loading = match &self.phase {
            Phase::Unread(wanted) => return self.follow(wanted.clone()),
            Phase::Loading(loading) => loading,
            _ => return,
        };
        let (lacks_record, [own, kiosk]) = (loading.lacks_record(), loading.parts());
        let revisited = loading.place.as_ref().map(|&(part, _)| part);
        let here = [own, kiosk, revisited].map(|part| part.is_none_or(|part| self.has(part)));
        if lacks_record || here != [true; 3] {
            self.effects.push(Effect::Waiting);
        } else if let Phase::Loading(loading) = std::mem::replace(&mut self.phase, Phase::Running) {
            match self.start(*loading) {
                Ok(()) => self.effects.push(Effect::Ready),
                Err(failure) => self.fail(failure),
            }
        }
    }

    /// A part has not come. A mode cannot do without its own, but a tab can do without its place.
    pub(super) fn start_without(&mut self, part: Part, failure: Box<Failure>) {
        match &mut self.phase {
            Phase::Unread(_) if Part::Extras.needs(part) => self.fail(failure),
            Phase::Loading(loading)
                if loading.parts().iter().flatten().any(|own| own.needs(part)) =>
            {
                self.fail(failure);
            }
            _ => _ = self.with_extras(|session| session.start_elsewhere(part, failure)),
        }
    }

    fn start_elsewhere(&mut self, part: Part, failure: Box<Failure>) {
        if let Phase::Loading(loading) = &mut self.phase
            && let Some((part, place)) = loading.place.take_if(|(own, _)| own.needs(part))
        {
            self.report(failure, Some(Intent::Revisit(part, place)));
            self.try_start();
        }
    }

    fn fail(&mut self, failure: Box<Failure>) {
        self.phase = Phase::Stopped;
        self.effects.push(Effect::Failed { failure });
    }

    fn start(&mut self, loading: Loading) -> Outcome {
        let Loading { wanted, change, .. } = loading;
        // All that can be refused comes first, so that a refusal leaves the game as it was.
        let game = match loading.fetched {
            _ if change != Change::Everything => None,
            None if wanted.is("game", "") => position_of(&wanted)?,
            None => Some(wanted.get("game").parse()?),
            fetched => fetched,
        };
        let exhibit = match change {
            Change::Everything => self.exhibit(&wanted, game.clone())?,
            _ => None,
        };
        let hosts_game = (change == Change::Everything).then(|| game.clone());

        let before = std::mem::replace(&mut self.attributes, wanted);
        if self.seen.is_some() {
            self.follow_change(&before);
        }
        let learns = self.attributes.is("mode", "learn");
        match (change, exhibit) {
            (Change::Settings, _) => {}
            (_, Some(exhibit)) => self.enter(exhibit),
            (Change::Mode, _) if learns => {}
            (Change::Mode, _) => self.enter(Mode::Play(Play {
                ended_earlier: self.seen.is_none(),
                ..Play::default()
            })),
            _ if learns => self.replace_game(self.seated(game)),
            _ => self.present(game)?,
        }
        if let Some((part, place)) = loading.place {
            // A place that cannot be found again must not cost the player their game.
            self.with_extras(|session| session.handle(Intent::Revisit(part, place)));
        } else if learns && change != Change::Settings {
            self.start_again()?;
        }
        self.with_extras(|session| {
            if let (None, Some(shelf)) = (session.seen, &mut session.shelf) {
                shelf.pass_over_if_untouched(&session.game);
            }
            session.follow_kiosk(hosts_game);
        });
        (self.early.take()).map_or(Ok(()), |early| self.start_from(early))
    }

    fn follow_change(&mut self, before: &Attributes) {
        self.settings.follow(Some(before), &self.attributes);
        if before.differ(&self.attributes, &["opponent"]) {
            let near = self.game.seating().near;
            (self.game).reseat(Seating::new(near, self.settings.setup.level));
        }
        if before.differ(&self.attributes, &["save"]) {
            self.with_extras(|it| it.shelf = Shelf::open(&it.world, it.attributes.get("save")));
        }
    }

    /// Takes a position or a record that the page's script has set.
    pub(super) fn start_from(&mut self, intent: Intent) -> Outcome {
        let waits = match self.phase {
            Phase::Stopped => self.seen.is_none(),
            Phase::Unread(_) | Phase::Loading(_) => true,
            Phase::Running => false,
        };
        let game = match intent {
            Intent::SetPosition(text) if !waits => read_position(&text)?,
            Intent::SetRecord(text) if !waits => text.parse()?,
            early => {
                self.early = Some(early);
                return Ok(());
            }
        };
        self.present(Some(game))
    }

    /// Puts a game, or else the usual start, on the board as the `mode` attribute asks.
    pub(super) fn present(&mut self, game: Option<Game>) -> Outcome {
        if let Some(exhibit) = self.exhibit(&self.attributes.clone(), game.clone())? {
            self.enter(exhibit);
        } else if self.attributes.is("mode", "replay") {
            self.with_extras(|session| {
                let game = game.unwrap_or_else(|| session.seated(None).game().clone());
                session.enter(Mode::Replay(Replay::published(game)));
            });
        } else {
            self.start_game(self.seated(game));
        }
        Ok(())
    }

    /// The figure, exercise or analysis board that some attributes ask for, if they do.
    fn exhibit(&mut self, wanted: &Attributes, game: Option<Game>) -> Outcome<Option<Mode>> {
        let (rules, ending) = (wanted.get("rules"), wanted.get("ending"));
        let start = Position::start(Variant::new(rules.parse()?, ending.parse()?), Side::A);
        let position = game.as_ref().map(Game::position);
        match wanted.get("mode").as_str() {
            "diagram" => {
                let shown = |_: &mut Session| figure(wanted, game.unwrap_or(Game::new(start)));
                self.with_trimmings(shown).transpose()
            }
            "exercise" => (self.with_extras(|_| Exercise::hosted(wanted, position))).transpose(),
            "analyse" => Ok(self.with_studio(|it| it.analysis(position.unwrap_or(start), Side::A))),
            _ => Ok(None),
        }
    }

    /// Goes back to the beginning of the mode. A figure has no other state.
    pub(super) fn start_again(&mut self) -> Outcome {
        match self.attributes.get("mode").as_str() {
            "play" => {
                self.start_game(self.first_position()?);
                self.game.begin();
            }
            mode => {
                _ = self
                    .with_extras(|it| it.start_mode_again(mode))
                    .transpose()?
            }
        }
        Ok(())
    }

    fn start_mode_again(&mut self, mode: &str) -> Outcome {
        match mode {
            "learn" => self.handle(Intent::Lesson(0)),
            "exercise" => self.handle(Intent::Retry(false)),
            "analyse" => self.present(position_of(&self.attributes)?),
            _ => self.handle(Intent::Seek(0)),
        }
    }

    /// A new game from the `position` attribute, or else from the usual start.
    pub(super) fn first_position(&self) -> Outcome<ActiveGame> {
        Ok(self.seated(position_of(&self.attributes)?))
    }
}

pub(super) fn position_of(attributes: &Attributes) -> Outcome<Option<Game>> {
    let text = attributes.get("position");
    (!text.is_empty()).then(|| read_position(&text)).transpose()
}

/// A position, in any text that the one reader finds one in.
fn read_position(text: &str) -> Outcome<Game> {
    let why = match text.parse() {
        Ok(position) => return Ok(Game::new(position)),
        Err(why) => why,
    };
    let found = text.parse::<Game>().ok();
    found
        .filter(|game| game.moments().is_empty())
        .ok_or(why.into())
}

fn figure(attributes: &Attributes, game: Game) -> Outcome<Mode> {
    let mut playback = Playback::new(game, Seating::STRANGERS);
    let [marks, arrows, route] = POINTERS.map(|name| attributes.get(name));
    playback.point(&marks, &arrows, &route)?;
    Ok(Mode::Figure(playback))
}
