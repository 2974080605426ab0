//! The element's attributes, checked.

use super::{Failure, Outcome};
use crate::engine::Level;
use crate::rules::excerpt;

/// The attributes that give the settings their values, until the player chooses others.
pub(super) const SETTINGS: [&str; 5] = ["opponent", "rules", "ending", "speed", "auto"];

/// The seconds of a `kiosk` that names none.
const USUAL_PATIENCE: u32 = 90;

/// The values of an attribute that has a fixed set of them, default first.
pub(crate) fn choices(name: &str) -> Vec<String> {
    let (mut values, words): (_, &[&str]) = match name {
        "mode" => (
            Vec::new(),
            &["play", "learn", "diagram", "replay", "exercise", "analyse"],
        ),
        "opponent" => {
            let levels = Level::all().map(|level| level.number().to_string());
            (levels.collect(), &["human"])
        }
        "rules" => (Vec::new(), &["daldosa", "daldos"]),
        "ending" => (Vec::new(), &["all", "short"]),
        "theme" => (Vec::new(), &["auto", "light", "dark"]),
        "speed" => (Vec::new(), &["normal", "slow", "fast", "instant"]),
        "auto" => (Vec::new(), &["on", "off", "guided"]),
        _ => return Vec::new(),
    };
    values.extend(words.iter().map(|&word| word.into()));
    values
}

#[derive(Clone, Debug, Default)]
pub(super) struct Attributes(Vec<(String, String)>);

impl Attributes {
    /// Reads names and values in turn, and refuses a value that its attribute cannot have.
    pub fn read(pairs: &[String]) -> Outcome<Attributes> {
        let mut attributes = Attributes::default();
        for [name, written] in pairs.as_chunks().0 {
            let (mut value, choices) = (String::from(written.trim()), choices(name));
            let refuse = |allowed| Err(bad_value(name, written, allowed));
            if !choices.is_empty() && !value.is_empty() {
                value.make_ascii_lowercase();
                if !choices.contains(&value) {
                    return refuse(choices.join(", "));
                }
            } else if name == "seed" && !value.is_empty() && seed(&value).is_none() {
                return refuse("0, 1, 2, …".into());
            } else if name == "kiosk" && !value.is_empty() && seconds(&value).is_none() {
                return refuse("1, 2, 3, …".into());
            } else if name == "relay" && !value.is_empty() && !is_socket(&value) {
                return refuse("wss://…, ws://…".into());
            }
            attributes.0.push((name.clone(), value));
        }
        if attributes.has("kiosk") {
            attributes.set("save", None);
        }
        Ok(attributes)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(other, _)| other == name)
    }

    /// An attribute's value or its default, which for free text is empty.
    pub fn get(&self, name: &str) -> String {
        let given = |(other, value): &&(String, String)| other == name && !value.is_empty();
        match self.0.iter().find(given) {
            Some((_, value)) => value.clone(),
            None => choices(name).into_iter().next().unwrap_or_default(),
        }
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name) == value
    }

    pub fn set(&mut self, name: &str, value: Option<&str>) {
        self.0.retain(|(other, _)| other != name);
        self.0.extend(value.map(|text| (name.into(), text.into())));
    }

    pub fn seed(&self) -> Option<u64> {
        seed(&self.get("seed"))
    }

    /// How long a kiosk waits for a visitor who has gone, in seconds.
    pub fn patience(&self) -> Option<u32> {
        (self.has("kiosk")).then(|| seconds(&self.get("kiosk")).unwrap_or(USUAL_PATIENCE))
    }

    pub fn differ(&self, other: &Attributes, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name) != other.get(name))
    }

    /// Whether the mode has a game of the player's own behind it.
    pub fn is_for_playing(&self) -> bool {
        self.is("mode", "play") || self.is("mode", "learn")
    }
}

fn seconds(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&seconds| seconds > 0)
}

fn is_socket(address: &str) -> bool {
    let mut address = String::from(address);
    address.make_ascii_lowercase();
    address.starts_with("wss://") || address.starts_with("ws://")
}

/// Any whole number, wrapped round to 64 bits.
fn seed(text: &str) -> Option<u64> {
    let (digits, sign) = (text.strip_prefix('-')).map_or((text, 1), |rest| (rest, u64::MAX));
    let mut seed: Option<u64> = None;
    for digit in digits.chars() {
        let shifted = seed.unwrap_or(0).wrapping_mul(10);
        seed = Some(shifted.wrapping_add(digit.to_digit(10)?.into()));
    }
    Some(seed?.wrapping_mul(sign))
}

fn bad_value(name: &str, value: &str, allowed: String) -> Box<Failure> {
    let subject = format!("{}=\"{}\"", name, excerpt(value));
    let mut failure = Failure::new(
        "fault-attribute",
        subject.clone() + " is not one of " + &allowed,
    );
    (failure.subject, failure.allowed) = (subject, allowed);
    failure
}
