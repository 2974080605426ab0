//! A game as a list of throws, and the forms in which it is kept and passed on.
//!
//! A [`Game`] is written as a record through `Display`, and as a link through [`Game::to_link`].
//! `FromStr` reads either, or a position. A [`Save`] adds what it takes to play on.
//! Each reader replays the game, so what it returns is legal.
//!
//! ```
//! use daldosa::record::Game;
//!
//! let game: Game = "A: Åse\n\n1. a 23 -\n2. B III X b1–m1 m1–m4".parse()?;
//! assert_eq!(
//!     game.position().to_string(),
//!     "aaaaaaaaaaaa/...B........./.bbbbbbbbbbb a -"
//! );
//! assert_eq!(Game::from_link(&game.to_link())?, game);
//! # Ok::<(), daldosa::record::RecordError>(())
//! ```

mod bits;
mod comment;
mod encoding;
mod error;
mod game;
mod limits;
mod line;
mod link;
mod mention;
mod pasted;
mod read;
mod save;
mod seal;
mod throw_line;
mod typed;
mod write;

pub use encoding::decode;
pub use error::{Fault, RecordError};
pub use game::{Action, Game, Moment, Turn};
pub use limits::{MAX_BYTES, MAX_LINK_BYTES, MAX_THROWS};
pub use mention::holds_link_or_position;
pub use save::Save;
