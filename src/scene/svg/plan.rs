//! The boat seen from above, in black lines: what the printed board and its figures share.

use kurbo::{Affine, Point, Vec2};

use crate::rules::{Boat, Hole, Row, Side};
use crate::scene::curve::{direction, mix};
use crate::scene::hull::Hull;
use crate::scene::{Drawing, Ink, Outline, Rgb};

pub const BLACK: Rgb = Rgb(0, 0, 0);
pub const INK: Ink = BLACK.alpha(100);
pub const GREY: Ink = Rgb(130, 130, 130).alpha(100);
pub const PAPER: Ink = Rgb(255, 255, 255).alpha(100);
/// The width of the rail, in pitches.
const RAIL: f64 = 0.14;

pub struct Plan {
    pub hull: Hull,
    /// From the hull's coordinates to the paper's.
    pub place: Affine,
    pub pitch: f64,
}

impl Plan {
    /// With the prow to the right and m1 at the origin. The hull hugs holes that fill a pitch.
    pub fn new(boat: Boat, pitch: f64) -> Plan {
        let last = f64::from(boat.pegs());
        let hull = Hull {
            last,
            stern: 0.72,
            tip: last + 1.2,
            gap: 1.18,
            narrow: 1.02,
            beam: 2.04,
        };
        let place = Affine::scale(pitch);
        Plan { hull, place, pitch }
    }

    pub fn point(&self, along: f64, out: f64) -> Point {
        self.place * Point::new(along, out)
    }

    pub fn centre(&self, hole: Hole) -> Point {
        let along = f64::from(hole.number - 1);
        let hand = match hole.row {
            Row::A => 1.0,
            Row::Middle => 0.0,
            Row::B => -1.0,
        };
        self.point(along, hand * self.hull.row(along))
    }

    /// The direction from one hole to another.
    pub fn heading(&self, from: Hole, to: Hole) -> Vec2 {
        direction(self.centre(to) - self.centre(from))
    }

    fn side(&self, hand: f64, share: f64, inset: f64) -> Point {
        let (along, out) = self.hull.side(share, inset);
        self.point(along, out * hand)
    }

    /// The line right round the boat.
    pub fn ring(&self, inset: f64) -> Outline {
        let points: Vec<_> = (-80_i8..=80)
            .map(|step| {
                let back = f64::from(step.abs()) / 80.0;
                let share = 1.0 - back * mix(0.3, 1.0, back);
                self.side(step.signum().into(), share, inset)
            })
            .collect();
        let mut outline = Outline::new();
        outline.polygon(&points);
        outline
    }

    /// The rail and its carved teeth, which are dark along side a's home and pale along side b's.
    pub fn draw_hull(&self, drawing: &mut Drawing, line: f64) {
        let count = (self.hull.tip * 3.6) as u32;
        for (side, hand) in [(Side::A, 1.0), (Side::B, -1.0)] {
            let at =
                |step: f64, inset| self.side(hand, mix(0.01, 0.99, step / f64::from(count)), inset);
            let mut teeth = Outline::new();
            for tooth in (0..count).map(f64::from) {
                let apex = at(tooth + 0.5, RAIL);
                teeth.polygon(&[at(tooth + 0.2, 0.0), apex, at(tooth + 0.8, 0.0)]);
            }
            match side {
                Side::A => drawing.fill(&teeth, GREY),
                Side::B => drawing.stroke(&teeth, GREY, line * 0.4),
            }
        }
        drawing.stroke(&self.ring(RAIL), INK, line * 0.5);
        drawing.stroke(&self.ring(0.0), INK, line);
    }
}

/// Each step of a side's route, from its first hole until it comes round to the middle row again.
pub fn steps(boat: Boat, side: Side) -> impl Iterator<Item = (Hole, Hole)> {
    (0..boat.hole_count()).map(move |step| {
        (
            boat.hole_at(side, step),
            boat.hole_at(side, boat.advance(step, 1)),
        )
    })
}

pub fn circle(centre: Point, radius: f64) -> Outline {
    let mut outline = Outline::new();
    outline.oval(centre, radius, radius);
    outline
}
