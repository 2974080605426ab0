//! One board on screen: its picture, its layout and whatever is still moving.

use kurbo::{Point, Size};

use super::curve::{clamp, progress};
use super::draw::down;
use super::frame::Frame;
use super::layout::LayoutSpec;
use super::timeline::{BoardState, Timeline};
use super::{Cue, Drawing, Layout, Look, Pace, Stamp, boat, peg, sea};
use crate::app::{Event, Picture, Presentation};
use crate::rules::{Hole, Position, Side, Variant};

const SHAKE: f64 = 320.0;
/// The canvas's width and height are capped at this.
const MAX_LENGTH: f64 = 16_384.0;

/// Draws pictures, and plays the events that lead from one to the next.
pub struct Stage {
    pub(super) picture: Picture,
    pub(super) presentation: Presentation,
    layout: Layout,
    look: Look,
    pub(super) paper: bool,
    backdrop_version: u32,
    pub(super) timeline: Timeline,
    /// One round of a figure's loop, and since when it has run.
    pub(super) one_loop: Timeline,
    pub(super) loop_start: Option<f64>,
    /// A hole where a tap was refused, and when its shake ends. It delays no other animation.
    refusal: Option<(Hole, f64)>,
    /// The peg that is being dragged or was last dropped, and the pointer's place.
    dragged: Option<(Hole, Point)>,
    is_dragging: bool,
}

impl Default for Stage {
    fn default() -> Stage {
        Stage::new()
    }
}

impl Stage {
    /// The usual start, in an empty box.
    pub fn new() -> Stage {
        let picture = Picture::of(&Position::start(Variant::default(), Side::A));
        let spec = LayoutSpec {
            size: Size::ZERO,
            boat: picture.board.boat(),
            near: picture.near,
            figure: false,
            dice: false,
            plates: true,
            buttons: 3,
            upright: None,
            crop: None,
            margins: [0.0; 2],
        };
        Stage {
            picture,
            presentation: Presentation::default(),
            layout: Layout::new(spec),
            look: Look::default(),
            paper: false,
            backdrop_version: 0,
            timeline: Timeline::default(),
            one_loop: Timeline::default(),
            loop_start: None,
            refusal: None,
            dragged: None,
            is_dragging: false,
        }
    }

    /// Gives a figure its loop, its crop and its labels, from the next picture on.
    pub(crate) fn present(&mut self, presentation: &Presentation) {
        if *presentation != self.presentation {
            self.presentation = presentation.clone();
            self.loop_start = None;
            self.backdrop_version += 1;
        }
    }

    /// Lays the picture out as `wanted` asks.
    pub(super) fn lay_out(&mut self, wanted: LayoutSpec) {
        let spec = LayoutSpec {
            boat: self.picture.board.boat(),
            near: self.picture.near,
            dice: wanted.figure && !self.picture.dice.is_empty(),
            crop: self.presentation.crop,
            margins: self.callouts(wanted.size.width).margins(),
            ..wanted
        };
        if spec != self.layout.spec {
            self.layout = Layout::new(spec);
            self.backdrop_version += 1;
        }
    }

    pub fn resize(&mut self, width: f64, height: f64) {
        let size = Size::new(
            clamp(width, 0.0, MAX_LENGTH),
            clamp(height, 0.0, MAX_LENGTH),
        );
        self.lay_out(LayoutSpec {
            size,
            ..self.layout.spec
        });
    }

    /// A still figure fills its box, names its rows and holes, and has no player panels.
    pub fn set_figure(&mut self, figure: bool) {
        self.lay_out(LayoutSpec {
            figure,
            ..self.layout.spec
        });
    }

    /// Says whether the players have plates, and how many buttons need room.
    pub fn set_surroundings(&mut self, plates: bool, buttons: u8) {
        self.lay_out(LayoutSpec {
            plates,
            buttons,
            ..self.layout.spec
        });
    }

    pub fn set_look(&mut self, look: Look) {
        self.backdrop_version += u32::from(look != self.look);
        self.look = look;
    }

    /// On paper there is no water, and letters are dark.
    pub fn set_paper(&mut self, paper: bool) {
        self.backdrop_version += u32::from(paper != self.paper);
        self.paper = paper;
    }

    /// Sets the pace of later events. [`Pace::Instant`] also ends what is playing.
    pub fn set_pace(&mut self, pace: Pace) {
        if pace == Pace::Instant && self.timeline.pace != pace {
            self.skip();
        }
        self.timeline.pace = pace;
    }

