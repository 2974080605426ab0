//! Daldøsa, a dice game from the coast of Norway, fought with pegs on a boat-shaped board.
//!
//! ```
//! use daldosa::rules::Position;
//!
//! let position: Position = "aaaaaaaaaaaa/............./bbbbbbbbbbbb a 13".parse()?;
//! let wake = position.legal_moves()[0];
//! assert_eq!(wake.to_string(), "a1-m1");
//! assert_eq!(
//!     position.play(wake)?.to_string(),
//!     ".aaaaaaaaaaa/A............/bbbbbbbbbbbb a 3"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod boundary;

pub mod app;
mod compat;
pub mod engine;
#[cfg_attr(not(feature = "board"), allow(dead_code))]
mod exchange;
mod gates;
#[cfg(any(feature = "board", all(test, feature = "serde")))]
mod json;
#[cfg(feature = "cli")]
pub mod lab;
pub mod record;
pub mod rules;
pub mod scene;
// Only the board's module and the tests drive a session.
#[cfg_attr(not(feature = "board"), allow(dead_code))]
mod session;
#[cfg(any(feature = "boundary", feature = "player"))]
#[doc(hidden)]
pub mod web;
