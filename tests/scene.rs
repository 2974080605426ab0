//! The board's layout and animation, through the stage.

use daldosa::app::{Event, Picture};
use daldosa::rules::{Boat, DiceCup, Ending, Hole, Move, Position, Row, Side, Variant};
use daldosa::scene::{Command, Damage, Drawing, Look, Pace, Point, Rect, Segment, Sound, Stage};

const BOXES: [(f64, f64); 21] = [
    (683.0, 246.0),
    (740.0, 216.0),
    (360.0, 532.0),
    (320.0, 460.0),
    (328.0, 496.0),
    (360.0, 400.0),
    (320.0, 380.0),
    (640.0, 286.0),
    (320.0, 420.0),
    (480.0, 300.0),
    (560.0, 520.0),
    (844.0, 280.0),
    (1920.0, 950.0),
    (360.0, 530.0),
    (328.0, 520.0),
    (412.0, 760.0),
    (640.0, 260.0),
    (680.0, 400.0),
    (768.0, 880.0),
    (1280.0, 680.0),
    (1440.0, 780.0),
];
const FIGHT: &str = "..aaaaaaaaaa/A..B........./.bbbbbbbbbbb a 13";

fn stage(picture: Picture, (width, height): (f64, f64)) -> Stage {
    let mut stage = Stage::new();
    stage.resize(width, height);
    stage.show(picture, &[], 0.0);
    stage
}

fn resting(position: &Position) -> Stage {
    stage(Picture::of(position), (680.0, 400.0))
}

/// Both boards, from both sides, in a box.
fn stages(size: (f64, f64)) -> impl Iterator<Item = (Boat, Stage)> {
    [Boat::Daldosa, Boat::Daldos]
        .into_iter()
        .flat_map(move |boat| {
            let start = Picture::of(&Position::start(Variant::new(boat, Ending::All), Side::A));
            Side::BOTH.map(|near| {
                (
                    boat,
                    stage(
                        Picture {
                            near,
                            ..start.clone()
                        },
                        size,
                    ),
                )
            })
        })
}

/// Plays a move, and tells of it.
fn play(position: &mut Position, played: Move) -> Event {
    let (side, board) = (position.side(), position.board());
    let die = position.die_between(played.from, played.to).unwrap();
    let mut path = vec![played.from];
    path.extend(
        board
            .boat()
            .route(side, played.from)
            .take(die.pips().into()),
    );
    *position = position.play(played).unwrap();
    Event::Moved {
        side,
        path,
        woke: !board.peg(played.from).unwrap().awake,
        captured: board.peg(played.to),
        after: position.board(),
    }
}

fn show_moves(stage: &mut Stage, position: &mut Position, moves: &str, now: f64) {
    let moves = moves.split(' ').map(|text| text.parse().unwrap());
    let events: Vec<_> = moves.map(|played| play(position, played)).collect();
    stage.show(Picture::of(position), &events, now);
}

fn fight() -> (Stage, Position) {
    let position = FIGHT.parse().unwrap();
    (resting(&position), position)
}

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

fn stamps_in(frame: &Drawing, area: Rect) -> usize {
    let inside =
        |command: &&Command| matches!(command, Command::Stamp(_, at) if area.contains(*at));
    frame.commands.iter().filter(inside).count()
}

fn tap_box(stage: &Stage, hole: Hole) -> Rect {
    Rect::from_center_size(stage.layout().centre(hole), stage.layout().cell())
}

#[test]
fn the_boat_lies_across_a_wide_box_and_stands_in_a_narrow_one() {
    for size in BOXES {
        for (_, stage) in stages(size) {
            assert_eq!(stage.layout().upright, size.1 > size.0, "{size:?}");
        }
    }
}

#[test]
fn holes_are_a_finger_apart_on_a_phone() {
    for size in [(360.0, 532.0), (360.0, 496.0), (328.0, 496.0)] {
        let (boat, stage) = stages(size).next().unwrap();
        let cell = stage.layout().cell();
        assert!(boat == Boat::Daldosa && cell.min_side() >= 34.0, "{cell:?}");
    }
}

#[test]
fn the_rows_stand_60_pixels_apart_on_a_phone_and_tap_boxes_fill_them() {
    for (boat, stage) in stages((360.0, 532.0)) {
        let (layout, cell) = (stage.layout(), stage.layout().cell());
        let middle = layout.centre(hole("m1"));
        for outer in boat.holes().filter(|hole| hole.row != Row::Middle) {
            assert!((layout.centre(outer).x - middle.x).abs() >= 60.0, "{outer}");
        }
        let pitch = middle.y - layout.centre(hole("m2")).y;
        assert!(cell.width >= 60.0 && cell.height > pitch - 0.01 && pitch > 28.5);
    }
}

