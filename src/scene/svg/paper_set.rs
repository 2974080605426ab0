//! A set to print at its true size: a board for counters or coins, and a die to cut out and fold.

use kurbo::{Point, Size, Vec2};

use super::plan::{BLACK, GREY, INK, Plan, circle, steps};
use super::writer::write_drawing;
use crate::rules::{Boat, Die, Row, Side};
use crate::scene::draw::{down, right};
use crate::scene::route::dart;
use crate::scene::{Drawing, Outline, die};

/// A millimetre in CSS pixels.
const MM: f64 = 96.0 / 25.4;
/// A4, less a margin of 7 mm.
const SHEET: Size = Size::new(196.0 * MM, 283.0 * MM);
/// The width of a hole. A Norwegian krone measures 21 mm.
const COIN: f64 = 21.5 * MM;
const PITCH: f64 = 21.8 * MM;
/// Just over 11 pt, the smallest type on the sheets.
const LETTERS: f64 = 4.0 * MM;
/// Thirteen coins and a hull are longer than the sheet, so the boat lies along its diagonal.
const COURSE: f64 = -60.0;
const BOAT: Boat = Boat::Daldosa;

fn plan() -> Plan {
    let mut plan = Plan::new(BOAT, PITCH);
    plan.place = plan.place.then_rotate(COURSE.to_radians());
    let middle = plan.ring(0.0).bounds().center();
    plan.place = plan.place.then_translate(SHEET.to_rect().center() - middle);
    plan
}

/// The empty board on one A4 sheet. Each hole has its name, and points the way to the next.
pub fn coin_board(title: &str) -> String {
    let (plan, mut drawing) = (plan(), Drawing::default());
    plan.draw_hull(&mut drawing, 0.45 * MM);
    for hole in BOAT.holes() {
        let centre = plan.centre(hole);
        drawing.stroke(&circle(centre, COIN / 2.0), INK, 0.25 * MM);
        drawing.text(hole.to_string(), centre, LETTERS, GREY.colour);
    }
    let mut darts = Outline::new();
    for (side, hand) in [(Side::A, 1.0), (Side::B, -1.0)] {
        // Both sides go the same way from every hole but the one in the prow.
        for (from, to) in steps(BOAT, side) {
            let forks = from.row == Row::Middle && to.row != Row::Middle;
            let ahead = plan.heading(from, to);
            let at = plan.centre(from) + ahead * (7.6 * MM);
            if forks || side == Side::A {
                dart(&mut darts, (at, ahead), 2.8 * MM, 1.7 * MM);
            }
            if forks {
                let beside = at + ahead.turn_90() * (3.6 * MM * hand);
                drawing.text(side.to_string(), beside, LETTERS, BLACK);
            }
        }
    }
    drawing.fill(&darts, INK);
    write_drawing(&drawing, SHEET, title)
}

/// A long die with pointed ends, unfolded. Its faces run in order, so X lies opposite III.
pub fn die_pattern(title: &str) -> String {
    // In millimetres: a face's width and half its length, a tip's length, and the flap for glue.
    let (face, half, tip, flap) = (10.0, 13.0, 9.0, 6.0);
    let size = Size::new(2.0 * (half + tip) + 1.0, 4.0 * face + flap + 1.0) * MM;
    let at = |x: f64, y: f64| Point::new(size.width / 2.0, 0.5 * MM) + Vec2::new(x, y) * MM;
    let mut edge = Vec::new();
    let (mut folds, mut marks) = (Outline::new(), Outline::new());
    for (index, shown) in (0_u8..).zip(Die::ALL) {
        let (top, bottom) = (f64::from(index) * face, f64::from(index + 1) * face);
        edge.extend([(half, top), (half + tip, top + face / 2.0)]);
        dashes(&mut folds, at(-half, bottom), at(half, bottom));
        for end in [-half, half] {
            dashes(&mut folds, at(end, top), at(end, bottom));
        }
        let middle = at(0.0, top + face / 2.0);
        die::mark(
            &mut marks,
            shown,
            BOAT,
            middle,
            right(3.4 * MM),
            down(2.8 * MM),
        );
    }
    edge.extend([(half, 4.0 * face), (half - 3.0, 4.0 * face + flap)]);
    let mirrored = edge.iter().rev().map(|&(x, y)| at(-x, y));
    let cut: Vec<_> = edge
        .iter()
        .map(|&(x, y)| at(x, y))
        .chain(mirrored)
        .collect();
    let mut drawing = Drawing::default();
    drawing.stroke(&folds, GREY, 0.2 * MM);
    drawing.stroke(Outline::new().polygon(&cut), INK, 0.3 * MM);
    drawing.stroke(&marks, INK, 0.7 * MM);
    write_drawing(&drawing, size, title)
}

fn dashes(outline: &mut Outline, from: Point, to: Point) {
    let count = (from.distance(to) / (2.0 * MM)).round();
    for dash in (0..count as u32).map(f64::from) {
        outline.line(&[0.25, 0.75].map(|part| from.lerp(to, (dash + part) / count)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boat_fits_the_sheet() {
        let boat = plan().ring(0.0).bounds();
        let room = SHEET.to_rect().inset(-0.25 * MM);
        assert!(room.contains_rect(boat), "{:?} mm", boat.size() / MM);
    }

    #[test]
    fn coins_in_any_two_holes_lie_clear_of_each_other() {
        let plan = plan();
        for one in BOAT.holes() {
            for other in BOAT.holes().filter(|&other| other != one) {
                let distance = plan.centre(one).distance(plan.centre(other));
                assert!(distance > COIN, "{one} and {other}");
            }
        }
    }
}
