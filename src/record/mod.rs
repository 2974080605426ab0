//! A game as a list of throws, and the forms in which it is kept and passed on.
//!
//! A [`Game`] is written and read as a record through `Display` and `FromStr`, and as a link
//! through [`Game::to_link`] and [`Game::from_link`]. A [`Save`] adds what it takes to play on.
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
mod encoding;
mod error;
mod game;
mod line;
mod link;
mod read;
mod save;
mod seal;
mod throw_line;
mod typed;
mod write;

pub use encoding::decode;
pub use error::{Fault, RecordError};
pub use game::{Action, Game, Moment, Turn};
pub use save::Save;

/// The most bytes that a record may have.
pub const MAX_BYTES: usize = 1_000_000;
/// The most throws that a record or a link may hold.
pub const MAX_THROWS: usize = 10_000;
