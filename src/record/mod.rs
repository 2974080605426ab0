//! A game as a list of throws, and the forms in which it is kept and passed on.

mod game;

pub use game::{Action, Game, Moment, Turn};
