//! A browser profile, with its storage in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Map, Value, json};

use super::*;
use crate::exchange::api::{self, Refused, Request, Response};
use crate::session::storage::Measurement;
use crate::session::{Area, Field, PuzzleSet, Unreadable, World};

type Texts = RefCell<BTreeMap<String, String>>;

#[derive(Default)]
pub struct Profile {
    pub stored: Texts,
    /// The most bytes that storage takes.
    pub quota: Cell<Option<usize>>,
    /// The files on the server, by address.
    pub files: Texts,
    /// Chunks that fail to load. Without the hint, the engine ranks nothing.
    pub missing: RefCell<Vec<Chunk>>,
    /// The date, which moves on a millisecond each time that it is read.
    pub clock: Cell<u64>,
    pub hours_ahead: Cell<i64>,
    /// What the engine finds in the next games that it measures, last first. Then they are flawless.
    pub measurements: RefCell<Vec<Measurement>>,
    /// Sets this profile's random numbers apart from another's.
    pub salt: Cell<u64>,
}

impl Profile {
    pub fn new() -> Rc<Profile> {
        Rc::default()
    }

    pub fn open(self: &Rc<Profile>, attributes: &[(&str, &str)]) -> Tab {
        let window = Rc::new(Window {
            profile: self.clone(),
            notes: Texts::default(),
            loaded: RefCell::default(),
        });
        let pair = |&(name, value): &(&str, &str)| (name.into(), value.into());
        Tab::load(window, attributes.iter().map(pair).collect())
    }

    pub fn used(&self) -> usize {
        let stored = self.stored.borrow();
        stored.iter().map(|(key, it)| key.len() + it.len()).sum()
    }
}

/// One tab's view of the browser.
pub struct Window {
    pub profile: Rc<Profile>,
    /// The tab's own storage.
    notes: Texts,
    pub loaded: RefCell<Vec<Chunk>>,
}

impl Window {
    pub fn reloaded(&self) -> Rc<Window> {
        Rc::new(Window {
            profile: self.profile.clone(),
            notes: self.notes.clone(),
            loaded: RefCell::default(),
        })
    }

    pub fn copied(&self) -> Rc<Window> {
        let stored = self.profile.stored.clone();
        Rc::new(Window {
            profile: Rc::new(Profile {
                stored,
                ..Profile::default()
            }),
            notes: self.notes.clone(),
            loaded: RefCell::default(),
        })
    }

    fn area(&self, area: Area) -> &Texts {
        match area {
            Area::Shared => &self.profile.stored,
            Area::Tab => &self.notes,
        }
    }

    fn entry(&self, name: &str, key: &str) -> Result<Map<String, Value>, Unreadable> {
        let text = self
            .get(Area::Shared, name, key)
            .unwrap_or(r#"{"version":1}"#.into());
        let fields: Map<_, _> = serde_json::from_str(&text).or(Err(Unreadable::Damaged))?;
        match fields["version"].as_u64() {
            Some(1) => Ok(fields),
            _ => Err(Unreadable::Newer),
        }
    }
}

impl World for Window {
    fn random(&self) -> u64 {
        self.date() ^ self.profile.salt.get()
    }

    fn date(&self) -> u64 {
        self.profile.clock.replace(self.profile.clock.get() + 1)
    }

    fn utc_offset(&self) -> i64 {
        self.profile.hours_ahead.get() * 3_600_000
    }

    fn get(&self, area: Area, name: &str, key: &str) -> Option<String> {
        self.area(area)
            .borrow()
            .get(&format!("daldosa:{name}:{key}"))
            .cloned()
    }

    fn set(&self, area: Area, name: &str, key: &str, text: Option<&str>) -> bool {
        let (texts, key) = (self.area(area), format!("daldosa:{name}:{key}"));
        let Some(text) = text else {
            texts.borrow_mut().remove(&key);
            return true;
        };
        let before = texts.borrow_mut().insert(key.clone(), text.into());
        let quota = self.profile.quota.get().filter(|_| area == Area::Shared);
        let fits = quota.is_none_or(|quota| self.profile.used() <= quota);
        match before {
            _ if fits => None,
            Some(before) => texts.borrow_mut().insert(key, before),
            None => texts.borrow_mut().remove(&key),
        };
        fits
    }

    fn keys(&self, name: &str) -> Vec<String> {
        let (stored, prefix) = (self.profile.stored.borrow(), format!("daldosa:{name}:"));
        let own = stored.keys().filter_map(|key| key.strip_prefix(&prefix));
        own.map(String::from).collect()
    }

    fn read(&self, name: &str, key: &str, field: &str) -> Result<Option<String>, Unreadable> {
        let text = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
        Ok(self.entry(name, key)?.get(field).map(text))
    }

    fn write(&self, name: &str, key: &str, fields: &[(&str, Field)]) -> bool {
        let Ok(mut entry) = self.entry(name, key) else {
            return false;
        };
        entry.extend(
            fields
                .iter()
                .map(|&(name, value)| (name.into(), json!(value))),
        );
        self.set(Area::Shared, name, key, Some(&json!(entry).to_string()))
    }

    fn is_loaded(&self, chunk: Chunk) -> bool {
        self.loaded.borrow().contains(&chunk)
    }

    /// The even indices upwards, and the odd ones downwards.
    fn puzzle_sets(&self) -> Vec<PuzzleSet> {
        assert!(
            self.is_loaded(Chunk::Puzzles),
            "the puzzles have not loaded"
        );
        let hunt = ("hunt", Vec::from_iter((0..366).step_by(2)));
        let wake = ("wake", Vec::from_iter((1..366).step_by(2).rev()));
        let set = |(name, puzzles): (&str, _)| PuzzleSet {
            name: name.into(),
            puzzles,
        };
        [hunt, wake].map(set).into()
    }

    fn puzzle(&self, _: usize) -> String {
        format!("Position: {CHOICE}\na 13 m2xm5 a4-a3")
    }

    /// Both ways through serde, as between the two modules.
    fn exchange(&self, request: Request) -> Result<Response, Refused> {
        assert!(self.is_loaded(Chunk::Friend), "the exchange has not loaded");
        let request = serde_json::from_value(json!(request)).unwrap();
        serde_json::from_value(json!(api::call(request))).unwrap()
    }
}
