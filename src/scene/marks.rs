//! What is pointed out on a board at rest: choices, trails, arrows and danger.

use kurbo::{Point, Rect, Vec2};

use super::boat::HOLE_STAMP;
use super::colour::{BLOOD, CREAM, GOLD, TAR};
use super::curve::heading;
use super::draw::push_number;
use super::draw::{down, right};
use super::{Drawing, Ink, Layout, Look, Outline, Rgb, die, route};
use crate::app::{Picture, Target};
use crate::rules::Hole;

pub struct Marker<'a> {
    pub drawing: &'a mut Drawing,
    pub layout: &'a Layout,
    pub look: &'a Look,
    pub picture: &'a Picture,
}

impl Marker<'_> {
    /// The marks that lie on the deck, under the pegs.
    pub fn under(&mut self) {
        let (picture, pitch, accent) = (self.picture, self.layout.pitch, self.look.accent);
        if let Some(side) = picture.route {
            let legs = route::onward(self.layout, side, 0);
            let (mut line, mut darts) = (Outline::new(), Outline::new());
            route::trace(&mut line, &legs, 1.0, Vec2::ZERO);
            for leg in legs {
                route::dart(&mut darts, leg.bearing(0.5), pitch * 0.36, pitch * 0.22);
            }
            self.arrow(&line, &darts, self.look.sides[side.index()], 0.09);
        }
        for path in &picture.trail {
            self.wake(path);
        }
        for target in &picture.targets {
            self.footsteps(&target.path);
        }
        for &hole in &picture.movable {
            if picture.selected != Some(hole) {
                self.spotlight(hole, CREAM.alpha(38), picture.selected.is_none());
            }
        }
        if let Some(hole) = picture.selected {
            self.spotlight(hole, GOLD.alpha(70), true);
        }
        for target in &picture.targets {
            if target.captures {
                self.burst(target.hole);
            } else {
                let ring = self.ring(target.hole, 0.42);
                self.drawing.fill(&ring, CREAM.alpha(75));
                self.edged(&ring, accent, 0.055);
            }
        }
        for &hole in &picture.marks {
            let mut frame = Outline::new();
            frame.rounded(
                around(
                    self.layout.centre(hole) + down(pitch * 0.03),
                    pitch * 0.42,
                    pitch * 0.43,
                ),
                pitch * 0.16,
            );
            self.drawing.fill(&frame, GOLD.alpha(60));
            self.edged(&frame, accent, 0.06);
            self.drawing.stamp(HOLE_STAMP, self.layout.mouth(hole));
        }
        for path in &picture.arrows {
            let mut shaft = Outline::new();
            route::trace(
                &mut shaft,
                &route::legs(self.layout, path),
                self.arrow_end(path),
                Vec2::ZERO,
            );
            self.edged(&shaft, accent, 0.12);
        }
    }

    /// How far along its last leg an arrow's head lies: short of a peg, or else on the hole.
    fn arrow_end(&self, path: &[Hole]) -> f64 {
        let taken = path
            .last()
            .is_some_and(|&hole| self.picture.board.peg(hole).is_some());
        if taken { 0.62 } else { 0.86 }
    }

    /// The marks that must be read, over the pegs.
    pub fn over(&mut self) {
        let (picture, pitch, accent) = (self.picture, self.layout.pitch, self.look.accent);
        for path in &picture.arrows {
            let mut head = Outline::new();
            if let Some(last) = route::legs(self.layout, path).last() {
                route::dart(
                    &mut head,
                    last.bearing(self.arrow_end(path)),
                    pitch * 0.42,
                    pitch * 0.23,
                );
            }
            self.arrow(&Outline::new(), &head, accent, 0.0);
        }
        for (number, path) in (1..).zip(&picture.arrows) {
            if let ([from, to, ..], true) = (&path[..], picture.arrows.len() > 1) {
                let start = route::Leg::new(self.layout, *from, *to).point(0.45);
                self.badge(start + self.layout.vector(0.0, 0.42), number, "", accent);
            }
        }
        for &(hole, throws) in &picture.danger {
            let colour = if throws == 0 { accent } else { BLOOD };
            // Upright, the room under a peg belongs to the head of the next.
            let inward = if self.layout.station(hole).1 > 0.0 {
                -1.0
            } else {
                1.0
            };
            let aside = if self.layout.upright {
                Vec2::new(0.62 * inward, 0.24 * inward - 0.14)
            } else {
                down(0.17)
            };
            self.badge(
                self.layout.mouth(hole) + aside * pitch,
                throws.into(),
                "/16",
                colour,
            );
        }
        for target in &picture.targets {
            self.label(target);
        }
    }

    fn ring(&self, hole: Hole, radius: f64) -> Outline {
        let radius = radius * self.layout.pitch;
        let mut outline = Outline::new();
        outline.oval(self.layout.mouth(hole), radius, radius * 0.88);
        outline
    }

    /// A line with an edge that sets it off from any wood or peg.
    fn edged(&mut self, outline: &Outline, colour: Rgb, width: f64) {
        let pitch = self.layout.pitch;
        self.drawing.stroke(
            outline,
            colour.lettering().alpha(90),
            (width + 0.04) * pitch,
        );
        self.drawing
            .stroke(outline, colour.alpha(100), width * pitch);
    }

    fn arrow(&mut self, line: &Outline, heads: &Outline, colour: Rgb, width: f64) {
        self.drawing.stroke(
            heads,
            colour.lettering().alpha(90),
            0.04 * self.layout.pitch,
        );
        self.edged(line, colour, width);
        self.drawing.fill(heads, colour.alpha(100));
    }

    /// Lights and frames a peg that can move. Rings are kept for targets.
    fn spotlight(&mut self, hole: Hole, light: Ink, bold: bool) {
        for radius in [0.42, 0.38, 0.34] {
            self.drawing.fill(&self.ring(hole, radius), light);
        }
        self.drawing.stamp(HOLE_STAMP, self.layout.mouth(hole));

        let pitch = self.layout.pitch;
        let mut corners = Outline::new();
        let mut side = right(pitch * 0.44);
        for _ in 0..4 {
            let next = side.turn_90();
            let corner = self.layout.centre(hole) + side + next;
            corners
                .start(corner - side * 0.5)
                .to(&[corner, corner, corner - next * 0.5]);
            side = next;
        }
        if bold {
            self.edged(&corners, self.look.accent, 0.05);
        } else {
            self.drawing
                .stroke(&corners, self.look.accent.alpha(70), pitch * 0.03);
        }
    }

    fn footsteps(&mut self, path: &[Hole]) {
        let mut dots = Outline::new();
        for leg in route::legs(self.layout, path) {
            for share in [0.28, 0.5, 0.72] {
                dots.dot(leg.point(share));
            }
        }
        self.edged(&dots, self.look.accent, 0.09);
    }

    /// A pale streak along a move that has been made, from a dotted ring where the peg stood.
    fn wake(&mut self, path: &[Hole]) {
        let pitch = self.layout.pitch;
        let (mut streak, mut darts, mut dots) = (Outline::new(), Outline::new(), Outline::new());
        let legs = route::legs(self.layout, path);
        route::trace(&mut streak, &legs, 1.0, Vec2::ZERO);
        self.drawing.glow(&streak, CREAM.alpha(34), pitch * 0.46, 3);
        for leg in legs {
            route::dart(&mut darts, leg.bearing(0.5), pitch * 0.2, pitch * 0.14);
        }
        self.drawing.fill(&darts, TAR.alpha(75));
        for (index, &hole) in path.iter().enumerate() {
            self.drawing.stamp(HOLE_STAMP, self.layout.mouth(hole));
            for dot in 0..if index == 0 { 14 } else { 0 } {
                dots.dot(self.round(hole, f64::from(dot) / 14.0, 0.29));
            }
        }
        self.drawing.stroke(&dots, TAR.alpha(75), pitch * 0.05);
    }

    fn round(&self, hole: Hole, turns: f64, radius: f64) -> Point {
        let Vec2 { x, y } = heading(turns) * (radius * self.layout.pitch);
        self.layout.mouth(hole) + Vec2::new(x, y * 0.88)
    }

    /// The jagged star under a peg that can be taken.
    fn burst(&mut self, hole: Hole) {
        let mut corners = [Point::ZERO; 24];
        for (index, corner) in (0_u8..).zip(&mut corners) {
            let radius = if index % 2 == 0 { 0.54 } else { 0.39 };
            *corner = self.round(hole, f64::from(index) / 24.0, radius);
        }
        let mut star = Outline::new();
        star.polygon(&corners);
        self.edged(&star, BLOOD, 0.01);
        self.drawing.fill(&star, BLOOD.alpha(100));
        self.drawing.fill(&self.ring(hole, 0.31), GOLD.alpha(100));
    }

    fn pill(&mut self, centre: Point, half_width: f64, half_height: f64, colour: Rgb) {
        let mut pill = Outline::new();
        pill.rounded(
            around(centre, half_width.max(half_height), half_height),
            half_height,
        );
        self.drawing
            .stroke(&pill, colour.lettering().alpha(95), half_height * 0.2);
        self.drawing.fill(&pill, colour.alpha(100));
    }

    fn badge(&mut self, centre: Point, number: u32, suffix: &str, colour: Rgb) {
        let mut text = String::new();
        push_number(&mut text, number);
        text.push_str(suffix);
        let size = (self.layout.pitch * 0.24)
            .max(10.0)
            .min(self.layout.pitch * 0.45);
        self.pill(
            centre,
            size * (0.3 * text.len() as f64 + 0.25),
            size * 0.62,
            colour,
        );
        self.drawing.text(text, centre, size, colour.lettering());
    }

    /// The die, or the two dice, that lead to a target.
    fn label(&mut self, target: &Target) {
        let pitch = self.layout.pitch;
        let unit = (pitch * 0.105).max(4.4).min(pitch * 0.16);
        let plus = 2.2;
        let mut width = -plus;
        for &face in &target.dice {
            width += 2.0 * die::mark_reach(face) + plus;
        }
        let (colour, drop) = if target.captures {
            (BLOOD, 0.22)
        } else {
            (self.look.accent, 0.0)
        };
        let centre = self.layout.mouth(target.hole) + down(drop * pitch);
        self.pill(centre, (width / 2.0 + 1.2) * unit, unit * 1.8, colour);
        let mut cuts = Outline::new();
        let mut pen = centre - right(width / 2.0 * unit);
        for (index, &face) in target.dice.iter().enumerate() {
            if index > 0 {
                let middle = pen - right(plus / 2.0 * unit);
                for arm in [right(unit * 0.42), down(unit * 0.42)] {
                    cuts.line(&[middle - arm, middle + arm]);
                }
            }
            let reach = right(die::mark_reach(face) * unit);
            die::mark(
                &mut cuts,
                face,
                self.layout.brief.boat,
                pen + reach,
                right(unit),
                down(unit),
            );
            pen += reach * 2.0 + right(plus * unit);
        }
        self.drawing
            .stroke(&cuts, colour.lettering().alpha(100), unit * 0.36);
    }
}

fn around(centre: Point, half_width: f64, half_height: f64) -> Rect {
    Rect::new(
        centre.x - half_width,
        centre.y - half_height,
        centre.x + half_width,
        centre.y + half_height,
    )
}
