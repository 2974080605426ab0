//! An author's labels. Each is a tag on the far or the near rail, with a line to its hole, so that
//! no words cover a peg.

use kurbo::{Point, Rect, Vec2};

use super::curve::clamp;
use super::{Drawing, Outline, Rgb};
use crate::app::Presentation;
use crate::rules::{Hole, Row, Side};

/// In type sizes: the height of a line, the room round a tag's words, and that between two tags.
const LINE: f64 = 1.2;
const PADDING: Vec2 = Vec2::new(0.45, 0.14);
const GAP: f64 = 0.3;
/// The radius of the ring round a labelled hole, in pitches.
const RING: f64 = 0.3;

struct Tag {
    hole: Hole,
    lines: Vec<String>,
    /// In type sizes.
    width: f64,
}

pub struct Callouts {
    /// The far rail's tags and the near one's, from the stern.
    rails: [Vec<Tag>; 2],
    /// The type size and the figure's width, in pixels.
    size: f64,
    width: f64,
}

/// Where the callouts of one drawing of the boat go.
pub struct Anchors<'a> {
    pub hole: &'a dyn Fn(Hole) -> Point,
    /// The heights from which the far and the near tags grow outward.
    pub rails: [f64; 2],
    pub pitch: f64,
}

pub struct Style {
    /// The colours of a tag, and of its words and lines.
    pub paper: Rgb,
    pub ink: Rgb,
    /// Whether a line ends in a ring round its hole. In line art that would look like a peg.
    pub has_rings: bool,
}

impl Callouts {
    pub fn new(presentation: &Presentation, near: Side, width: f64) -> Callouts {
        let size = clamp(width / 36.0, 13.0, 20.0).round();
        let mut rails = [Vec::new(), Vec::new()];
        let mut lengths = [0.0; 2];
        // The middle row comes last, since its labels go to whichever rail has more room.
        for row in [Row::A, Row::B, Row::Middle] {
            for label in presentation
                .shown_labels()
                .filter(|label| label.0.row == row)
            {
                let is_near = match row {
                    Row::Middle => lengths[1] < lengths[0],
                    _ => row == near.home(),
                };
                let rail: &mut Vec<&(Hole, String)> = &mut rails[usize::from(is_near)];
                let place = rail.partition_point(|other| other.0.number <= label.0.number);
                rail.insert(place, label);
                lengths[usize::from(is_near)] += text_width(&label.1) + 2.0 * PADDING.x + GAP;
            }
        }
        let room = width / size - GAP;
        let tags = |at: usize| {
            let share = room / rails[at].len() as f64 - 2.0 * PADDING.x - GAP;
            let widest = if lengths[at] > room { share } else { room };
            Vec::from_iter(rails[at].iter().map(|label| Tag::new(label, widest)))
        };
        Callouts {
            rails: [tags(0), tags(1)],
            size,
            width,
        }
    }

    /// The pixels that the tags need beyond the far side of the boat and the near one. Most of a
    /// line lies on the near side's planks, and some on the far rail.
    pub fn margins(&self) -> [f64; 2] {
        let margin = |at: usize, free: f64| {
            let lines = self.rails[at].iter().map(|tag| tag.lines.len()).max();
            lines.map_or(0.0, |lines| (lines as f64 - free) * LINE * self.size)
        };
        [margin(0, 0.3), margin(1, 0.8)]
    }

    pub fn draw(&self, drawing: &mut Drawing, anchors: &Anchors, style: &Style) {
        let (size, pitch) = (self.size, anchors.pitch);
        for (at, outward) in [(0, -1.0), (1, 1.0)] {
            let (tags, rail) = (&self.rails[at], anchors.rails[at]);
            let feet = Vec::from_iter(tags.iter().map(|tag| leader(tag.hole, rail, anchors)));
            let lefts = self.spread(tags, feet.iter().map(|points| points[2].x));
            for ((tag, points), left) in tags.iter().zip(feet).zip(lefts) {
                let height = (tag.lines.len() as f64 * LINE + 2.0 * PADDING.y) * size;
                let area = Rect::new(left, rail, left + tag.width * size, rail + outward * height);
                let area = area.abs();
                let end = clamp(points[2].x, area.x0 + size / 2.0, area.x1 - size / 2.0);
                let mut line = Outline::new();
                line.line(&[points[0], points[1], points[2], Point::new(end, rail)]);
                if style.has_rings {
                    line.oval((anchors.hole)(tag.hole), RING * pitch, RING * pitch);
                }
                drawing.stroke(&line, style.ink.alpha(100), (pitch * 0.035).max(1.3));
                tag.draw(drawing, area, size, style);
            }
        }
    }

