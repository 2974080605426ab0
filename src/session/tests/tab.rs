//! A tab with one session in it. It stands in for the shell, with a clock that jumps and a plain engine.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::browser::Window;
use super::*;
use crate::engine::written;
use crate::record::Game;
use crate::rules::Position;
use crate::session::storage::{Export, ExportFile, Library, Measurement};
use crate::session::{Screen, Session};

pub struct Tab {
    pub session: Session,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    pub events: Vec<PageEvent>,
    pub now: f64,
    screen: Option<Screen>,
    window: Rc<Window>,
    /// As the page's markup has them.
    attributes: BTreeMap<String, String>,
    /// The ticket of the timer, and when it fires.
    timer: Option<(u32, f64)>,
    /// When the session wants a refresh.
    refresh_at: Option<f64>,
}

impl Tab {
    pub(super) fn load(window: Rc<Window>, attributes: BTreeMap<String, String>) -> Tab {
        let mut tab = Tab {
            session: Session::new(window.clone()),
            effects: Vec::new(),
            events: Vec::new(),
            refresh_at: None,
            now: 0.0,
            screen: None,
            window,
            attributes,
            timer: None,
        };
        tab.set("lang", "en");
        tab.send(
            [
                HostEvent::Resized(360.0, 500.0),
                HostEvent::Attached {
                    reduced_motion: false,
                },
            ]
            .map(Intent::Host),
        );
        tab
    }

    pub fn reload(&self) -> Tab {
        Tab::load(self.window.reloaded(), self.attributes.clone())
    }

