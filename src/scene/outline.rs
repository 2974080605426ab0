//! Shapes, as the lines and curves round them.

use kurbo::{Point, Rect, Vec2};

/// One stretch of an outline. A curve's last point is its end, and the others are control points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Start(Point),
    Line(Point),
    Quadratic(Point, Point),
    /// A quadratic whose control point mirrors that of the one before.
    Onward(Point, Point),
    Cubic(Point, Point, Point),
    /// A whole ellipse, by its centre and radii.
    Oval(Point, Vec2),
    Close,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// Declared first, so that `==` tells most outlines apart without reading their segments.
    bounds: Option<Rect>,
    segments: Vec<Segment>,
}

impl Outline {
    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// A box that holds the shape.
    pub(super) fn bounds(&self) -> Rect {
        self.bounds.unwrap_or_default()
    }

    pub(super) fn new() -> Outline {
        // Room for a facet, so that the many small shapes of a frame never have to grow.
        Outline {
            bounds: None,
            segments: Vec::with_capacity(5),
        }
    }

    fn add(&mut self, segment: Segment, within: &[Point]) -> &mut Outline {
        for &Point { x, y } in within {
            debug_assert!(x.is_finite() && y.is_finite());
            let bounds = self.bounds.get_or_insert(Rect {
                x0: x,
                y0: y,
                x1: x,
                y1: y,
            });
            // This runs for every point, and `min` and `max` are slow calls in WebAssembly.
            if x < bounds.x0 {
                bounds.x0 = x;
            } else if x > bounds.x1 {
                bounds.x1 = x;
            }
            if y < bounds.y0 {
                bounds.y0 = y;
            } else if y > bounds.y1 {
                bounds.y1 = y;
            }
        }
        self.segments.push(segment);
        self
    }

    pub(super) fn start(&mut self, point: Point) -> &mut Outline {
        self.add(Segment::Start(point), &[point])
    }

    /// Goes on to the last of one to three points. Those before it are control points.
    pub(super) fn to(&mut self, points: &[Point]) -> &mut Outline {
        match *points {
            [end] => self.add(Segment::Line(end), points),
            [pull, end] => self.add(Segment::Quadratic(pull, end), points),
            [first, second, end] => self.add(Segment::Cubic(first, second, end), points),
            _ => self,
        }
    }

    pub(super) fn line(&mut self, points: &[Point]) -> &mut Outline {
        if let [first, rest @ ..] = points {
            self.start(*first);
            for point in rest {
                self.to(&[*point]);
            }
        }
        self
    }

    pub(super) fn close(&mut self) -> &mut Outline {
        self.add(Segment::Close, &[])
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
                _ => self.add(Segment::Onward(pair[0], middle), &[pair[0], middle]),
            };
        }
        self
    }

    /// A point, which a stroke's round ends turn into a disc.
    pub(super) fn dot(&mut self, at: Point) -> &mut Outline {
        self.line(&[at, at + Vec2::new(0.1, 0.0)])
    }

    pub(super) fn oval(&mut self, centre: Point, wide: f64, tall: f64) -> &mut Outline {
        let radii = Vec2::new(wide.abs(), tall.abs());
        self.add(
            Segment::Oval(centre, radii),
            &[centre - radii, centre + radii],
        )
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
