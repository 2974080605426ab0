//! Everything that can change, at one moment.

use kurbo::{Point, Vec2};

use super::colour::{CREAM, GOLD, TAR};
use super::curve::{Noise, arch, heading, progress, sine};
use super::die::DiePose;
use super::draw::{down, right};
use super::motion::{Flight, LIFT, PERCH, captives};
use super::peg::Kind;
use super::timeline::{Animation, AnimationKind, BoardState};
use super::{Drawing, Layout, Look, Outline, arrows, crop, labels, marks, plates};
use crate::app::{Path, Picture};
use crate::rules::{Die, Hole, Row, Side, Throw};

/// The room under the dice for the label of the button that lies over them.
const LABEL: f64 = 22.0;

pub struct Frame<'a> {
    pub layout: &'a Layout,
    pub look: &'a Look,
    pub picture: &'a Picture,
    /// The animation that is playing, if any, and its progress from 0 to 1.
    pub animation: Option<&'a Animation>,
    pub share: f64,
    /// The arrows to draw, or `None` while markings wait for the board to come to rest.
    pub arrows: Option<&'a [Path]>,
    pub held: Option<(Hole, Point)>,
    /// A hole where a tap was refused, and how far its shake has come.
    pub shake: Option<(Hole, f64)>,
}

impl Frame<'_> {
    pub fn draw(&self) -> Drawing {
        let (layout, picture) = (self.layout, self.picture);
        let mut drawing = Drawing::default();
        let state = self
            .animation
            .map_or(BoardState::of(picture), |animation| animation.state);
        if layout.has_plates() {
            self.player_areas(&mut drawing, &state);
        }
        self.dice(&mut drawing, &state);
        if let Some(throws) = picture.contest.filter(|_| layout.has_plates()) {
            self.contest(&mut drawing, throws);
        }
        let mut deck = self.deck(&state);
        crop::cut(&mut deck, layout);
        drawing.commands.append(&mut deck.commands);
        drawing
    }

    /// All that is on the boat.
    fn deck(&self, state: &BoardState) -> Drawing {
        let (layout, look, picture) = (self.layout, self.look, self.picture);
        let mut drawing = Drawing::default();
        let flight = self.flight(state);
        let (has_markings, shown) = (self.arrows.is_some(), self.arrows.unwrap_or_default());
        if has_markings {
            marks::pointers(&mut drawing, layout, look, picture);
            marks::choices(&mut drawing, layout, look, picture);
        }
        match picture.route {
            Some(side) if has_markings => arrows::route(&mut drawing, layout, look, side),
            _ => self.fork(&mut drawing, state, shown),
        }
        if let Some(flight) = flight.as_ref().filter(|flight| flight.origin.is_some()) {
            flight.pose.shadow(
                &mut drawing,
                flight.ground + right(flight.lift * layout.pitch * 0.4),
            );
        }
        let away = flight.as_ref().and_then(|flight| flight.origin);
        self.pegs(&mut drawing, state, away);
        self.sparks(&mut drawing);
        if let Some(Flight {
            pose, ground, lift, ..
        }) = flight
        {
            pose.draw(&mut drawing, ground - down(lift * layout.pitch), look);
        }
        if has_markings {
            arrows::moves(&mut drawing, layout, look, shown);
            labels::draw(&mut drawing, layout, look, picture);
        }
        drawing
    }

    /// The arrow that shows which way the side to move turns at the prow.
    fn fork(&self, drawing: &mut Drawing, state: &BoardState, shown: &[Path]) {
        let mover = self.animation.map_or(self.picture.turn, |_| state.turn);
        let side = mover.unwrap_or(self.picture.near);
        arrows::fork(drawing, self.layout, self.look, side, shown);
    }

    /// The peg that is moving, or else held, or else chosen.
    fn flight(&self, state: &BoardState) -> Option<Flight> {
        let layout = self.layout;
        let (hole, ground) = match (self.animation, self.held, self.picture.selected) {
            (Some(animation), ..) => return Flight::of(layout, animation, self.share),
            (_, Some(held), _) => held,
            (.., selected) => (selected?, layout.mouth(selected?) + self.shaken(selected?)),
        };
        // Upright, a higher peg would hide the dart above it.
        let lift = if layout.upright { LIFT / 4.0 } else { LIFT };
        Flight::carried(layout, &state.board, hole, 0.0, ground, lift)
    }

    fn animation_kind(&self) -> Option<AnimationKind> {
        self.animation.map(|animation| animation.kind)
    }

    fn player_areas(&self, drawing: &mut Drawing, state: &BoardState) {
        for side in Side::BOTH {
            plates::panel(drawing, self.layout, side, state.turn == Some(side));
            if self.picture.contest.is_none() {
                let flying = matches!(self.animation_kind(), Some(AnimationKind::Capture(_, peg)) if peg.side != side);
                let landed = captives(&state.board, side).saturating_sub(flying.into());
                plates::rack(drawing, self.layout, side, landed);
            }
        }
    }

    fn contest(&self, drawing: &mut Drawing, throws: [Throw; 2]) {
        for side in Side::BOTH {
            let (own, other) = (throws[side.index()], throws[side.other().index()]);
            plates::contest(drawing, self.layout, side, own, own.total() < other.total());
        }
    }

    fn dice(&self, drawing: &mut Drawing, state: &BoardState) {
        let (mut tray, figure) = (self.layout.dice(), self.layout.spec.figure);
        if !figure {
            tray.y1 -= LABEL;
        }
        for (shown, second) in [(state.dice[0], false), (state.dice[1], true)] {
            let mut die = match shown {
                Some(shown) => DiePose::still(shown.face, shown.spent),
                None if figure || state.dice[0].is_some() => continue,
                // Dice that wait for the first throw lie on an edge, so that they show no result.
                None => DiePose {
                    askew: 0.075,
                    ..DiePose::still(if second { Die::III } else { Die::X }, false)
                },
            };
            match self.animation_kind() {
                Some(AnimationKind::Roll) => die.rolled = self.share,
                Some(AnimationKind::Pass) => die.spent = die.spent.max(self.share),
                _ => {}
            }
            die.draw(drawing, tray, second, self.layout.spec.boat);
        }
    }

    /// How far the peg in a hole is shaken aside.
    fn shaken(&self, hole: Hole) -> Vec2 {
        let share = self
            .shake
            .filter(|shake| shake.0 == hole)
            .map_or(1.0, |shake| shake.1);
        right(0.1 * sine(share * 3.0) * (1.0 - share) * self.layout.pitch)
    }

    /// How far a side's peg is above its hole, in pitches.
    fn leap(&self, hole: Hole, side: Side) -> f64 {
        match self.animation_kind() {
            Some(AnimationKind::Win(winner)) if winner == side => {
                let start = f64::from(hole.number) * 0.025;
                0.4 * sine(progress(self.share, start, start + 0.55)).abs()
            }
            // The captor comes down as its captive leaves.
            Some(AnimationKind::Capture(taken, _)) if taken == hole => {
                PERCH * (1.0 - progress(self.share, 0.0, 0.2))
            }
            _ => 0.0,
        }
    }

    /// The pegs in their holes, except the one that is `away` in flight.
    fn pegs(&self, drawing: &mut Drawing, state: &BoardState, away: Option<Hole>) {
        let (layout, near) = (self.layout, self.layout.spec.near);
        // From the top of the picture down, so that nearer pegs cover further ones.
        for row in [near.other().home(), Row::Middle, near.home()] {
            for number in (1..=state.board.boat().row_length(row)).rev() {
                let hole = Hole::new(row, number);
                if let Some(peg) = state.board.peg(hole)
                    && away != Some(hole)
                    && layout.spec.shows(number)
                {
                    let offset = self.shaken(hole) - down(self.leap(hole, peg.side) * layout.pitch);
                    let kind = if peg.awake { Kind::Awake } else { Kind::Asleep };
                    drawing.stamp(kind.stamp(peg.side), layout.mouth(hole) + offset);
                }
            }
        }
    }

    /// The rays of a waking, a capture or a win, and the dark disc of a refused tap.
    fn sparks(&self, drawing: &mut Drawing) {
        let (layout, share) = (self.layout, self.share);
        if let Some((hole, share)) = self.shake {
            let radius = layout.pitch * (0.3 + 0.15 * share);
            drawing.disc(layout.mouth(hole), radius, TAR.faded(0.4 * (1.0 - share)));
        }
        match self.animation_kind() {
            Some(AnimationKind::Wake(hole)) => {
                let head = layout.mouth(hole) - down(layout.pitch * 0.4);
                rays(
                    drawing,
                    head,
                    layout.pitch * 0.7,
                    progress(share, 0.55, 1.0),
                );
            }
            Some(AnimationKind::Capture(hole, _)) => {
                rays(
                    drawing,
                    layout.centre(hole),
                    layout.pitch * 0.9,
                    progress(share, 0.0, 0.6),
                );
            }
            Some(AnimationKind::Win(_)) => {
                let mut noise = Noise(5);
                for burst in 0..9 {
                    let at = layout.point(
                        noise.between(0.0, layout.hull.last),
                        noise.between(-2.2, 2.2),
                    );
                    let start = f64::from(burst) * 0.07;
                    rays(
                        drawing,
                        at,
                        layout.pitch * 1.2,
                        progress(share, start, start + 0.44),
                    );
                }
            }
            _ => {}
        }
    }
}

/// Golden rays that spread from a point and die away.
fn rays(drawing: &mut Drawing, centre: Point, reach: f64, share: f64) {
    if share > 0.0 && share < 1.0 {
        let mut rays = Outline::new();
        let outer = 1.0 - (1.0 - share) * (1.0 - share) * 0.7;
        for ray in 0..10 {
            let way = heading(f64::from(ray) / 10.0 + 0.05) * reach;
            rays.line(&[centre + way * (0.3 + 0.7 * share), centre + way * outer]);
        }
        drawing.stroke(&rays, GOLD.faded(arch(share) * 1.5), reach * 0.09);
        drawing.stroke(&rays, CREAM.faded(arch(share) * 1.5), reach * 0.04);
    }
}
