//! The thin binding to the browser: each module's exports, and the canvas painter.

#[cfg(any(feature = "board", feature = "picture"))]
pub mod canvas;
#[cfg(feature = "coach")]
mod coach;
#[cfg(feature = "board")]
mod editors;
#[cfg(feature = "exchange")]
mod exchange;
#[cfg(feature = "picture")]
mod picture;
#[cfg(feature = "player")]
mod player;
#[cfg(feature = "board")]
pub(crate) mod session;
#[cfg(feature = "board")]
mod world;

#[cfg(feature = "worker")]
pub use crate::compat::web_engine as engine;
#[cfg(feature = "board")]
pub use crate::compat::{web_board as board, web_table as table};
