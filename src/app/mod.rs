//! One game on one board, and the [`Picture`] that it makes.
//!
//! A [`Figure`] points out holes, moves and routes on a position, for [`scene`](crate::scene) to
//! draw.

mod choices;
mod dice_source;
mod distant;
mod draft;
mod exercise;
mod figure;
mod intents;
mod outlook;
mod pacing;
mod picture;
mod refusal;
mod seats;
mod showing;
mod sitting;
mod view;

pub use figure::Figure;
pub use picture::{Event, Path, Picture, ShownDie, Target};
pub use refusal::Refusal;

pub(crate) use draft::Draft;
pub(crate) use exercise::{Solution, read_answers};
pub(crate) use outlook::Outlook;
pub(crate) use pacing::Wait;
pub(crate) use seats::{Player, Seating};
pub(crate) use showing::Showing;
pub(crate) use sitting::Sitting;
pub(crate) use view::BoardView;

#[doc(hidden)]
pub use {
    crate::compat::{Next, Seats, Table, View},
    exercise::Verdict,
    pacing::Assists,
    view::{Fault, HoleView, Line, News, Prompt},
};
