//! Where the boat and its holes lie in a box.

use kurbo::{Point, Rect, Size, Vec2};

use super::crop;
use super::curve::clamp;
use super::draw::down;
use super::hud::Hud;
use super::hull::Hull;
use crate::app::Span;
use crate::rules::{Boat, Hole, Row, Side};

/// How far a tap box lies above its hole's mouth, in pitches, so that it holds a standing peg.
const TAP_RISE: f64 = 0.2;
/// The least pitch for a finger, in pixels. The prow is shortened to keep it.
const FINGER: f64 = 36.0;
/// The sea that an upright boat leaves on each side, for the plates, the dice and the tools.
const STRIP: f64 = 74.0;
/// The half breadth that sets an upright boat's rows 60 pixels apart.
const BROAD: f64 = 106.0;
/// Only a box lower than this folds what surrounds the boat.
const LOW: f64 = 320.0;
/// So much sea at one end of a cropped boat, in pitches, is shared between both.
const LOPSIDED: f64 = 3.0;

/// How the boat lies in its box.
#[derive(Clone, Copy, PartialEq)]
enum Lie {
    Across,
    /// Across, with plates of one line, and the dice and the tools in the sea beside the bow.
    Folded,
    Upright,
}

/// All that a layout depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LayoutSpec {
    pub size: Size,
    pub boat: Boat,
    pub near: Side,
    pub figure: bool,
    /// Whether a figure has dice to show. A game always has room for them.
    pub dice: bool,
    /// Whether the players' names and captives are shown.
    pub plates: bool,
    /// How many buttons the tools have room for.
    pub buttons: u8,
    /// Whether the boat stands upright, unless that is left to the shape of the box.
    pub upright: Option<bool>,
    /// The numbers of the holes that a figure shows.
    pub crop: Option<Span>,
    /// The pixels that a figure's labels need beyond the far side of the boat and the near one.
    pub margins: [f64; 2],
}

impl LayoutSpec {
    pub fn cuts(&self) -> [Option<f64>; 2] {
        crop::cuts(self.crop, self.boat)
    }

    /// Whether the holes with this number are inside the crop.
    pub fn shows(&self, number: u8) -> bool {
        self.crop.is_none_or(|crop| crop.contains(number.into()))
    }
}

/// The places of everything on the canvas.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The prow points up, and the near side lies on the right. Otherwise it points right.
    pub upright: bool,
    pub(super) folded: bool,
    pub(super) spec: LayoutSpec,
    pub(super) hull: Hull,
    pub(super) pitch: f64,
    /// How much of the hull shows below the rail, in pitches.
    pub(super) depth: f64,
    pub(super) hud: Hud,
    origin: Point,
}

impl Layout {
    pub(super) fn new(spec: LayoutSpec) -> Layout {
        // Labels have room only along a boat that lies across, and a crop lies as its picture does.
        let lies_across = spec.crop.is_some() || spec.margins != [0.0; 2];
        if let Some(upright) = spec.upright.or(lies_across.then_some(false)) {
            return Layout::lying(spec, if upright { Lie::Upright } else { Lie::Across });
        }
        let is_low = spec.size.height < LOW && !spec.figure;
        let mut best = Layout::lying(spec, Lie::Across);
        for lie in [Lie::Folded, Lie::Upright] {
            let layout = Layout::lying(spec, lie);
            if layout.pitch > best.pitch && (is_low || !layout.folded) {
                best = layout;
            }
        }
        best
    }

