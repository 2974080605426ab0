//! Arrows: in the accent colour for a move that is pointed out, and in a side's own for its way.

use kurbo::{Point, Vec2};

use super::curve::{direction, ease, mix, progress};
use super::draw::{down, right};
use super::route::{self, Leg};
use super::{Drawing, Layout, Look, Outline, Rgb, labels};
use crate::app::Path;
use crate::rules::{Hole, Row, Side};

/// The points that an arrow has for each leg.
const STEPS: usize = 8;

/// A side's whole way round.
pub fn route(drawing: &mut Drawing, layout: &Layout, look: &Look, side: Side) {
    let (legs, pitch) = (route::onward(layout, side, 0), layout.pitch);
    let (mut line, mut heads) = (Outline::new(), Outline::new());
    route::trace(&mut line, &legs, Vec2::ZERO);
    for leg in legs {
        route::dart(&mut heads, leg.clearing(layout), pitch * 0.3, pitch * 0.22);
    }
    paint(drawing, layout, &line, &heads, look.sides[side.index()]);
}

/// The way that a side turns at the prow, unless one of the `shown` moves goes round it.
pub fn fork(drawing: &mut Drawing, layout: &Layout, look: &Look, side: Side, shown: &[Path]) {
    let last = layout.spec.boat.pegs();
    let (from, to) = (
        Hole::new(Row::Middle, last + 1),
        Hole::new(side.other().home(), last),
    );
    if shown
        .iter()
        .any(|path| path.contains(&from) && path.contains(&to))
    {
        return;
    }
    let leg = Leg::new(layout, from, to);
    // The stretch that the pegs in those two holes leave in view.
    let (start, end) = if layout.upright {
        (0.2, 0.42)
    } else {
        (0.22, 0.58)
    };
    let mut points = Vec::new();
    for step in 0..5 {
        points.push(leg.point(mix(start, end, f64::from(step) / 4.0)));
    }
    through(drawing, layout, &points, look.sides[side.index()]);
}

/// The moves that are pointed out, numbered if there are several.
pub fn moves(drawing: &mut Drawing, layout: &Layout, look: &Look, paths: &[Path]) {
    for (number, path) in (1..).zip(paths) {
        let points = course(layout, path);
        through(drawing, layout, &points, look.accent);
        if let ([_, at, ..], [from, to, ..], 2..) = (&points[..], &path[..], paths.len()) {
            // When the boat lies across, the shaft may be too short, so the number goes beside it.
            let aside = match to.row {
                _ if layout.upright => Vec2::ZERO,
                row if row == from.row => down(0.36),
                Row::Middle => right(-0.36),
                _ => right(0.36),
            };
            labels::ordinal(
                drawing,
                layout,
                *at + aside * layout.pitch,
                number,
                look.accent,
            );
        }
    }
}

/// The points of a move's arrow. Upright, pegs fill the rows, so it runs beside them, on the inside
/// of its bend, and leans in toward the holes at its ends.
fn course(layout: &Layout, path: &[Hole]) -> Vec<Point> {
    let mut lane = -1.0;
    for &hole in path {
        if hole.row != Row::Middle {
            lane = layout.station(hole).1.signum();
        }
    }
    let legs = route::legs(layout, path);
    let steps = legs.len() * STEPS;
    let (aside, first) = if layout.upright {
        (lane * layout.pitch, 0)
    } else {
        (0.0, 2)
    };
    let mut points = Vec::new();
    for step in first..steps.saturating_sub(2) {
        let share = ((step % STEPS) as f64 + 0.5) / STEPS as f64;
        let (at, ahead) = legs[step / STEPS].bearing(share);
        let clear = ease(progress(step.min(steps - step) as f64, -1.0, 6.0));
        points.push(at - right(ahead.y * aside * mix(0.54, 0.74, clear)));
    }
    // Across, the head stops short of the hole's label.
    points.truncate(points.len().saturating_sub(first / 2));
    points
}

/// An arrow through some points, with its head on the last.
fn through(drawing: &mut Drawing, layout: &Layout, points: &[Point], colour: Rgb) {
    if let [.., before, end] = *points {
        let (mut line, mut head) = (Outline::new(), Outline::new());
        let bearing = (end, direction(end - before));
        route::dart(&mut head, bearing, layout.pitch * 0.36, layout.pitch * 0.2);
        paint(drawing, layout, line.smooth(points), &head, colour);
    }
}

fn paint(drawing: &mut Drawing, layout: &Layout, line: &Outline, heads: &Outline, colour: Rgb) {
    let edge = layout.pitch * 0.025;
    drawing.stroke(heads, colour.lettering().alpha(90), 2.0 * edge);
    drawing.edged(line, colour, layout.pitch * 0.1, edge);
    drawing.fill(heads, colour.alpha(100));
}
