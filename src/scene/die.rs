//! The long dice, and the marks that are carved on them.

use kurbo::{Point, Rect, Vec2};

use super::colour::{DEEP, OAK, TAR};
use super::curve::{arch, heading, mix, progress};
use super::draw::down;
use super::solid::{self, Pose, Ring};
use super::{Drawing, Outline, Rgb};
use crate::rules::{Boat, Die};

const SHAPE: [Ring; 4] = [[-50, 2, 2], [-31, 15, 15], [31, 15, 15], [50, 2, 2]];
/// From the axis to a face.
const FACE: f64 = SHAPE[1][1] as f64;

const BONE: Rgb = Rgb::hex(0xe4_cb98);
const SPENT: Rgb = Rgb::hex(0x4f_6870);

/// Half the width of a mark whose height runs from -1 to 1.
pub fn mark_reach(face: Die) -> f64 {
    match face {
        Die::X => 0.75,
        _ => f64::from(face.pips() - 1) * 0.36,
    }
}

/// Adds the strokes of a mark. `right` and `down` reach from its middle by half its height.
pub fn mark(outline: &mut Outline, face: Die, boat: Boat, middle: Point, right: Vec2, down: Vec2) {
    let mut cut = |x0: f64, y0: f64, x1: f64, y1: f64| {
        outline.line(&[
            middle + right * x0 + down * y0,
            middle + right * x1 + down * y1,
        ]);
    };
    let reach = mark_reach(face);
    if face != Die::X {
        for stroke in 0..face.pips() {
            let x = f64::from(stroke) * 0.72 - reach;
            cut(x, -1.0, x, 1.0);
        }
        return;
    }
    let danish = boat == Boat::Daldos;
    let top = if danish { 0.0 } else { reach };
    cut(-reach, 1.0, top, -1.0);
    cut(reach, 1.0, -top, -1.0);
    if danish {
        cut(-0.5, 0.4, 0.5, 0.4);
    }
}

/// One die of a pair at one moment.
#[derive(Clone, Copy)]
pub struct DiePose {
    pub face: Die,
    /// From 0, bright, to 1, played or lost.
    pub spent: f64,
    /// From 0, leaving the hand, to 1, at rest.
    pub rolled: f64,
    /// How far it is turned past its face, in turns.
    pub askew: f64,
}

impl DiePose {
    pub fn still(face: Die, spent: bool) -> DiePose {
        DiePose {
            face,
            spent: f64::from(u8::from(spent)),
            rolled: 1.0,
            askew: 0.0,
        }
    }

    /// Draws the first or the second die of a pair that shares a tray.
    pub fn draw(&self, drawing: &mut Drawing, tray: Rect, second: bool, boat: Boat) {
        let hand = if second { 1.0 } else { -1.0 };
        let (width, height) = (tray.width(), tray.height());
        let (size, offset) = if width > height * 1.7 {
            let size = (width * 0.47).min(height * 2.4);
            (size, Vec2::new(size * 0.54, 0.0))
        } else {
            let size = (width * 0.93).min(height * 1.05);
            (size, Vec2::new(size * 0.02, size * 0.245))
        };
        let left = 1.0 - progress(self.rolled, 0.0, 0.93 + hand * 0.07);
        let way = left * left;
        let bounce = arch(progress(left, 1.0, 0.5)) * 0.2 + arch(progress(left, 0.5, 0.2)) * 0.06;
        let ground = tray.center() + offset * hand - down(size * 0.12 * way);
        let swing = 0.25 + hand * (0.011 + 0.05 * way);

        let along = heading(swing + 0.25) * (size * 0.24);
        let shadow = ground + Vec2::new(0.03, 0.09) * size;
        let mut line = Outline::new();
        line.line(&[shadow - along, shadow + along]);
        drawing.glow(&line, DEEP.alpha(10), size * 0.42, 4);

        let quarter = 0.25 * f64::from(self.face.pips() - 1);
        let spin = 0.3 + self.askew - quarter + way * (1.75 + hand * 0.25);
        let pose = Pose::new(ground - down(size * bounce), size, spin, 0.25, swing);
        let colour = BONE.mix(SPENT, self.spent * 0.8);
        solid::draw(drawing, &pose, &SHAPE, 0.2, colour, (size * 0.008).max(0.6));
        // The faces run in order round the die, so X lies opposite III.
        for (index, face) in Die::ALL.into_iter().enumerate() {
            let Vec2 { x, y } = heading(0.25 * index as f64);
            let facing = pose.facing([x, y, 0.0]);
            if facing > 0.35 {
                let on_face = |along: f64, across: f64| {
                    pose.point([x * FACE + y * across, y * FACE - x * across, along])
                };
                let middle = on_face(0.0, 0.0);
                let (right, below) = (on_face(12.0, 0.0) - middle, on_face(0.0, 8.0) - middle);
                let (mut cuts, mut bands) = (Outline::new(), Outline::new());
                for along in [-27.0, -24.0, 24.0, 27.0] {
                    bands.line(&[on_face(along, -11.5), on_face(along, 11.5)]);
                }
                drawing.stroke(&bands, OAK.faded(facing * 0.6), size * 0.011);
                mark(&mut cuts, face, boat, middle, right, below);
                let ink = TAR.faded(progress(facing, 0.35, 0.8) * mix(1.0, 0.6, self.spent));
                drawing.stroke(&cuts, ink, size * 0.038);
            }
        }
    }
}
