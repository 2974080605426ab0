//! Writes a stage's drawing commands as SVG, with no styles, so that any page's policy allows it.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::path::path_data;
use crate::scene::colour::SEA;
use crate::scene::{Command, Drawing, Fade, Ink, Paint, Point, Size, Stage};

/// A placeholder for the ids' prefix, which is hashed from the image. Escaped text never has it.
const PREFIX: &str = "\0";

/// What an image says and shows besides the stage.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sheet<'a> {
    /// The text alternative.
    pub title: &'a str,
    /// Whether to paint the sea behind the boat.
    pub sea: bool,
}

/// The stage at a moment, as an SVG image.
pub fn write(stage: &Stage, now: f64, sheet: Sheet) -> String {
    let size = stage.layout().size();
    let (width, height) = (short(size.width), short(size.height));
    let mut writer = Writer::default();
    let mut body = String::new();
    if sheet.sea {
        let inks = [SEA[0], SEA[0].mix(SEA[1], 0.5), SEA[1]].map(|colour| colour.alpha(100));
        let fill = writer.gradient(&Fade {
            from: Point::ZERO,
            to: Point::new(0.0, size.height),
            inks,
        });
        body += &format!(r#"<rect width="{width}" height="{height}" {fill}/>"#);
    }
    body += &writer.drawing(&stage.backdrop());
    body += &writer.drawing(&stage.frame(now));
    let stamps = stage.stamps();
    for index in std::mem::take(&mut writer.stamps) {
        let shapes = writer.drawing(&stamps[index].drawing);
        writer.definitions += &format!(r#"<g id="{PREFIX}s{index}">{shapes}</g>"#);
    }
    image(size, sheet.title, &writer.definitions, &body)
}

/// A drawing that uses no stamps, as an SVG image.
#[cfg(feature = "cli")]
pub(super) fn write_drawing(drawing: &Drawing, size: Size, title: &str) -> String {
    let mut writer = Writer::default();
    let body = writer.drawing(drawing);
    image(size, title, &writer.definitions, &body)
}

fn image(size: Size, title: &str, definitions: &str, body: &str) -> String {
    let (width, height, title) = (short(size.width), short(size.height), escape(title));
    let image = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" fill=\"none\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\" font-family=\"sans-serif\" font-weight=\"bold\" \
         text-anchor=\"middle\"><title>{title}</title><defs>{definitions}</defs>{body}</svg>\n"
    );
    // Figures that are pasted into one page share its ids, so each has a prefix of its own.
    let mut hasher = DefaultHasher::new();
    image.hash(&mut hasher);
    image.replace(PREFIX, &format!("d{:04x}", hasher.finish() as u16))
}

#[derive(Default)]
struct Writer {
    definitions: String,
    defined: usize,
    stamps: BTreeSet<usize>,
    /// The ids of the shapes that have been defined, by their path data.
    shapes: BTreeMap<String, String>,
}

impl Writer {
    fn define(&mut self, tag: &str, attributes: &str, content: &str) -> String {
        self.defined += 1;
        let id = format!("{PREFIX}{}", self.defined);
        self.definitions += &format!(r#"<{tag} id="{id}"{attributes}>{content}</{tag}>"#);
        id
    }

    fn gradient(&mut self, fade: &Fade) -> String {
        let [x1, y1, x2, y2] = [fade.from.x, fade.from.y, fade.to.x, fade.to.y].map(short);
        let line =
            format!(r#" gradientUnits="userSpaceOnUse" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}""#);
        let mut stops = String::new();
        for (offset, ink) in ["0", ".5", "1"].into_iter().zip(fade.inks) {
            stops += &format!(
                r#"<stop offset="{offset}" {}/>"#,
                colour("stop-color", "stop", ink)
            );
        }
        format!(
            r#"fill="url(#{})""#,
            self.define("linearGradient", &line, &stops)
        )
    }

    fn drawing(&mut self, drawing: &Drawing) -> String {
        let mut uses = BTreeMap::new();
        for command in &drawing.commands {
            if let Command::Shape(outline, _) = command {
                *uses.entry(path_data(outline)).or_insert(0_u32) += 1;
            }
        }
        let mut text = String::new();
        for command in &drawing.commands {
            text += &match command {
                Command::Shape(outline, paint) => {
                    let data = path_data(outline);
                    self.shape(&data, paint, uses.get(&data) > Some(&1))
                }
                Command::Unclip => "</g>".into(),
                Command::Stamp(index, at) => {
                    self.stamps.insert(*index);
                    let (x, y) = (short(at.x), short(at.y));
                    format!(r##"<use href="#{PREFIX}s{index}" x="{x}" y="{y}"/>"##)
                }
                Command::Text {
                    text,
                    at,
                    size,
                    ink,
                } => {
                    let (x, y, fill) = (short(at.x), short(at.y), colour("fill", "fill", *ink));
                    format!(
                        r#"<text x="{x}" y="{y}" font-size="{size}" {fill}>{}</text>"#,
                        escape(text)
                    )
                }
            };
        }
        text
    }

    fn shape(&mut self, data: &str, paint: &Paint, is_repeated: bool) -> String {
        // A long shape that is painted more than once is written once.
        let shape = if data.len() > 60 && is_repeated {
            let known = self.shapes.get(data).cloned();
            let id = known.unwrap_or_else(|| self.define("path", &format!(r#" d="{data}""#), ""));
            self.shapes.insert(data.into(), id.clone());
            format!(r##"<use href="#{id}""##)
        } else {
            format!(r#"<path d="{data}""#)
        };
        let paint = match paint {
            Paint::Fill(ink) => colour("fill", "fill", *ink),
            Paint::Fade(fade) => self.gradient(fade),
            Paint::Stroke(ink, width) => {
                format!(
                    r#"{} stroke-width="{}""#,
                    colour("stroke", "stroke", *ink),
                    short(*width)
                )
            }
            Paint::Clip => {
                let id = self.define("clipPath", "", &format!("{shape}/>"));
                return format!(r#"<g clip-path="url(#{id})">"#);
            }
        };
        format!("{shape} {paint}/>")
    }
}

/// A colour and its opacity as two attributes, since print programs don't all read `#rrggbbaa`.
fn colour(attribute: &str, family: &str, ink: Ink) -> String {
    let solid = format!(r#"{attribute}="{}""#, &ink.css()[..7]);
    match ink.percent {
        100.. => solid,
        percent => format!(r#"{solid} {family}-opacity=".{percent:02}""#),
    }
}

fn short(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// Text as XML can hold it.
fn escape(text: &str) -> String {
    let text = text.replace(
        |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'),
        " ",
    );
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
