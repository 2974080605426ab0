//! A figure in black lines, for printing with little ink.

use kurbo::{Point, Rect, Size, Vec2};

use super::plan::{BLACK, GREY, INK, PAPER, Plan, circle, steps};
use super::writer::write_drawing;
use crate::app::{Diagram, Picture, Presentation};
use crate::rules::{Hole, Peg, Row, Side};
use crate::scene::callouts::{Anchors, Callouts, Style};
use crate::scene::curve::direction;
use crate::scene::draw::{around, down, right};
use crate::scene::route::dart;
use crate::scene::{Drawing, Outline, Rgb, crop, die};

/// Lengths in pitches: a line's width, the lettering, and the room behind the stern holes.
const LINE: f64 = 0.035;
const LETTERS: f64 = 0.44;
const ASTERN: f64 = 1.45;
const NARROWEST: f64 = 4.6;

/// A picture as line art of this width. Side a is black, and side b white.
pub fn line_art(picture: &Picture, width: f64, title: &str) -> String {
    draw(picture, &Presentation::default(), width, title)
}

/// The same for a figure that may have a crop and labels.
pub fn diagram_line_art(diagram: &Diagram, width: f64, title: &str) -> String {
    draw(&diagram.picture, &diagram.presentation, width, title)
}

fn draw(picture: &Picture, figure: &Presentation, width: f64, title: &str) -> String {
    let boat = picture.board.boat();
    let [astern, ahead] = crop::cuts(figure.crop, boat);
    let behind = astern.map_or(ASTERN, |cut| -cut);
    let length = ahead.map_or(f64::from(boat.pegs()) + behind + 1.3, |cut| behind + cut);
    // A crop of very few holes keeps room for two dice.
    let pitch = width / length.max(NARROWEST);
    let left = (width / pitch - length) / 2.0;
    let callouts = Callouts::new(figure, picture.near, width);
    let [far, near] = callouts.margins().map(|margin| margin / pitch);
    let mut plan = Plan::new(boat, pitch);
    let beam = plan.hull.beam;
    plan.place = (plan.place).pre_translate(Vec2::new(left + behind, beam + 0.1 + far));
    let mut pen = Pen {
        drawing: Drawing::default(),
        plan,
        picture,
        below: beam + near,
    };
    pen.board();
    if let Some(side) = picture.route {
        pen.route(side);
    }
    pen.pegs();
    pen.marks();
    pen.arrows();
    let below = if picture.dice.is_empty() { 0.8 } else { 1.65 };
    let size = Size::new(width, ((2.0 * beam + below + far + near) * pitch).ceil());
    if figure.crop.is_some() {
        let area = Rect::new(left * pitch, 0.0, (left + length) * pitch, size.height);
        crop::clip(&mut pen.drawing, area);
    }
    pen.dice((astern.unwrap_or(0.0) + ahead.unwrap_or(pen.plan.hull.last)) / 2.0);
    let anchors = Anchors {
        hole: &|hole| pen.plan.centre(hole),
        rails: [-1.7, 1.7].map(|out| pen.plan.point(0.0, out).y),
        pitch,
    };
    let style = Style {
        paper: Rgb(255, 255, 255),
        ink: BLACK,
        has_rings: false,
    };
    callouts.draw(&mut pen.drawing, &anchors, &style);
    write_drawing(&pen.drawing, size, title)
}

struct Pen<'a> {
    drawing: Drawing,
    plan: Plan,
    picture: &'a Picture,
    /// From the middle row to where the numbers and the dice begin, in pitches.
    below: f64,
}

