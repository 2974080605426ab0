//! The carved boat: everything that never moves.

use kurbo::{Point, Vec2};

use super::colour::{CREAM, DEEP, GOLD, OAK, PINE, PLAIN_DECK, TAR};
use super::curve::{Noise, direction, heading, mix, sine};
use super::draw::{down, right};
use super::hull::RAIL;

use super::{Command, Drawing, Layout, Look, Outline, Paint, Rgb, Stamp, route};
use crate::rules::Side;

/// The hole's stamp follows those of the pegs.
pub const HOLE_STAMP: usize = 8;
/// How much of the inside of the hull shows under the rail, in pitches.
const WALL: f64 = 0.13;
const STRAKES: u8 = 4;

struct Carver<'a> {
    drawing: &'a mut Drawing,
    layout: &'a Layout,
    look: &'a Look,
    pitch: f64,
}

pub fn carve(drawing: &mut Drawing, layout: &Layout, look: &Look, afloat: bool) {
    let pitch = layout.pitch;
    let mut carver = Carver {
        drawing,
        layout,
        look,
        pitch,
    };
    if afloat {
        carver.waterline();
    }
    carver.strakes();
    carver.rail();
    carver.deck();
    carver.stem();
}

/// A bored hole, with the light on its lower lip.
pub fn hole_stamp(layout: &Layout) -> Stamp {
    let mut drawing = Drawing::default();
    let radius = layout.pitch * 0.15;
    let oval = |drop: f64, scale: f64| {
        let mut outline = Outline::new();
        outline.oval(
            Point::new(0.0, drop * radius),
            radius * scale,
            radius * scale * 0.88,
        );
        outline
    };
    drawing.fill(&oval(0.1, 1.16), CREAM.alpha(55));
    drawing.fill(&oval(-0.04, 1.12), OAK.alpha(100));
    let wall = [OAK.mix(TAR, 0.35), TAR, Rgb(8, 4, 2)];
    drawing.fade(
        &oval(0.0, 1.0),
        Point::new(0.0, -radius),
        down(radius * 1.7),
        wall,
    );
    Stamp {
        drawing,
        reach: radius * 1.4 + 1.0,
    }
}

