//! An outline as compact path data, to a tenth of a pixel.

use crate::scene::draw::right;
use crate::scene::{Outline, Point, Segment};

#[derive(Default)]
struct PathData {
    text: String,
    pen: [i32; 2],
    /// Whether the last number has a decimal point, so that another may follow with no space.
    fraction: bool,
}

pub fn path_data(outline: &Outline) -> String {
    let mut data = PathData::default();
    let mut in_line = false;
    for segment in outline.segments() {
        match *segment {
            Segment::Start(at) => data.start(at),
            Segment::Line(end) => data.stretch(if in_line { "" } else { "l" }, &[end]),
            Segment::Quadratic(pull, end) => data.stretch("q", &[pull, end]),
            Segment::Onward(_, end) => data.stretch("t", &[end]),
            Segment::Cubic(first, second, end) => data.stretch("c", &[first, second, end]),
            Segment::Oval(centre, radii) => data.oval(centre, radii.x, radii.y),
            Segment::Close => data.text.push('z'),
        }
        in_line = matches!(segment, Segment::Line(_));
    }
    data.text
}

fn tenths(length: f64) -> i32 {
    (length * 10.0 + 0.5).floor() as i32
}

impl PathData {
    fn number(&mut self, tenths: i32) {
        let (whole, part) = (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10);
        let parted = self.fraction && whole == 0 && part > 0;
        if tenths < 0 {
            self.text.push('-');
        } else if !parted && self.text.as_bytes().last().is_some_and(u8::is_ascii_digit) {
            self.text.push(' ');
        }
        self.fraction = part > 0;
        if whole > 0 || part == 0 {
            self.text.push_str(&whole.to_string());
        }
        if part > 0 {
            self.text.push('.');
            self.text.push_str(&part.to_string());
        }
    }

    fn stretch(&mut self, command: &str, points: &[Point]) {
        self.text.push_str(command);
        let from = self.pen;
        for point in points {
            self.pen = [tenths(point.x), tenths(point.y)];
            self.number(self.pen[0].wrapping_sub(from[0]));
            self.number(self.pen[1].wrapping_sub(from[1]));
        }
    }

    fn start(&mut self, point: Point) {
        self.pen = [0; 2];
        self.stretch("M", &[point]);
    }

    fn oval(&mut self, centre: Point, wide: f64, tall: f64) {
        self.start(centre - right(wide));
        for end in [centre + right(wide), centre - right(wide)] {
            self.text.push('a');
            // Radii that fall just short are scaled up to an exact half.
            for number in [tenths(wide) - 1, tenths(tall - 0.1 * tall / wide.max(0.1))] {
                self.number(number.max(1));
            }
            self.fraction = false;
            self.stretch(" 0 0 1", &[end]);
        }
        self.text.push('z');
    }
}
