//! Carries out drawing commands on one canvas.

use std::f64::consts::PI;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::scene::{Command, Damage, Drawing, Outline, Paint, Segment, Size, Stamp};

/// A canvas that is drawn on in CSS pixels.
pub struct Layer {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// Device pixels to a CSS pixel.
    scale: f64,
    /// In CSS pixels, rounded to whole device pixels.
    size: Size,
}

/// A stamp, painted on a square canvas with its origin in the middle.
pub struct Sprite(pub Layer);

impl Layer {
    pub fn new(canvas: HtmlCanvasElement, size: Size, scale: f64) -> Result<Layer, JsValue> {
        let pixels = |length: f64| ((length * scale + 0.5) as u32).max(1);
        let (width, height) = (pixels(size.width), pixels(size.height));
        canvas.set_width(width);
        canvas.set_height(height);
        let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context.scale(scale, scale)?;
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        let size = Size::new(width.into(), height.into()) / scale;
        Ok(Layer {
            canvas,
            context,
            scale,
            size,
        })
    }

    /// A layer off the screen, as sharp as this one.
    pub fn offscreen(&self, size: Size) -> Result<Layer, JsValue> {
        let document = self.canvas.owner_document().ok_or(JsValue::NULL)?;
        Layer::new(
            document.create_element("canvas")?.unchecked_into(),
            size,
            self.scale,
        )
    }

    pub fn sprite(&self, stamp: &Stamp) -> Result<Sprite, JsValue> {
        let reach = self.snap(stamp.reach + 1.0);
        let layer = self.offscreen(Size::new(reach * 2.0, reach * 2.0))?;
        layer.context.translate(reach, reach)?;
        layer.draw(&stamp.drawing, &[]);
        Ok(Sprite(layer))
    }

    /// Frees the bitmap now. The browser would otherwise keep it until garbage collection.
    pub fn free(&self) {
        self.canvas.set_width(0);
        self.canvas.set_height(0);
    }

    /// The nearest length of whole device pixels, at which a copy stays sharp.
    fn snap(&self, length: f64) -> f64 {
        (length * self.scale + 0.5).floor() / self.scale
    }

    fn copy(&self, source: &Layer, x: f64, y: f64) -> Result<(), JsValue> {
        let Size { width, height } = source.size;
        let (x, y) = (self.snap(x), self.snap(y));
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&source.canvas, x, y, width, height)
    }

    /// Clears the canvas and paints the backdrop.
    pub fn reset_to(&self, backdrop: &Layer) {
        self.context
            .clear_rect(0.0, 0.0, self.size.width, self.size.height);
        self.copy(backdrop, 0.0, 0.0).ok();
    }

    /// Paints the backdrop and the frame afresh, in the damaged areas only.
    pub fn repaint(&self, damage: &Damage, backdrop: &Layer, frame: &Drawing, sprites: &[Sprite]) {
        let context = &self.context;
        context.save();
        context.begin_path();
        for area in &damage.areas {
            let (x, y) = (self.snap(area.x0), self.snap(area.y0));
            context.rect(x, y, self.snap(area.x1) - x, self.snap(area.y1) - y);
        }
        context.clip();
        self.reset_to(backdrop);
        for command in &frame.commands {
            if damage.touches(command) {
                self.execute(command, sprites).ok();
            }
        }
        context.restore();
    }

    /// Draws every command, and skips any that the browser refuses.
    pub fn draw(&self, drawing: &Drawing, sprites: &[Sprite]) {
        for command in &drawing.commands {
            self.execute(command, sprites).ok();
        }
    }

    fn execute(&self, command: &Command, sprites: &[Sprite]) -> Result<(), JsValue> {
        match command {
            Command::Shape(outline, paint) => self.shape(outline, paint)?,
            Command::Unclip => self.context.restore(),
            Command::Stamp(index, at) => {
                if let Some(Sprite(layer)) = sprites.get(*index) {
                    let reach = layer.size.width / 2.0;
                    self.copy(layer, at.x - reach, at.y - reach)?;
                }
            }
            Command::Text {
                text,
                at,
                size,
                ink,
            } => {
                self.context
                    .set_font(&format!("bold {size}px system-ui,sans-serif"));
                self.context.set_fill_style_str(&ink.css());
                self.context.fill_text(text, at.x, at.y)?;
            }
        }
        Ok(())
    }

    /// Builds the path call by call, which is much faster than passing it to `Path2D` as text.
    fn trace(&self, outline: &Outline) -> Result<(), JsValue> {
        let context = &self.context;
        context.begin_path();
        for segment in outline.segments() {
            match *segment {
                Segment::Start(at) => context.move_to(at.x, at.y),
                Segment::Line(end) => context.line_to(end.x, end.y),
                Segment::Quadratic(pull, end) | Segment::Onward(pull, end) => {
                    context.quadratic_curve_to(pull.x, pull.y, end.x, end.y);
                }
                Segment::Cubic(a, b, end) => {
                    context.bezier_curve_to(a.x, a.y, b.x, b.y, end.x, end.y)
                }
                Segment::Oval(centre, radii) => {
                    context.move_to(centre.x - radii.x, centre.y);
                    context.ellipse(centre.x, centre.y, radii.x, radii.y, 0.0, -PI, PI)?;
                    context.close_path();
                }
                Segment::Close => context.close_path(),
            }
        }
        Ok(())
    }

    fn shape(&self, outline: &Outline, paint: &Paint) -> Result<(), JsValue> {
        let context = &self.context;
        self.trace(outline)?;
        match paint {
            Paint::Fill(ink) => {
                context.set_fill_style_str(&ink.css());
                context.fill();
            }
            Paint::Fade(fade) => {
                let gradient =
                    context.create_linear_gradient(fade.from.x, fade.from.y, fade.to.x, fade.to.y);
                for (offset, ink) in [0.0, 0.5, 1.0].into_iter().zip(&fade.inks) {
                    gradient.add_color_stop(offset, &ink.css())?;
                }
                context.set_fill_style_canvas_gradient(&gradient);
                context.fill();
            }
            Paint::Stroke(ink, width) => {
                context.set_stroke_style_str(&ink.css());
                context.set_line_width(*width);
                context.stroke();
            }
            Paint::Clip => {
                context.save();
                context.clip();
            }
        }
        Ok(())
    }
}
