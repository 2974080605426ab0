//! The board on a canvas, as the element holds it.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::Surface;
use super::table::{Table, to_js};
use crate::app::{Event, News};
use crate::rules::{Boat, Side};
use crate::scene::{Look, Pace, Point, Rect, Rgb, Sound, Stage};

#[wasm_bindgen]
pub struct Board {
    stage: Stage,
    surface: Surface,
    boat: Boat,
}

/// Where the element lays its controls, in CSS pixels. A box is left, top, width and height.
#[derive(Serialize, Tsify)]
pub struct Places {
    upright: bool,
    /// The centre of each hole, in the order of the view's holes.
    holes: Vec<[f64; 2]>,
    cell: [f64; 2],
    plates: [[f64; 4]; 2],
    dice: [f64; 4],
    tools: [f64; 4],
}

#[derive(Serialize, Tsify)]
pub struct Cue {
    /// On the clock that `show` was given.
    at: f64,
    #[tsify(type = r#""roll" | "hop" | "wake" | "capture" | "win""#)]
    sound: &'static str,
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement) -> Board {
        Board {
            stage: Stage::new(),
            surface: Surface::new(canvas),
            boat: Boat::default(),
        }
    }

    pub fn resize(&mut self, width: f64, height: f64) {
        self.stage.resize(width, height);
    }

    /// Colours are `0xRRGGBB`.
    pub fn restyle(&mut self, a: u32, b: u32, accent: u32, dark: bool, contrast: bool) {
        self.stage.set_look(Look {
            sides: [Rgb::hex(a), Rgb::hex(b)],
            accent: Rgb::hex(accent),
            dark,
            contrast,
        });
    }

    pub fn configure(&mut self, speed: &str, figure: bool) {
        self.stage.set_figure(figure);
        self.stage.set_pace(match speed {
            "slow" => Pace::Slow,
            "fast" => Pace::Fast,
            "instant" => Pace::Instant,
            _ => Pace::Normal,
        });
    }

    /// Plays what has happened at a table, or cuts straight to it, and returns it as news.
    #[wasm_bindgen(unchecked_return_type = "News[]")]
    pub fn show(&mut self, table: &mut Table, now: f64, cut: bool) -> JsValue {
        let (picture, mut events) = (table.0.picture(), table.0.take_events());
        events.extend(cut.then_some(Event::Jumped));
        self.boat = picture.board.boat();
        self.stage.show(picture, &events, now);
        to_js(&News::of(&events, self.boat))
    }

    pub fn skip(&mut self) {
        self.stage.skip();
    }

    pub fn drag(&mut self, hole: Option<String>, x: f64, y: f64) {
        self.stage
            .drag(hole.and_then(|hole| Some((hole.parse().ok()?, Point::new(x, y)))));
    }

    pub fn paint(&mut self, now: f64, pixel_ratio: f64) {
        self.surface.paint(&self.stage, now, pixel_ratio);
    }

    #[wasm_bindgen(js_name = endsAt)]
    pub fn ends_at(&self) -> f64 {
        self.stage.ends_at()
    }

    #[wasm_bindgen(js_name = holeAt)]
    pub fn hole_at(&self, x: f64, y: f64) -> Option<String> {
        self.stage
            .layout()
            .hole_at(Point::new(x, y))
            .map(|hole| hole.to_string())
    }

    #[wasm_bindgen(js_name = headAt)]
    pub fn head_at(&self, x: f64, y: f64) -> Option<String> {
        self.stage
            .head_at(Point::new(x, y))
            .map(|hole| hole.to_string())
    }

    #[wasm_bindgen(unchecked_return_type = "Places")]
    pub fn places(&self) -> JsValue {
        let layout = self.stage.layout();
        let boxed = |rect: Rect| [rect.x0, rect.y0, rect.width(), rect.height()];
        to_js(&Places {
            upright: layout.upright,
            holes: self
                .boat
                .holes()
                .map(|hole| layout.centre(hole))
                .map(|at| [at.x, at.y])
                .collect(),
            cell: [layout.cell().width, layout.cell().height],
            plates: Side::BOTH.map(|side| boxed(layout.plate(side))),
            dice: boxed(layout.dice()),
            tools: boxed(layout.tools()),
        })
    }

    /// The sounds of the latest `show`.
    #[wasm_bindgen(unchecked_return_type = "Cue[]")]
    pub fn cues(&self) -> JsValue {
        let name = |sound| match sound {
            Sound::Roll => "roll",
            Sound::Hop => "hop",
            Sound::Wake => "wake",
            Sound::Capture => "capture",
            Sound::Win => "win",
        };
        to_js(&Vec::from_iter(self.stage.cues().iter().map(|cue| Cue {
            at: cue.at,
            sound: name(cue.sound),
        })))
    }
}
