//! What lies on the deck of a board at rest, under the pegs. Each mark has one meaning.
//!
//! | Mark | Meaning |
//! |---|---|
//! | A pale wake | The last moves |
//! | A golden disc | This peg can move |
//! | A disc in the accent colour | This peg is chosen |
//! | A ring, red round a victim | The chosen peg can go here |
//! | A square frame | A lesson or an editor points here |

use kurbo::Vec2;

use super::boat::HOLE_STAMP;
use super::colour::{BLOOD, CREAM, GOLD};
use super::draw::{around, down};
use super::{Drawing, Layout, Look, Outline, Rgb, route};
use crate::app::{Path, Picture};
use crate::rules::Hole;

/// The last moves, and the holes that are pointed out.
pub fn pointers(drawing: &mut Drawing, layout: &Layout, look: &Look, picture: &Picture) {
    let pitch = layout.pitch;
    wakes(drawing, layout, &picture.trail);
    for &hole in &picture.marks {
        let mut frame = Outline::new();
        let centre = layout.centre(hole) - down(pitch * 0.03);
        let half_width = reach(layout) + pitch * 0.02;
        frame.rounded(around(centre, half_width, pitch * 0.48), pitch * 0.12);
        drawing.edged(&frame, look.accent, pitch * 0.06, pitch * 0.02);
    }
}

/// The pegs that can move, and where the chosen one can go.
pub fn choices(drawing: &mut Drawing, layout: &Layout, look: &Look, picture: &Picture) {
    let pitch = layout.pitch;
    for &hole in &picture.movable {
        disc(drawing, layout, hole, GOLD);
    }
    if let Some(hole) = picture.selected {
        disc(drawing, layout, hole, look.accent);
    }
    for target in &picture.targets {
        let colour = if target.captures { BLOOD } else { look.accent };
        let ring = oval(layout, target.hole, 0.34);
        drawing.fill(&ring, CREAM.alpha(70));
        drawing.edged(&ring, colour, pitch * 0.08, pitch * 0.02);
    }
}

/// How far a mark reaches to each side of its hole. Upright, the rows leave more room.
fn reach(layout: &Layout) -> f64 {
    if layout.upright {
        // However small the pegs are, a mark shows on both sides of a label.
        (layout.pitch * 0.56)
            .max(21.5)
            .min(layout.cell().width * 0.44)
    } else {
        layout.pitch * 0.44
    }
}

fn oval(layout: &Layout, hole: Hole, half_height: f64) -> Outline {
    let centre = layout.mouth(hole) - down(0.03 * layout.pitch);
    let mut outline = Outline::new();
    outline.oval(centre, reach(layout), half_height * layout.pitch);
    outline
}

fn disc(drawing: &mut Drawing, layout: &Layout, hole: Hole, colour: Rgb) {
    let disc = oval(layout, hole, 0.31);
    drawing.stroke(&disc, colour.lettering().alpha(90), layout.pitch * 0.07);
    drawing.fill(&disc, colour.alpha(100));
    drawing.stamp(HOLE_STAMP, layout.mouth(hole));
}

/// A streak along each move, from a pool where the peg stood. They are painted as one shape, so
/// that moves over the same holes add nothing.
fn wakes(drawing: &mut Drawing, layout: &Layout, paths: &[Path]) {
    let (mut streaks, mut pools) = (Outline::new(), Outline::new());
    for path in paths {
        route::trace(&mut streaks, &route::legs(layout, path), Vec2::ZERO);
        if let Some(&start) = path.first() {
            pools.dot(layout.mouth(start));
        }
    }
    drawing.stroke(&streaks, CREAM.alpha(55), layout.pitch * 0.4);
    drawing.stroke(&pools, CREAM.alpha(75), layout.pitch * 0.56);
    for path in paths {
        for &hole in path {
            drawing.stamp(HOLE_STAMP, layout.mouth(hole));
        }
    }
}
