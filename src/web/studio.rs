//! The studio's queries, which need no more than one export.

use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

use super::canvas::Surface;
use super::session::to_js;
use crate::scene::{SEA, svg};
use crate::session::{Arguments, Query, Session};

/// Device pixels to one of a picture's own, which is enough for a page's width in print.
const PRINT_RATIO: f64 = 4.0;

pub fn answer(
    session: &mut Session,
    name: &str,
    words: Vec<String>,
    canvas: Option<HtmlCanvasElement>,
) -> JsValue {
    let (words, bytes) = (words.into_iter(), Vec::new());
    match Query::read(name, &mut Arguments { words, bytes }) {
        Some(Query::Svg(sea, title)) => {
            let sheet = svg::Sheet { title: &title, sea };
            to_js(&svg::write(&session.still_picture(sea), 0.0, sheet))
        }
        Some(Query::Paint(sea)) => {
            if let Some(canvas) = canvas {
                Surface::new(canvas).paint(&session.still_picture(sea), 0.0, PRINT_RATIO);
            }
            to_js(&SEA.map(|colour| colour.alpha(100).css()))
        }
        Some(Query::Read(text)) => to_js(&Session::annotated(&text)),
        Some(Query::Annotate(link, texts)) => to_js(&Session::annotate(&link, &texts)),
        Some(Query::Kept(name)) => to_js(&session.kept_games(name)),
        None => JsValue::UNDEFINED,
    }
}
