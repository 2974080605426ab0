//! The place and pose of the moving peg, part of the way through an animation.

use kurbo::Point;

use super::Layout;
use super::curve::{arch, ease, mix};
use super::peg::{Kind, PegPose};
use super::route::Leg;
use super::timeline::{Animation, AnimationKind};
use crate::rules::{Board, Hole, Peg, Side};

/// How high a chosen or held peg is lifted, in pitches.
pub const LIFT: f64 = 0.16;
/// How high a peg is when it steps on the head of one that it passes or takes.
pub const PERCH: f64 = 0.45;

/// A peg that is out of its hole, or turning in it.
pub struct Flight {
    /// The hole that is drawn empty meanwhile.
    pub origin: Option<Hole>,
    pub pose: PegPose,
    /// The point of the deck under it.
    pub ground: Point,
    /// Its height above that point, in pitches.
    pub lift: f64,
}

/// How many pegs a side has taken.
pub fn captives(board: &Board, captor: Side) -> u8 {
    board
        .boat()
        .pegs()
        .saturating_sub(board.count(captor.other()))
}

fn wakefulness(peg: Peg) -> f64 {
    f64::from(u8::from(peg.awake))
}

impl Flight {
    /// The peg from `origin`, held over a point. A sleeper is turned by `awake`, from 0 to 1.
    pub fn carried(
        layout: &Layout,
        board: &Board,
        origin: Hole,
        awake: f64,
        ground: Point,
        lift: f64,
    ) -> Option<Flight> {
        let peg = board.peg(origin)?;
        let pose = PegPose::waking(peg.side, layout, awake.max(wakefulness(peg)));
        Some(Flight {
            origin: Some(origin),
            pose,
            ground,
            lift,
        })
    }

    pub fn of(layout: &Layout, animation: &Animation, share: f64) -> Option<Flight> {
        let board = &animation.state.board;
        let perch = |origin, hole| {
            if hole != origin && board.peg(hole).is_some() {
                PERCH
            } else {
                0.0
            }
        };
        let (origin, awake, ground, lift) = match animation.kind {
            AnimationKind::Wake(hole) => (hole, share, layout.mouth(hole), arch(share) * LIFT),
            AnimationKind::Hop { origin, from, to } => {
                let lift = arch(share) * 0.28 + mix(perch(origin, from), perch(origin, to), share);
                (
                    origin,
                    1.0,
                    Leg::new(layout, from, to).point(mix(share, ease(share), 0.5)),
                    lift,
                )
            }
            AnimationKind::Settle {
                origin,
                from,
                to: None,
            } => (origin, share, from, LIFT),
            AnimationKind::Settle {
                origin,
                from,
                to: Some(to),
            } => (
                origin,
                share,
                from.lerp(layout.mouth(to), ease(share)),
                mix(LIFT, perch(origin, to), share),
            ),
            AnimationKind::Capture(hole, peg) => {
                return Some(Flight::captured(layout, board, hole, peg, share));
            }
            AnimationKind::Rest
            | AnimationKind::Roll
            | AnimationKind::Pass
            | AnimationKind::Win(_) => return None,
        };
        Flight::carried(layout, board, origin, awake, ground, lift)
    }

    /// A taken peg somersaults to its place in the captor's rack.
    fn captured(layout: &Layout, board: &Board, hole: Hole, peg: Peg, share: f64) -> Flight {
        let captor = peg.side.other();
        let slot = if layout.spec.figure {
            // A figure has no racks, so the peg goes over the far rail.
            layout.point(layout.station(hole).0, -layout.hull.beam)
        } else {
            (layout.hud).slot(captor, captives(board, captor).saturating_sub(1))
        };
        let from = PegPose::waking(peg.side, layout, wakefulness(peg));
        let to = Kind::Captive.pose(peg.side, layout);
        let way = ease(share);
        let pose = PegPose {
            side: peg.side,
            size: mix(from.size, to.size, way) * (1.0 + 0.3 * arch(share)),
            spin: mix(from.spin, to.spin, way),
            swing: way,
            risen: (from.risen + share * 5.0).min(1.0),
        };
        Flight {
            origin: None,
            pose,
            ground: layout.mouth(hole).lerp(slot, way),
            lift: arch(share) * 0.9,
        }
    }
}
