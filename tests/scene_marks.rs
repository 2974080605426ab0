//! Whether the pegs, and what is marked and written round them, can be told apart.

use daldosa::app::{Figure, Picture, Target};
use daldosa::rules::{Boat, Die, Hole, Position, Row, Side};
use daldosa::scene::{Command, Drawing, Look, Outline, Paint, Point, Rect, Segment, Stage};

const BOXES: [(f64, f64); 9] = [
    (360.0, 532.0),
    (320.0, 460.0),
    (328.0, 496.0),
    (360.0, 400.0),
    (412.0, 760.0),
    (768.0, 880.0),
    (640.0, 286.0),
    (680.0, 400.0),
    (1280.0, 680.0),
];

/// A woken peg in every hole but those that the rules keep empty.
fn crowded(boat: Boat) -> [Picture; 3] {
    let pegs = usize::from(boat.pegs());
    let row = |letter: &str| letter.repeat(pegs);
    [
        format!("{}/{}./{} a -", row("A"), row("."), row("B")),
        format!("{}/{}B/{} a -", row("."), row("A"), row(".")),
        format!("{}/{}A/{} a -", row("."), row("B"), row(".")),
    ]
    .map(|text| Picture::of(&text.parse().unwrap()))
}

fn staged(picture: Picture, (width, height): (f64, f64)) -> Stage {
    let mut stage = Stage::new();
    stage.resize(width, height);
    stage.show(picture, &[], 0.0);
    stage
}

/// Crowded pictures of both boards, from both sides, in every box.
fn scenes() -> Vec<(Picture, (f64, f64))> {
    let mut scenes = Vec::new();
    for picture in [Boat::Daldosa, Boat::Daldos].into_iter().flat_map(crowded) {
        for near in Side::BOTH {
            let picture = Picture {
                near,
                ..picture.clone()
            };
            scenes.extend(BOXES.map(|size| (picture.clone(), size)));
        }
    }
    scenes
}

fn bounds(segments: &[Segment]) -> Rect {
    let corners = segments.iter().filter_map(|segment| match *segment {
        Segment::Start(at) | Segment::Line(at) | Segment::Cubic(.., at) => Some(at),
        Segment::Quadratic(_, at) | Segment::Onward(_, at) | Segment::Oval(at, _) => Some(at),
        Segment::Close => None,
    });
    let boxes = corners.map(|at| Rect::from_points(at, at));
    boxes.reduce(|all, next| all.union(next)).unwrap()
}

fn fills(commands: &[Command]) -> impl DoubleEndedIterator<Item = &Outline> {
    commands.iter().filter_map(|command| match command {
        Command::Shape(outline, Paint::Fill(_)) => Some(outline),
        _ => None,
    })
}

/// The box round each peg on the board, without its shadow.
fn bodies(stage: &Stage, picture: &Picture) -> Vec<(Hole, Rect)> {
    let (stamps, mut bodies) = (stage.stamps(), Vec::new());
    for command in stage.frame(0.0).commands {
        if let Command::Stamp(index @ 0..4, at) = command {
            let whole = fills(&stamps[index].drawing.commands).next().unwrap();
            let hole = stage.layout().hole_at(at).unwrap();
            bodies.push((hole, bounds(whole.segments()) + at.to_vec2()));
        }
    }
    let pegs = picture.board.count(Side::A) + picture.board.count(Side::B);
    assert_eq!(bodies.len(), usize::from(pegs));
    bodies
}

fn tap_box(stage: &Stage, hole: Hole) -> Rect {
    Rect::from_center_size(stage.layout().centre(hole), stage.layout().cell())
}

fn texts(drawing: &Drawing) -> Vec<(&str, u32)> {
    let commands = drawing.commands.iter();
    commands
        .filter_map(|command| match command {
            Command::Text { text, size, .. } => Some((text.as_str(), *size)),
            _ => None,
        })
        .collect()
}

fn hinted(arrows: &str) -> Picture {
    let position = "..aaaaaaaaaa/A..B........./.bbbbbbbbbbb a 13"
        .parse()
        .unwrap();
    let figure = Figure {
        position,
        marks: "",
        arrows,
        route: "",
    };
    figure.picture().unwrap()
}

#[test]
fn no_peg_hides_another_nor_upright_a_carved_dart() {
    for (picture, size) in scenes() {
        let stage = staged(picture.clone(), size);
        let (bodies, backdrop) = (bodies(&stage, &picture), stage.backdrop());
        // One dart of five segments for each leg but the two at the prow.
        let count = 15 * usize::from(picture.board.boat().pegs());
        let darts = fills(&backdrop.commands).rfind(|shape| shape.segments().len() == count);
        for &(hole, body) in &bodies {
            for &(other, theirs) in &bodies {
                assert!(
                    hole == other || !body.overlaps(theirs),
                    "{size:?} {hole} {other}"
                );
            }
            for dart in darts.unwrap().segments().chunks(5).map(bounds) {
                assert!(
                    !(stage.layout().upright && body.overlaps(dart)),
                    "{size:?} {hole}"
                );
            }
        }
    }
}

