//! A browser profile and its tabs: storage in memory, a clock that jumps, and a plain engine.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use serde_json::{Map, Value as Json, json};

use super::*;
use crate::engine::written;
use crate::gates;
use crate::record::Game;
use crate::rules::Position;
use crate::session::Answer;
use crate::session::keeping::Export as File;
use crate::session::shelf::Library;
use crate::session::{Effect, Part, Screen, Session, Unreadable, Value, World};

type Texts = RefCell<BTreeMap<String, String>>;

#[derive(Default)]
pub struct Profile {
    pub stored: Texts,
    /// The most bytes that storage takes.
    pub quota: Cell<Option<usize>>,
    /// The files on the server, by address.
    pub files: Texts,
    /// Parts that fail to load. Without the hint, the engine ranks nothing.
    pub missing: RefCell<Vec<Part>>,
    /// The date, which moves on a millisecond each time that it is read.
    pub clock: Cell<u64>,
    /// Sets this profile's random numbers apart from another's.
    pub salt: Cell<u64>,
}

impl Profile {
    pub fn new() -> Rc<Profile> {
        Rc::default()
    }

    pub fn open(self: &Rc<Profile>, attributes: &[(&str, &str)]) -> Tab {
        let window = Rc::new(Window(self.clone(), Texts::default()));
        let pair = |&(name, value): &(&str, &str)| (name.into(), value.into());
        Tab::load(window, attributes.iter().map(pair).collect())
    }

    pub fn used(&self) -> usize {
        let stored = self.stored.borrow();
        stored.iter().map(|(key, it)| key.len() + it.len()).sum()
    }
}

/// A profile, and one tab's notes.
struct Window(Rc<Profile>, Texts);

impl Window {
    fn entry(&self, shelf: &str, key: &str) -> Result<Map<String, Json>, Unreadable> {
        let text = self.text(shelf, key).unwrap_or(r#"{"version":1}"#.into());
        let fields: Map<_, _> = serde_json::from_str(&text).or(Err(Unreadable::Damaged))?;
        match fields["version"].as_u64() {
            Some(1) => Ok(fields),
            _ => Err(Unreadable::Newer),
        }
    }
}

impl World for Window {
    fn seed(&self) -> u64 {
        self.date() ^ self.0.salt.get()
    }

    fn date(&self) -> u64 {
        self.0.clock.replace(self.0.clock.get() + 1)
    }

    fn read(&self, shelf: &str, key: &str, field: &str) -> Result<Option<String>, Unreadable> {
        let text = |value: &Json| value.as_str().map_or(value.to_string(), String::from);
        Ok(self.entry(shelf, key)?.get(field).map(text))
    }

    fn write(&self, shelf: &str, key: &str, fields: &[(&str, Value)]) -> bool {
        let Ok(mut entry) = self.entry(shelf, key) else {
            return false;
        };
        entry.extend(fields.iter().map(|&(name, value)| match value {
            Value::Text(text) => (name.into(), json!(text)),
            Value::Number(number) => (name.into(), json!(number)),
            Value::Flag(flag) => (name.into(), json!(flag)),
        }));
        self.put(shelf, key, Some(&json!(entry).to_string()))
    }

    fn text(&self, shelf: &str, key: &str) -> Option<String> {
        let stored = self.0.stored.borrow();
        stored.get(&format!("daldosa:{shelf}:{key}")).cloned()
    }

    fn put(&self, shelf: &str, key: &str, text: Option<&str>) -> bool {
        let (before, key) = (self.0.stored.clone(), format!("daldosa:{shelf}:{key}"));
        match text {
            Some(text) => self.0.stored.borrow_mut().insert(key, text.into()),
            None => self.0.stored.borrow_mut().remove(&key),
        };
        let fits = text.is_none() || self.0.quota.get().is_none_or(|it| self.0.used() <= it);
        if !fits {
            self.0.stored.swap(&before);
        }
        fits
    }

    fn keys(&self, shelf: &str) -> Vec<String> {
        let (stored, prefix) = (self.0.stored.borrow(), format!("daldosa:{shelf}:"));
        let own = stored.keys().filter_map(|key| key.strip_prefix(&prefix));
        own.map(String::from).collect()
    }

    fn recall(&self, _: &str, note: &str) -> String {
        self.1.borrow().get(note).cloned().unwrap_or_default()
    }

