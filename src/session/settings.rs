//! What the attributes set and the menu can change. Of the seats, they only seed a new game's.

use super::attributes::{Attributes, SETTINGS, choices};
use super::{Effect, Guide, Phase, Session, Value};
use crate::app::{Assists, Seating};
use crate::engine::Level;
use crate::rules::{Side, Variant};
use crate::scene::Pace;

/// The stored fields that make up a [`Setup`].
pub(super) const SETUP: [&str; 6] = ["opponent", "side", "rules", "ending", "nameA", "nameB"];
const FLAGS: [&str; 4] = ["autoThrow", "autoMove", "danger", "sound"];
/// These are attributes of the element, so that the page around can follow them.
const REFLECTED: [&str; 2] = ["theme", "lang"];

/// Who plays a new game, and on which board.
#[derive(Clone, Debug)]
pub(super) struct Setup {
    /// The computer's level; none for two people.
    pub level: Option<Level>,
    pub side: Side,
    pub names: [String; 2],
    pub variant: Variant,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            level: Level::all().next(),
            side: Side::A,
            names: Default::default(),
            variant: Variant::default(),
        }
    }
}

impl Setup {
    pub fn seating(&self) -> Seating {
        Seating::new(self.side, self.level)
    }

    /// The names of those who get a seat.
    pub fn seated_names(&self) -> [String; 2] {
        let is_seated = |side| self.level.is_none() || side == self.side;
        let name = |side: Side| is_seated(side).then(|| self.names[side.index()].trim().into());
        Side::BOTH.map(|side| name(side).unwrap_or_default())
    }

    /// The values of [`SETUP`].
    pub fn fields(&self) -> [String; 6] {
        let opponent = self.level.map(|level| level.number().to_string());
        let [a, b] = self.names.clone();
        [
            opponent.unwrap_or("human".into()),
            self.side.to_string(),
            self.variant.boat.to_string(),
            self.variant.ending.to_string(),
            a,
            b,
        ]
    }

    /// Gives nothing, and changes nothing, for a value that the field cannot have.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "opponent" if value == "human" => self.level = None,
            "opponent" => self.level = Some(value.parse().ok()?),
            "side" => self.side = value.parse().ok()?,
            "rules" => self.variant.boat = value.parse().ok()?,
            "ending" => self.variant.ending = value.parse().ok()?,
            "nameA" => self.names[0] = value.into(),
            "nameB" => self.names[1] = value.into(),
            _ => return None,
        }
        Some(())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub setup: Setup,
    pub pace: Pace,
    pub assists: Assists,
    pub sound: bool,
    /// The assists wait until the player has learnt to do without them.
    pub guided: bool,
}

/// By name, slowest first.
pub(crate) const PACES: [(&str, Pace); 4] = [
    ("slow", Pace::Slow),
    ("normal", Pace::Normal),
    ("fast", Pace::Fast),
    ("instant", Pace::Instant),
];

impl Settings {
    /// Takes the attributes that have changed, or all of them at first.
    pub fn follow(&mut self, before: Option<&Attributes>, after: &Attributes) {
        for name in SETTINGS {
            if before.is_none_or(|before| before.differ(after, &[name])) {
                self.set(name, &after.get(name));
            }
        }
    }

    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let flag = value.parse::<bool>().ok();
        match name {
            "speed" => self.pace = PACES.iter().find(|(word, _)| *word == value)?.1,
            "auto" => {
                [self.assists.throws, self.assists.forced_moves] = [value != "off"; 2];
                self.guided = value == "guided";
            }
            "autoThrow" => (self.assists.throws, self.guided) = (flag?, false),
            "autoMove" => (self.assists.forced_moves, self.guided) = (flag?, false),
            "danger" => self.assists.danger = flag?,
            "sound" => self.sound = flag?,
            _ => self.setup.set(name, value)?,
        }
        Some(())
    }
}

impl Session {
    /// Changes a setting, as the player's own choice.
    pub(super) fn choose(&mut self, name: &str, value: &str) {
        // The other assist stays as the player has seen it.
        if name.starts_with("auto") && self.is_by_hand() {
            self.settings.guided = false;
            self.choose("autoThrow", "false");
            self.choose("autoMove", "false");
        }
        if let Some(&reflected) = REFLECTED.iter().find(|&&other| other == name) {
            self.reflect(reflected, Some(value));
        } else if self.settings.set(name, value).is_none() {
            return;
        }
        if let Some(shelf) = &mut self.shelf {
            let stored = if FLAGS.contains(&name) {
                Value::Flag(value == "true")
            } else {
                Value::Text(value)
            };
            shelf.store_setting(name, stored);
        }
    }

    /// The player's stored choices win over the attributes, except a theme or language that the
    /// page sets.
    pub(super) fn restore_settings(&mut self, attributes: &mut Attributes) {
        let Some(shelf) = &mut self.shelf else { return };
        for name in SETUP.into_iter().chain(FLAGS).chain(["speed"]) {
            if let Some(value) = shelf.setting(name) {
                self.settings.set(name, &value);
            }
        }
        // Someone who played before there was a guide does not need one.
        let progress = shelf.setting("guide").and_then(|it| it.parse().ok());
        let usual = Guide::FINISHED * u8::from(shelf.is_known);
        self.guide.progress = progress.unwrap_or(usual);
        for name in REFLECTED {
            let fits = |value: &String| name == "lang" || choices(name).contains(value);
            let value = shelf.setting(name).filter(fits);
            if value.is_some() && !attributes.has(name) {
                attributes.set(name, value.as_deref());
                self.effects.push(Effect::Reflect { name, value });
            }
        }
    }

    /// Goes back to what the page has asked for.
    pub(super) fn forget_settings(&mut self) {
        for name in REFLECTED {
            let stored = self.shelf.as_mut().and_then(|shelf| shelf.setting(name));
            if stored.is_some() {
                self.reflect(name, None);
            }
        }
        self.guide = Guide::default();
        self.puzzles.forget();
        self.settings = Settings::default();
        self.settings.follow(None, &self.attributes);
    }

    /// Changes one of the element's own attributes, which starts nothing afresh.
    pub(super) fn reflect(&mut self, name: &'static str, value: Option<&str>) {
        self.with_extras(|session| session.note_hosts_value(name));
        self.attributes.set(name, value);
        if let (Phase::Loading(loading), true) = (&mut self.phase, REFLECTED.contains(&name)) {
            loading.wanted.set(name, value);
        }
        let value = value.map(String::from);
        self.effects.push(Effect::Reflect { name, value });
    }
}
