//! Shares out the sea round the boat: each side's berth, the dice and the tools.

use kurbo::{Point, Rect, Vec2};

use super::Layout;
use super::curve::within;
use crate::rules::Side;

const BUTTON: f64 = 44.0;
const BUTTONS: f64 = 140.0;

/// One side's corner of the sea.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Berth {
    /// Holds the emblem and the plate, and lights up on the side's turn.
    pub panel: Rect,
    /// The middle of the side's emblem.
    pub emblem: Point,
    pub plate: Rect,
    /// Holds the pegs that the side has taken.
    pub rack: Rect,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Furniture {
    pub berths: [Berth; 2],
    pub dice: Rect,
    pub tools: Rect,
    /// The height of an emblem.
    pub emblem: f64,
    /// The pegs in one row of a rack.
    pub columns: u8,
}

fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect::new(x, y, x + width, y + height)
}

impl Furniture {
    pub fn around(layout: &Layout) -> Furniture {
        if layout.brief.figure {
            Furniture::of_figure(layout)
        } else if layout.upright {
            Furniture::beside(layout)
        } else {
            Furniture::above_and_below(layout)
        }
    }

    fn of_figure(layout: &Layout) -> Furniture {
        let (pitch, beam) = (layout.pitch, layout.hull.beam);
        let (corner, width, height) = if layout.upright {
            (layout.point(2.0, beam + 1.15), 2.2, 2.4)
        } else {
            (
                layout.point(layout.hull.last / 2.0 - 1.7, beam + 1.2),
                3.4,
                0.8,
            )
        };
        Furniture {
            dice: rect(corner.x, corner.y, width * pitch, height * pitch),
            ..Furniture::default()
        }
    }

    fn beside(layout: &Layout) -> Furniture {
        let (size, pitch) = (layout.size(), layout.pitch);
        let hull = &layout.hull;
        let top = within(size.height * 0.03 - 12.0, 4.0, 30.0);
        let emblem = within(pitch * 0.8, 24.0, 48.0);
        // A place on either side, as wide as the sea is beside the hull at a height.
        let abreast = |y: f64| {
            let along = (layout.point(0.0, 0.0).y - y) / pitch;
            let taken = hull.breadth(along).max(hull.beam * 0.86) + 0.1;
            let strip = size.width / 2.0 - taken * pitch;
            let width = within(strip - 6.0, BUTTON + 4.0, (pitch * 2.5).max(120.0));
            let margin = within((strip - width) / 2.0, 0.0, pitch * 0.6);
            let left = strip - margin - width;
            ([left, size.width - left - width], width)
        };
        let (lefts, width) = abreast(top + emblem + 54.0);
        let (rack_lefts, rack_width) = abreast(size.height / 2.0);
        let slot = (rack_width / 4.4).min(pitch * 0.62);
        let shelves = f64::from(layout.brief.boat.pegs() / 4);
        let mut berths = [Berth::default(); 2];
        for side in Side::BOTH {
            let near = usize::from(side == layout.brief.near);
            let left = lefts[near];
            let panel = rect(left, top, width, emblem + 60.0);
            berths[side.index()] = Berth {
                panel,
                emblem: Point::new(left + width / 2.0, top + 6.0 + emblem / 2.0),
                plate: rect(left + 2.0, top + emblem + 8.0, width - 4.0, 48.0),
                rack: rect(
                    rack_lefts[near] + rack_width / 2.0 - slot * 2.0,
                    panel.y1 + 8.0,
                    slot * 4.0,
                    slot * 1.2 * shelves,
                ),
            };
        }
        let floor = size.height - top;
        let (lefts, width) = abreast(floor - 100.0);
        let tall = width * 0.9 + 34.0;
        Furniture {
            berths,
            dice: rect(lefts[1], floor - tall, width, tall),
            tools: rect(
                lefts[0] + (width - BUTTON) / 2.0,
                floor - BUTTONS,
                BUTTON,
                BUTTONS,
            ),
            emblem,
            columns: 4,
        }
    }

    fn above_and_below(layout: &Layout) -> Furniture {
        let (size, pitch, hull) = (layout.size(), layout.pitch, layout.hull);
        let band = layout.point(0.0, -hull.beam).y;
        let left = within(
            layout.point(-hull.stern, 0.0).x,
            6.0,
            (size.width / 2.0 - 330.0).max(6.0),
        );
        let end = size.width - left;
        let tall = within(band - 6.0, BUTTON, within(pitch * 0.8, 52.0, 60.0));
        let margin = within((band - tall) / 2.0, 0.0, pitch * 0.55);
        let tops = [band - margin - tall, size.height - band + margin];
        let dice_width = within(pitch * 3.9, 120.0, 320.0);
        let emblem = tall - 12.0;
        let free = (end - left - dice_width.max(BUTTONS) - emblem - 34.0).max(60.0);
        let plate = within(free * 0.4, 84.0, 190.0).min(free * 0.7);
        let columns = layout.brief.boat.pegs();
        let slot = ((free - plate) / f64::from(columns)).min(tall * 0.55);
        let mut berths = [Berth::default(); 2];
        for side in Side::BOTH {
            let top = tops[usize::from(side == layout.brief.near)];
            let panel = rect(left, top, emblem + plate + 16.0, tall);
            let middle = top + tall / 2.0;
            berths[side.index()] = Berth {
                panel,
                emblem: Point::new(left + 6.0 + emblem / 2.0, middle),
                plate: rect(left + emblem + 12.0, middle - BUTTON / 2.0, plate, BUTTON),
                rack: rect(
                    panel.x1 + 12.0,
                    middle - slot * 0.7,
                    slot * f64::from(columns),
                    slot * 1.2,
                ),
            };
        }
        // The dice reach up into the sea that the narrowing bow leaves free.
        let dice_height = within(band + pitch * 0.25, BUTTON, dice_width * 0.3 + 30.0);
        let dice_top = (tops[1] - pitch * 0.3).min(size.height - dice_height - 2.0);
        let tools = rect(end - BUTTONS, tops[0], BUTTONS, BUTTON);
        Furniture {
            berths,
            dice: rect(end - dice_width, dice_top, dice_width, dice_height),
            tools: tools + Vec2::new(0.0, (tall - BUTTON) / 2.0),
            emblem,
            columns,
        }
    }

    /// The width of one place in a rack.
    pub fn slot_width(&self) -> f64 {
        self.berths[0].rack.width() / f64::from(self.columns.max(1))
    }

    /// Where a side's captive with this number, counted from 0, stands.
    pub fn slot(&self, captor: Side, number: u8) -> Point {
        let columns = self.columns.max(1);
        let (column, shelf) = (f64::from(number % columns), f64::from(number / columns));
        let offset = Vec2::new(column + 0.5, shelf * 1.2 + 0.92) * self.slot_width();
        self.berths[captor.index()].rack.origin() + offset
    }
}
