//! `daldosa diagram`: a position as an SVG figure.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use daldosa::app::Figure;
use daldosa::rules::{Position, Side, Variant};
use daldosa::scene::svg;

#[derive(clap::Args)]
pub struct Args {
    /// A position, such as "..aaaaaaaaaa/A..B........./.bbbbbbbbbbb a 13" [default: the start]
    position: Vec<String>,
    /// Holes to mark, such as "m4 m5"
    #[arg(long, value_name = "HOLES")]
    marks: Option<String>,
    /// Moves to draw as arrows, such as "a1-m1 m1-m4"
    #[arg(long, value_name = "MOVES")]
    arrows: Option<String>,
    /// Draw the whole route of side a or b
    #[arg(long, value_name = "SIDE")]
    route: Option<String>,
    /// Stand the boat upright, for a narrow column
    #[arg(long)]
    upright: bool,
    /// The width in pixels [default: 680, or 240 upright]
    #[arg(long, value_parser = clap::value_parser!(u16).range(100..=4000))]
    width: Option<u16>,
    /// The text alternative [default: the figure described in English]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave out the sea, for print
    #[arg(long)]
    no_sea: bool,
    /// Draw in black lines, for little ink
    #[arg(long, conflicts_with = "upright")]
    line_art: bool,
    /// Draw a part of a paper set at its true size, in place of a position
    #[arg(long, value_name = "PART", conflicts_with_all = [
        "position", "marks", "arrows", "route", "upright", "width",
    ])]
    paper: Option<Part>,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    /// The board for coins, on one A4 sheet
    Board,
    /// A die to cut out and fold
    Die,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let title = args.title.as_deref();
    let image = match args.paper {
        Some(Part::Board) => svg::coin_board(title.unwrap_or("A Daldøsa board for coins")),
        Some(Part::Die) => svg::die_pattern(title.unwrap_or("A Daldøsa die to cut out and fold")),
        None => figure(&args)?,
    };
    match args.output {
        Some(path) => {
            fs::write(&path, image).with_context(|| format!("cannot write {}", path.display()))
        }
        None => Ok(io::stdout().write_all(image.as_bytes())?),
    }
}

fn figure(args: &Args) -> anyhow::Result<String> {
    let position = if args.position.is_empty() {
        Position::start(Variant::default(), Side::A)
    } else {
        args.position.join(" ").parse()?
    };
    let figure = Figure {
        position,
        marks: args.marks.as_deref().unwrap_or_default(),
        arrows: args.arrows.as_deref().unwrap_or_default(),
        route: args.route.as_deref().unwrap_or_default(),
    };
    let picture = figure.picture()?;
    let title = args
        .title
        .clone()
        .unwrap_or_else(|| svg::describe(&picture));
    let sheet = svg::Sheet {
        title: &title,
        sea: !args.no_sea,
    };
    let width = args.width.unwrap_or(if args.upright { 240 } else { 680 });
    Ok(if args.line_art {
        svg::line_art(&picture, width.into(), &title)
    } else {
        svg::figure(picture, width.into(), args.upright, sheet)
    })
}
