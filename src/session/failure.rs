//! What has gone wrong.

use crate::app::{DiagramError, Refusal};
use crate::boundary::{apply, to_js};
use crate::record::RecordError;
use crate::rules::{Cause, NotationError};

pub(super) type Outcome<T = ()> = Result<T, Box<Failure>>;

/// A cause, in English for scripts and as a message key for the player.
#[apply(to_js)]
#[derive(Default)]
pub(crate) struct Failure {
    pub message: String,
    pub key: &'static str,
    pub subject: String,
    /// The values that an attribute can have, or the message key of a cause within this one.
    pub detail: String,
    pub line: Option<u32>,
}

impl Failure {
    /// The key of the notice that holds back questions to the engine until it is closed.
    pub const ENGINE: &str = "engine-failed";

    pub fn new(key: &'static str, message: String) -> Box<Failure> {
        Box::new(Failure {
            key,
            message,
            ..Failure::default()
        })
    }

    /// One of the game's own files could not be downloaded.
    pub fn load(message: String) -> Box<Failure> {
        Failure::new("fault-load", message)
    }

    pub fn engine(key: &'static str, why: &str) -> Box<Failure> {
        Failure::new(key, format!("the computer player failed: {why}"))
    }

    fn of(cause: &impl Cause, line: Option<usize>) -> Box<Failure> {
        Box::new(Failure {
            message: cause.to_string(),
            key: cause.key(),
            subject: cause.subject(),
            detail: String::new(),
            line: line.map(|line| line as u32),
        })
    }
}

impl From<Refusal> for Box<Failure> {
    fn from(cause: Refusal) -> Self {
        Failure::of(&cause, None)
    }
}

impl From<DiagramError> for Box<Failure> {
    fn from(cause: DiagramError) -> Self {
        Failure::of(&cause, None)
    }
}

impl From<NotationError> for Box<Failure> {
    fn from(cause: NotationError) -> Self {
        Failure::of(&cause, None)
    }
}

impl From<RecordError> for Box<Failure> {
    fn from(cause: RecordError) -> Self {
        Failure::of(&cause, cause.line())
    }
}
