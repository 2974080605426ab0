//! Small carved solids, lit from the upper left and drawn facet by facet.

use kurbo::{Point, Vec2};

use super::colour::{CREAM, TAR};
use super::curve::heading;
use super::{Drawing, Outline, Rgb};

/// Right, down, and toward the viewer.
type Vector = [f64; 3];

const LIGHT: Vector = [-0.56, -0.3, 0.77];

/// A cross-section of a solid: its height, half width and half thickness, in hundredths.
pub type Ring = [i8; 3];

/// Where a solid is and how it is turned. Its own axes are width, thickness and height.
#[derive(Clone, Copy)]
pub struct Pose {
    origin: Point,
    size: f64,
    axes: [Vector; 3],
}

impl Pose {
    /// A solid that is spun about its height, tipped back from pointing at the viewer, and then
    /// swung clockwise in the picture. Angles are in turns.
    pub fn new(origin: Point, size: f64, spin: f64, tip: f64, swing: f64) -> Pose {
        let mut axes = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
        for (angle, first) in [(spin, 0), (tip, 1), (swing, 0)] {
            let Vec2 { x: cos, y: sin } = heading(angle);
            for axis in &mut axes {
                let (a, b) = (axis[first], axis[first + 1]);
                (axis[first], axis[first + 1]) = (a * cos - b * sin, a * sin + b * cos);
            }
        }
        Pose { origin, size, axes }
    }

    fn turned(&self, local: Vector) -> Vector {
        let mut seen = [0.0; 3];
        for (axis, length) in self.axes.iter().zip(local) {
            for (sum, part) in seen.iter_mut().zip(axis) {
                *sum += part * length;
            }
        }
        seen
    }

    /// Where a point of the solid, in hundredths of its size, is seen.
    pub fn point(&self, local: Vector) -> Point {
        let [x, y, _] = self.turned(local);
        self.origin + Vec2::new(x, y) * (self.size / 100.0)
    }

    /// How squarely a direction of the solid faces the viewer: 1 at most, and negative if away.
    pub fn facing(&self, local: Vector) -> f64 {
        self.turned(local)[2]
    }
}

/// A corner of a ring: a rectangle with its corners cut off.
fn corner(ring: Ring, index: usize, bevel: f64) -> Vector {
    let (wide, thick) = (f64::from(ring[1]), f64::from(ring[2]));
    let cut = thick.min(wide) * bevel;
    let mut x = wide;
    let mut y = thick;
    if (index + 1) & 2 == 0 {
        y -= cut
    } else {
        x -= cut
    }
    let x = if (index + 2) & 4 == 0 { x } else { -x };
    let y = if index & 4 == 0 { y } else { -y };
    [x, y, f64::from(ring[0])]
}

/// The colour of a facet with these corners, unless it faces away.
fn shade(pose: &Pose, facet: &[Vector], colour: Rgb) -> Option<Rgb> {
    let span = |from: usize, to: usize| {
        let (from, to) = (facet[from], facet[to]);
        pose.turned([to[0] - from[0], to[1] - from[1], to[2] - from[2]])
    };
    let ([a, b, c], [d, e, f]) = (span(0, 2), span(1, 3));
    let [x, y, z] = [b * f - c * e, c * d - a * f, a * e - b * d];
    let light = (x * LIGHT[0] + y * LIGHT[1] + z * LIGHT[2]) / (x * x + y * y + z * z).sqrt();
    (z > 0.01).then(|| {
        if light > 0.6 {
            // Brightening keeps the hue, and only the best-lit facets pale to a shine.
            colour
                .brighter(1.0 + (light - 0.6) * 0.6)
                .mix(CREAM, (light - 0.8).max(0.0) * 0.8)
        } else {
            colour.mix(TAR, ((0.6 - light) * 0.55).min(0.6))
        }
    })
}

/// Draws the solid through these rings, lowest first, with a dark edge of this width.
/// Returns its silhouette.
pub fn draw(
    drawing: &mut Drawing,
    pose: &Pose,
    rings: &[Ring],
    bevel: f64,
    colour: Rgb,
    edge: f64,
) -> Outline {
    let mut facets = Drawing::default();
    let mut whole = Outline::new();
    let mut add = |facet: &[Vector]| {
        if let Some(colour) = shade(pose, facet, colour) {
            let mut corners = [Point::ZERO; 8];
            for (seen, corner) in corners.iter_mut().zip(facet) {
                *seen = pose.point(*corner);
            }
            let corners = &corners[..facet.len().min(8)];
            whole.polygon(corners);
            facets.fill(Outline::new().polygon(corners), colour.alpha(100));
        }
    };
    let mut lid = [[0.0; 3]; 8];
    for pair in rings.windows(2) {
        for (index, top) in lid.iter_mut().enumerate() {
            *top = corner(pair[1], index, bevel);
            add(&[
                corner(pair[0], index, bevel),
                corner(pair[0], index + 1, bevel),
                corner(pair[1], index + 1, bevel),
                *top,
            ]);
        }
    }
    add(&lid);
    drawing.stroke(&whole, TAR.alpha(85), edge * 2.0);
    // The plain colour lies under the facets, so that their seams don't show dark.
    drawing.fill(&whole, colour.alpha(100));
    drawing.commands.append(&mut facets.commands);
    whole
}
