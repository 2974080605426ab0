//! Cuts the boat off where a figure's crop ends.

use kurbo::Rect;

use super::colour::TAR;
use super::{Command, Drawing, Layout, Outline, Paint};
use crate::app::Span;
use crate::rules::Boat;

/// Where the hull is cut astern and ahead, in pitches from the first holes. A crop that has the
/// first or the last hole keeps the stern or the prow.
pub fn cuts(crop: Option<Span>, boat: Boat) -> [Option<f64>; 2] {
    let Some(Span { first, last }) = crop else {
        return [None; 2];
    };
    [
        (first > 1).then_some(first as f64 - 1.5),
        (last <= boat.pegs().into()).then_some(last as f64 - 0.5),
    ]
}

/// Confines a drawing to an area.
pub fn clip(drawing: &mut Drawing, area: Rect) {
    let mut outline = Outline::new();
    outline.rounded(area, 0.0);
    (drawing.commands).insert(0, Command::Shape(outline, Paint::Clip));
    drawing.commands.push(Command::Unclip);
}

/// Leaves only what lies between the layout's cuts.
pub fn cut(drawing: &mut Drawing, layout: &Layout) {
    const FAR: f64 = 40.0;
    if let cuts @ ([Some(_), _] | [_, Some(_)]) = layout.spec.cuts() {
        let astern = layout.point(cuts[0].unwrap_or(-FAR), -FAR);
        let ahead = layout.point(cuts[1].unwrap_or(FAR), FAR);
        clip(drawing, Rect::from_points(astern, ahead));
    }
}

/// A dark line across the hull at each cut, so that the boat is seen to go on.
pub fn edges(drawing: &mut Drawing, layout: &Layout) {
    let side = if layout.upright { 0.0 } else { layout.depth };
    let mut lines = Outline::new();
    for along in layout.spec.cuts().into_iter().flatten() {
        let breadth = layout.hull.breadth(along);
        lines.line(&[-breadth, breadth + side].map(|out| layout.point(along, out)));
    }
    drawing.glow(&lines, TAR.alpha(12), layout.pitch * 0.24, 4);
}
