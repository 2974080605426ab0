//! A session and its canvas, as the element holds them.

use std::rc::Rc;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::Surface;
use super::world::Browser;
use crate::json;
use crate::scene::{Look, Point, Rgb};
use crate::session::{self, Arguments};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
}

pub(crate) fn to_js(value: &impl Serialize) -> JsValue {
    parse(&json::written(value))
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
    to_js(&session::choices(attribute))
}

#[wasm_bindgen]
pub struct Session {
    session: session::Session,
    surface: Option<Surface>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(storage: super::world::Storage) -> Session {
        Session {
            session: session::Session::new(Rc::new(Browser(storage))),
            surface: None,
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn send(&mut self, name: &str, words: Vec<String>, bytes: Vec<u8>, now: f64) -> JsValue {
        let words = words.into_iter();
        let intent = self.session.read(name, &mut Arguments { words, bytes });
        to_js(&self.session.send(intent, now))
    }

    pub fn record(&self) -> String {
        self.session.record()
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn legacy(&mut self) -> JsValue {
        to_js(&self.session.legacy())
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn moves(&self) -> JsValue {
        to_js(&self.session.moves())
    }

    /// Gives the session a canvas to paint on. Taking it away lets the page collect the element.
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
        (self.session.stage).set_look(look(a, b, accent, dark, contrast));
        self.session.stage.set_paper(paper);
    }

    /// Paints one frame, and says whether anything still moves.
    pub fn paint(&mut self, now: f64, pixel_ratio: f64) -> bool {
        let stage = &self.session.stage;
        if let Some(surface) = &mut self.surface {
            surface.paint(stage, now, pixel_ratio);
        }
        self.surface.is_some() && now < stage.ends_at()
    }

    /// Answers a [`Query`](session::Query), once the studio has come.
    pub fn query(
        &mut self,
        name: &str,
        words: Vec<String>,
        canvas: Option<HtmlCanvasElement>,
    ) -> JsValue {
        let answer = |it: &mut _| super::studio::answer(it, name, words, canvas);
        self.session.with_studio(answer).unwrap_or_default()
    }

    pub fn drag(&mut self, hole: Option<String>, x: f64, y: f64) {
        self.session.with_trimmings(|session| {
            let held = hole.and_then(|hole| Some((hole.parse().ok()?, Point::new(x, y))));
            session.stage.drag(held);
        });
    }

    #[wasm_bindgen(js_name = holeAt)]
    pub fn hole_at(&self, x: f64, y: f64) -> Option<String> {
        let hole = self.session.stage.layout().hole_at(Point::new(x, y));
        hole.map(|hole| hole.to_string())
    }

    #[wasm_bindgen(js_name = headAt)]
    pub fn head_at(&self, x: f64, y: f64) -> Option<String> {
        let stage = &self.session.stage;
        let hole = stage.head_at(Point::new(x, y));
        hole.map(|hole| hole.to_string())
    }
}
