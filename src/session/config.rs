//! The element's attributes, parsed once.

use std::str::FromStr;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Failure, Outcome};
use crate::app::{DiagramText, Span};
use crate::boundary::{apply, to_and_from_js};
use crate::engine::Level;
use crate::record::Game;
use crate::rules::{Arrangement, Variant, excerpt};
use crate::scene::Pace;

/// The idle time of a `kiosk` that names none.
const KIOSK_SECONDS: u64 = 90;

/// A text that is empty was not given.
#[derive(Clone, Debug, Default)]
pub(super) struct Config {
    pub mode: StartMode,
    pub content: Content,
    pub figure: DiagramText,
    /// The computer's level, or `None` for two people.
    pub opponent: Option<Level>,
    pub speed: Speed,
    pub auto: Auto,
    pub theme: Option<Theme>,
    /// Only passed on. The shell chooses the language.
    pub lang: Option<String>,
    /// The name that games and settings are stored under. A kiosk has none.
    pub save: String,
    /// The address of an MQTT broker.
    pub relay: String,
    /// The seconds without input after which a kiosk returns to its welcome.
    pub kiosk: Option<u64>,
    /// A figure's text alternative.
    pub alt: String,
    /// Whether the board has a button for the sound.
    pub speaker: bool,
    /// An exercise's task, and what is shown once it is solved.
    pub question: String,
    pub explanation: String,
}

/// What goes on the board. A change of any of these starts afresh.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Content {
    /// From `rules` and `ending`.
    pub variant: Variant,
    /// The address of a record. It overrides `game`, which overrides `position`.
    pub src: String,
    pub game: String,
    pub position: String,
    /// An exercise's right plays.
    pub answer: String,
    /// The part of a record that a replay shows.
    pub throws: Option<Span>,
    pub seed: Option<u64>,
}

/// The `mode` attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum StartMode {
    #[default]
    Play,
    Learn,
    Diagram,
    Replay,
    Exercise,
    Analyse,
}

#[apply(to_and_from_js)]
#[derive(Copy, Default, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

#[apply(to_and_from_js)]
#[derive(Copy, Default, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Speed {
    #[default]
    Normal,
    Slow,
    Fast,
    Instant,
}

/// Whether throws and forced moves are made for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Auto {
    #[default]
    On,
    Off,
    /// Off until the player has woken a peg and made a real choice.
    Guided,
}

impl Speed {
    pub const SLOWEST_FIRST: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

    pub fn pace(self) -> Pace {
        match self {
            Speed::Slow => Pace::Slow,
            Speed::Normal => Pace::Normal,
            Speed::Fast => Pace::Fast,
            Speed::Instant => Pace::Instant,
        }
    }
}

/// The values of an attribute that has a fixed set of them, default first.
pub(crate) fn choices(name: &str) -> &'static [&'static str] {
    match name {
        "mode" => StartMode::VARIANTS,
        "opponent" => &["1", "2", "3", "4", "5", "human"],
        "rules" => &["daldosa", "daldos"],
        "ending" => &["all", "short"],
        "theme" => <Theme as VariantNames>::VARIANTS,
        "speed" => Speed::VARIANTS,
        "auto" => Auto::VARIANTS,
        _ => &[],
    }
}

