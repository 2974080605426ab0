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
//! # Cargo features
//!
//! None is needed for the rules, the records, the engine or the drawings.
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` | The `daldosa` program, and the module `lab` with its matches and training |
//! | `serde` | `Serialize` for the engine's hints |
//! | `board` | The site's main WebAssembly module: the session and the canvas painter |
//! | `exchange` | The module for games with a friend |
//! | `picture` | The module that draws a figure as SVG or PNG |
//! | `player` | The module that chooses the computer's moves |
//! | `coach` | `player`, with hints, reviews and rollouts |
//! | `worker` | The engine as one module with its data built in. The site does not use it |
//! | `scalar` | `worker` without SIMD |
//! | `boundary` | TypeScript declarations for the types that cross to JavaScript |
//!
//! Each module has a feature of its own, so that none carries another's exports.

// Much of the crate's private code is there for the session, which only the board's module has.
#![cfg_attr(not(feature = "board"), allow(dead_code, unused_imports))]

pub mod app;
mod boundary;
mod compat;
pub mod engine;
#[cfg(any(feature = "board", feature = "exchange", test))]
#[allow(dead_code, reason = "the board's module uses only its types")]
mod exchange;
#[cfg(any(feature = "board", test))]
mod session;

#[cfg(feature = "cli")]
pub mod lab;
pub mod record;
pub mod rules;
pub mod scene;
#[cfg(any(
    feature = "boundary",
    feature = "exchange",
    feature = "picture",
    feature = "player"
))]
#[doc(hidden)]
pub mod web;
