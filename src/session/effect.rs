//! What a session asks its shell to do.

use super::failure::Failure;
use super::keeping::Export;
use super::screen::Cue;
use super::waits::Summary;
use super::{Extra, Part};
use crate::rules::Side;

for_the_shell! {
    /// An answer comes back as an intent with the effect's ticket, and a stale one is dropped.
    #[cfg_attr(feature = "board", serde(tag = "kind"))]
    pub(crate) enum Effect {
        /// Replaces any earlier timer.
        Timer { ticket: u32, delay: f64 },
        /// A level will soon be asked about a game with this start.
        WarmUp { start: String, level: u8 },
        Best { ticket: u32, position: String, level: u8, seed: u32 },
        Hint { ticket: u32, position: String },
        Review { ticket: u32, record: String },
        /// Reviews a game for what one side's choices lost, in thousandths of a point.
        Measure { ticket: u32, record: String, side: Side },
        /// Asks which plays are as good as any.
        Rank { ticket: u32, position: String },
        Load { part: Part },
        /// Loads the trimmings without a word, since the game goes on whether they come or not.
        Trim,
        /// Fetches the page's language again.
        Speak,
        Fetch { address: String },
        Announce { summary: Summary },
        Sound { cues: Extra<Vec<Cue>> },
        /// Hands the player their games as a file.
        Export { file: Extra<Export> },
        /// There are games to lose, so the browser should be asked to hold on to them.
        Persist,
        /// Sets or removes one of the element's own attributes.
        Reflect { name: &'static str, value: Option<String> },
        /// The attributes cannot be carried out until something has arrived.
        Waiting,
        Ready,
        Failed { failure: Box<Failure> },
        Error { message: String },
        Changed,
        Ended { winner: Side },
        Answered { correct: bool },
    }
}
