//! Figures as SVG, for print and for pages without scripts.

mod describe;
#[cfg(feature = "cli")]
mod line_art;
#[cfg(feature = "cli")]
mod paper_set;
mod path;
#[cfg(feature = "cli")]
mod plan;
mod writer;

pub use describe::describe;
pub use writer::{Sheet, write};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use {
    line_art::line_art,
    paper_set::{coin_board, die_pattern},
};

use super::Stage;
use crate::app::Picture;

/// A picture as a still figure of this width, and as tall as it needs to be.
pub fn figure(picture: Picture, width: f64, upright: bool, sheet: Sheet) -> String {
    let stage = Stage::still(picture, width, upright, sheet.sea);
    write(&stage, 0.0, sheet)
}
