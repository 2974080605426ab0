//! What is pointed out on a board at rest: choices, trails, arrows and danger.

use kurbo::{Point, Rect, Vec2};

use super::colour::{BLOOD, CREAM, GOLD, TAR};
use super::curve::heading;
use super::draw::{down, right};
use super::outline::push_number;
use super::{Drawing, Layout, Look, Outline, Rgb, die, route};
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
            let legs = route::whole(self.layout, side);
            let (mut line, mut darts) = (Outline::new(), Outline::new());
            route::trace(&mut line, &legs, 1.0, Vec2::ZERO);
            for leg in legs {
                route::dart(&mut darts, leg.bearing(0.5), pitch * 0.36, pitch * 0.22);
            }
            self.arrow(&line, &darts, self.look.sides[side.index()], 0.09);
        }
        for path in &picture.trail {
            self.footsteps(path, TAR.mix(accent, 0.3));
            if let [first, .., last] = path[..] {
                self.dotted_ring(first);
                self.drawing
                    .stroke(&self.ring(last, 0.3), TAR.alpha(55), pitch * 0.04);
            }
        }
        for &hole in &picture.movable {
            let ring = self.ring(hole, 0.37);
            self.drawing.fill(&ring, CREAM.alpha(55));
            self.edged(&ring, accent, 0.05);
        }
        for target in &picture.targets {
            self.footsteps(&target.path, accent);
        }
        if let Some(hole) = picture.selected {
            let ring = self.ring(hole, 0.4);
            self.drawing.fill(&ring, GOLD.alpha(70));
            self.edged(&ring, accent, 0.08);
        }
        for target in &picture.targets {
            if target.captures {
                self.burst(target.hole);
            } else {
                let ring = self.ring(target.hole, 0.4);
                self.drawing.fill(&ring, accent.alpha(30));
                self.edged(&ring, accent, 0.06);
            }
        }
        for &hole in &picture.marks {
            let mut frame = Outline::new();
            frame.rounded(
                around(
                    self.layout.centre(hole) + down(pitch * 0.06),
                    pitch * 0.42,
                    pitch * 0.44,
                ),
                pitch * 0.16,
            );
            self.drawing.fill(&frame, GOLD.alpha(45));
            self.edged(&frame, accent, 0.06);
        }
    }

    /// The marks that must be read, over the pegs.
    pub fn over(&mut self) {
        let (picture, pitch, accent) = (self.picture, self.layout.pitch, self.look.accent);
        for path in &picture.arrows {
            let mut legs = route::legs(self.layout, path);
            if let Some(last) = legs.last().copied() {
                // The arrow starts clear of its peg.
                legs[0] = legs[0].after(0.24);
                let (mut line, mut head) = (Outline::new(), Outline::new());
                let end = if legs.len() == 1 { 0.6 } else { 0.7 };
                route::trace(&mut line, &legs, end, Vec2::ZERO);
                route::dart(&mut head, last.bearing(0.72), pitch * 0.4, pitch * 0.21);
                self.arrow(&line, &head, accent, 0.11);
            }
        }
        for (number, path) in (1..).zip(&picture.arrows) {
            if let ([from, to, ..], true) = (&path[..], picture.arrows.len() > 1) {
                let start = route::Leg::new(self.layout, *from, *to).point(0.36);
                self.badge(start + self.layout.vector(0.0, 0.33), number, "", accent);
            }
        }
        for &(hole, throws) in &picture.danger {
            let colour = if throws == 0 { accent } else { BLOOD };
            let at = self.layout.mouth(hole) + down(pitch * 0.17);
            self.badge(at, throws.into(), "/16", colour);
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
            (width + 0.055) * pitch,
        );
        self.drawing
            .stroke(outline, colour.alpha(100), width * pitch);
    }

    fn arrow(&mut self, line: &Outline, heads: &Outline, colour: Rgb, width: f64) {
        self.drawing.stroke(
            heads,
            colour.lettering().alpha(90),
            0.055 * self.layout.pitch,
        );
        self.edged(line, colour, width);
        self.drawing.fill(heads, colour.alpha(100));
    }

    fn footsteps(&mut self, path: &[Hole], colour: Rgb) {
        let mut dots = Outline::new();
        for leg in route::legs(self.layout, path) {
            for share in [0.28, 0.5, 0.72] {
                dots.dot(leg.point(share));
            }
        }
        self.edged(&dots, colour, 0.085);
    }

    /// Where a peg stood.
    fn dotted_ring(&mut self, hole: Hole) {
        let mut dots = Outline::new();
        for dot in 0..12 {
            dots.dot(self.round(hole, f64::from(dot) / 12.0, 0.3));
        }
        self.drawing
            .stroke(&dots, TAR.alpha(75), self.layout.pitch * 0.06);
    }

    fn round(&self, hole: Hole, turns: f64, radius: f64) -> Point {
        let Vec2 { x, y } = heading(turns) * (radius * self.layout.pitch);
        self.layout.mouth(hole) + Vec2::new(x, y * 0.88)
    }

    /// The jagged star under a peg that can be taken.
    fn burst(&mut self, hole: Hole) {
        let mut corners = [Point::ZERO; 20];
        for (index, corner) in (0_u8..).zip(&mut corners) {
            let radius = if index % 2 == 0 { 0.58 } else { 0.36 };
            *corner = self.round(hole, f64::from(index) / 20.0, radius);
        }
        let mut star = Outline::new();
        star.polygon(&corners);
        self.drawing.fill(&star, GOLD.alpha(100));
        self.edged(&star, BLOOD, 0.05);
    }

    fn pill(&mut self, centre: Point, half_width: f64, half_height: f64, colour: Rgb) {
        let mut pill = Outline::new();
        pill.rounded(
            around(centre, half_width.max(half_height), half_height),
            half_height,
        );
        self.drawing
            .stroke(&pill, colour.lettering().alpha(95), half_height * 0.26);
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
            (BLOOD, 0.24)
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
