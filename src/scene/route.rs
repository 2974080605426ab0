//! The way from hole to hole, round the corners, and its carving in the deck.

use kurbo::{Point, Vec2};

use super::colour::{CREAM, OAK, PINE, PLAIN_DECK, TAR};
use super::curve::direction;

use super::{Drawing, Layout, Look, Outline};
use crate::rules::{Hole, Row, Side};

/// The cubic curve from a hole to the next.
#[derive(Clone, Copy)]
pub struct Leg([Point; 4]);

impl Leg {
    pub fn new(layout: &Layout, from: Hole, to: Hole) -> Leg {
        let (start, end) = (layout.mouth(from), layout.mouth(to));
        let (leave, arrive) = if from.row == to.row {
            ((end - start) / 3.0, (start - end) / 3.0)
        } else if to.row == Row::Middle {
            let astern = layout.vector(if layout.upright { -0.4 } else { -0.68 }, 0.0);
            (astern, astern)
        } else {
            let hand = layout.station(to).1;
            (
                layout.vector(0.12, hand * 0.55),
                layout.vector(0.6, -0.08 * hand),
            )
        };
        Leg([start, start + leave, end + arrive, end])
    }

    /// The part of the curve up to a share of its way.
    fn until(self, share: f64) -> Leg {
        let Leg(mut points) = self;
        for first in 1..4 {
            for index in (first..4).rev() {
                points[index] = points[index - 1].lerp(points[index], share);
            }
        }
        Leg(points)
    }

    pub fn point(self, share: f64) -> Point {
        self.until(share).0[3]
    }

    /// The point at a share of the way, and the direction of travel there.
    pub fn bearing(self, share: f64) -> (Point, Vec2) {
        let [_, _, before, point] = self.until(share).0;
        (point, direction(point - before))
    }

    /// The bearing where no peg stands in the way. Upright, that is just below the upper hole.
    pub fn clearing(self, layout: &Layout) -> (Point, Vec2) {
        let rise = (self.0[0].y - self.0[3].y) / layout.pitch;
        self.bearing(if layout.upright {
            0.5 + 0.25 * rise
        } else {
            0.5
        })
    }
}

/// The legs between the holes of a path.
pub fn legs(layout: &Layout, path: &[Hole]) -> Vec<Leg> {
    let mut legs = Vec::new();
    for pair in path.windows(2) {
        legs.push(Leg::new(layout, pair[0], pair[1]));
    }
    legs
}

/// Adds a line along some legs.
pub fn trace(outline: &mut Outline, legs: &[Leg], offset: Vec2) {
    for (index, &Leg([a, b, c, d])) in legs.iter().enumerate() {
        if index == 0 {
            outline.start(a + offset);
        }
        let curve = [b + offset, c + offset, d + offset];
        let straight = (b - a).cross(d - a).abs() < 1e-6;
        outline.to(&curve[if straight { 2 } else { 0 }..]);
    }
}

/// Adds an arrowhead, whose wings lie `span` to each side.
pub fn dart(outline: &mut Outline, (at, ahead): (Point, Vec2), length: f64, span: f64) {
    let (forward, wing) = (ahead * (length / 2.0), ahead.turn_90() * span);
    let back = at - forward;
    outline.polygon(&[at + forward, back + wing, at - forward * 0.3, back - wing]);
}

/// A side's route from a step on, until it comes round to the middle row again.
pub fn onward(layout: &Layout, side: Side, first: u8) -> Vec<Leg> {
    let (boat, mut legs) = (layout.spec.boat, Vec::new());
    for step in first..boat.hole_count() {
        legs.push(Leg::new(
            layout,
            boat.hole_at(side, step),
            boat.hole_at(side, boat.advance(step, 1)),
        ));
    }
    legs
}

/// Carves the route as a shallow channel. Every leg of it is on one of the two sides' laps.
pub fn carve_channel(drawing: &mut Drawing, layout: &Layout, look: &Look) {
    let pitch = layout.pitch;
    let layers: &[_] = if look.contrast {
        &[(OAK, 0.0, 0.56), (PLAIN_DECK, 0.0, 0.5)]
    } else {
        &[
            (CREAM.mix(PINE, 0.5), 0.022, 0.47),
            (OAK, -0.016, 0.47),
            (PINE.mix(OAK, 0.3), 0.008, 0.44),
        ]
    };
    for &(colour, drop, width) in layers {
        let mut channel = Outline::new();
        for side in Side::BOTH {
            let lap = onward(layout, side, layout.spec.boat.pegs());
            trace(&mut channel, &lap, Vec2::new(0.6, 1.0) * (drop * pitch));
        }
        drawing.stroke(&channel, colour.alpha(100), width * pitch);
    }
}

/// Cuts an arrowhead into every leg that both sides travel. That leaves out the fork at the prow.
pub fn carve_darts(drawing: &mut Drawing, layout: &Layout, look: &Look) {
    let (pitch, row) = (layout.pitch, layout.spec.boat.pegs());
    let mut legs = onward(layout, Side::A, row);
    legs.remove(row.into());
    legs.append(&mut onward(layout, Side::B, 2 * row + 1));
    let mut darts = Outline::new();
    let span = if layout.upright { 0.17 } else { 0.13 };
    for leg in legs {
        dart(&mut darts, leg.clearing(layout), pitch * 0.16, pitch * span);
    }
    drawing.stroke(&darts, CREAM.alpha(35), pitch * 0.035);
    let fade = if look.contrast { 0.0 } else { 0.5 };
    drawing.fill(&darts, TAR.mix(OAK, fade).alpha(100));
}
