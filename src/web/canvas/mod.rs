//! Paints a stage on a canvas.

mod layer;

use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

use crate::scene::{Damage, Drawing, Stage, Stamp};
use layer::{Layer, Sprite};

/// Browsers refuse to draw on a canvas with many more pixels than this.
const MAX_PIXELS: f64 = 16_000_000.0;

/// The visible canvas, and the cache that its frames are painted from.
pub struct Surface {
    canvas: HtmlCanvasElement,
    cache: Option<Cache>,
}

/// What is painted once, until the backdrop or the pixel ratio changes.
struct Cache {
    backdrop_version: u32,
    pixel_ratio: f64,
    screen: Layer,
    backdrop: Layer,
    stamps: Vec<Stamp>,
    sprites: Vec<Sprite>,
    /// The frame that is on the screen.
    shown: Drawing,
}

/// The visible canvas is left as it is, since its owner may still want the picture.
impl Drop for Cache {
    fn drop(&mut self) {
        self.backdrop.free();
        for Sprite(layer) in &self.sprites {
            layer.free();
        }
    }
}

impl Surface {
    pub fn new(canvas: HtmlCanvasElement) -> Surface {
        Surface {
            canvas,
            cache: None,
        }
    }

    /// Paints the stage as it is at `now`, with this many device pixels to a CSS pixel.
    pub fn paint(&mut self, stage: &Stage, now: f64, pixel_ratio: f64) {
        let is_current = |cache: &Cache| {
            cache.backdrop_version == stage.edition() && cache.pixel_ratio == pixel_ratio
        };
        if !self.cache.as_ref().is_some_and(is_current) {
            // If the browser refuses a context, the next frame tries again.
            self.cache = self.prepare(stage, pixel_ratio).ok();
        }
        if let Some(cache) = &mut self.cache {
            let frame = stage.frame(now);
            let damage = Damage::between(&cache.shown, &frame, &cache.stamps);
            cache
                .screen
                .repaint(&damage, &cache.backdrop, &frame, &cache.sprites);
            cache.shown = frame;
        }
    }

    fn prepare(&self, stage: &Stage, pixel_ratio: f64) -> Result<Cache, JsValue> {
        let size = stage.layout().size();
        let scale = pixel_ratio
            .max(0.1)
            .min((MAX_PIXELS / size.area().max(1.0)).sqrt());
        let screen = Layer::new(self.canvas.clone(), size, scale)?;
        let stamps = stage.stamps();
        let sprites = stamps.iter().map(|stamp| screen.sprite(stamp));
        let sprites = sprites.collect::<Result<Vec<_>, _>>()?;
        let backdrop = screen.offscreen(size)?;
        backdrop.draw(&stage.backdrop(), &sprites);
        screen.reset_to(&backdrop);
        Ok(Cache {
            backdrop_version: stage.edition(),
            pixel_ratio,
            screen,
            backdrop,
            stamps,
            sprites,
            shown: Drawing::default(),
        })
    }
}
