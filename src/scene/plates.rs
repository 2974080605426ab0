//! Each side's berth: its emblem, whose turn it is, and the rack of pegs that it has taken.

use kurbo::{Rect, Vec2};

use super::colour::{CREAM, DEEP, GOLD, OAK, PINE, TAR};
use super::die::Lying;
use super::draw::{down, right};
use super::peg::Kind;
use super::{Drawing, Layout, Outline};
use crate::rules::{Side, Throw};

/// The panel behind a side's name. A lit one has a golden frame and a golden disc.
pub fn panel(drawing: &mut Drawing, layout: &Layout, side: Side, lit: bool) {
    let (berth, size) = (
        &layout.furniture.berths[side.index()],
        layout.furniture.emblem,
    );
    let mut panel = Outline::new();
    panel.rounded(berth.panel, 10.0);
    drawing.fill(&panel, DEEP.alpha(if lit { 50 } else { 20 }));
    if lit {
        drawing.glow(&panel, GOLD.alpha(9), 10.0, 2);
        drawing.stroke(&panel, GOLD.alpha(100), 2.0);
    } else {
        drawing.stroke(&panel, CREAM.alpha(14), 1.0);
    }
    drawing.disc(
        berth.emblem,
        size / 2.0,
        if lit {
            GOLD.alpha(100)
        } else {
            CREAM.alpha(40)
        },
    );
    drawing.stamp(Kind::Emblem.stamp(side), berth.emblem + down(size * 0.3));
}

/// Shelves with a hole for every peg that there is to take, and the pegs taken so far.
pub fn rack(drawing: &mut Drawing, layout: &Layout, captor: Side, captives: u8) {
    let (furniture, pegs) = (&layout.furniture, layout.brief.boat.pegs());
    let (slot, mut discs) = (furniture.slot_width(), Outline::new());
    let (mut tops, mut fronts, mut holes) = (Outline::new(), Outline::new(), Outline::new());
    for number in 0..pegs {
        let at = furniture.slot(captor, number);
        holes.dot(at);
        if number < captives {
            discs.dot(at - down(slot * 0.4));
        }
        if number % furniture.columns.max(1) == 0 {
            let end = at + right(slot * f64::from(furniture.columns - 1));
            let shelf = Rect::new(at.x, at.y, end.x, end.y).inflate(slot * 0.6, slot * 0.24);
            tops.rounded(shelf, slot * 0.16);
            fronts.rounded(shelf + Vec2::new(0.0, slot * 0.14), slot * 0.16);
        }
    }
    // Dark pegs would be lost against the sea without something pale behind them.
    drawing.stroke(&discs, CREAM.alpha(36), slot * 0.96);
    drawing.fill(&fronts, OAK.mix(TAR, 0.5).alpha(100));
    drawing.stroke(&tops, PINE.alpha(60), slot * 0.05);
    drawing.fill(&tops, OAK.mix(PINE, 0.15).alpha(100));
    drawing.stroke(&holes, TAR.alpha(90), slot * 0.22);
    for number in 0..captives {
        drawing.stamp(
            Kind::Captive.stamp(captor.other()),
            furniture.slot(captor, number),
        );
    }
}

/// A side's throw for who starts, which lies where its rack will be.
pub fn contest(drawing: &mut Drawing, layout: &Layout, side: Side, throw: Throw, lost: bool) {
    let berth = &layout.furniture.berths[side.index()];
    let mut tray = berth.rack;
    if layout.upright {
        tray.y1 = tray.y0 + tray.width() * 0.75;
    } else {
        (tray.y0, tray.y1) = (berth.panel.y0, berth.panel.y1);
        tray.x1 = tray.x1.min(tray.x0 + tray.height() * 2.7);
    }
    for (face, second) in [(throw.low(), false), (throw.high(), true)] {
        let die = Lying {
            spent: if lost { 0.5 } else { 0.0 },
            ..Lying::still(face, false)
        };
        die.draw(drawing, tray, second, layout.brief.boat);
    }
}
