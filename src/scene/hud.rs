//! Lays out what surrounds the boat: each player's panel and rack, the dice and the buttons.

use kurbo::{Point, Rect, Vec2};

use super::Layout;
use super::curve::clamp;
use crate::rules::Side;

const BUTTON: f64 = 44.0;
/// The height of a panel with one line of text.
const SLIM: f64 = 26.0;

/// Where one player's name, emblem and captures are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayerArea {
    /// Holds the emblem and the plate, and lights up on the side's turn.
    pub panel: Rect,
    /// The middle of the side's emblem.
    pub emblem: Point,
    pub plate: Rect,
    /// Holds the pegs that the side has taken.
    pub rack: Rect,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hud {
    pub player_areas: [PlayerArea; 2],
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

/// The length of the row of buttons.
fn buttons(layout: &Layout) -> f64 {
    f64::from(layout.spec.buttons) * (BUTTON + 4.0) - 4.0
}

impl Hud {
    pub fn around(layout: &Layout) -> Hud {
        let mut hud = if layout.spec.figure {
            Hud::of_figure(layout)
        } else if layout.upright {
            Hud::beside(layout)
        } else {
            Hud::above_and_below(layout)
        };
        if !layout.spec.plates {
            // A captive shrinks to the size of its place, so it vanishes overboard.
            for area in &mut hud.player_areas {
                area.rack.x1 = area.rack.x0;
            }
        }
        hud
    }

    fn of_figure(layout: &Layout) -> Hud {
        let (pitch, beam) = (layout.pitch, layout.hull.beam);
        let [astern, ahead] = layout.spec.cuts();
        // Behind a cut there is no stern for the dice to lie beside.
        let lift = astern.map_or(0.0, |_| 0.6);
        let (astern, ahead) = (astern.unwrap_or(0.0), ahead.unwrap_or(layout.hull.last));
        let (corner, width, height) = if layout.upright {
            (
                layout.point((astern + 2.0 + lift).min(ahead), beam + 1.15),
                2.2,
                2.4,
            )
        } else {
            let corner = layout.point((astern + ahead) / 2.0 - 1.7, beam + 1.2);
            (corner + Vec2::new(0.0, layout.spec.margins[1]), 3.4, 0.8)
        };
        Hud {
            dice: rect(corner.x, corner.y, width * pitch, height * pitch),
            ..Hud::default()
        }
    }

    fn beside(layout: &Layout) -> Hud {
        let (size, pitch) = (layout.size(), layout.pitch);
        let hull = &layout.hull;
        let top = clamp(size.height * 0.03 - 12.0, 4.0, 30.0);
        let emblem = clamp(pitch * 0.8, 24.0, 48.0);
        // The left edges and the width of a box on each side of the hull, at height `y`.
        let abreast = |y: f64| {
            let along = (layout.point(0.0, 0.0).y - y) / pitch;
            let taken = hull.breadth(along).max(hull.beam * 0.86) + 0.1;
            let strip = size.width / 2.0 - taken * pitch;
            let width = clamp(strip - 6.0, BUTTON + 4.0, (pitch * 2.5).max(120.0));
            let margin = clamp((strip - width) / 2.0, 0.0, pitch * 0.6);
            let left = strip - margin - width;
            ([left, size.width - left - width], width)
        };
        let (lefts, width) = abreast(top + emblem + 54.0);
        let (rack_lefts, rack_width) = abreast(size.height / 2.0);
        let slot = (rack_width / 4.4).min(pitch * 0.62);
        let shelves = f64::from(layout.spec.boat.pegs() / 4);
        let mut player_areas = [PlayerArea::default(); 2];
        for side in Side::BOTH {
            let near = usize::from(side == layout.spec.near);
            let left = lefts[near];
            let panel = rect(left, top, width, emblem + 62.0);
            player_areas[side.index()] = PlayerArea {
                panel,
                emblem: Point::new(left + width / 2.0, top + 6.0 + emblem / 2.0),
                plate: rect(left + 1.0, top + emblem + 8.0, width - 2.0, 52.0),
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
        Hud {
            player_areas,
            dice: rect(lefts[1], floor - tall, width, tall),
            tools: rect(
                lefts[0] + (width - BUTTON) / 2.0,
                floor - buttons(layout),
                BUTTON,
                buttons(layout),
            ),
            emblem,
            columns: 4,
        }
    }

    fn above_and_below(layout: &Layout) -> Hud {
        let (size, pitch, hull) = (layout.size(), layout.pitch, layout.hull);
        let band = layout.point(0.0, -hull.beam).y;
        let left = clamp(
            layout.point(-hull.stern, 0.0).x,
            6.0,
            (size.width / 2.0 - 330.0).max(6.0),
        );
        let mut end = size.width - left;
        let mut tall = clamp(band - 6.0, BUTTON, clamp(pitch * 0.8, 52.0, 60.0));
        let mut dice_width = clamp(pitch * 3.9, 120.0, 320.0);
        let (mut emblem, mut line, mut share) = (tall - 12.0, BUTTON, 0.42);
        if layout.folded {
            end = (layout.point(hull.tip, 0.0).x + 150.0).min(size.width - 4.0);
            dice_width = clamp(end - layout.point(hull.last, 0.0).x, 64.0, 132.0);
            (tall, emblem, line, share) = (SLIM, SLIM - 4.0, SLIM, 0.5);
        }
        let margin = clamp((band - tall) / 2.0, 0.0, pitch * 0.55);
        let tops = [band - margin - tall, size.height - band + margin];
        let buttons = buttons(layout);
        let free = (end - left - dice_width.max(buttons) - emblem - 34.0).max(60.0);
        let plate = clamp(free * share, 130.0, 210.0).min(free * 0.7);
        let columns = layout.spec.boat.pegs();
        let slot = ((free - plate) / f64::from(columns)).min(tall * 0.3 + 12.0);
        let mut player_areas = [PlayerArea::default(); 2];
        for side in Side::BOTH {
            let top = tops[usize::from(side == layout.spec.near)];
            let panel = rect(left, top, emblem + plate + 16.0, tall);
            let middle = top + tall / 2.0;
            player_areas[side.index()] = PlayerArea {
                panel,
                emblem: Point::new(left + 6.0 + emblem / 2.0, middle),
                plate: rect(left + emblem + 12.0, middle - line / 2.0, plate, line),
                rack: rect(
                    panel.x1 + 12.0,
                    middle - slot * 0.7,
                    slot * f64::from(columns),
                    slot * 1.2,
                ),
            };
        }
        // The dice reach up into the sea that the narrowing bow leaves free.
        let least = if layout.folded { 56.0 } else { BUTTON };
        let dice_height = clamp(band + pitch * 0.25, least, dice_width * 0.3 + 30.0);
        let dice_top = (tops[1] - pitch * 0.3).min(size.height - dice_height - 2.0);
        let tools_top = (tops[0] + (tall - BUTTON) / 2.0).max(2.0);
        Hud {
            player_areas,
            dice: rect(end - dice_width, dice_top, dice_width, dice_height),
            tools: rect(end - buttons, tools_top, buttons, BUTTON),
            emblem,
            columns,
        }
    }

    /// The width of one place in a rack.
    pub fn slot_width(&self) -> f64 {
        self.player_areas[0].rack.width() / f64::from(self.columns.max(1))
    }

    /// Where a side's captive with this number, counted from 0, stands.
    pub fn slot(&self, captor: Side, number: u8) -> Point {
        let columns = self.columns.max(1);
        let (column, shelf) = (f64::from(number % columns), f64::from(number / columns));
        let offset = Vec2::new(column + 0.5, shelf * 1.2 + 0.92) * self.slot_width();
        self.player_areas[captor.index()].rack.origin() + offset
    }
}