impl Pen<'_> {
    fn board(&mut self) {
        let Pen { drawing, plan, .. } = self;
        let (pitch, boat) = (plan.pitch, self.picture.board.boat());
        plan.draw_hull(drawing, LINE * pitch);
        for hole in boat.holes() {
            drawing.stroke(&circle(plan.centre(hole), 0.11 * pitch), GREY, LINE * pitch);
        }
        for (row, letter) in [(Row::A, "a"), (Row::Middle, "m"), (Row::B, "b")] {
            let at = plan.centre(Hole::new(row, 1)) - right(1.12 * pitch);
            drawing.text(letter.into(), at, LETTERS * pitch, BLACK);
        }
        for number in 0..=boat.pegs() {
            let at = plan.point(number.into(), self.below + 0.36);
            drawing.text((number + 1).to_string(), at, LETTERS * pitch, BLACK);
        }
    }

    fn route(&mut self, side: Side) {
        let Pen { drawing, plan, .. } = self;
        let (mut line, mut heads) = (Outline::new(), Outline::new());
        for (from, to) in steps(self.picture.board.boat(), side) {
            let (start, end) = (plan.centre(from), plan.centre(to));
            let ahead = plan.heading(from, to);
            let clear = ahead * (0.11 * plan.pitch);
            line.line(&[start + clear, end - clear]);
            let bearing = (start.lerp(end, 0.53), ahead);
            dart(&mut heads, bearing, 0.26 * plan.pitch, 0.14 * plan.pitch);
        }
        drawing.stroke(&line, INK, LINE * plan.pitch);
        drawing.fill(&heads, INK);
    }

    /// As on the screen, a sleeper is seen edge-on, and a woken peg shows its ring and dot.
    fn pegs(&mut self) {
        let Pen { drawing, plan, .. } = self;
        let pitch = plan.pitch;
        for hole in self.picture.board.boat().holes() {
            let Some(Peg { side, awake }) = self.picture.board.peg(hole) else {
                continue;
            };
            let at = plan.centre(hole);
            let [body, cut] = match side {
                Side::A => [INK, PAPER],
                Side::B => [PAPER, INK],
            };
            let mut shape = Outline::new();
            if awake {
                shape.oval(at, 0.31 * pitch, 0.31 * pitch);
            } else {
                drawing.disc(at, 0.15 * pitch, PAPER);
                shape.rounded(around(at, 0.07 * pitch, 0.3 * pitch), 0.06 * pitch);
            }
            drawing.fill(&shape, body);
            drawing.stroke(&shape, INK, LINE * pitch);
            if awake {
                drawing.stroke(circle(at, 0.15 * pitch).dot(at), cut, 0.05 * pitch);
            }
        }
    }

    fn marks(&mut self) {
        let pitch = self.plan.pitch;
        let mut frames = Outline::new();
        for &hole in &self.picture.marks {
            let frame = around(self.plan.centre(hole), 0.44 * pitch, 0.44 * pitch);
            frames.rounded(frame, 0.1 * pitch);
        }
        self.drawing.stroke(&frames, INK, 1.5 * LINE * pitch);
    }

    /// Each move hops along beside the holes that it passes.
    fn arrows(&mut self) {
        let Pen { drawing, plan, .. } = self;
        let pitch = plan.pitch;
        for path in &self.picture.arrows {
            let [first, .., last] = path[..] else {
                continue;
            };
            let mut pulls: Vec<Point> = path
                .windows(3)
                .map(|three| {
                    let aside = plan.heading(three[0], three[2]).turn_90();
                    plan.centre(three[1]) - aside * (0.62 * pitch)
                })
                .collect();
            let (from, to) = (plan.centre(first), plan.centre(last));
            let reach = |hole| match self.picture.board.peg(hole) {
                Some(_) => 0.38 * pitch,
                None => 0.16 * pitch,
            };
            let start = from + direction(*pulls.first().unwrap_or(&to) - from) * reach(first);
            let ahead = direction(to - *pulls.last().unwrap_or(&from));
            let end = to - ahead * (reach(last) + 0.13 * pitch);
            pulls.splice(0..0, [start, start]);
            pulls.extend([end, end]);
            let mut head = Outline::new();
            dart(&mut head, (end, ahead), 0.32 * pitch, 0.17 * pitch);
            drawing.stroke(Outline::new().smooth(&pulls), INK, 2.0 * LINE * pitch);
            drawing.fill(&head, INK);
        }
    }

    fn dice(&mut self, middle: f64) {
        let (plan, dice) = (&self.plan, &self.picture.dice);
        let mut lines = Outline::new();
        for (index, shown) in (0_u8..).zip(dice) {
            let offset = f64::from(index) - (dice.len() - 1) as f64 / 2.0;
            let along = middle + 2.3 * offset;
            let at = |x: f64, y: f64| plan.point(along + x, self.below + 1.15 + y);
            let corners = [(0.62, 0.32), (1.0, 0.0), (0.62, -0.32)];
            let ends = [1.0, -1.0].map(|hand| corners.map(|(x, y)| at(x * hand, y * hand)));
            lines.polygon(ends.as_flattened());
            let (boat, unit) = (self.picture.board.boat(), 0.19 * plan.pitch);
            let (centre, wide) = (at(0.0, 0.0), right(1.2 * unit));
            die::mark(&mut lines, shown.face, boat, centre, wide, down(unit));
        }
        self.drawing.stroke(&lines, INK, 1.3 * LINE * plan.pitch);
    }
}
