//! What the attributes set and the player can change.

use super::Field;
use super::config::{Auto, Config, Speed, Theme};
use super::modes::Guide;
use super::options::{GameOption, GameOptions, Opponent};
use super::storage::Storage;
use crate::app::Assists;
use crate::boundary::{apply, from_js};
use crate::rules::Side;

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    /// For the next new game. A game in progress has its own seats.
    pub game: GameOptions,
    pub speed: Speed,
    pub sound: bool,
    /// Until the player chooses, the board follows the device.
    pub contrast: Option<bool>,
    pub guide: Guide,
    /// `auto="guided"`, until the player chooses the assists themselves.
    pub is_guided: bool,
    assists: Assists,
}

#[apply(from_js)]
pub(crate) enum Setting {
    Speed(Speed),
    AutoThrow(bool),
    AutoMove(bool),
    Danger(bool),
    Sound(bool),
    Contrast(bool),
    Theme(Theme),
    Lang(String),
    #[serde(skip)]
    Game(GameOption),
}

impl Settings {
    pub fn new(config: &Config) -> Settings {
        let mut settings = Settings::default();
        settings.game.level = config.opponent;
        settings.game.variant = config.content.variant;
        settings.speed = config.speed;
        settings.set_auto(config.auto);
        settings
    }

    /// Takes the attributes that have changed, and keeps the player's choice of the others.
    pub fn follow(&mut self, before: &Config, after: &Config) {
        let [old, new] = [before, after].map(|config| config.content.variant);
        if old.boat != new.boat {
            self.game.variant.boat = new.boat;
        }
        if old.ending != new.ending {
            self.game.variant.ending = new.ending;
        }
        if before.opponent != after.opponent {
            self.game.level = after.opponent;
        }
        if before.speed != after.speed {
            self.speed = after.speed;
        }
        if before.auto != after.auto {
            self.set_auto(after.auto);
        }
    }

    /// What is done for the player now. A guided newcomer does everything by hand at first.
    pub fn assists(&self) -> Assists {
        Assists {
            throws: self.assists.throws && !self.is_by_hand(),
            forced_moves: self.assists.forced_moves && !self.is_by_hand(),
            danger: self.assists.danger,
        }
    }

    /// Applies and stores the player's choice.
    pub fn choose(&mut self, setting: Setting, storage: &mut Storage) {
        if matches!(setting, Setting::AutoThrow(_) | Setting::AutoMove(_)) && self.is_by_hand() {
            // Both are shown as off, and the one that was not chosen must stay so.
            self.is_guided = false;
            self.choose(Setting::AutoThrow(false), storage);
            self.choose(Setting::AutoMove(false), storage);
        }
        store(&setting, storage);
        self.apply(setting);
    }

    /// The player's stored choices win over the attributes.
    pub fn restore(&mut self, storage: &mut Storage) {
        let stored = [
            storage.setting("speed").map(Setting::Speed),
            storage.setting("autoThrow").map(Setting::AutoThrow),
            storage.setting("autoMove").map(Setting::AutoMove),
            storage.setting("danger").map(Setting::Danger),
            storage.setting("sound").map(Setting::Sound),
            storage.setting("contrast").map(Setting::Contrast),
        ];
        stored.into_iter().flatten().for_each(|it| self.apply(it));
        let options = [
            storage.setting("opponent").map(GameOption::Opponent),
            storage.setting("side").map(GameOption::Side),
            storage.setting("rules").map(GameOption::Rules),
            storage.setting("ending").map(GameOption::Ending),
            (storage.setting("nameA")).map(|name| GameOption::Name(Side::A, name)),
            (storage.setting("nameB")).map(|name| GameOption::Name(Side::B, name)),
        ];
        options
            .into_iter()
            .flatten()
            .for_each(|it| self.game.set(it));
        self.guide = match storage.setting("guide") {
            Some(progress) => Guide(progress),
            // They played before there was a guide.
            None if storage.has_played => Guide::FINISHED,
            None => Guide::default(),
        };
    }

    fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Speed(speed) => self.speed = speed,
            Setting::AutoThrow(on) => (self.assists.throws, self.is_guided) = (on, false),
            Setting::AutoMove(on) => (self.assists.forced_moves, self.is_guided) = (on, false),
            Setting::Danger(on) => self.assists.danger = on,
            Setting::Sound(on) => self.sound = on,
            Setting::Contrast(on) => self.contrast = Some(on),
            Setting::Game(option) => self.game.set(option),
            // These two live in the config.
            Setting::Theme(_) | Setting::Lang(_) => {}
        }
    }

    fn set_auto(&mut self, auto: Auto) {
        self.assists.throws = auto != Auto::Off;
        self.assists.forced_moves = auto != Auto::Off;
        self.is_guided = auto == Auto::Guided;
    }

    fn is_by_hand(&self) -> bool {
        self.is_guided && !self.guide.has_played_by_hand()
    }
}

/// The names and values here are a stored format.
fn store(setting: &Setting, storage: &mut Storage) {
    let (name, value) = match setting {
        &Setting::Speed(speed) => ("speed", Field::Text(speed.into())),
        &Setting::AutoThrow(on) => ("autoThrow", Field::Flag(on)),
        &Setting::AutoMove(on) => ("autoMove", Field::Flag(on)),
        &Setting::Danger(on) => ("danger", Field::Flag(on)),
        &Setting::Sound(on) => ("sound", Field::Flag(on)),
        &Setting::Contrast(on) => ("contrast", Field::Flag(on)),
        &Setting::Theme(theme) => ("theme", Field::Text(theme.into())),
        Setting::Lang(lang) => ("lang", Field::Text(lang)),
        Setting::Game(option) => match option {
            GameOption::Opponent(Opponent::Computer(level)) => {
                ("opponent", Field::Text(&level.to_string()))
            }
            GameOption::Opponent(_) => ("opponent", Field::Text("human")),
            GameOption::Side(side) => ("side", Field::Text(&side.to_string())),
            GameOption::Rules(boat) => ("rules", Field::Text(&boat.to_string())),
            GameOption::Ending(ending) => ("ending", Field::Text(&ending.to_string())),
            GameOption::Name(Side::A, name) => ("nameA", Field::Text(name)),
            GameOption::Name(Side::B, name) => ("nameB", Field::Text(name)),
        },
    };
    storage.set_setting(name, value);
}
