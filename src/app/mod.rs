//! One game on screen: intents come in; events, a picture and a view model go out.
//!
//! A [`Table`] commits every change at once and never waits for a clock, an animation or the
//! engine. It only says what should happen [`Next`]; its owner decides when.

mod choices;
mod exercise;
mod figure;
mod intents;
mod pacing;
mod picture;
mod refusal;
mod shown;
mod table;
mod view;

pub use exercise::Verdict;
pub use figure::Figure;
pub use pacing::Next;
pub use picture::{Event, Path, Picture, ShownDie, Target};
pub use refusal::Refusal;
pub use table::{Assists, Seats, Table};
pub use view::{Fault, HoleView, Line, News, Prompt, View};
