//! `web::board`.

use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

use super::web_table::Table;
use crate::app::{Event, News};
use crate::rules::Boat;
use crate::scene::{Point, Stage};
use crate::session::config::Speed;
pub use crate::session::{Places, SoundView as Cue};
use crate::web::canvas::Surface;
use crate::web::session::{look, to_js};

pub struct Board {
    stage: Stage,
    surface: Surface,
    boat: Boat,
}

#[rustfmt::skip]
impl Board {
    pub fn new(canvas: HtmlCanvasElement) -> Board { Board { stage: Stage::new(), surface: Surface::new(canvas), boat: Boat::default() } }
    pub fn resize(&mut self, width: f64, height: f64) { self.stage.resize(width, height) }
    pub fn restyle(&mut self, a: u32, b: u32, accent: u32, dark: bool, contrast: bool) { self.stage.set_look(look(a, b, accent, dark, contrast)) }
    pub fn skip(&mut self) { self.stage.skip() }
    pub fn drag(&mut self, hole: Option<String>, x: f64, y: f64) { self.stage.drag(hole.and_then(|hole| Some((hole.parse().ok()?, Point::new(x, y))))) }
    pub fn paint(&mut self, now: f64, pixel_ratio: f64) { self.surface.paint(&self.stage, now, pixel_ratio) }
    pub fn ends_at(&self) -> f64 { self.stage.ends_at() }
    pub fn hole_at(&self, x: f64, y: f64) -> Option<String> { Some(self.stage.layout().hole_at(Point::new(x, y))?.to_string()) }
    pub fn head_at(&self, x: f64, y: f64) -> Option<String> { Some(self.stage.head_at(Point::new(x, y))?.to_string()) }
    pub fn places(&self) -> JsValue { to_js(&Places::of(&self.stage, self.boat)) }
    pub fn cues(&self) -> JsValue { to_js(&Cue::all(&self.stage)) }
}

impl Board {
    pub fn configure(&mut self, speed: &str, figure: bool) {
        self.stage.set_figure(figure);
        self.stage
            .set_pace(speed.parse::<Speed>().unwrap_or_default().pace());
    }

    pub fn show(&mut self, table: &mut Table, now: f64, cut: bool) -> JsValue {
        let (picture, mut events) = (table.0.picture(), table.0.take_events());
        events.extend(cut.then_some(Event::Jumped));
        self.boat = picture.board.boat();
        self.stage.show(picture, &events, now);
        to_js(&News::of(&events, self.boat))
    }
}
