//! The pieces of the shell that load on demand.

use crate::boundary::{apply, to_and_from_js};

/// The code and the words that show one feature. An intent waits for its chunk, so the session is
/// never in a state that the shell cannot show, and a failed download changes nothing.
#[apply(to_and_from_js)]
#[derive(Copy)]
pub(crate) enum Chunk {
    Menu,
    Lessons,
    Puzzles,
    Exercise,
    Replay,
    Review,
    Hint,
    Friend,
    Analysis,
    Figure,
    Kiosk,
}