#[test]
fn a_label_lies_on_its_own_peg_and_on_no_other() {
    fn target(hole: Hole, dice: &[Die]) -> Target {
        Target {
            hole,
            path: vec![hole],
            dice: dice.into(),
            captures: true,
        }
    }
    type Labelling = fn(&mut Picture, Hole);
    let labellings: [(usize, Labelling); 5] = [
        (1, |picture, hole| picture.danger.push((hole, 0))),
        (1, |picture, hole| picture.danger.push((hole, 16))),
        (1, |picture, hole| {
            picture.targets.push(target(hole, &[Die::X]))
        }),
        (1, |picture, hole| {
            picture.targets.push(target(hole, &[Die::IIII, Die::IIII]))
        }),
        (2, |picture, hole| {
            picture.targets.push(target(hole, &[Die::X]));
            picture.danger.push((hole, 12));
        }),
    ];
    for (plain, size) in scenes() {
        let mut stage = staged(plain.clone(), size);
        let bodies = bodies(&stage, &plain);
        for &(hole, body) in &bodies {
            for (count, label) in labellings {
                let mut picture = plain.clone();
                label(&mut picture, hole);
                stage.show(picture, &[], 0.0);
                let frame = stage.frame(0.0);
                let over_pegs = frame
                    .commands
                    .rsplit(|command| matches!(command, Command::Stamp(..)));
                let labels: Vec<_> = over_pegs.take(1).flat_map(fills).collect();
                assert_eq!(labels.len(), count);
                // Two labels of one hole are joined.
                let boxes = labels.iter().map(|shape| bounds(shape.segments()));
                let label = boxes.reduce(|all, next| all.union(next)).unwrap();
                let touched = bodies.iter().filter(|(_, body)| body.overlaps(label));
                assert!(touched.eq([&(hole, body)]), "{size:?} {hole} {label:?}");
                assert!(
                    tap_box(&stage, hole).contains_rect(label),
                    "{size:?} {hole}"
                );
            }
        }
    }
}

#[test]
fn a_hint_names_no_holes() {
    let stage = staged(hinted("m1-m2 m2-m5"), BOXES[0]);
    let frame = stage.frame(0.0);
    assert!(
        texts(&frame)
            .iter()
            .all(|(text, _)| text.parse::<Hole>().is_err())
    );
}

#[test]
fn a_review_has_legible_coordinates_on_a_phone() {
    for (boat, least) in [(Boat::Daldosa, 13), (Boat::Daldos, 11)] {
        for size in [(360.0, 220.0), (360.0, 400.0)] {
            let [picture, ..] = crowded(boat);
            let dice = hinted("").dice;
            let mut stage = staged(Picture { dice, ..picture }, size);
            stage.set_figure(true);
            let backdrop = stage.backdrop();
            let written = texts(&backdrop);
            assert_eq!(written.len(), usize::from(boat.pegs()) + 4);
            assert!(
                written.iter().all(|&(_, size)| size >= least),
                "{written:?}"
            );
        }
    }
}

#[test]
fn the_arrow_at_the_prow_shows_only_the_way_of_the_side_to_move() {
    for (picture, size) in scenes() {
        for turn in [Some(Side::A), Some(Side::B), None] {
            let side = turn.unwrap_or(picture.near);
            let stage = staged(
                Picture {
                    turn,
                    ..picture.clone()
                },
                size,
            );
            let mut heads: Vec<Point> = Vec::new();
            for command in stage.frame(0.0).commands {
                if let Command::Shape(head, Paint::Fill(ink)) = command
                    && Look::default().sides.contains(&ink.colour)
                {
                    assert_eq!(ink.colour, Look::default().sides[side.index()]);
                    heads.push(bounds(head.segments()).center());
                }
            }
            let last = picture.board.boat().pegs();
            let distance = |row: Row| {
                stage
                    .layout()
                    .centre(Hole::new(row, last))
                    .distance(heads[0])
            };
            assert!(heads.len() == 1 && distance(side.other().home()) < distance(side.home()));
        }
    }
}

#[test]
fn moves_over_the_same_holes_do_not_darken_the_trail() {
    let shapes = |moves: usize| {
        let mut picture = hinted("m1-m4");
        picture.trail = vec![picture.arrows.remove(0); moves];
        let frame = staged(picture, BOXES[0]).frame(0.0);
        let commands = frame.commands.into_iter();
        commands
            .filter(|command| matches!(command, Command::Shape(..)))
            .count()
    };
    assert!(shapes(0) < shapes(1) && shapes(1) == shapes(8));
}

#[test]
fn two_dice_lie_ready_before_the_first_throw() {
    let start: Position = "aaaaaaaaaaaa/............./bbbbbbbbbbbb a -"
        .parse()
        .unwrap();
    for size in BOXES {
        let stage = staged(Picture::of(&start), size);
        let (frame, tray) = (stage.frame(0.0), stage.layout().dice());
        // Only a die's whole body is filled as more than one polygon.
        let bodies = fills(&frame.commands).filter(|shape| shape.segments().len() > 20);
        let in_tray = bodies.filter(|body| tray.contains(bounds(body.segments()).center()));
        assert_eq!(in_tray.count(), 2, "{size:?}");
    }
}