    /// The tags' left edges: centred where they are wanted, then pushed apart and into the box.
    fn spread(&self, tags: &[Tag], wanted: impl Iterator<Item = f64>) -> Vec<f64> {
        let (gap, mut lefts) = (GAP * self.size, Vec::new());
        let mut edge = 0.0;
        for (tag, middle) in tags.iter().zip(wanted) {
            let left = (middle - tag.width * self.size / 2.0).max(edge + gap);
            lefts.push(left);
            edge = left + tag.width * self.size;
        }
        edge = self.width;
        for (tag, left) in tags.iter().zip(&mut lefts).rev() {
            *left = left.min(edge - gap - tag.width * self.size);
            edge = *left;
        }
        lefts
    }
}

/// From a hole's ring to just inside the rail. From the middle row it passes between two holes.
fn leader(hole: Hole, rail: f64, anchors: &Anchors) -> [Point; 3] {
    let (mouth, pitch) = ((anchors.hole)(hole), anchors.pitch);
    let outward = (rail - mouth.y).signum();
    let aside = if hole.row == Row::Middle { -0.45 } else { 0.0 };
    let bend = Vec2::new(aside, outward * if aside == 0.0 { RING } else { 0.45 });
    let corner = mouth + bend * pitch;
    let inside = ((rail - corner.y).abs() - 0.15 * pitch).max(0.0);
    [
        mouth + bend * (RING * pitch / bend.length()),
        corner,
        corner + Vec2::new(0.0, outward * inside),
    ]
}

impl Tag {
    /// Breaks the words into lines of at most this width, and a word only if it is wider still.
    fn new((hole, words): &(Hole, String), widest: f64) -> Tag {
        let mut lines = vec![String::new()];
        for word in words.split(' ') {
            let mut line = lines.pop().unwrap_or_default();
            if !line.is_empty() {
                if text_width(&line) + text_width(" ") + text_width(word) > widest {
                    lines.push(std::mem::take(&mut line));
                } else {
                    line.push(' ');
                }
            }
            for letter in word.chars() {
                if !line.is_empty() && text_width(&line) + letter_width(letter) > widest {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(letter);
            }
            lines.push(line);
        }
        let width = lines
            .iter()
            .map(|line| text_width(line))
            .fold(0.0, f64::max);
        Tag {
            hole: *hole,
            lines,
            width: width + 2.0 * PADDING.x,
        }
    }

    fn draw(
        &self,
        drawing: &mut Drawing,
        area: Rect,
        size: f64,
        &Style { paper, ink, .. }: &Style,
    ) {
        let mut shape = Outline::new();
        shape.rounded(area, size * 0.3);
        drawing.fill(&shape, paper.alpha(100));
        drawing.stroke(&shape, ink.alpha(100), 1.2);
        for (row, line) in self.lines.iter().enumerate() {
            let y = area.y0 + (PADDING.y + (row as f64 + 0.5) * LINE) * size;
            drawing.text(line.clone(), Point::new(area.center().x, y), size, ink);
        }
    }
}

/// In type sizes. An SVG's font is the reader's, so this is an estimate that suits a wide one.
fn text_width(text: &str) -> f64 {
    text.chars().map(letter_width).sum()
}

fn letter_width(letter: char) -> f64 {
    match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '’' => 0.36,
        'f' | 'r' | 't' | '-' => 0.48,
        'm' | 'w' | 'æ' | 'œ' | 'M' | 'W' | 'Æ' | '\u{2e80}'.. => 1.04,
        'A'..='Z' => 0.77,
        _ => 0.69,
    }
}
