//! What is written on the board: a target's dice, a peg's danger and an arrow's number.
//!
//! A label lies on the foot of its own peg and within its own tap box, so it cannot be taken for a
//! neighbour's.

use kurbo::Point;

use super::colour::{BLOOD, TAR};
use super::draw::{around, down, right};
use super::{Drawing, Layout, Look, Outline, Rgb, die};
use crate::app::Picture;
use crate::rules::{Boat, Die, Hole};

/// Half the height of a die's mark, in type sizes.
const MARK: f64 = 0.38;
/// The room for the plus sign between two marks, in those half heights.
const PLUS: f64 = 2.2;
/// The height of a label, in type sizes.
const HEIGHT: f64 = 1.2;

enum Legend<'a> {
    Text(String),
    Dice(&'a [Die]),
}

struct Label<'a> {
    legend: Legend<'a>,
    colour: Rgb,
}

pub fn draw(drawing: &mut Drawing, layout: &Layout, look: &Look, picture: &Picture) {
    for hole in layout.spec.boat.holes() {
        let labels = labels_of(hole, look, picture);
        arrange(
            drawing,
            layout,
            hole,
            picture.board.peg(hole).is_some(),
            &labels,
        );
    }
}

/// The number of an arrow among several.
pub fn ordinal(drawing: &mut Drawing, layout: &Layout, at: Point, number: u32, colour: Rgb) {
    // A figure may be shrunk to a phone's width after it has been drawn.
    let least = layout.pitch * if layout.spec.figure { 0.36 } else { 0.0 };
    let size = type_size(layout).max(least);
    Label::text(number.to_string(), colour).draw(drawing, at, size, layout.spec.boat);
}

fn type_size(layout: &Layout) -> f64 {
    (layout.pitch * 0.24).max(11.0).min(layout.pitch * 0.42)
}

fn labels_of<'a>(hole: Hole, look: &Look, picture: &'a Picture) -> Vec<Label<'a>> {
    let mut labels = Vec::new();
    for &(threatened, throws) in &picture.danger {
        if threatened == hole {
            let colour = if throws == 0 { TAR } else { BLOOD };
            labels.push(Label::text(format!("{throws}/16"), colour));
        }
    }
    for target in &picture.targets {
        if target.hole == hole {
            labels.push(Label {
                legend: Legend::Dice(&target.dice),
                colour: if target.captures { BLOOD } else { look.accent },
            });
        }
    }
    labels
}

/// Sets a hole's labels side by side where the boat stands upright, and else one above the other.
fn arrange(drawing: &mut Drawing, layout: &Layout, hole: Hole, occupied: bool, labels: &[Label]) {
    let mut width: f64 = 0.0;
    for label in labels {
        let own = label.width();
        width = if layout.upright {
            width + own
        } else {
            width.max(own)
        };
    }
    let size = type_size(layout).min(layout.cell().width * 0.94 / width);
    // Keep the label below its own peg's face, and above the head of the next peg down.
    let drop = if occupied {
        layout.pitch * 0.26 - size * HEIGHT / 2.0
    } else {
        0.0
    };
    let mut pen = layout.mouth(hole) + down(drop);
    if layout.upright {
        let half = width * size / 2.0;
        // Put the dice beside a peg that can be captured, on its ring.
        let victim = occupied
            && matches!(
                labels,
                [Label {
                    legend: Legend::Dice(_),
                    ..
                }]
            );
        let aside = (2.0 * half + layout.pitch * 0.2).min(layout.cell().width * 0.47);
        pen.x += if victim { aside } else { half };
    }
    for label in labels.iter().rev() {
        let (half, rise) = if layout.upright {
            (label.width() * size / 2.0, 0.0)
        } else {
            (0.0, HEIGHT * size)
        };
        label.draw(drawing, pen - right(half), size, layout.spec.boat);
        pen -= right(2.0 * half) + down(rise);
    }
}

impl Label<'_> {
    fn text(text: String, colour: Rgb) -> Self {
        Label {
            legend: Legend::Text(text),
            colour,
        }
    }

    /// In type sizes.
    fn width(&self) -> f64 {
        match &self.legend {
            Legend::Text(text) => {
                let mut width = 0.52;
                for letter in text.bytes() {
                    width += match letter {
                        b'/' => 0.3,
                        b'm' => 0.95,
                        _ => 0.68,
                    };
                }
                width
            }
            Legend::Dice(faces) => (marks_width(faces) * MARK + 0.9).max(HEIGHT),
        }
    }

    fn draw(&self, drawing: &mut Drawing, centre: Point, size: f64, boat: Boat) {
        let (ink, radius) = (self.colour.lettering(), size * HEIGHT / 2.0);
        let mut pill = Outline::new();
        pill.rounded(around(centre, self.width() * size / 2.0, radius), radius);
        drawing.stroke(&pill, ink.alpha(95), size * 0.12);
        drawing.fill(&pill, self.colour.alpha(100));
        match &self.legend {
            Legend::Text(text) => drawing.text(text.clone(), centre, size, ink),
            Legend::Dice(faces) => {
                let cuts = marks(faces, boat, centre, size * MARK);
                drawing.stroke(&cuts, ink.alpha(100), size * 0.14);
            }
        }
    }
}

fn marks_width(faces: &[Die]) -> f64 {
    let mut width = -PLUS;
    for &face in faces {
        width += 2.0 * die::mark_reach(face) + PLUS;
    }
    width
}

/// The marks of one die, or of two with a plus sign between them.
fn marks(faces: &[Die], boat: Boat, centre: Point, unit: f64) -> Outline {
    let mut cuts = Outline::new();
    let mut pen = centre - right(marks_width(faces) / 2.0 * unit);
    for (index, &face) in faces.iter().enumerate() {
        if index > 0 {
            let middle = pen - right(PLUS / 2.0 * unit);
            for arm in [right(unit * 0.42), down(unit * 0.42)] {
                cuts.line(&[middle - arm, middle + arm]);
            }
        }
        let reach = right(die::mark_reach(face) * unit);
        die::mark(&mut cuts, face, boat, pen + reach, right(unit), down(unit));
        pen += reach * 2.0 + right(PLUS * unit);
    }
    cuts
}
