//! The module behind `picture()`: a figure's attributes go in, and SVG or a painted canvas comes out.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::Surface;
use crate::app::Diagram;
use crate::scene::{Look, Rgb, SEA, Stage, svg};

/// A picture's width in CSS pixels.
const WIDTH: f64 = 800.0;
/// Device pixels to a CSS pixel in a PNG, which is enough for a page's width in print.
const PRINT_RATIO: f64 = 4.0;

#[wasm_bindgen]
pub struct Drawn {
    stage: Stage,
    sea: bool,
}

#[wasm_bindgen]
impl Drawn {
    /// `text` is a `DiagramText`. The colours are those of sides a and b and of the marks.
    #[wasm_bindgen(constructor)]
    pub fn new(
        position: &str,
        near: &str,
        text: JsValue,
        colours: &[u32],
        sea: bool,
    ) -> Result<Drawn, JsError> {
        let mut diagram = Diagram::read(position, &serde_wasm_bindgen::from_value(text)?)?;
        diagram.picture.near = near.parse()?;
        let mut stage = Stage::still(diagram.picture, &diagram.presentation, WIDTH, false, sea);
        if let [a, b, accent] = *colours {
            stage.set_look(Look {
                sides: [Rgb::hex(a), Rgb::hex(b)],
                accent: Rgb::hex(accent),
                ..Look::default()
            });
        }
        Ok(Drawn { stage, sea })
    }

    /// `title` is its text alternative.
    pub fn svg(&self, title: &str) -> String {
        let sea = self.sea;
        svg::write(&self.stage, 0.0, svg::Sheet { title, sea })
    }

    /// Paints it, and gives the colours at the top and the bottom of the sea.
    pub fn paint(&self, canvas: HtmlCanvasElement) -> Vec<String> {
        Surface::new(canvas).paint(&self.stage, 0.0, PRINT_RATIO);
        SEA.map(|colour| colour.alpha(100).css()).into()
    }
}
