//! The pegs: a fan for side a and a pointed gable for side b, both broad and thin.
//!
//! Whichever way the boat lies, a sleeper is seen edge-on, thin and dim. Waking turns it a quarter
//! turn, so that it shows its broad, bright face.

use kurbo::{Point, Vec2};

use super::colour::{CREAM, TAR};
use super::curve::{ease, heading, mix, progress};
use super::solid::{self, Pose, Ring};
use super::{Drawing, Fade, Layout, Look, Outline, Paint, Rgb, Stamp};
use crate::rules::Side;

const SHAPES: [[Ring; 7]; 2] = [
    [
        [0, 10, 10],
        [12, 9, 9],
        [18, 12, 9],
        [25, 23, 10],
        [36, 34, 11],
        [56, 38, 11],
        [67, 26, 7],
    ],
    [
        [0, 10, 10],
        [12, 9, 9],
        [15, 31, 11],
        [21, 33, 11],
        [23, 30, 11],
        [55, 25, 10],
        [73, 1, 1],
    ],
];
/// How much of each side's corners is cut away.
const BEVELS: [f64; 2] = [0.55, 0.3];
/// How far a sleeper is sunk, in hundredths.
const SUNK: f64 = 11.0;
/// How far from overhead the pegs are seen, in turns.
const TIP: f64 = 0.16;
/// Pegs are seen a little from the side, so that they look solid.
const SKEW: f64 = -0.008;
const SHADE: Rgb = Rgb::hex(0x1a_1a20);

/// The ways that a peg is drawn at rest, each of which has a stamp.
#[derive(Clone, Copy)]
pub enum Kind {
    Asleep,
    Awake,
    Captive,
    Emblem,
}

impl Kind {
    pub fn stamp(self, side: Side) -> usize {
        self as usize * 2 + side.index()
    }

    pub fn pose(self, side: Side, layout: &Layout) -> PegPose {
        let awake = if matches!(self, Kind::Asleep) {
            0.0
        } else {
            1.0
        };
        let standing = PegPose::waking(side, layout, awake);
        let shown = |size| PegPose { size, ..standing };
        match self {
            Kind::Asleep | Kind::Awake => standing,
            Kind::Captive => shown(layout.hud.slot_width() * 1.1),
            Kind::Emblem => shown(layout.hud.emblem * 0.95),
        }
    }
}

/// A peg at one moment.
#[derive(Clone, Copy)]
pub struct PegPose {
    pub side: Side,
    pub size: f64,
    /// About its own axis, in turns.
    pub spin: f64,
    /// Clockwise in the picture, in turns.
    pub swing: f64,
    /// From 0, sunk and dull, to 1.
    pub risen: f64,
}

impl PegPose {
    /// A peg on the board, from asleep at 0 to awake at 1.
    pub fn waking(side: Side, layout: &Layout, awake: f64) -> PegPose {
        PegPose {
            side,
            // Upright, a peg must end below the dart that leads to the next hole.
            size: layout.pitch * if layout.upright { 1.0 } else { 1.08 },
            spin: SKEW - 0.25 * (1.0 - ease(progress(awake, 0.1, 0.9))),
            swing: 0.0,
            risen: ease(awake),
        }
    }

    /// The shadow that it throws from a point of the deck.
    pub fn shadow(&self, drawing: &mut Drawing, foot: Point) {
        let end = foot + Vec2::new(1.0, 0.4) * (mix(0.08, 0.27, self.risen) * self.size);
        drawing.glow(
            Outline::new().line(&[foot.lerp(end, 0.15), end]),
            TAR.alpha(6),
            self.size * mix(0.26, 0.37, self.risen),
            6,
        );
    }

    /// The ring and dot that is cut in each broad face, and turns with it.
    fn ring_and_dot(&self, drawing: &mut Drawing, pose: &Pose, sunk: f64, colour: Rgb) {
        let facing = pose.facing([0.0, 1.0, 0.0]);
        let height = if self.side == Side::A { 46.0 } else { 39.0 };
        let on_face =
            |offset: Vec2| pose.point([offset.x, 11.0 * facing.signum(), height - sunk + offset.y]);
        let mut points = [Point::ZERO; 10];
        for (step, point) in (0_u8..).zip(&mut points) {
            *point = on_face(heading(f64::from(step) / 8.0) * 11.0);
        }
        let mut cut = Outline::new();
        cut.smooth(&points).dot(on_face(Vec2::ZERO));
        let ink = colour
            .lettering()
            .faded(progress(facing.abs(), 0.3, 0.6) * 0.85);
        drawing.stroke(&cut, ink, self.size * 0.032);
    }

    pub fn draw(&self, drawing: &mut Drawing, at: Point, look: &Look) {
        let sunk = (SUNK * (1.0 - self.risen)) as i8;
        let mut rings = SHAPES[self.side.index()];
        for ring in &mut rings {
            ring[0] -= sunk;
            if look.contrast {
                // Edge-on the sides look alike, so a plain sleeper is a narrow copy of its face.
                let (wide, thick) = (f64::from(ring[1]), f64::from(ring[2]));
                ring[1] = mix(wide.min(4.0), wide, self.risen) as i8;
                ring[2] = mix(wide * 0.5, thick, self.risen) as i8;
            }
        }
        // Whatever is below the deck is cut off.
        rings[0][0] = 0;
        let top = f64::from(rings[6][0]);
        let pose = Pose::new(at, self.size, self.spin, TIP, self.swing);
        let paint = look.sides[self.side.index()];
        let colour = paint.mix(SHADE, 0.3).mix(paint.brighter(1.25), self.risen);
        let edge = (self.size * 0.014).max(0.7) * if look.contrast { 2.0 } else { 1.0 };
        let whole = solid::draw(
            drawing,
            &pose,
            &rings,
            BEVELS[self.side.index()],
            colour,
            edge,
        );
        if look.contrast {
            drawing.fill(&whole, paint.starker(mix(0.5, 0.35, self.risen)).alpha(100));
        } else {
            let (from, to) = (pose.point([0.0, 0.0, top]), pose.point([0.0, 0.0, -8.0]));
            let inks = [CREAM.alpha(12), colour.alpha(0), TAR.alpha(24)];
            drawing.shape(&whole, Paint::Fade(Fade { from, to, inks }));
        }
        self.ring_and_dot(drawing, &pose, f64::from(sunk), colour);
    }
}

/// The pegs at rest, in the order of [`Kind::stamp`].
pub fn stamps(layout: &Layout, look: &Look) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    for kind in [Kind::Asleep, Kind::Awake, Kind::Captive, Kind::Emblem] {
        for side in Side::BOTH {
            let pose = kind.pose(side, layout);
            let mut drawing = Drawing::default();
            if matches!(kind, Kind::Asleep | Kind::Awake) && !look.contrast {
                pose.shadow(&mut drawing, Point::ZERO);
            }
            pose.draw(&mut drawing, Point::ZERO, look);
            let reach = pose.size * 0.9 + 2.0;
            stamps.push(Stamp { drawing, reach });
        }
    }
    stamps
}