    fn note(&self, _: &str, note: &str, text: &str) {
        self.1.borrow_mut().insert(note.into(), text.into());
    }
}

pub struct Tab {
    pub session: Session,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    pub now: f64,
    screen: Option<Screen>,
    window: Rc<Window>,
    /// As the page's markup has them.
    attributes: BTreeMap<String, String>,
    /// The ticket of the timer, and when it fires.
    timer: Option<(u32, f64)>,
}

impl Tab {
    fn load(window: Rc<Window>, attributes: BTreeMap<String, String>) -> Tab {
        let mut tab = Tab {
            session: Session::new(window.clone()),
            effects: Vec::new(),
            now: 0.0,
            screen: None,
            window,
            attributes,
            timer: None,
        };
        tab.set("lang", "en");
        tab.send([Resize(360, 500), Wake(false)]);
        tab
    }

    pub fn reload(&self) -> Tab {
        Tab::load(self.window.clone(), self.attributes.clone())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.attributes.insert(name.into(), value.into());
        let pairs = self.attributes.clone().into_iter();
        self.send([Attributes(pairs.flat_map(<[_; 2]>::from).collect())]);
    }

    pub fn send(&mut self, intents: impl IntoIterator<Item = Intent>) {
        for intent in intents {
            assert_eq!(self.attempt(intent.clone()), Ok(()), "{intent:?}");
        }
    }

    /// Sends an intent and all that comes of it at once, and gives the key of a refusal.
    pub fn attempt(&mut self, intent: Intent) -> Result<(), &'static str> {
        let (mut queue, mut outcome) = (VecDeque::from([intent]), Ok(()));
        while let Some(intent) = queue.pop_front() {
            let answer = self.send_through_gates(intent);
            self.screen = answer.screen;
            queue.extend(answer.effects.iter().filter_map(|it| self.perform(it)));
            self.effects.extend(answer.effects);
            outcome = outcome.and(answer.refused.map_or(Ok(()), |why| Err(why.key)));
        }
        outcome
    }

    /// Sends and paints, with only the code that a browser would have by then.
    fn send_through_gates(&mut self, intent: Intent) -> Answer {
        let lacks = |gate: &&str| {
            let part = gate.parse().unwrap();
            !self.session.parts.is_here(part) && !matches!(intent, Loaded(it, _) if it == part)
        };
        let gates = ["trimmings", "extras", "distant", "studio"].into_iter();
        gates::SHUT.set(gates.filter(lacks).collect());
        let answer = self.session.send(intent, self.now);
        self.session.stage.frame(self.now);
        gates::SHUT.take();
        answer
    }

    fn perform(&mut self, effect: &Effect) -> Option<Intent> {
        let profile = &self.window.0;
        Some(match effect {
            &Effect::Timer { ticket, delay } => {
                self.timer = Some((ticket, self.now + delay));
                return None;
            }
            &Effect::Load { part } if profile.missing.borrow().contains(&part) => {
                LoadFailed(part, "offline".into())
            }
            &Effect::Load { part } => {
                let puzzle = format!("Position: {CHOICE}\na 13 m2xm5 a4-a3");
                Loaded(part, vec![puzzle; 366])
            }
            Effect::Trim if profile.missing.borrow().contains(&Part::Trimmings) => return None,
            Effect::Trim => Loaded(Part::Trimmings, Vec::new()),
            Effect::Fetch { address } => match profile.files.borrow().get(address) {
                Some(text) => Fetched(address.clone(), text.clone().into()),
                None => FetchFailed(address.clone(), "status 404".into()),
            },
            Effect::Best {
                ticket, position, ..
            }
            | Effect::Hint { ticket, position } => {
                Replied(*ticket, vec![greedy(position.parse().unwrap())])
            }
            Effect::Review { ticket, record } => {
                let turns = record.parse::<Game>().unwrap().turns();
                Replied(*ticket, vec![String::new(); turns.len()])
            }
            Effect::Rank { ticket, .. } if profile.missing.borrow().contains(&Part::Hint) => {
                EngineFailed(*ticket, "offline".into())
            }
            Effect::Rank { ticket, position } => {
                Replied(*ticket, vec![greedy(position.parse().unwrap())])
            }
            Effect::Measure { ticket, .. } => Replied(*ticket, vec!["0".into(), "20".into()]),
            _ => return None,
        })
    }

