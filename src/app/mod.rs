//! One game on one board, and the [`Picture`] that it makes.
//!
//! A [`Figure`] points out holes, moves and routes on a position, for [`scene`](crate::scene) to
//! draw.

mod active_game;
mod choices;
mod diagram;
mod dice_source;
mod draft;
mod exercise;
mod figure;
mod friend;
mod intents;
mod pacing;
mod picture;
mod playback;
mod refusal;
mod seats;
mod snapshot;
mod span;
#[cfg(test)]
mod tests;
mod view;

pub use figure::Figure;
pub use picture::{Event, Path, Picture, ShownDie, Target};
pub use refusal::Refusal;

pub(crate) use active_game::ActiveGame;
pub(crate) use diagram::Presentation;
pub(crate) use draft::Draft;
pub(crate) use exercise::{Solution, read_answers};
pub(crate) use pacing::Wait;
pub(crate) use playback::Playback;
pub(crate) use seats::{Player, Seating};
pub(crate) use snapshot::Snapshot;
pub(crate) use span::Span;
pub(crate) use view::BoardView;

#[doc(hidden)]
pub use {
    crate::compat::{Next, Seats, Table, View},
    diagram::{Diagram, DiagramError, DiagramText},
    exercise::Verdict,
    pacing::Assists,
    view::{Fault, HoleView, Line, News, Prompt},
};
