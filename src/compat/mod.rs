//! The first release's public API, kept working for the programs that were written against it. It
//! is a thin layer over `app`, `scene` and `engine`, hidden from the documentation. The site does
//! not use it.

mod table;
#[cfg(feature = "board")]
pub mod web_board;
#[cfg(feature = "board")]
pub mod web_table;

pub use table::{Next, Seats, Table, View};
#[cfg(feature = "worker")]
pub mod web_engine;
