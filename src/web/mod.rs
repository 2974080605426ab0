//! The thin binding to the browser. Nothing else in the library touches browser types.

#[cfg(feature = "board")]
pub mod board;
#[cfg(feature = "board")]
pub mod canvas;
#[cfg(feature = "worker")]
pub mod engine;
#[cfg(feature = "board")]
pub mod table;