    fn lying(spec: LayoutSpec, lie: Lie) -> Layout {
        let (upright, folded) = (lie == Lie::Upright, lie == Lie::Folded);
        let Size { width, height } = spec.size;
        let last = f64::from(spec.boat.pegs());
        let (length, breadth) = if upright {
            (height, width)
        } else {
            (width, height)
        };
        // Everything here is in pitches. `fore` and `aft` are the sea at each end, with the stem
        // post or the transom in it.
        let (mut beam, depth, mut fore, mut aft, stern, mut short_prow) = if upright {
            (2.55, 0.14, 0.17, 0.25, 0.85, 1.28)
        } else {
            (2.18, 0.54, 0.62, 0.22, 1.1, 1.52)
        };
        let mut spare = 1.5;
        if spec.crop.is_some() {
            // A crop fills its box, and leaves no length to share out.
            (short_prow, spare) = (short_prow + 0.9, 0.0);
        }
        let mut thick = 2.0 * beam + if upright { 0.0 } else { depth };
        let margin = match lie {
            Lie::Across => 48.0,
            Lie::Folded if spec.plates => 30.0,
            Lie::Folded => 8.0,
            Lie::Upright => STRIP,
        };
        let mut room = breadth - 2.0 * margin;
        if folded {
            fore += 1.0;
        }
        let (mut lettered, [far, near]) = (0.0, spec.margins);
        if spec.figure {
            aft += if upright { 0.9 } else { 0.7 };
            lettered = match (spec.dice, upright) {
                (false, false) => 0.45,
                (false, true) => 0.9,
                (true, false) => 1.5,
                (true, true) => 3.3,
            };
            thick += lettered + 0.3;
            room = breadth - far - near;
        }
        let [astern, ahead] = spec.cuts();
        let behind = astern.map_or(aft + stern, |cut| -cut);
        let least = ahead.map_or(behind + last + short_prow + fore, |cut| behind + cut);
        let roomy = clamp(FINGER, length / (least + spare), length / least);
        let pitch = roomy.min(room.max(breadth * 0.45) / thick).max(1.0);
        // Spare length goes partly to the prow and partly to the sea.
        let extra = clamp(length / pitch - least, 0.0, spare) * 0.6;
        let (gap, narrow) = if upright {
            // A phone has breadth to spare, so the boat swells as far as it still looks like one.
            let wanted = clamp(BROAD, length * 0.17, length * 0.23) / pitch;
            beam = wanted.min(beam + (room / pitch - thick) / 2.0).max(beam);
            (beam * 0.6, beam * 0.57)
        } else {
            (1.18, 1.04)
        };
        let hull = Hull {
            last,
            stern,
            tip: last + short_prow + extra,
            gap,
            narrow,
            beam,
        };
        // A boat that is cut at one end runs out of the box there, unless that leaves it lopsided.
        let slack = length - (least + extra) * pitch;
        let first = behind * pitch
            + match (astern, ahead) {
                (Some(_), None) if slack < LOPSIDED * pitch => 0.0,
                (None, Some(_)) if slack < LOPSIDED * pitch => slack,
                _ => slack / 2.0,
            };
        let origin = if upright {
            Point::new((width - lettered * pitch) / 2.0, height - first)
        } else {
            Point::new(
                first,
                (height + far - near - (depth + lettered) * pitch) / 2.0,
            )
        };
        let mut layout = Layout {
            upright,
            folded,
            spec,
            hull,
            pitch,
            depth,
            hud: Hud::default(),
            origin,
        };
        layout.hud = Hud::around(&layout);
        layout
    }

    /// The size of the box.
    pub fn size(&self) -> Size {
        self.spec.size
    }

    /// The middle of a hole's tap box.
    pub fn centre(&self, hole: Hole) -> Point {
        self.mouth(hole) - down(TAP_RISE * self.pitch)
    }

    /// The size of every hole's tap box. No two boxes overlap.
    pub fn cell(&self) -> Size {
        let Vec2 { x, y } = self.vector(1.0, self.hull.narrow);
        Size::new(x, y.abs())
    }

    /// The nearest hole, unless the point is well away from them all.
    pub fn hole_at(&self, point: Point) -> Option<Hole> {
        let (mut nearest, mut least) = (None, 0.85);
        let cell = self.cell();
        for hole in self.spec.boat.holes() {
            // Measured in tap boxes, so that all of a box is nearest to its own hole.
            let Vec2 { x, y } = self.centre(hole) - point;
            let distance = (x.abs() / cell.width).max(y.abs() / cell.height);
            if distance < least && point.is_finite() {
                (nearest, least) = (Some(hole), distance);
            }
        }
        nearest
    }

    /// Whether the players' names and captives are shown.
    pub fn has_plates(&self) -> bool {
        self.spec.plates && !self.spec.figure
    }

    /// The space for a side's name and count.
    pub fn plate(&self, side: Side) -> Rect {
        self.hud.player_areas[side.index()].plate
    }

    /// Where the dice lie, with room for a label along the lower edge.
    pub fn dice(&self) -> Rect {
        self.hud.dice
    }

    /// The space for the buttons.
    pub fn tools(&self) -> Rect {
        self.hud.tools
    }

    /// 1 for the near side and -1 for the far one.
    pub(super) fn hand(&self, side: Side) -> f64 {
        if side == self.spec.near { 1.0 } else { -1.0 }
    }

    /// A hole in the hull's coordinates, `(along, out)`.
    pub(super) fn station(&self, hole: Hole) -> (f64, f64) {
        let along = f64::from(hole.number) - 1.0;
        let hand = match hole.row {
            Row::A => self.hand(Side::A),
            Row::Middle => 0.0,
            Row::B => self.hand(Side::B),
        };
        (along, hand * self.hull.row(along))
    }

    pub(super) fn vector(&self, along: f64, out: f64) -> Vec2 {
        let (x, y) = if self.upright {
            (out, -along)
        } else {
            (along, out)
        };
        Vec2::new(x, y) * self.pitch
    }

    /// A point level with the rail.
    pub(super) fn point(&self, along: f64, out: f64) -> Point {
        self.origin + self.vector(along, out)
    }

    /// A point on the deck.
    pub(super) fn deck(&self, along: f64, out: f64) -> Point {
        // The deck lies below the rail, which leaves the far row room to stand.
        let drop = if self.upright { 0.04 } else { 0.22 };
        self.point(along, out) + down(drop * self.pitch)
    }

    /// Where a hole opens in the deck.
    pub(super) fn mouth(&self, hole: Hole) -> Point {
        let (along, out) = self.station(hole);
        self.deck(along, out)
    }
}
