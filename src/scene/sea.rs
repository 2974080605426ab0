//! What lies round the boat: ripples, or a figure's letters and numbers.

use kurbo::{Point, Vec2};

use super::colour::{CREAM, TAR};
use super::curve::Noise;
use super::{Drawing, Layout, Outline};
use crate::rules::{Hole, Row};

/// Scatters small waves, clear of the places where text is written.
pub fn ripples(drawing: &mut Drawing, layout: &Layout) {
    let (size, pitch) = (layout.size(), layout.pitch.max(24.0));
    let mut noise = Noise(7);
    let count = (size.area() / (pitch * pitch * 7.0)).min(60.0) as u32;
    for percent in [5, 9] {
        let mut waves = Outline::new();
        for _ in 0..count {
            let mut at = Point::new(
                noise.between(0.0, size.width),
                noise.between(0.0, size.height),
            );
            let crest = pitch * noise.between(0.2, 0.36);
            let player_areas = &layout.hud.player_areas;
            if player_areas
                .iter()
                .any(|area| area.panel.inflate(pitch, 6.0).contains(at))
            {
                continue;
            }
            waves.start(at);
            for _ in 0..noise.between(2.0, 4.0) as u8 {
                let trough = at + Vec2::new(0.5, 0.36) * crest;
                at.x += crest;
                waves.to(&[trough, at]);
            }
        }
        drawing.stroke(&waves, CREAM.alpha(percent), pitch * 0.028);
    }
}

/// Writes the rows' letters behind the stern and the holes' numbers along the near side.
pub fn coordinates(drawing: &mut Drawing, layout: &Layout, paper: bool) {
    let colour = if paper { TAR } else { CREAM };
    let size = (layout.pitch * 0.32).max(13.0).min(layout.pitch * 0.63);
    let (astern, abeam) = if layout.upright {
        (layout.depth + 0.2, 0.32)
    } else {
        (0.1, layout.depth + 0.04)
    };
    for (row, letter) in [(Row::A, "a"), (Row::Middle, "m"), (Row::B, "b")] {
        if !layout.spec.shows(1) {
            break;
        }
        let out = layout.station(Hole::new(row, 1)).1;
        let along = -layout.hull.stern - astern - 0.3;
        let at = if layout.upright {
            layout.point(along, out)
        } else {
            layout.deck(along, out)
        };
        drawing.text(letter.into(), at, size, colour);
    }
    let numbers = 0..=layout.spec.boat.pegs();
    for number in numbers.filter(|number| layout.spec.shows(number + 1)) {
        let (along, out) = (f64::from(number), layout.hull.beam + abeam + 0.28);
        let at = if layout.upright {
            layout.deck(along, out)
        } else {
            layout.point(along, out) + Vec2::new(0.0, layout.spec.margins[1])
        };
        drawing.text((number + 1).to_string(), at, size, colour);
    }
}
