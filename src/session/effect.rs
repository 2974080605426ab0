//! What a session asks its shell to do, and to tell the page.

use super::pacer::Summary;
use super::screen::SoundView;
use super::storage::Export;
use super::{Chunk, Failure};
use crate::boundary::{apply, to_js};
use crate::rules::Side;

/// Its outcome comes back as a [`Reply`](super::Reply). One with an old ticket is dropped.
#[apply(to_js)]
#[serde(tag = "kind")]
pub(crate) enum Effect {
    /// Replaces any earlier timer.
    Timer {
        ticket: u32,
        delay: f64,
    },
    /// A level will soon be asked about a game with this start.
    WarmUp {
        start: String,
        level: u8,
    },
    Best {
        ticket: u32,
        position: String,
        level: u8,
        seed: u32,
    },
    Hint {
        ticket: u32,
        position: String,
    },
    Review {
        ticket: u32,
        record: String,
    },
    /// Reviews a game for what one side's choices lost.
    Measure {
        ticket: u32,
        record: String,
        side: Side,
    },
    /// Asks which plays are as good as any.
    Rank {
        ticket: u32,
        position: String,
    },
    /// Asks what is wrong with the play that led from `position` to `after`.
    Explain {
        ticket: u32,
        position: String,
        after: String,
    },
    Load {
        chunk: Chunk,
    },
    /// Fetches the page's language again.
    LoadLanguage,
    Fetch {
        address: String,
    },
    Announce {
        summary: Summary,
    },
    Sound {
        sounds: Vec<SoundView>,
    },
    /// Hands the player their games as a file.
    Export {
        file: Export,
    },
    /// Asks the browser not to clear storage, now that there are games in it.
    Persist,
    /// Sets or removes one of the element's own attributes.
    SetAttribute {
        name: &'static str,
        value: Option<String>,
    },
    /// The attributes cannot be carried out until a download has finished.
    Waiting,
    Ready,
    Failed {
        failure: Box<Failure>,
    },
}

/// One of the element's DOM events.
#[apply(to_js)]
#[serde(tag = "kind")]
pub(crate) enum PageEvent {
    Change,
    End { winner: Side },
    Answer { correct: bool },
    Error { message: String },
}

/// What the answer to the current intent will carry.
#[derive(Default)]
pub(super) struct Outbox {
    pub effects: Vec<Effect>,
    pub events: Vec<PageEvent>,
    pub refresh_in: Option<f64>,
}

impl Outbox {
    /// Asks for a `Refresh` after at most so many milliseconds.
    pub fn refresh_within(&mut self, delay: f64) {
        self.refresh_in = Some(self.refresh_in.map_or(delay, |other| other.min(delay)));
    }
}
