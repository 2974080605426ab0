//! The thin binding to the browser. Nothing else in the library touches browser types.

#[cfg(feature = "board")]
pub mod canvas;
#[cfg(feature = "worker")]
pub mod engine;
#[cfg(feature = "board")]
pub(crate) mod session;
#[cfg(feature = "board")]
mod studio;
#[cfg(feature = "board")]
mod world;

#[cfg(feature = "board")]
pub use crate::compat::{web_board as board, web_table as table};