    /// Lets time pass until a person is needed.
    pub fn wait(&mut self) {
        while let Some((ticket, due)) = self.timer.take() {
            self.now = due;
            self.send([Timer(ticket)]);
        }
    }

    /// Lets so many seconds pass, with the game's timer and a kiosk's.
    pub fn pass(&mut self, seconds: f64) {
        let end = self.now + seconds * 1000.0;
        while self.now < end {
            let kiosk = self.screen().kiosk.as_ref().and_then(|it| it.looks_in);
            let until = kiosk.map_or(end, |delay| end.min(self.now + delay));
            let timer = self.timer.take_if(|(_, due)| *due <= until);
            self.now = timer.map_or(until, |(_, due)| due.max(self.now));
            self.send([timer.map_or(Nothing, |(ticket, _)| Timer(ticket))]);
        }
    }

    /// Why the attributes were last refused.
    pub fn failure(&self) -> Option<&str> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Failed { failure } => Some(Some(failure.message.as_str())),
            Effect::Ready => Some(None),
            _ => None,
        })?
    }

    pub fn tap(&mut self, holes: &str) {
        let holes = holes.split([' ', '-', 'x']);
        self.send(holes.map(|hole| Tap(hole.parse().unwrap())));
    }

    /// Plays for whoever sits here until the game is over.
    pub fn play_to_the_end(&mut self) {
        self.send([Nudge]);
        self.wait();
        while self.screen().board.winner.is_none() {
            self.take_turn();
            self.wait();
        }
    }

    /// Throws, or plays one die.
    pub fn take_turn(&mut self) {
        if self.session.moves().is_empty() {
            return self.send([PressDice]);
        }
        let best = greedy(self.position().parse().unwrap());
        self.tap(best.split(' ').next().unwrap());
    }

    pub fn start(&mut self, fields: &[(&str, &str)]) {
        self.send([page("new")]);
        self.fill(fields);
        self.send([Start]);
    }

    pub fn fill(&mut self, fields: &[(&str, &str)]) {
        self.send(fields.iter().map(|it| Draft(it.0.into(), it.1.into())));
    }

    pub fn screen(&self) -> &Screen {
        self.screen.as_ref().expect("the session has not started")
    }

    pub fn position(&self) -> String {
        self.screen().board.position.clone()
    }

    pub fn notice(&self) -> Option<&'static str> {
        Some(self.screen().notice.as_ref()?.failure.key)
    }

    /// Each seat's name, or else who has it.
    pub fn players(&self) -> Vec<String> {
        let players = self.screen().board.players.iter();
        let told = players.map(|player| match player.level {
            Some(level) => format!("level {level}"),
            None if player.name.is_empty() => player.who.into(),
            None => player.name.clone(),
        });
        told.collect()
    }

    pub fn page(&self) -> &PageView {
        self.screen().page.as_deref().expect("no page is open")
    }

    pub fn link(&mut self) -> String {
        self.send([page("share")]);
        let PageView::Share { game, .. } = self.page().clone() else {
            unreachable!()
        };
        self.send([Close]);
        format!("https://example.org/#g={game}")
    }

    pub fn library(&mut self) -> Library {
        self.send([page("games")]);
        let PageView::Games { library, .. } = self.page().clone() else {
            unreachable!()
        };
        self.send([Close]);
        library
    }

    /// All the games, as the shell would read them back from their file.
    pub fn export(&mut self) -> Vec<String> {
        self.send([Export]);
        let is_file = |effect: &&Effect| matches!(effect, Effect::Export { .. });
        let Some(Effect::Export { file }) = self.effects.iter().rfind(is_file) else {
            panic!("nothing was exported")
        };
        let File::Games(entries) = &**file else {
            unreachable!()
        };
        let entries = entries.iter().cloned();
        Vec::from_iter(entries.flat_map(|it| [it.key, it.time.to_string(), it.text]))
    }
}

/// The play that leaves the other side the fewest pegs.
fn greedy(position: Position) -> String {
    let plays = position.plays().into_iter();
    let best = plays.min_by_key(|play| play.after.board().count(position.side().other()));
    written(&best.unwrap().moves)
}
