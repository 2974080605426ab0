//! `daldosa diagram`: a position as an SVG figure.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use daldosa::app::{Diagram, DiagramText};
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
    /// The moves of a figure that plays a loop. They are drawn as arrows
    #[arg(long = "loop", value_name = "MOVES")]
    moves: Option<String>,
    /// Show only the holes with these numbers, such as "1-5"
    #[arg(long, value_name = "NUMBERS")]
    crop: Option<String>,
    /// Words beside holes, such as "a1: Stern; m13: Prow"
    #[arg(long, value_name = "TEXT")]
    labels: Option<String>,
    /// Stand the boat upright, for a narrow column
    #[arg(long, conflicts_with = "labels")]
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
        "position", "marks", "arrows", "route", "moves", "crop", "labels", "upright", "width",
    ])]
    paper: Option<Part>,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    /// The board for counters, on one A4 sheet
    Board,
    /// A die to cut out and fold
    Die,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let title = args.title.as_deref();
    let image = match args.paper {
        Some(Part::Board) => svg::coin_board(title.unwrap_or("A Daldøsa board for counters")),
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
        Position::start(Variant::default(), Side::A).to_string()
    } else {
        args.position.join(" ")
    };
    let given = |option: &Option<String>| option.clone().unwrap_or_default();
    let text = DiagramText {
        marks: given(&args.marks),
        arrows: given(&args.arrows),
        route: given(&args.route),
        moves: given(&args.moves),
        crop: given(&args.crop),
        labels: given(&args.labels),
    };
    let diagram = Diagram::read(&position, &text)?;
    let title = (args.title.clone()).unwrap_or_else(|| svg::describe_diagram(&diagram));
    let sheet = svg::Sheet {
        title: &title,
        sea: !args.no_sea,
    };
    let width = args.width.unwrap_or(if args.upright { 240 } else { 680 });
    Ok(if args.line_art {
        svg::diagram_line_art(&diagram, width.into(), &title)
    } else {
        svg::diagram(diagram, width.into(), args.upright, sheet)
    })
}