impl Carver<'_> {
    /// A point of one side, `inset` inside the rail's edge and `drop` below it.
    fn side(&self, hand: f64, share: f64, inset: f64, drop: f64) -> Point {
        let (along, out) = self.layout.hull.side(share, inset);
        // The stem rakes back under the bow.
        let rake = if self.layout.upright {
            0.0
        } else {
            (drop - WALL).max(0.0)
        };
        let along = along - rake * mix(-0.35, 1.3, share);
        self.layout.point(along, out * hand) + down(drop * self.pitch)
    }

    /// The line right round the boat.
    fn ring(&self, inset: f64, drop: f64) -> Outline {
        let aft = self.layout.vector(-1.0, 0.0);
        let mut points = Vec::new();
        for step in -13_i8..=13 {
            // The points crowd toward the tip, where the line bends most.
            let back = f64::from(step.abs()) / 13.0;
            let share = 1.0 - back * mix(0.3, 0.945, back);
            let point = self.side(step.signum().into(), share, inset, drop);
            points.push(point);
            if step == 0 {
                points.push(point);
            }
        }
        // A bowed transom with round corners, and then the start again.
        let [near, far] = [1.0, -1.0].map(|hand| self.side(hand, 0.0, inset, drop));
        let bowed = |share| near.lerp(far, share) + aft * 0.09;
        points.extend_from_slice(&[near, bowed(0.22), bowed(0.78), far, points[0], points[1]]);
        let mut outline = Outline::new();
        outline.smooth(&points).close();
        outline
    }

    fn wood(&self, colour: Rgb) -> Rgb {
        colour.mix(TAR, if self.look.dark { 0.1 } else { 0.0 })
    }

    /// Fills with colours that run from the far side to the near one.
    fn athwart(&mut self, outline: &Outline, colours: [Rgb; 3]) {
        let beam = self.layout.hull.beam;
        let (from, run) = (
            self.layout.point(0.0, -beam),
            self.layout.vector(0.0, 2.0 * beam),
        );
        self.drawing.fade(outline, from, run, colours);
    }

    /// The boat's shadow, and the rings that it makes in the water.
    fn waterline(&mut self) {
        let (pitch, depth) = (self.pitch, self.layout.depth);
        let shadow = self.ring(0.1, depth + 0.14);
        self.drawing.glow(&shadow, DEEP.alpha(7), pitch * 1.0, 7);
        for (inset, percent) in [(-0.08, 18), (-0.27, 7)] {
            let flare = if self.layout.upright { 0.14 } else { 0.0 };
            let ring = self.ring(inset - flare, depth - 0.06);
            self.drawing
                .stroke(&ring, CREAM.alpha(percent), pitch * 0.03);
        }
    }

    /// The overlapping planks of the hull, from the lowest up, with their rivets.
    fn strakes(&mut self) {
        let pitch = self.pitch;
        for strake in (1..=STRAKES).rev() {
            let share = f64::from(strake) / f64::from(STRAKES);
            let drop = self.layout.depth * share;
            // From astern only a flare lets the planks be seen.
            let inset = if self.layout.upright {
                -0.1 * share
            } else {
                0.0
            };
            let plank = self.ring(inset, drop);
            let colour = self.wood(OAK.mix(TAR, mix(0.05, 0.58, share)));
            self.drawing.stroke(&plank, TAR.alpha(70), pitch * 0.06);
            let (from, run) = (
                self.layout.point(-2.0, 0.0),
                self.layout.vector(self.layout.hull.tip + 2.0, 0.0),
            );
            self.drawing.fade(
                &plank,
                from,
                run,
                [
                    colour.mix(TAR, 0.2),
                    colour.mix(PINE, 0.1),
                    colour.mix(TAR, 0.3),
                ],
            );
            self.drawing.stroke(&plank, PINE.alpha(22), pitch * 0.014);
            if !self.layout.upright {
                let mut rivets = Outline::new();
                for rivet in 0..26 {
                    let share = (f64::from(rivet) + 0.3 + f64::from(strake & 1) * 0.5) / 26.5;
                    rivets.dot(self.side(1.0, share, 0.0, drop - 0.055));
                }
                self.drawing.stroke(&rivets, PINE.alpha(45), pitch * 0.035);
            }
        }
    }

    /// The rail, with a row of chip-carved teeth painted in the colour of each side's home.
    fn rail(&mut self) {
        let pitch = self.pitch;
        let edge = self.ring(0.0, 0.0);
        self.drawing.stroke(&edge, TAR.alpha(70), pitch * 0.05);
        let oak = self.wood(OAK);
        self.athwart(
            &edge,
            [oak.mix(PINE, 0.3), oak.mix(PINE, 0.12), oak.mix(PINE, 0.2)],
        );
        self.drawing
            .stroke(&self.ring(0.015, 0.0), PINE.alpha(75), pitch * 0.022);
        let count = (self.layout.hull.tip * 3.6) as u32;
        for side in Side::BOTH {
            let hand = self.layout.hand(side);
            let (mut lit, mut shaded) = (Outline::new(), Outline::new());
            let at = |step: u32| {
                self.side(
                    hand,
                    mix(0.04, 0.995, f64::from(step) / f64::from(count)),
                    RAIL * 0.22,
                    0.0,
                )
            };
            for tooth in 0..count - 1 {
                let (from, to) = (at(tooth), at(tooth + 1));
                let foot = from.midpoint(to);
                let apex = foot - direction(to - from).turn_90() * (hand * pitch * RAIL * 0.62);
                shaded.polygon(&[from, apex, foot]);
                lit.polygon(&[foot, apex, to]);
            }
            let paint = self.look.sides[side.index()];
            self.drawing.fill(&lit, paint.mix(OAK, 0.2).alpha(100));
            self.drawing.fill(&shaded, paint.mix(TAR, 0.5).alpha(100));
        }
    }

    fn deck(&mut self) {
        let pitch = self.pitch;
        let opening = self.ring(RAIL, 0.0);
        self.drawing.stroke(&opening, PINE.alpha(70), pitch * 0.04);
        self.drawing.fill(&opening, OAK.mix(TAR, 0.42).alpha(100));
        self.drawing.shape(&opening, Paint::Clip);
        let floor = self.ring(RAIL, WALL);
        let pine = self.wood(PINE);
        let colours = if self.look.contrast {
            [PLAIN_DECK; 3]
        } else {
            [
                pine.mix(OAK, 0.12),
                pine.mix(CREAM, 0.2),
                pine.mix(OAK, 0.1),
            ]
        };
        self.athwart(&floor, colours);
        route::carve_channel(self.drawing, self.layout, self.look);
        if !self.look.contrast {
            self.grain();
            self.drawing.glow(&floor, TAR.alpha(6), pitch * 0.42, 5);
        }
        self.drawing.commands.push(Command::Unclip);
        self.drawing.stroke(&opening, TAR.alpha(60), pitch * 0.016);
        route::carve_darts(self.drawing, self.layout, self.look);
        let room = self.layout.hull.tip - self.layout.hull.last;
        let centre = self
            .layout
            .point(self.layout.hull.last + room * 0.32 + 0.17, 0.0)
            + down(pitch * 0.08);
        if room > 1.5 && !self.look.contrast {
            self.rosette(centre, pitch * (room * 0.19 - 0.06));
        }
        for hole in self.layout.spec.boat.holes() {
            self.drawing.stamp(HOLE_STAMP, self.layout.mouth(hole));
        }
    }

    /// Growth lines, which drift together and part round two knots.
    fn grain(&mut self) {
        let hull = self.layout.hull;
        let knots = [
            (hull.last * 0.29, -hull.gap / 2.0),
            (hull.last * 0.71, hull.gap / 2.0),
        ];
        let mut noise = Noise(3);
        for (ink, width, lines) in [
            (OAK.alpha(10), 0.13, 9),
            (OAK.alpha(27), 0.013, 26),
            (CREAM.alpha(20), 0.02, 8),
        ] {
            let mut grain = Outline::new();
            for line in 0..lines {
                let level = (f64::from(line) + noise.between(0.0, 1.0)) / f64::from(lines);
                let level = mix(-hull.beam, hull.beam, level);
                let mut points = Vec::new();
                let mut along = noise.between(-3.0, -1.5);
                while along < hull.tip + 2.0 - level * level {
                    let mut out = level + 0.09 * sine(along * 0.09 + level * 0.22);
                    for (knot_along, knot_out) in knots {
                        let (x, y) = ((along - knot_along) * 0.6, level - knot_out);
                        out += 0.13 * y.signum() / (1.0 + 3.0 * (x * x + y * y));
                    }
                    points.push(self.layout.deck(along, out));
                    along += 1.2;
                }
                grain.smooth(&points);
            }
            self.drawing.stroke(&grain, ink, width * self.pitch);
        }
        let mut rings = Outline::new();
        for (along, out) in knots {
            for size in [0.25, 0.6, 1.0] {
                let radii = self.layout.vector(0.3, 0.085) * size;
                rings.oval(self.layout.deck(along, out), radii.x.abs(), radii.y.abs());
            }
        }
        self.drawing.fill(&rings, OAK.alpha(13));
        self.drawing
            .stroke(&rings, OAK.alpha(30), 0.013 * self.pitch);
    }

    /// The six-petalled compass rose of chip carving.
    fn rosette(&mut self, centre: Point, radius: f64) {
        let mut ring = Outline::new();
        ring.oval(centre, radius, radius);
        self.drawing.fill(&ring, OAK.alpha(30));
        self.drawing
            .stroke(&ring, OAK.mix(TAR, 0.3).alpha(85), radius * 0.07);
        for (hand, ink) in [(1.0, OAK.mix(TAR, 0.45).alpha(95)), (-1.0, CREAM.alpha(70))] {
            let mut petals = Outline::new();
            for petal in 0..6 {
                let turn = f64::from(petal) / 6.0 + if self.layout.upright { 0.25 } else { 0.0 };
                let reach = heading(turn) * (radius * 0.92);
                let belly = centre + reach * 0.5 + reach.turn_90() * (0.3 * hand);
                petals.start(centre).to(&[belly, centre + reach]).close();
            }
            self.drawing.fill(&petals, ink);
        }
    }

    /// The stem post, which rises from the water and ends in a scroll.
    fn stem(&mut self) {
        let (pitch, tip) = (self.pitch, self.layout.point(self.layout.hull.tip, 0.0));
        let at = |x: f64, y: f64| tip + Vec2::new(x, y) * pitch;
        let (mut post, mut inlay) = (Outline::new(), Outline::new());
        let head = if self.layout.upright {
            post.polygon(&[
                at(-0.08, 0.0),
                at(0.08, 0.0),
                at(0.11, 0.5),
                at(0.0, 0.62),
                at(-0.11, 0.5),
            ]);
            inlay.line(&[at(0.0, 0.2), at(0.0, 0.48)]);
            at(0.0, 0.02)
        } else {
            post.start(at(-0.86, 0.6))
                .to(&[at(0.1, 0.52), at(0.58, -0.05), at(0.5, -0.74)])
                .to(&[at(0.3, -0.6)])
                .to(&[at(0.3, -0.3), at(0.05, -0.1), at(-0.36, -0.06)])
                .to(&[at(-0.36, 0.05)])
                .to(&[at(-0.08, 0.06)])
                .to(&[at(-0.35, 0.36), at(-0.86, 0.6)])
                .close();
            inlay
                .start(at(-0.4, 0.42))
                .to(&[at(0.15, 0.22), at(0.47, -0.2), at(0.45, -0.66)]);
            at(0.28, -0.74)
        };
        let radius = pitch * if self.layout.upright { 0.15 } else { 0.22 };
        post.oval(head, radius, radius);
        self.drawing.stroke(&post, TAR.alpha(80), pitch * 0.05);
        let oak = self.wood(OAK);
        let colours = [oak.mix(PINE, 0.55), oak.mix(PINE, 0.15), oak.mix(TAR, 0.4)];
        let run = if self.layout.upright {
            right(radius * 2.0)
        } else {
            Vec2::new(0.3, 1.3) * pitch
        };
        let from = head - Vec2::new(radius, radius);
        self.drawing.fade(&post, from, run, colours);
        self.drawing.fade(
            Outline::new().oval(head, radius, radius),
            from,
            run,
            colours,
        );
        let mut points = Vec::new();
        for step in 0..18 {
            let share = f64::from(step) / 17.0;
            points.push(head + heading(0.12 - share * 2.1) * (radius * mix(0.85, 0.08, share)));
        }
        self.drawing.stroke(
            inlay.smooth(&points),
            GOLD.mix(PINE, 0.4).alpha(100),
            radius * 0.15,
        );
    }
}
