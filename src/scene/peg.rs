//! The pegs: a broad, thin spade for side a and an obelisk for side b.
//!
//! A sleeper sits low and dull with its blade across the row. Waking turns it along the row,
//! raises it and lights a golden bead on its head.

use kurbo::{Point, Vec2};

use super::colour::{CREAM, GOLD, TAR};
use super::curve::{ease, mix, progress};
use super::solid::{self, Pose, Ring};
use super::{Drawing, Layout, Look, Outline, Rgb, Stamp};
use crate::rules::Side;

const SHAPES: [[Ring; 7]; 2] = [
    [
        [0, 9, 9],
        [18, 9, 9],
        [26, 14, 9],
        [34, 28, 10],
        [44, 33, 10],
        [66, 33, 10],
        [73, 26, 7],
    ],
    [
        [0, 9, 9],
        [13, 9, 9],
        [17, 22, 15],
        [24, 23, 16],
        [27, 20, 14],
        [64, 15, 10],
        [80, 2, 1],
    ],
];
/// How far a sleeper is sunk, in hundredths.
const SUNK: f64 = 30.0;
/// How far from overhead the pegs are seen, in turns.
const TIP: f64 = 0.14;
/// Pegs are seen a little from the side, so that a blade never shows only its edge.
const SKEW: f64 = 0.045;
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
            Kind::Captive => shown(layout.furniture.slot_width() * 1.25, 0.0),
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
        let across = if layout.upright { 0.0 } else { -0.25 };
        Figure {
            side,
            size: layout.pitch * 1.05,
            spin: SKEW + across + 0.25 * ease(progress(awake, 0.15, 0.9)),
            swing: 0.0,
            risen: ease(progress(awake, 0.0, 0.4)),
            bead: ease(progress(awake, 0.65, 1.0)),
        }
    }

    pub fn draw(&self, drawing: &mut Drawing, at: Point, look: &Look) {
        let sunk = (SUNK * (1.0 - self.risen)) as i8;
        let mut rings = SHAPES[self.side.index()];
        for ring in &mut rings {
            ring[0] -= sunk;
        }
        // Whatever is below the deck is cut off.
        let buried = rings.iter().filter(|ring| ring[0] <= 0).count().max(1) - 1;
        let top = f64::from(rings[6][0]);
        rings[buried][0] = 0;
        let pose = Pose::new(at, self.size, self.spin, TIP, self.swing);
        let colour = look.sides[self.side.index()].mix(ASH, mix(0.26, 0.0, self.risen));
        let edge = (self.size * 0.018).max(0.7) * if look.contrast { 2.0 } else { 1.0 };
        solid::draw(drawing, &pose, &rings[buried..], 0.45, colour, edge);
        if self.bead > 0.0 {
            let radius = self.size * 0.105 * self.bead;
            let centre = pose.point([0.0, 0.0, top + 5.0]);
            drawing.disc(centre, radius + edge, TAR.alpha(85));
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
            figure.draw(&mut drawing, Point::ZERO, look);
            let reach = figure.size * 0.9 + 2.0;
            stamps.push(Stamp { drawing, reach });
        }
    }
    stamps
}
