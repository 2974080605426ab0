//! Shapes as SVG path data, which a canvas reads too, in one call for a whole shape.

use kurbo::{Point, Rect, Vec2};

/// Lines and curves, to a tenth of a pixel.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// Left, top, right and bottom, once there is a point.
    span: Option<[i32; 4]>,
    data: String,
    pen: [i32; 2],
    /// Whether the last number has a decimal point, so that another may follow with no space.
    fraction: bool,
}

fn tenths(length: f64) -> i32 {
    debug_assert!(length.is_finite());
    (length * 10.0 + 0.5).floor() as i32
}

/// Appends a whole number.
pub(super) fn push_number(text: &mut String, number: u32) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

impl Outline {
    pub fn data(&self) -> &str {
        &self.data
    }

    /// A box that holds the shape.
    pub(super) fn bounds(&self) -> Rect {
        let [x0, y0, x1, y1] = self.span.unwrap_or_default();
        Rect::new(x0.into(), y0.into(), x1.into(), y1.into()).scale_from_origin(0.1)
    }

    fn include(&mut self, point: Point) -> [i32; 2] {
        let [x, y] = [tenths(point.x), tenths(point.y)];
        let [x0, y0, x1, y1] = self.span.unwrap_or([x, y, x, y]);
        self.span = Some([x0.min(x), y0.min(y), x1.max(x), y1.max(y)]);
        [x, y]
    }

    pub(super) fn new() -> Outline {
        // Room for a facet, so that the many small shapes of a frame never have to grow.
        Outline {
            data: String::with_capacity(96),
            ..Outline::default()
        }
    }

    fn number(&mut self, tenths: i32) {
        let (whole, part) = (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10);
        let parted = self.fraction && whole == 0 && part > 0;
        if tenths < 0 {
            self.data.push('-');
        } else if !parted && self.data.as_bytes().last().is_some_and(u8::is_ascii_digit) {
            self.data.push(' ');
        }
        self.fraction = part > 0;
        if whole > 0 || part == 0 {
            push_number(&mut self.data, whole);
        }
        if part > 0 {
            self.data.push('.');
            push_number(&mut self.data, part);
        }
    }

    fn points(&mut self, points: &[Point]) -> &mut Outline {
        let from = self.pen;
        for point in points {
            self.pen = self.include(*point);
            self.number(self.pen[0].wrapping_sub(from[0]));
            self.number(self.pen[1].wrapping_sub(from[1]));
        }
        self
    }

    pub(super) fn start(&mut self, point: Point) -> &mut Outline {
        self.data.push('M');
        self.pen = [0; 2];
        self.points(&[point])
    }

    /// Goes on to the last of one to three points. Those before it pull the line into a curve.
    pub(super) fn to(&mut self, points: &[Point]) -> &mut Outline {
        self.data.push(match points.len() {
            1 => 'l',
            2 => 'q',
            _ => 'c',
        });
        self.points(points)
    }

    pub(super) fn line(&mut self, points: &[Point]) -> &mut Outline {
        if let [first, rest @ ..] = points {
            self.start(*first).data.push('l');
            for point in rest {
                self.points(&[*point]);
            }
        }
        self
    }

    pub(super) fn close(&mut self) -> &mut Outline {
        self.data.push('z');
        self
    }

    pub(super) fn polygon(&mut self, corners: &[Point]) -> &mut Outline {
        self.line(corners).close()
    }

    /// A smooth line that touches the middle of each stretch between the points.
    pub(super) fn smooth(&mut self, points: &[Point]) -> &mut Outline {
        for (index, pair) in points.windows(2).enumerate() {
            let middle = pair[0].midpoint(pair[1]);
            match index {
                0 => self.start(middle),
                1 => self.to(&[pair[0], middle]),
                _ => {
                    self.include(pair[0]);
                    self.data.push('t');
                    self.points(&[middle])
                }
            };
        }
        self
    }

    /// A point, which a stroke's round ends turn into a disc.
    pub(super) fn dot(&mut self, at: Point) -> &mut Outline {
        self.line(&[at, at + Vec2::new(0.1, 0.0)])
    }

    pub(super) fn oval(&mut self, centre: Point, wide: f64, tall: f64) -> &mut Outline {
        let radius = Vec2::new(wide, 0.0);
        self.include(centre - Vec2::new(0.0, tall));
        self.include(centre + Vec2::new(0.0, tall));
        self.start(centre - radius);
        for end in [centre + radius, centre - radius] {
            self.data.push('a');
            // Radii that fall just short are scaled up to an exact half.
            for number in [tenths(wide) - 1, tenths(tall - 0.1 * tall / wide.max(0.1))] {
                self.number(number.max(1));
            }
            self.data.push_str(" 0 0 1");
            self.fraction = false;
            self.points(&[end]);
        }
        self.close()
    }

    pub(super) fn rounded(&mut self, rect: Rect, radius: f64) -> &mut Outline {
        let mut along = Vec2::new(radius, 0.0);
        self.start(rect.origin() + along);
        let Rect { x0, y0, x1, y1 } = rect;
        for corner in [(x1, y0), (x1, y1), (x0, y1), (x0, y0)] {
            let (corner, next) = (Point::from(corner), along.turn_90());
            self.to(&[corner - along]);
            self.to(&[corner - along * 0.45, corner + next * 0.45, corner + next]);
            along = next;
        }
        self.close()
    }
}
