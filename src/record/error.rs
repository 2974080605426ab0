//! Why a record, a link or a save is refused.

use std::fmt::{self, Display, Formatter};

use crate::rules::{Cause, Dice, Illegal, NotationError};

/// What is wrong, wherever it stands.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no header and no throw, so this is not a game record")]
    Empty,
    #[error("longer than the limit of 1,000,000 bytes")]
    TooLarge,
    #[error("longer than the limit of 10,000 throws")]
    TooManyThrows,
    #[error("written by a newer version of Daldøsa")]
    Newer,
    #[error("\"{0}\" is not a format; write 1")]
    Format(String),
    #[error("cannot read \"{0}\" as a throw; write one like b 13 b1-m1 m1-m4")]
    Unreadable(String),
    #[error("the header \"{0}\" must come before the first throw")]
    LateHeader(String),
    #[error("it is the other side's throw")]
    WrongSide,
    #[error("a throw has two dice")]
    OneDie,
    #[error("the position has the dice {0} to play first")]
    OtherDice(Dice),
    #[error("no die is left for {0}")]
    ExtraMove(String),
    #[error("the link is cut short or altered")]
    DamagedLink,
    #[error("the save is cut short or altered")]
    DamagedSave,
    #[error("{0}")]
    Notation(#[from] NotationError),
    #[error("{0}")]
    Illegal(#[from] Illegal),
}

impl Fault {
    pub(super) fn at(self, line: usize) -> RecordError {
        RecordError {
            line: Some(line),
            fault: self,
        }
    }
}

/// A [`Fault`], with its line if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    line: Option<usize>,
    fault: Fault,
}

impl RecordError {
    /// The line of the record, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// Whether a later version of the program wrote it, so that it may well be sound.
    pub fn is_newer(&self) -> bool {
        matches!(self.fault, Fault::Newer)
    }
}

impl From<Fault> for RecordError {
    fn from(fault: Fault) -> RecordError {
        RecordError { line: None, fault }
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for RecordError {}

impl Cause for RecordError {
    fn key(&self) -> &'static str {
        match &self.fault {
            Fault::Empty => "record-empty",
            Fault::TooLarge => "record-too-large",
            Fault::TooManyThrows => "record-too-many-throws",
            Fault::Newer => "record-newer",
            Fault::Format(_) => "record-format",
            Fault::Unreadable(_) => "record-unreadable",
            Fault::LateHeader(_) => "record-late-header",
            Fault::WrongSide => "record-wrong-side",
            Fault::OneDie => "record-one-die",
            Fault::OtherDice(_) => "record-other-dice",
            Fault::ExtraMove(_) => "record-extra-move",
            Fault::DamagedLink => "record-damaged-link",
            Fault::DamagedSave => "record-damaged-save",
            Fault::Notation(cause) => cause.key(),
            Fault::Illegal(cause) => cause.key(),
        }
    }

    fn subject(&self) -> String {
        match &self.fault {
            Fault::Format(text)
            | Fault::Unreadable(text)
            | Fault::LateHeader(text)
            | Fault::ExtraMove(text) => text.clone(),
            Fault::OtherDice(dice) => dice.to_string(),
            Fault::Notation(cause) => cause.subject(),
            Fault::Illegal(cause) => cause.subject(),
            _ => String::new(),
        }
    }
}