#[test]
fn a_side_that_has_taken_nothing_has_no_rack() {
    let stage = resting(&Position::start(Variant::default(), Side::A));
    let plate = stage.layout().plate(Side::A);
    let rack = Rect::new(plate.x1 + 8.0, plate.y0, stage.layout().dice().x0, plate.y1);
    let starts_there =
        |segment: &Segment| matches!(segment, Segment::Start(at) if rack.contains(*at));
    let paints_there = |command: &Command| matches!(command, Command::Shape(outline, _) if outline.segments().iter().any(starts_there));
    assert!(!stage.frame(0.0).commands.iter().any(paints_there));
    let taken = resting(
        &"aaaaaaaaaaaa/............./.bbbbbbbbbbb a -"
            .parse()
            .unwrap(),
    );
    assert!(taken.frame(0.0).commands.iter().any(paints_there));
}

#[test]
fn everything_to_tap_or_read_is_in_the_box_and_clear_of_the_rest() {
    for size in BOXES {
        for (boat, mut stage) in stages(size) {
            stage.set_surroundings(true, 4);
            let layout = stage.layout();
            let mut places = vec![layout.dice(), layout.tools()];
            assert!(places.iter().all(|place| place.size().min_side() > 43.99));
            // A plate is not tapped, and in a low box it has one line.
            let least = if size.1 < 320.0 { 25.99 } else { 43.99 };
            let plates = Side::BOTH.map(|side| layout.plate(side));
            assert!(plates.iter().all(|plate| plate.size().min_side() > least));
            places.extend(plates);
            places.extend(boat.holes().map(|hole| tap_box(&stage, hole)));
            for (index, place) in places.iter().enumerate() {
                assert!(
                    layout.size().to_rect().contains_rect(*place),
                    "{size:?} {place:?}"
                );
                for other in &places[..index] {
                    assert!(
                        place.intersect(*other).area() < 0.01,
                        "{size:?} {place:?} {other:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_tap_finds_its_hole_and_the_open_sea_finds_none() {
    for (boat, stage) in BOXES.into_iter().flat_map(stages) {
        let layout = stage.layout();
        for hole in boat.holes() {
            let near = tap_box(&stage, hole).inset(-0.1 * layout.cell().width);
            for point in [near.origin(), near.center(), Point::new(near.x1, near.y1)] {
                assert_eq!(layout.hole_at(point), Some(hole));
            }
        }
        assert_eq!(layout.hole_at(layout.tools().center()), None);
    }
}

#[test]
fn a_box_with_no_room_still_has_finite_places() {
    for size in [
        (0.0, 0.0),
        (1.0, 900.0),
        (900.0, 1.0),
        (-5.0, f64::NAN),
        (f64::INFINITY, 40.0),
    ] {
        for (boat, mut stage) in stages(size) {
            for figure in [false, true] {
                stage.set_figure(figure);
                let layout = stage.layout();
                assert!(boat.holes().all(|hole| layout.centre(hole).is_finite()));
                assert!(layout.dice().is_finite() && layout.plate(Side::A).is_finite());
                // Drawing checks every coordinate in a debug build.
                assert!(!stage.stamps().is_empty() && stage.backdrop() != stage.frame(0.0));
            }
        }
    }
}

#[test]
fn a_hurried_game_comes_to_rest_on_the_right_picture() {
    for seed in 0..4 {
        let mut position = Position::start(Variant::ALL[seed as usize], Side::A);
        let (mut stage, mut now) = (resting(&position), 0.0);
        for number in 0..150 {
            let (side, throw) = (position.side(), DiceCup { seed }.throw(number));
            let Ok(thrown) = position.thrown(throw) else {
                break;
            };
            position = thrown;
            let mut events = vec![Event::Threw { side, throw }];
            if position.is_lost_throw() {
                position = position.pass().unwrap();
                events.push(Event::Passed { side });
            }
            while let Some(&played) = position.legal_moves().last() {
                events.push(play(&mut position, played));
            }
            events.extend(position.winner().map(|side| Event::Won { side }));
            stage.show(Picture::of(&position), &events, now);
            let rest = resting(&position).frame(0.0);
            assert_ne!(stage.frame(now + 100.0), rest);
            assert_eq!(stage.frame(stage.ends_at()), rest);
            assert_eq!(stage.frame(stage.ends_at() + 1e9), rest);
            now += 700.0;
        }
    }
}

#[test]
fn a_peg_turns_in_its_hole_and_then_steps_and_later_moves_wait() {
    let (mut stage, mut position) = fight();
    show_moves(&mut stage, &mut position, "a3-a2", 1000.0);
    let cues =
        |stage: &Stage| -> Vec<_> { stage.cues().iter().map(|cue| (cue.sound, cue.at)).collect() };
    assert_eq!(cues(&stage), [(Sound::Wake, 1000.0), (Sound::Hop, 1580.0)]);
    let turning = stage.frame(1200.0);
    assert_ne!(turning, stage.frame(1250.0));

    show_moves(&mut stage, &mut position, "m1xm4", 1100.0);
    assert_eq!(stage.frame(1200.0), turning);
    assert_eq!(cues(&stage).last(), Some(&(Sound::Capture, 1970.0)));
    assert_eq!(stage.ends_at(), 2420.0);
}

#[test]
fn a_taken_peg_stays_until_it_is_hit_and_ends_in_the_rack() {
    let (mut stage, mut position) = fight();
    let (plate, m4) = (stage.layout().plate(Side::A), tap_box(&stage, hole("m4")));
    let rack = Rect::new(plate.x1, plate.y0, stage.layout().dice().x0, plate.y1);
    show_moves(&mut stage, &mut position, "m1xm4", 0.0);
    assert_eq!(stamps_in(&stage.frame(300.0), m4), 1);
    assert_eq!(stamps_in(&stage.frame(700.0), rack), 0);
    assert_eq!(stamps_in(&stage.frame(stage.ends_at()), rack), 1);
}

#[test]
fn a_jump_a_skip_and_the_instant_pace_all_cut_to_rest() {
    let cuts: [fn(&mut Stage, Picture); 3] = [
        |stage, picture| stage.show(picture, &[Event::Jumped], 10.0),
        |stage, _| stage.skip(),
        |stage, _| stage.set_pace(Pace::Instant),
    ];
    for cut in cuts {
        let (mut stage, mut position) = fight();
        show_moves(&mut stage, &mut position, "m1xm4", 0.0);
        cut(&mut stage, Picture::of(&position));
        assert!(stage.ends_at() <= 10.0 && stage.cues().is_empty());
        assert_eq!(stage.frame(10.0), resting(&position).frame(0.0));
    }
}

#[test]
fn nothing_moves_at_the_instant_pace() {
    let (mut stage, mut position) = fight();
    stage.set_pace(Pace::Instant);
    show_moves(&mut stage, &mut position, "a3-a2 m1xm4", 50.0);
    stage.show(
        Picture::of(&position),
        &[Event::Refused { hole: hole("a4") }],
        50.0,
    );
    assert!(stage.ends_at() <= 50.0);
    assert_eq!(stage.frame(50.0), resting(&position).frame(0.0));
}

#[test]
fn a_refusal_shakes_but_holds_nothing_up() {
    let (mut stage, mut position) = fight();
    let rest = stage.frame(0.0);
    stage.show(
        Picture::of(&position),
        &[Event::Refused { hole: hole("a5") }],
        0.0,
    );
    assert_ne!(stage.frame(30.0), rest);
    assert_eq!(stage.frame(stage.ends_at()), rest);
    show_moves(&mut stage, &mut position, "a3-a2", 40.0);
    assert_eq!(stage.cues()[0].at, 40.0);
}

#[test]
fn a_dropped_peg_settles_without_hopping_only_where_it_was_let_go() {
    for (let_go, moves, hops) in [
        ("m2", "m1-m2", 1),
        ("m5", "m1-m2 m2-m5", 1),
        ("m9", "m1xm4", 3),
        ("m4", "m1xm4", 1),
    ] {
        let (mut stage, mut position) = fight();
        let rest = stage.frame(0.0);
        stage.drag(Some((hole("m1"), stage.layout().centre(hole(let_go)))));
        assert_ne!(stage.frame(0.0), rest);
        stage.drag(None);
        assert_eq!(stage.frame(0.0), rest);
        show_moves(&mut stage, &mut position, moves, 0.0);
        assert_eq!(
            stage
                .cues()
                .iter()
                .filter(|cue| cue.sound == Sound::Hop)
                .count(),
            hops
        );
    }
}

#[test]
fn only_what_moves_is_painted_again() {
    let (mut stage, mut position) = fight();
    let (stamps, rest) = (stage.stamps(), stage.frame(0.0));
    let damaged =
        |damage: &Damage, point: Point| damage.areas.iter().any(|area| area.contains(point));
    assert!(Damage::between(&rest, &rest, &stamps).areas.is_empty());
    let first = Damage::between(&Drawing::default(), &rest, &stamps);
    assert!(rest.commands.iter().all(|command| first.touches(command)));

    show_moves(&mut stage, &mut position, "m1xm4", 0.0);
    let (layout, hopping) = (stage.layout(), stage.frame(250.0));
    let damage = Damage::between(&rest, &hopping, &stamps);
    assert!(
        damaged(&damage, layout.centre(hole("m1"))) && damaged(&damage, layout.centre(hole("m3")))
    );
    assert!(
        !damaged(&damage, layout.centre(hole("a9"))) && !damaged(&damage, layout.dice().center())
    );
    // The peg that it is about to hit stands in the way, and so is painted again too.
    let victim = |command: &&Command| matches!(command, Command::Stamp(_, at) if layout.hole_at(*at) == Some(hole("m4")));
    assert!(damage.touches(hopping.commands.iter().find(victim).unwrap()));
}

#[test]
fn the_backdrop_is_kept_until_its_size_or_look_changes() {
    let (mut stage, mut position) = fight();
    let (edition, backdrop) = (stage.edition(), stage.backdrop());
    show_moves(&mut stage, &mut position, "m1xm4", 0.0);
    stage.resize(680.0, 400.0);
    stage.set_look(Look::default());
    assert!(stage.edition() == edition && stage.backdrop() == backdrop);
    stage.set_look(Look {
        dark: true,
        ..Look::default()
    });
    stage.resize(680.0, 401.0);
    assert_eq!(stage.edition(), edition + 2);
}