    /// The same tab in a browser of its own, for trying something out.
    pub fn in_a_copy_of_its_browser(&self) -> Tab {
        Tab::load(self.window.copied(), self.attributes.clone())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.attributes.insert(name.into(), value.into());
        let pairs = self.attributes.clone().into_iter();
        self.send([Intent::Host(HostEvent::Attributes(pairs.collect()))]);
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
            let answer = self.session.send(intent, self.now);
            serde_json::to_string(&answer).expect("the answer can cross to the shell");
            self.session.stage().frame(self.now);
            self.refresh_at = answer.refresh_in.map(|delay| self.now + delay);
            self.events.extend(answer.events);
            self.screen = answer.screen;
            queue.extend(
                answer
                    .effects
                    .iter()
                    .filter_map(|it| self.perform(it))
                    .map(Intent::Reply),
            );
            self.effects.extend(answer.effects);
            outcome = outcome.and(answer.refused.map_or(Ok(()), |why| Err(why.key)));
        }
        outcome
    }

    fn perform(&mut self, effect: &Effect) -> Option<Reply> {
        let profile = &self.window.profile;
        let is_missing = |chunk| profile.missing.borrow().contains(&chunk);
        let best = |position: &str| Ok(vec![greedy(position.parse().unwrap())]);
        Some(match effect {
            &Effect::Timer { ticket, delay } => {
                self.timer = Some((ticket, self.now + delay));
                return None;
            }
            &Effect::Load { chunk } if is_missing(chunk) => {
                Reply::Load(chunk, Err("offline".into()))
            }
            &Effect::Load { chunk } => {
                self.window.loaded.borrow_mut().push(chunk);
                Reply::Load(chunk, Ok(()))
            }
            Effect::Fetch { address } => {
                let bytes = profile
                    .files
                    .borrow()
                    .get(address)
                    .cloned()
                    .map(String::into_bytes);
                Reply::Fetch(
                    address.clone(),
                    bytes.map(Into::into).ok_or("status 404".into()),
                )
            }
            Effect::Best {
                ticket, position, ..
            } => Reply::Best(*ticket, best(position)),
            Effect::Hint { ticket, position } => Reply::Hint(*ticket, best(position)),
            Effect::Review { ticket, record } => {
                let turns = record.parse::<Game>().unwrap().turns();
                Reply::Review(*ticket, Ok(vec![String::new(); turns.len()]))
            }
            Effect::Rank { ticket, .. } if is_missing(Chunk::Hint) => {
                Reply::Rank(*ticket, Err("offline".into()))
            }
            Effect::Rank { ticket, position } => Reply::Rank(*ticket, best(position)),
            Effect::Explain { ticket, .. } => Reply::Explain(*ticket, "m5-m9".into()),
            Effect::Measure { ticket, .. } => {
                let flawless = Measurement {
                    loss: 0,
                    choices: 20,
                    habits: Vec::new(),
                };
                let found = profile.measurements.borrow_mut().pop();
                Reply::Measure(*ticket, Some(found.unwrap_or(flawless)))
            }
            _ => return None,
        })
    }

    /// Lets time pass until a person is needed.
    pub fn wait(&mut self) {
        while self.step() {}
    }

    /// Lets time pass until the timer fires, and says whether one was set.
    pub fn step(&mut self) -> bool {
        let Some((ticket, due)) = self.timer.take() else {
            return false;
        };
        self.now = due;
        self.send([Intent::Reply(Reply::Timer(ticket))]);
        true
    }

    /// Lets so many seconds pass, with the game's timer and a kiosk's.
    pub fn pass(&mut self, seconds: f64) {
        let end = self.now + seconds * 1000.0;
        while self.now < end {
            let until = self.refresh_at.map_or(end, |at| end.min(at));
            let timer = self.timer.take_if(|(_, due)| *due <= until);
            self.now = timer.map_or(until, |(_, due)| due.max(self.now));
            self.send([timer.map_or(Intent::Refresh, |(ticket, _)| {
                Intent::Reply(Reply::Timer(ticket))
            })]);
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
        self.send(holes.map(|hole| tap(hole.parse().unwrap())));
    }

    /// Plays for whoever sits here until the game is over.
    pub fn play_to_the_end(&mut self) {
        self.send([NUDGE]);
        self.wait();
        while self.screen().board.winner.is_none() {
            self.take_turn();
            self.wait();
        }
    }

    /// Throws, or plays one die.
    pub fn take_turn(&mut self) {
        if self.session.moves().is_empty() {
            return self.send([PRESS_DICE]);
        }
        let best = greedy(self.position().parse().unwrap());
        self.tap(best.split(' ').next().unwrap());
    }

    pub fn start(&mut self, fields: &[GameOption]) {
        self.send([page(Page::NewGame)]);
        self.fill(fields);
        self.send([START_GAME]);
    }

    pub fn fill(&mut self, fields: &[GameOption]) {
        self.send(
            fields
                .iter()
                .cloned()
                .map(MenuIntent::Fill)
                .map(Intent::Menu),
        );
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
            None if player.name.is_empty() => format!("{:?}", player.who).to_lowercase(),
            None => player.name.clone(),
        });
        told.collect()
    }

    pub fn page(&self) -> &PageView {
        self.screen().page.as_ref().expect("no page is open")
    }

    pub fn link(&mut self) -> String {
        self.send([page(Page::Share)]);
        let PageView::Share { game, .. } = self.page().clone() else {
            unreachable!()
        };
        self.send([CLOSE]);
        format!("https://example.org/#g={game}")
    }

    pub fn library(&mut self) -> Library {
        self.send([page(Page::Games)]);
        let PageView::Games(games) = self.page().clone() else {
            unreachable!()
        };
        self.send([CLOSE]);
        games.library
    }

    pub fn export(&mut self) -> ExportFile {
        self.send([Intent::Menu(MenuIntent::Export)]);
        let file = |effect: &Effect| match effect {
            Effect::Export {
                file: Export::Games(file),
            } => Some(file.clone()),
            _ => None,
        };
        self.effects
            .iter()
            .rev()
            .find_map(file)
            .expect("nothing was exported")
    }

    /// How often the page has been told that a game has ended.
    pub fn ends(&self) -> usize {
        self.events
            .iter()
            .filter(|it| matches!(it, PageEvent::End { .. }))
            .count()
    }
}

/// The play that leaves the other side the fewest pegs.
fn greedy(position: Position) -> String {
    let plays = position.plays().into_iter();
    let best = plays.min_by_key(|play| play.after.board().count(position.side().other()));
    written(&best.unwrap().moves)
}
