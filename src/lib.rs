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
//!
//! Imports go one way: `web → scene → app → record → rules`, and `lab → engine → record`.

pub mod app;
pub mod engine;
#[cfg(feature = "cli")]
pub mod lab;
pub mod record;
pub mod rules;
pub mod scene;
#[cfg(feature = "boundary")]
pub mod web;
