//! One game on screen: intents come in; events, a picture and a view model go out.

mod picture;

pub use picture::{Event, Path, Picture, ShownDie, Target};
