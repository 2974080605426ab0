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
#[doc(hidden)]
pub use describe::describe_diagram;
pub use writer::{Sheet, write};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use {
    line_art::{diagram_line_art, line_art},
    paper_set::{coin_board, die_pattern},
};

use super::Stage;
use crate::app::{Diagram, Picture, Presentation};

/// A picture as a still figure of this width, and as tall as it needs to be.
pub fn figure(picture: Picture, width: f64, upright: bool, sheet: Sheet) -> String {
    let stage = Stage::still(picture, &Presentation::default(), width, upright, sheet.sea);
    write(&stage, 0.0, sheet)
}

/// The same for a figure that may have a crop and labels.
#[doc(hidden)]
pub fn diagram(diagram: Diagram, width: f64, upright: bool, sheet: Sheet) -> String {
    let stage = Stage::still(
        diagram.picture,
        &diagram.presentation,
        width,
        upright,
        sheet.sea,
    );
    write(&stage, 0.0, sheet)
}
