//! Paints a stage on a canvas.

mod sheet;

use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

use crate::scene::{Damage, Drawing, Stage, Stamp};
use sheet::{Sheet, Sprite};

/// Browsers refuse to draw on a canvas with many more pixels than this.
const MOST_PIXELS: f64 = 16_000_000.0;

/// The visible canvas, and the still parts that are kept for it.
pub struct Surface {
    canvas: HtmlCanvasElement,
    kept: Option<Kept>,
}

/// What is painted once for each edition of the stage and each pixel ratio.
struct Kept {
    edition: u32,
    pixel_ratio: f64,
    screen: Sheet,
    backdrop: Sheet,
    stamps: Vec<Stamp>,
    sprites: Vec<Sprite>,
    /// The frame that is on the screen.
    shown: Drawing,
}

impl Surface {
    pub fn new(canvas: HtmlCanvasElement) -> Surface {
        Surface { canvas, kept: None }
    }

    /// Paints the stage as it is at `now`, with this many device pixels to a CSS pixel.
    pub fn paint(&mut self, stage: &Stage, now: f64, pixel_ratio: f64) {
        let fresh =
            |kept: &Kept| kept.edition == stage.edition() && kept.pixel_ratio == pixel_ratio;
        if !self.kept.as_ref().is_some_and(fresh) {
            // Where the browser gives no canvas to draw on, the next frame tries again.
            self.kept = self.prepare(stage, pixel_ratio).ok();
        }
        if let Some(kept) = &mut self.kept {
            let frame = stage.frame(now);
            let damage = Damage::between(&kept.shown, &frame, &kept.stamps);
            kept.screen
                .mend(&damage, &kept.backdrop, &frame, &kept.sprites);
            kept.shown = frame;
        }
    }

    fn prepare(&self, stage: &Stage, pixel_ratio: f64) -> Result<Kept, JsValue> {
        let size = stage.layout().size();
        let scale = pixel_ratio
            .max(0.1)
            .min((MOST_PIXELS / size.area().max(1.0)).sqrt());
        let screen = Sheet::on(self.canvas.clone(), size, scale)?;
        let (stamps, mut sprites) = (stage.stamps(), Vec::new());
        for stamp in &stamps {
            sprites.push(screen.sprite(stamp)?);
        }
        let backdrop = screen.spare(size)?;
        backdrop.draw(&stage.backdrop(), &sprites);
        screen.cover(&backdrop);
        Ok(Kept {
            edition: stage.edition(),
            pixel_ratio,
            screen,
            backdrop,
            stamps,
            sprites,
            shown: Drawing::default(),
        })
    }
}
