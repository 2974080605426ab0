//! A game in progress, with all that it takes to play on.

use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

use super::error::Refinement;
use super::read::read;
use super::seal::{open, seal};
use super::typed::first_line;
use super::{Fault, Game, MAX_LINK_BYTES, RecordError};
use crate::rules::{Dice, Side, Throw};

/// As text: a seal, three lines of state and the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub game: Game,
    /// The seed of the dice cup.
    pub seed: u64,
    /// The dice that fall again after an undo.
    pub ahead: Vec<Throw>,
    /// The counts of moments that undo returns to.
    pub choices: Vec<usize>,
    /// A hint or an undo has been used.
    pub helped: bool,
    /// The computer's level; none for two players.
    pub level: Option<u8>,
    pub human: Side,
}

impl Display for Save {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (level, helped) = (self.level.unwrap_or(0), u8::from(self.helped));
        let mut body = format!("save {} {level} {} {helped}\nahead", self.seed, self.human);
        for &throw in &self.ahead {
            write!(body, " {}", Dice::Both(throw))?;
        }
        body.push_str("\nchoices");
        for count in &self.choices {
            write!(body, " {count}")?;
        }
        body.push('\n');
        self.game.write(&mut body, false, usize::MAX)?;
        f.write_str(&seal(&body))
    }
}

impl FromStr for Save {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Save, RecordError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(Refinement::SaveTooLarge.into());
        }
        let (state, rest) = first_line(open(text, Fault::DamagedSave)?);
        let (ahead, rest) = first_line(rest);
        let (choices, record) = first_line(rest);
        with_state(read(record, true)?, state, ahead, choices).ok_or(Fault::DamagedSave.into())
    }
}

fn with_state(game: Game, state: &str, ahead: &str, choices: &str) -> Option<Save> {
    let number = |word: &str| word.parse::<u64>().ok();
    let [seed, level, human, helped] = fields(state, "save")?[..] else {
        return None;
    };
    let level = number(level).filter(|&level| level <= 5)? as u8;
    let mut save = Save {
        game,
        seed: number(seed)?,
        ahead: Vec::new(),
        choices: Vec::new(),
        helped: number(helped)? != 0,
        level: (level != 0).then_some(level),
        human: human.parse().ok()?,
    };
    for word in fields(ahead, "ahead")? {
        let Ok(Dice::Both(throw)) = word.parse() else {
            return None;
        };
        save.ahead.push(throw);
    }
    let moments = save.game.moments().len() as u64;
    for word in fields(choices, "choices")? {
        let count = number(word).filter(|&count| count <= moments)?;
        save.choices.push(count as usize);
    }
    Some(save)
}

/// The words of a line after its label.
fn fields<'a>(line: &'a str, label: &str) -> Option<Vec<&'a str>> {
    let mut words = line.split(' ');
    (words.next()? == label).then(|| words.collect())
}
