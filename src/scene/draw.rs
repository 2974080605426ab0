//! The few drawing commands that both the canvas and the SVG writer carry out.

use kurbo::{Point, Rect, Vec2};

use super::{Ink, Outline, Rgb};

/// A linear gradient.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fade {
    pub from: Point,
    pub to: Point,
    /// At the start, the middle and the end.
    pub inks: [Ink; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Fill(Ink),
    Fade(Fade),
    /// A line of this width, with round ends and corners.
    Stroke(Ink, f64),
    /// Confines what follows to the shape, until [`Command::Unclip`].
    Clip,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Shape(Outline, Paint),
    Unclip,
    /// One of the stage's [stamps](super::Stage::stamps), by its index, with its origin here.
    Stamp(usize, Point),
    /// Bold digits or letters, centred above a point on their baseline.
    Text {
        text: String,
        at: Point,
        size: u32,
        ink: Ink,
    },
}

/// Commands in painting order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub commands: Vec<Command>,
}

/// A small drawing that is used many times, and so is worth caching.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    pub drawing: Drawing,
    /// It lies within this distance of the origin on both axes.
    pub reach: f64,
}

impl Drawing {
    pub(super) fn shape(&mut self, outline: &Outline, paint: Paint) {
        if !outline.segments().is_empty() {
            self.commands.push(Command::Shape(outline.clone(), paint));
        }
    }

    pub(super) fn fill(&mut self, outline: &Outline, ink: Ink) {
        self.shape(outline, Paint::Fill(ink));
    }

    pub(super) fn stroke(&mut self, outline: &Outline, ink: Ink, width: f64) {
        self.shape(outline, Paint::Stroke(ink, width));
    }

    /// Fills with three colours that follow each other along `run`.
    pub(super) fn fade(&mut self, outline: &Outline, from: Point, run: Vec2, colours: [Rgb; 3]) {
        let [start, middle, end] = colours;
        let inks = [start.alpha(100), middle.alpha(100), end.alpha(100)];
        let to = from + run;
        self.shape(outline, Paint::Fade(Fade { from, to, inks }));
    }

    /// A blurred line, as strokes of falling width laid over each other.
    pub(super) fn glow(&mut self, outline: &Outline, ink: Ink, width: f64, layers: u8) {
        for layer in 0..layers {
            let share = 1.0 - f64::from(layer) / f64::from(layers);
            self.stroke(outline, ink, width * share);
        }
    }

    /// A line with an edge that sets it off from any wood or peg.
    pub(super) fn edged(&mut self, outline: &Outline, colour: Rgb, width: f64, edge: f64) {
        self.stroke(outline, colour.lettering().alpha(90), width + 2.0 * edge);
        self.stroke(outline, colour.alpha(100), width);
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.fill(Outline::new().oval(centre, radius, radius), ink);
    }

    pub(super) fn stamp(&mut self, index: usize, at: Point) {
        self.commands.push(Command::Stamp(index, at));
    }

    pub(super) fn text(&mut self, text: String, centre: Point, size: f64, colour: Rgb) {
        self.commands.push(Command::Text {
            text,
            at: centre + down(size * 0.35),
            size: size as u32,
            ink: colour.alpha(100),
        });
    }
}

pub(super) fn down(distance: f64) -> Vec2 {
    Vec2::new(0.0, distance)
}

pub(super) fn right(distance: f64) -> Vec2 {
    Vec2::new(distance, 0.0)
}

pub(super) fn around(centre: Point, half_width: f64, half_height: f64) -> Rect {
    Rect::new(centre.x, centre.y, centre.x, centre.y).inflate(half_width, half_height)
}
