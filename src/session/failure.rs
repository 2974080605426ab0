//! What has gone wrong, and the notice that says so.

use super::{Effect, Intent, Part, Session};
use crate::app::Refusal;
use crate::record::RecordError;
use crate::rules::{Cause, NotationError};

pub(super) type Outcome<T = ()> = Result<T, Box<Failure>>;

for_the_shell! {
    /// A cause, in English for scripts and as a message key for the player.
    #[derive(Default)]
    pub(crate) struct Failure {
        pub message: String,
        pub key: &'static str,
        pub subject: String,
        /// The values that an attribute can have.
        pub allowed: String,
        pub line: Option<u32>,
    }
}

impl Failure {
    pub fn new(key: &'static str, message: String) -> Box<Failure> {
        Box::new(Failure {
            key,
            message,
            ..Failure::default()
        })
    }

    /// Generic, since a `dyn Cause` would bring every `Debug` text into the download.
    fn of(cause: &impl Cause, line: Option<usize>) -> Box<Failure> {
        let mut failure = Failure::new(cause.key(), cause.to_string());
        (failure.subject, failure.line) = (cause.subject(), line.map(|line| line as u32));
        failure
    }
}

impl From<Refusal> for Box<Failure> {
    fn from(cause: Refusal) -> Self {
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

/// A message that stays until it is dismissed.
pub(super) struct Notice {
    pub failure: Box<Failure>,
    /// The message key of a button, and what it does.
    pub remedy: Option<(&'static str, Intent)>,
}

impl Session {
    /// Tells the player something that the first download has words for.
    pub(super) fn notify(&mut self, key: &'static str, remedy: Option<(&'static str, Intent)>) {
        let failure = Failure::new(key, String::new());
        self.notice = Some(Notice { failure, remedy });
    }

    /// Tells the player and the page of an error.
    pub(super) fn report(&mut self, failure: Box<Failure>, retry: Option<Intent>) {
        let message = failure.message.clone();
        self.effects.push(Effect::Error { message });
        if !matches!(failure.key, "fault-load" | "engine-failed") {
            self.has(Part::Faults);
        }
        let remedy = retry.map(|intent| ("retry", intent));
        self.notice = Some(Notice { failure, remedy });
    }

    pub(super) fn shows_notice(&self, key: &str) -> bool {
        (self.notice.as_ref()).is_some_and(|notice| notice.failure.key == key)
    }

    pub(super) fn withdraw_notice(&mut self, key: &str) {
        self.notice.take_if(|notice| notice.failure.key == key);
    }

    pub(super) fn remedy(&mut self) -> Outcome {
        let remedy = self.notice.take().and_then(|notice| notice.remedy);
        remedy.map_or(Ok(()), |(_, intent)| self.handle(intent))
    }
}
