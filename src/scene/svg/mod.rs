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
    // The room that the boat, its lettering and its dice take, counted in holes.
    let length = f64::from(picture.board.boat().pegs()) + 5.6;
    let dice = f64::from(u8::from(!picture.dice.is_empty()));
    let height = if upright {
        width * (length - 1.0) / (6.5 + 2.4 * dice)
    } else {
        width * (5.9 + 1.05 * dice) / length
    };
    let mut stage = Stage::new();
    stage.set_figure(true);
    stage.set_paper(!sheet.sea);
    stage.resize(width, height.ceil());
    stage.show(picture, &[], 0.0);
    write(&stage, 0.0, sheet)
}
