//! Why a record, a link or a save is refused.

use std::fmt::{self, Display, Formatter};

use crate::rules::{Cause, Dice, Illegal, NotationError};

/// What is wrong, wherever it stands.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no game in this text")]
    Empty,
    /// A link and a save have a higher limit, which their [`RecordError`] names.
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

/// A [`Fault`], with its line if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError(Box<Details>);

/// Boxed to keep every `Result` that holds the error small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: Option<usize>,
    fault: Fault,
    refinement: Option<Refinement>,
}

/// A more exact cause than its [`Fault`], whose message it replaces. `Fault` is public and
/// exhaustive, so a new variant there would break programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refinement {
    #[error("this file is not text, so it cannot be a game record")]
    NotText,
    /// The line is valid, but describes another game than the rest does.
    #[error("this does not match the game in the rest of the text")]
    Conflict,
    #[error("longer than the limit of 5,000,000 bytes for a link")]
    LinkTooLarge,
    #[error("longer than the limit of 5,000,000 bytes for a save")]
    SaveTooLarge,
}

impl Refinement {
    fn fault(self) -> Fault {
        match self {
            Refinement::Conflict | Refinement::NotText => Fault::Unreadable(String::new()),
            Refinement::LinkTooLarge | Refinement::SaveTooLarge => Fault::TooLarge,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Refinement::Conflict => "record-conflict",
            Refinement::NotText => "record-not-text",
            Refinement::LinkTooLarge => "record-link-too-large",
            Refinement::SaveTooLarge => "record-save-too-large",
        }
    }
}

impl RecordError {
    /// The line of the record, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// Whether a later version of the program wrote it, so that it may well be sound.
    pub fn is_newer(&self) -> bool {
        matches!(self.0.fault, Fault::Newer)
    }

    pub(super) fn conflict() -> RecordError {
        Refinement::Conflict.into()
    }

    /// Gives it a line, unless it has one.
    pub(super) fn at(mut self, line: usize) -> RecordError {
        self.0.line.get_or_insert(line);
        self
    }
}

impl From<Fault> for RecordError {
    fn from(fault: Fault) -> RecordError {
        RecordError(Box::new(Details {
            line: None,
            fault,
            refinement: None,
        }))
    }
}

impl From<Refinement> for RecordError {
    fn from(refinement: Refinement) -> RecordError {
        let mut error = RecordError::from(refinement.fault());
        error.0.refinement = Some(refinement);
        error
    }
}

impl From<NotationError> for RecordError {
    fn from(cause: NotationError) -> RecordError {
        Fault::from(cause).into()
    }
}

impl From<Illegal> for RecordError {
    fn from(cause: Illegal) -> RecordError {
        Fault::from(cause).into()
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        match self.0.refinement {
            Some(refinement) => refinement.fmt(f),
            None => self.fault().fmt(f),
        }
    }
}

impl std::error::Error for RecordError {}

impl Cause for RecordError {
    fn key(&self) -> &'static str {
        if let Some(refinement) = self.0.refinement {
            return refinement.key();
        }
        match self.fault() {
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
        match self.fault() {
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
