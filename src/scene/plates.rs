//! Each player's area: its emblem, whose turn it is, and the rack of pegs that it has taken.

use super::colour::{CREAM, DEEP, GOLD, OAK, PINE, TAR};
use super::die::DiePose;
use super::draw::{down, right};
use super::peg::Kind;
use super::{Drawing, Layout, Outline};
use crate::rules::{Side, Throw};

/// The panel behind a side's name. A lit one has a golden frame and a golden disc.
pub fn panel(drawing: &mut Drawing, layout: &Layout, side: Side, lit: bool) {
    let (area, size) = (&layout.hud.player_areas[side.index()], layout.hud.emblem);
    let mut panel = Outline::new();
    panel.rounded(area.panel, 10.0);
    drawing.fill(&panel, DEEP.alpha(if lit { 50 } else { 20 }));
    if lit {
        drawing.glow(&panel, GOLD.alpha(9), 10.0, 2);
        drawing.stroke(&panel, GOLD.alpha(100), 2.0);
    } else {
        drawing.stroke(&panel, CREAM.alpha(14), 1.0);
    }
    drawing.disc(
        area.emblem,
        size / 2.0,
        if lit {
            GOLD.alpha(100)
        } else {
            CREAM.alpha(40)
        },
    );
    drawing.stamp(Kind::Emblem.stamp(side), area.emblem + down(size * 0.3));
}

/// The pegs that a side has taken, on shelves that are only as long as they need to be.
pub fn rack(drawing: &mut Drawing, layout: &Layout, captor: Side, captives: u8) {
    let hud = &layout.hud;
    let slot = hud.slot_width();
    let (mut discs, mut shelves) = (Outline::new(), Outline::new());
    for number in 0..captives {
        let at = hud.slot(captor, number);
        discs.dot(at - down(slot * 0.35));
        shelves.line(&[at - right(slot / 2.0), at + right(slot / 2.0)]);
    }
    // Dark pegs would be lost against the sea without something pale behind them.
    drawing.stroke(&discs, CREAM.alpha(48), slot * 0.96);
    drawing.stroke(&shelves, OAK.mix(TAR, 0.5).alpha(100), slot * 0.36);
    drawing.stroke(&shelves, OAK.mix(PINE, 0.3).alpha(100), slot * 0.24);
    for number in 0..captives {
        drawing.stamp(
            Kind::Captive.stamp(captor.other()),
            hud.slot(captor, number),
        );
    }
}

/// A side's throw for who starts, which lies where its rack will be.
pub fn contest(drawing: &mut Drawing, layout: &Layout, side: Side, throw: Throw, lost: bool) {
    let area = &layout.hud.player_areas[side.index()];
    let mut tray = area.rack;
    if layout.upright {
        tray.y1 = tray.y0 + tray.width() * 0.75;
    } else {
        (tray.y0, tray.y1) = (area.panel.y0, area.panel.y1);
        tray.x1 = tray.x1.min(tray.x0 + tray.height() * 2.7);
    }
    for (face, second) in [(throw.low(), false), (throw.high(), true)] {
        let die = DiePose {
            spent: if lost { 0.5 } else { 0.0 },
            ..DiePose::still(face, false)
        };
        die.draw(drawing, tray, second, layout.spec.boat);
    }
}
