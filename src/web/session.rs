//! A session and its canvas, as the element holds them.

use std::rc::Rc;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::Surface;
use super::world::{Browser, Host};
use crate::scene::{Look, Point, Rgb};
use crate::session::{self, Answer, config};

pub(crate) fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect_throw("a number is too large for JavaScript")
}

/// Colours are `0xRRGGBB`.
pub(crate) fn look(a: u32, b: u32, accent: u32, dark: bool, contrast: bool) -> Look {
    Look {
        sides: [Rgb::hex(a), Rgb::hex(b)],
        accent: Rgb::hex(accent),
        dark,
        contrast,
    }
}

/// The values of an attribute that has a fixed set of them, default first.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn choices(attribute: &str) -> JsValue {
    to_js(&config::choices(attribute))
}

#[wasm_bindgen]
pub struct Session {
    session: session::Session,
    surface: Option<Surface>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Session {
        console_error_panic_hook::set_once();
        Session {
            session: session::Session::new(Rc::new(Browser(host))),
            surface: None,
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Intent")] intent: JsValue,
        now: f64,
    ) -> JsValue {
        to_js(&match serde_wasm_bindgen::from_value(intent) {
            Ok(intent) => self.session.send(intent, now),
            Err(why) => Answer::malformed(&why.to_string()),
        })
    }

    pub fn record(&self) -> String {
        self.session.record()
    }

    pub fn moves(&self) -> Vec<String> {
        self.session.moves()
    }

    #[wasm_bindgen(js_name = takeoverState)]
    pub fn takeover_state(&self) -> Vec<String> {
        self.session.takeover_state()
    }

    /// Gives the session a canvas to paint on. Taking it away frees what was cached for it.
    pub fn attach(&mut self, canvas: Option<HtmlCanvasElement>) {
        self.surface = canvas.map(Surface::new);
    }

    pub fn restyle(
        &mut self,
        a: u32,
        b: u32,
        accent: u32,
        dark: bool,
        contrast: bool,
        paper: bool,
    ) {
        let stage = self.session.stage();
        stage.set_look(look(a, b, accent, dark, contrast));
        stage.set_paper(paper);
    }

    /// Paints one frame, and says whether anything still moves.
    pub fn paint(&mut self, now: f64, pixel_ratio: f64) -> bool {
        let stage = self.session.stage();
        if let Some(surface) = &mut self.surface {
            surface.paint(stage, now, pixel_ratio);
        }
        self.surface.is_some() && (now < stage.ends_at() || stage.loop_time(now).is_some())
    }

    /// Starts a figure's loop, or shows its moves as arrows.
    #[wasm_bindgen(js_name = runLoop)]
    pub fn run_loop(&mut self, runs: bool, now: f64) {
        self.session.stage().run_loop(runs, now);
    }

    /// Holds the peg from a hole at a point, or lets go of it.
    pub fn drag(&mut self, hole: Option<String>, x: f64, y: f64) {
        let held = hole.and_then(|hole| Some((hole.parse().ok()?, Point::new(x, y))));
        self.session.stage().drag(held);
    }

    #[wasm_bindgen(js_name = holeAt)]
    pub fn hole_at(&mut self, x: f64, y: f64) -> Option<String> {
        let hole = self.session.stage().layout().hole_at(Point::new(x, y));
        hole.map(|hole| hole.to_string())
    }

    /// The movable peg whose head is at a point.
    #[wasm_bindgen(js_name = headAt)]
    pub fn head_at(&mut self, x: f64, y: f64) -> Option<String> {
        let hole = self.session.stage().head_at(Point::new(x, y));
        hole.map(|hole| hole.to_string())
    }
}
