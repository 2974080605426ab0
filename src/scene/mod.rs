//! The board as drawing commands: layout, hit testing and animation.
//!
//! A [`Stage`] takes pictures and events, and gives a [`Drawing`] for any moment. Lengths are CSS
//! pixels, and times are milliseconds on the caller's clock.

mod arrows;
mod boat;
mod callouts;
mod colour;
mod crop;
mod curve;
mod damage;
mod die;
mod draw;
mod figure;
mod frame;
mod hud;
mod hull;
mod labels;
mod layout;
mod marks;
mod motion;
mod outline;
mod peg;
mod plates;
mod route;
mod sea;
mod solid;
mod stage;
pub mod svg;
mod tempo;
mod timeline;

#[cfg(feature = "picture")]
pub(crate) use colour::SEA;
pub use colour::{Ink, Look, Rgb};
pub use damage::Damage;
pub use draw::{Command, Drawing, Fade, Paint, Stamp};
pub(crate) use figure::shape;
pub use kurbo::{Point, Rect, Size};
pub use layout::Layout;
pub use outline::{Outline, Segment};
pub use stage::Stage;
pub use timeline::{Cue, Pace, Sound};