    /// Shows a picture once the events that led to it have played, after any that still are.
    pub fn show(&mut self, picture: Picture, events: &[Event], now: f64) {
        let mut state = BoardState::of(&self.picture);
        let mut events = events;
        if let Some(jump) = events
            .iter()
            .rposition(|event| matches!(event, Event::Jumped))
        {
            self.skip();
            state = BoardState::of(&picture);
            // A move cannot be played without the board that it began on.
            let moved = events
                .iter()
                .any(|event| matches!(event, Event::Moved { .. }));
            events = if moved { &[] } else { &events[jump..] };
        } else if picture.board.boat() != state.board.boat() {
            self.skip();
            events = &[];
        }
        self.timeline.resume(now);
        let mut dropped = self.dropped(events);
        for event in events {
            if let Event::Refused { hole } = *event {
                self.refusal = (self.timeline.pace != Pace::Instant).then_some((hole, now + SHAKE));
            }
            self.timeline.add(event, &mut state, &mut dropped);
        }
        if !self.is_dragging || picture.board != self.picture.board {
            self.dragged = None;
        }
        self.picture = picture;
        self.one_loop = self.plan_loop();
        self.lay_out(self.layout.spec);
    }

    /// Where the mouse let go of a peg and on which hole, if the events take it straight there.
    fn dropped(&self, events: &[Event]) -> Option<(Point, Hole)> {
        let (mut reached, at) = self.dragged?;
        let landing = self.layout.hole_at(at)?;
        for event in events {
            let Event::Moved { path, captured, .. } = event else {
                break;
            };
            reached = *path.last().filter(|_| path.first() == Some(&reached))?;
            if reached == landing {
                return Some((self.foot(at), landing));
            } else if captured.is_some() {
                break;
            }
        }
        None
    }

    /// Where the foot of a peg is when the mouse holds it at a point.
    fn foot(&self, pointer: Point) -> Point {
        pointer + down(self.layout.pitch * 0.35)
    }

    /// The movable peg whose head is at a point. A woken peg's head reaches into the tap box of
    /// the hole above. That hole gets the tap only if it is a target or holds a peg.
    pub fn head_at(&self, point: Point) -> Option<Hole> {
        let Picture {
            board,
            movable,
            targets,
            ..
        } = &self.picture;
        let in_use =
            |hole| board.peg(hole).is_some() || targets.iter().any(|target| target.hole == hole);
        let below = self.layout.hole_at(self.foot(point))?;
        let is_tall = movable.contains(&below) && board.peg(below)?.awake;
        (is_tall && !self.layout.hole_at(point).is_some_and(in_use)).then_some(below)
    }

    /// Ends all animations at once.
    pub fn skip(&mut self) {
        self.timeline.clear();
        self.refusal = None;
    }

    /// Holds a peg at a point, or lets go of it. If the next picture moves it to the hole where it
    /// was let go, it settles from there.
    pub fn drag(&mut self, held: Option<(Hole, Point)>) {
        self.is_dragging = held.is_some();
        self.dragged = held.or(self.dragged);
    }

    /// From this time on, every frame is the picture at rest.
    pub fn ends_at(&self) -> f64 {
        self.timeline
            .ends_at()
            .max(self.refusal.map_or(0.0, |(_, end)| end))
    }

    /// The sounds of the events that the latest [`show`](Self::show) queued, in order.
    pub fn cues(&self) -> &[Cue] {
        &self.timeline.cues
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// A number that changes whenever the backdrop and the stamps do.
    pub fn edition(&self) -> u32 {
        self.backdrop_version
    }

    /// The small drawings that the backdrop and the frames refer to.
    pub fn stamps(&self) -> Vec<Stamp> {
        let mut stamps = peg::stamps(&self.layout, &self.look);
        stamps.push(boat::hole_stamp(&self.layout));
        stamps
    }

    /// The still parts, which lie under every frame.
    pub fn backdrop(&self) -> Drawing {
        let mut drawing = Drawing::default();
        let afloat = !self.paper && !self.look.contrast;
        if afloat {
            sea::ripples(&mut drawing, &self.layout);
        }
        let mut boat = Drawing::default();
        boat::carve(&mut boat, &self.layout, &self.look, afloat);
        if self.layout.spec.figure {
            self.finish_figure(&mut boat);
        }
        drawing.commands.append(&mut boat.commands);
        drawing
    }

    /// The pegs, dice and markings at a moment.
    pub fn frame(&self, now: f64) -> Drawing {
        let looping = self.loop_at(now);
        let (animation, time) = match looping {
            Some((animation, time)) => (Some(animation), time),
            None => (self.timeline.at(now), now),
        };
        let mut arrows = self.picture.arrows.clone();
        arrows.extend(self.presentation.arrows().filter(|_| looping.is_none()));
        let refusal = self.refusal.filter(|&(_, end)| now < end);
        let frame = Frame {
            layout: &self.layout,
            look: &self.look,
            picture: &self.picture,
            animation,
            share: animation.map_or(0.0, |animation| {
                progress(time, animation.start, animation.end)
            }),
            arrows: (animation.is_none() || looping.is_some()).then_some(&arrows),
            held: self
                .dragged
                .filter(|_| self.is_dragging)
                .map(|(hole, at)| (hole, self.foot(at))),
            shake: refusal.map(|(hole, end)| (hole, progress(now, end - SHAKE, end))),
        };
        frame.draw()
    }
}