impl Config {
    /// Refuses a value that its attribute cannot have.
    pub fn parse(attributes: &[(String, String)]) -> Outcome<Config> {
        let given = Attributes(attributes);
        let seconds = |text: &str| text.parse().ok().filter(|&seconds| seconds > 0);
        let kiosk = given.parsed("kiosk", "1, 2, 3, …", seconds)?;
        let kiosk = given.get("kiosk").map(|_| kiosk.unwrap_or(KIOSK_SECONDS));
        let opponent: Option<String> = given.choice("opponent")?;
        Ok(Config {
            mode: given.choice("mode")?.unwrap_or_default(),
            content: Content {
                variant: Variant::new(
                    given.choice("rules")?.unwrap_or_default(),
                    given.choice("ending")?.unwrap_or_default(),
                ),
                src: given.text("src"),
                game: given.text("game"),
                position: given.text("position"),
                answer: given.text("answer"),
                throws: given.parsed("throws", "1-8, 12-20, …", Span::read)?,
                seed: given.parsed("seed", "0, 1, 2, …", seed)?,
            },
            figure: DiagramText {
                marks: given.text("marks"),
                arrows: given.text("arrows"),
                route: given.text("route"),
                moves: given.text("loop"),
                crop: given.text("crop"),
                labels: given.text("labels"),
            },
            opponent: opponent.as_deref().unwrap_or("1").parse().ok(),
            speed: given.choice("speed")?.unwrap_or_default(),
            auto: given.choice("auto")?.unwrap_or_default(),
            theme: given.choice("theme")?,
            lang: given.get("lang").map(String::from),
            save: kiosk.map_or_else(|| given.text("save"), |_| String::new()),
            relay: (given.parsed("relay", "wss://…, ws://…", socket)?).unwrap_or_default(),
            kiosk,
            alt: given.text("alt"),
            speaker: given.get("speaker").is_some(),
            question: given.text("question"),
            explanation: given.text("explanation"),
        })
    }

    /// Whether the element is for the player's own games, and not for something that an editor shows.
    pub fn is_for_playing(&self) -> bool {
        matches!(self.mode, StartMode::Play | StartMode::Learn)
    }

    /// The `position` attribute, as a game with no throws.
    pub fn start(&self) -> Outcome<Option<Game>> {
        let text = &self.content.position;
        (!text.is_empty())
            .then(|| self.read_position(text))
            .transpose()
    }

    /// A position on its own, or in any text that the reader of records finds one in. A figure is
    /// no game, so it also takes a board that the rules forbid.
    pub fn read_position(&self, text: &str) -> Outcome<Game> {
        text.parse().map(Game::new).or_else(|why| {
            let found = match text.parse::<Arrangement>() {
                Ok(pegs) if self.mode == StartMode::Diagram => Some(Game::new(pegs.unchecked())),
                _ => text.parse::<Game>().ok(),
            };
            (found.filter(|game| game.moments().is_empty())).ok_or(why.into())
        })
    }
}

struct Attributes<'a>(&'a [(String, String)]);

impl Attributes<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(other, _)| other == name)?;
        Some(value.trim())
    }

    fn text(&self, name: &str) -> String {
        self.get(name).unwrap_or_default().into()
    }

    /// `None` for an attribute that is missing or empty. `allowed` goes into the error.
    fn parsed<T>(
        &self,
        name: &str,
        allowed: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Outcome<Option<T>> {
        let value = self.get(name).filter(|value| !value.is_empty());
        let parsed = |value| parse(value).ok_or_else(|| bad_value(name, value, allowed));
        value.map(parsed).transpose()
    }

    /// One of the attribute's [`choices`], in any case.
    fn choice<T: FromStr>(&self, name: &str) -> Outcome<Option<T>> {
        let words = choices(name);
        let word = self.parsed(name, &words.join(", "), |value| {
            words.iter().find(|word| word.eq_ignore_ascii_case(value))
        })?;
        Ok(word.and_then(|word| word.parse().ok()))
    }
}

fn bad_value(name: &str, value: &str, allowed: &str) -> Box<Failure> {
    let subject = format!("{name}=\"{}\"", excerpt(value));
    Box::new(Failure {
        message: format!("{subject} is not one of {allowed}"),
        key: "fault-attribute",
        subject,
        detail: allowed.into(),
        line: None,
    })
}

fn socket(address: &str) -> Option<String> {
    let (scheme, _) = address.split_once("://")?;
    let is_socket = ["wss", "ws"].contains(&&*scheme.to_ascii_lowercase());
    is_socket.then(|| address.into())
}

/// Any whole number, wrapped round to 64 bits.
fn seed(text: &str) -> Option<u64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let size = digits.chars().try_fold(0_u64, |sum, digit| {
        Some(
            sum.wrapping_mul(10)
                .wrapping_add(digit.to_digit(10)?.into()),
        )
    });
    let size = size.filter(|_| !digits.is_empty())?;
    Some(if digits == text {
        size
    } else {
        size.wrapping_neg()
    })
}
