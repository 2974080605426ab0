//! What the first release made public, and nothing here uses any more. It is kept working for
//! programs that were written against it, as a thin layer over `app` and `scene`, and is hidden
//! from the documentation. None of it reaches the browser.

mod table;
#[cfg(feature = "board")]
pub mod web_board;
#[cfg(feature = "board")]
pub mod web_table;

pub use table::{Next, Seats, Table, View};
#[cfg(feature = "worker")]
pub mod web_engine;
