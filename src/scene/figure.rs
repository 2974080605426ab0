//! A stage as a figure: its shape, its lettering and its loop.

use kurbo::Size;

use super::callouts::{Anchors, Callouts, Style};
use super::colour::{CREAM, TAR};
use super::layout::LayoutSpec;
use super::timeline::{Animation, AnimationKind, BoardState, Timeline};
use super::{Drawing, Layout, Stage, crop, sea};
use crate::app::{Picture, Presentation};

/// A loop is there to be studied, so it takes this many times as long as the same moves in a game.
const SLOWNESS: f64 = 1.7;
/// A loop rests before its first move, between two, and after the last, in milliseconds of a game.
const RESTS: [f64; 3] = [450.0, 200.0, 750.0];
/// A crop of few holes is no taller than this shape, which still fits on a laptop's screen.
const SQUAREST: f64 = 1.1;
/// The width at which [`shape`] is exact. Labels keep their size, so a narrow figure is taller.
const USUAL_WIDTH: f64 = 400.0;

impl Stage {
    /// A picture as a still figure of this width, and as tall as it needs to be.
    pub(crate) fn still(
        picture: Picture,
        presentation: &Presentation,
        width: f64,
        upright: bool,
        sea: bool,
    ) -> Stage {
        let height = height(&picture, presentation, width, upright).ceil();
        let mut stage = Stage::new();
        stage.set_paper(!sea);
        stage.present(presentation);
        stage.show(picture, &[], 0.0);
        stage.lay_out(LayoutSpec {
            size: Size::new(width, height),
            figure: true,
            upright: Some(upright),
            ..stage.layout().spec
        });
        stage
    }

    /// Starts the loop unless it is running, or stops it, which shows its moves as arrows.
    pub(crate) fn run_loop(&mut self, runs: bool, now: f64) {
        self.loop_start = runs.then(|| self.loop_start.unwrap_or(now));
    }

    /// Whether there is a loop, and a pace at which it can be seen to move.
    pub(crate) fn can_loop(&self) -> bool {
        self.one_loop.ends_at() > 0.0
    }

    /// How far into its round the loop is at a moment, if it runs.
    pub(crate) fn loop_time(&self, now: f64) -> Option<f64> {
        let start = self.loop_start.filter(|_| self.can_loop() && !self.paper)?;
        let rounds = (now - start).max(0.0) / self.one_loop.ends_at();
        Some((rounds - rounds.floor()) * self.one_loop.ends_at())
    }

    pub(super) fn loop_at(&self, now: f64) -> Option<(&Animation, f64)> {
        let time = self.loop_time(now)?;
        Some((self.one_loop.at(time)?, time))
    }

    /// One round of the loop, from time 0.
    pub(super) fn plan_loop(&self) -> Timeline {
        let mut timeline = Timeline::default();
        (timeline.pace, timeline.haste) = (self.timeline.pace, 1.0 - SLOWNESS);
        let mut state = BoardState::of(&self.picture);
        let moves = &self.presentation.moves;
        for (count, event) in (1..).zip(moves) {
            timeline.push(AnimationKind::Rest, &state, RESTS[usize::from(count > 1)]);
            timeline.add(event, &mut state, &mut None);
            if count == moves.len() {
                timeline.push(AnimationKind::Rest, &state, RESTS[2]);
            }
        }
        timeline
    }

    /// Cuts a drawing of the boat to the crop, and adds the coordinates and the labels.
    pub(super) fn finish_figure(&self, boat: &mut Drawing) {
        let layout = self.layout();
        crop::edges(boat, layout);
        crop::cut(boat, layout);
        sea::coordinates(boat, layout, self.paper);
        let anchors = Anchors {
            hole: &|hole| layout.mouth(hole),
            rails: rails(layout),
            pitch: layout.pitch,
        };
        let style = Style {
            paper: CREAM,
            ink: TAR,
            has_rings: true,
        };
        self.callouts(layout.size().width)
            .draw(boat, &anchors, &style);
    }

    pub(super) fn callouts(&self, width: f64) -> Callouts {
        Callouts::new(&self.presentation, self.picture.near, width)
    }
}

/// Above the heads of the far row, and below the feet of the near one.
fn rails(layout: &Layout) -> [f64; 2] {
    [-1.86, 1.9].map(|out| layout.point(0.0, out).y)
}

/// The width of a figure for each unit of its height, where that is not the whole boat's.
pub(crate) fn shape(picture: &Picture, presentation: &Presentation) -> Option<f64> {
    let is_usual = presentation.crop.is_none() && presentation.labels.is_empty();
    (!is_usual).then(|| USUAL_WIDTH / height(picture, presentation, USUAL_WIDTH, false))
}

fn height(picture: &Picture, presentation: &Presentation, width: f64, upright: bool) -> f64 {
    // The room that the boat, its lettering and its dice take, counted in holes.
    let boat = picture.board.boat();
    let [astern, ahead] = crop::cuts(presentation.crop, boat);
    let length = ahead.unwrap_or(f64::from(boat.pegs()) + 3.4) - astern.unwrap_or(-2.2);
    let dice = f64::from(u8::from(!picture.dice.is_empty()));
    if upright {
        let shortened = if ahead.is_some() { 0.2 } else { 1.0 };
        return width * (length - shortened) / (6.5 + 2.4 * dice);
    }
    let [far, near] = Callouts::new(presentation, picture.near, width).margins();
    let breadth = if presentation.crop.is_some() {
        5.5
    } else {
        5.9
    };
    (width * (breadth + 1.05 * dice) / length).min(width / SQUAREST) + far + near
}
