//! The pegs: a broad, thin spade for side a and an obelisk for side b.
//!
//! A sleeper sits low and dull with its blade across the row. Waking turns it along the row,
//! raises it and lights a golden bead on its head.

use kurbo::{Point, Vec2};

use super::colour::{CREAM, GOLD, TAR};
use super::curve::{ease, heading, mix, progress};
use super::solid::{self, Pose, Ring};
use super::{Drawing, Fade, Layout, Look, Outline, Paint, Rgb, Stamp};
use crate::rules::Side;

const SHAPES: [[Ring; 7]; 2] = [
    [
        [0, 10, 10],
        [12, 9, 9],
        [22, 10, 9],
        [29, 17, 11],
        [38, 28, 12],
        [57, 33, 12],
        [66, 25, 7],
    ],
    [
        [0, 10, 10],
        [15, 9, 9],
        [18, 20, 14],
        [23, 20, 14],
        [25, 18, 12],
        [61, 13, 9],
        [73, 1, 1],
    ],
];
/// How much of each side's corners is cut away.
const BEVELS: [f64; 2] = [0.55, 0.16];
/// How far a sleeper is sunk, in hundredths.
const SUNK: [f64; 2] = [28.0, 33.0];
/// How far from overhead the pegs are seen, in turns.
const TIP: f64 = 0.16;
/// Pegs are seen a little from the side, so that a blade never shows only its edge.
const SKEW: f64 = -0.015;
const ASH: Rgb = Rgb::hex(0x4d_4038);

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

    pub fn figure(self, side: Side, layout: &Layout) -> Figure {
        let awake = if matches!(self, Kind::Asleep) {
            0.0
        } else {
            1.0
        };
        let standing = Figure::waking(side, layout, awake);
        let shown = |size, bead| Figure {
            size,
            bead,
            spin: SKEW,
            ..standing
        };
        match self {
            Kind::Asleep | Kind::Awake => standing,
            Kind::Captive => shown(layout.furniture.slot_width() * 1.15, 0.0),
            Kind::Emblem => shown(layout.furniture.emblem * 1.05, 0.0),
        }
    }
}

/// A peg at one moment.
#[derive(Clone, Copy)]
pub struct Figure {
    pub side: Side,
    pub size: f64,
    /// About its own axis, in turns.
    pub spin: f64,
    /// Clockwise in the picture, in turns.
    pub swing: f64,
    /// From 0, sunk and dull, to 1.
    pub risen: f64,
    pub bead: f64,
}

impl Figure {
    /// A peg on the board, from asleep at 0 to awake at 1.
    pub fn waking(side: Side, layout: &Layout, awake: f64) -> Figure {
        let asleep = if layout.upright { SKEW } else { -0.25 };
        Figure {
            side,
            size: layout.pitch * 1.08,
            spin: SKEW + asleep + 0.25 * ease(progress(awake, 0.15, 0.9)),
            swing: 0.0,
            risen: ease(progress(awake, 0.0, 0.4)),
            bead: ease(progress(awake, 0.65, 1.0)),
        }
    }

    /// The shadow that it throws from a point of the deck.
    pub fn shadow(&self, drawing: &mut Drawing, foot: Point) {
        let end = foot + Vec2::new(1.0, 0.4) * (mix(0.15, 0.27, self.risen) * self.size);
        drawing.glow(
            Outline::new().line(&[foot.lerp(end, 0.15), end]),
            TAR.alpha(6),
            self.size * 0.37,
            6,
        );
    }

    /// The ring and dot that is cut in each broad face, and turns with it.
    fn ring_and_dot(&self, drawing: &mut Drawing, pose: &Pose, sunk: f64, colour: Rgb) {
        let facing = pose.facing([0.0, 1.0, 0.0]);
        let (radius, height) = if self.side == Side::A {
            (8.5, 48.0)
        } else {
            (6.5, 45.0)
        };
        let on_face =
            |offset: Vec2| pose.point([offset.x, 11.0 * facing.signum(), height - sunk + offset.y]);
        let mut points = [Point::ZERO; 10];
        for (step, point) in (0_u8..).zip(&mut points) {
            *point = on_face(heading(f64::from(step) / 8.0) * radius);
        }
        let mut cut = Outline::new();
        cut.smooth(&points).dot(on_face(Vec2::ZERO));
        let ink = colour
            .lettering()
            .faded(progress(facing.abs(), 0.3, 0.6) * mix(0.35, 0.7, self.risen));
        drawing.stroke(&cut, ink, self.size * 0.024);
    }

    pub fn draw(&self, drawing: &mut Drawing, at: Point, look: &Look) {
        let sunk = (SUNK[self.side.index()] * (1.0 - self.risen)) as i8;
        let mut rings = SHAPES[self.side.index()];
        for ring in &mut rings {
            ring[0] -= sunk;
        }
        // Whatever is below the deck is cut off.
        let buried = rings.iter().filter(|ring| ring[0] <= 0).count().max(1) - 1;
        let top = f64::from(rings[6][0]);
        rings[buried][0] = 0;
        let pose = Pose::new(at, self.size, self.spin, TIP, self.swing);
        let colour = look.sides[self.side.index()].mix(ASH, mix(0.2, 0.0, self.risen));
        let edge = (self.size * 0.014).max(0.7) * if look.contrast { 2.0 } else { 1.0 };
        let whole = solid::draw(
            drawing,
            &pose,
            &rings[buried..],
            BEVELS[self.side.index()],
            colour,
            edge,
        );
        let (from, to) = (pose.point([0.0, 0.0, top]), pose.point([0.0, 0.0, -8.0]));
        let inks = [CREAM.alpha(12), colour.alpha(0), TAR.alpha(38)];
        drawing.shape(&whole, Paint::Fade(Fade { from, to, inks }));
        self.ring_and_dot(drawing, &pose, f64::from(sunk), colour);
        if self.bead > 0.0 {
            let radius = (self.size * 0.08 + 1.3) * self.bead;
            let centre = pose.point([0.0, 0.0, top + 3.0]);
            drawing.disc(centre, radius + edge * 1.5 * self.bead, TAR.alpha(95));
            let shine = Vec2::new(radius, radius) * 0.7;
            let colours = [CREAM, GOLD, GOLD.mix(TAR, 0.35)];
            drawing.fade(
                Outline::new().oval(centre, radius, radius),
                centre - shine,
                shine * 2.0,
                colours,
            );
        }
    }
}

/// The pegs at rest, in the order of [`Kind::stamp`].
pub fn stamps(layout: &Layout, look: &Look) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    for kind in [Kind::Asleep, Kind::Awake, Kind::Captive, Kind::Emblem] {
        for side in Side::BOTH {
            let figure = kind.figure(side, layout);
            let mut drawing = Drawing::default();
            if matches!(kind, Kind::Asleep | Kind::Awake) {
                figure.shadow(&mut drawing, Point::ZERO);
            }
            figure.draw(&mut drawing, Point::ZERO, look);
            let reach = figure.size * 0.9 + 2.0;
            stamps.push(Stamp { drawing, reach });
        }
    }
    stamps
}
