//! Figures that move, come close and have labels.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::rules::Hole;
use crate::scene::{Command, Drawing, Rect};

const START: &str = "aaaaaaaaaaaa/............./bbbbbbbbbbbb a -";
const EMPTY: &str = "............/............./............ a -";
const RAID: &str = "....aaaaaaaa/............A/....bbbbbbbb a 23";

fn figure(attributes: &[(&str, &str)]) -> Tab {
    let mut tab = Profile::new().open(&[&[("mode", "diagram")], attributes].concat());
    tab.send([Intent::Host(HostEvent::Resized(360.0, 300.0))]);
    tab
}

fn view(tab: &Tab) -> &FigureView {
    match &tab.screen().mode {
        ModeView::Figure(view) => view,
        other => panic!("{other:?} is no figure"),
    }
}

fn frame(tab: &mut Tab, now: f64) -> Drawing {
    tab.session.stage().frame(now)
}

fn texts(tab: &mut Tab) -> Vec<(String, Rect)> {
    let text = |command| match command {
        Command::Text { text, at, size, .. } => {
            let half = 0.25 * f64::from(size) * text.chars().count() as f64;
            let top = at.y - 0.7 * f64::from(size);
            Some((text, Rect::new(at.x - half, top, at.x + half, at.y)))
        }
        _ => None,
    };
    let commands = tab.session.stage().backdrop().commands;
    commands.into_iter().filter_map(text).collect()
}

#[test]
fn a_loop_plays_over_and_over_and_changes_no_position() {
    let mut tab = figure(&[("position", RAID), ("loop", "m13xb11, b11-b8")]);
    let told = view(&tab).moves.iter().map(|it| it.kind);
    assert!(told.eq(["moved", "captured", "moved", "captured"]));
    tab.session.stage().run_loop(true, 0.0);
    let frames = Vec::from_iter((0..200).map(|tenth| frame(&mut tab, f64::from(tenth) * 100.0)));
    let returns = frames
        .windows(2)
        .filter(|two| two[0] != two[1] && two[1] == frames[0]);
    assert!(returns.count() >= 2);
    assert_eq!((tab.position(), &tab.events[..]), (RAID.into(), &[][..]));
}

#[test]
fn a_loop_is_arrows_when_stopped_on_paper_or_without_motion() {
    let arrows = frame(&mut figure(&[("arrows", "a1-m1 m1-m4")]), 0.0);
    let looping = |more: &[(&str, &str)]| {
        let mut tab = figure(&[&[("loop", "a1-m1 m1-m4")], more].concat());
        tab.session.stage().run_loop(true, 0.0);
        tab
    };
    let mut tab = looping(&[]);
    assert!(view(&tab).can_loop && frame(&mut tab, 900.0) != arrows);
    tab.session.stage().run_loop(false, 0.0);
    assert_eq!(frame(&mut tab, 900.0), arrows);

    let (mut printed, mut calm) = (looping(&[]), looping(&[]));
    printed.session.stage().set_paper(true);
    let reduced_motion = true;
    calm.send([Intent::Host(HostEvent::Attached { reduced_motion })]);
    assert!(!view(&calm).can_loop);
    for mut tab in [printed, calm, looping(&[("speed", "instant")])] {
        assert_eq!(frame(&mut tab, 900.0), arrows);
    }
}

#[test]
fn a_crop_fills_the_box_and_shows_nothing_else() {
    let pitch = |tab: &mut Tab| tab.session.stage().layout().cell().width;
    for crop in ["1-5", "5–9", " 9 - 13 "] {
        let mut tab = figure(&[("crop", crop)]);
        assert!(pitch(&mut tab) > 2.0 * pitch(&mut figure(&[])), "{crop}");
        let [first, last] = view(&tab).crop[..] else {
            panic!("{crop} is no crop");
        };
        let numbers = texts(&mut tab)
            .into_iter()
            .filter_map(|it| it.0.parse::<usize>().ok());
        assert!(numbers.eq(first..=last));
        for number in first..=last {
            let hole: Hole = format!("m{number}").parse().unwrap();
            let centre = tab.session.stage().layout().centre(hole);
            assert!(Rect::new(20.0, 0.0, 340.0, 300.0).contains(centre));
        }
    }
    let other = "aaaaaaaa..../.......B...../bbbbbbb..... a -";
    let [one, other] = [START, other].map(|it| figure(&[("position", it), ("crop", "1-5")]));
    assert_eq!(frame(&mut { one }, 0.0), frame(&mut { other }, 0.0));
}

#[test]
fn labels_stay_whole_inside_the_box_and_apart() {
    let long = "The hole at the prow, where each side turns into the home row of the other";
    let labels = format!("A1 : Stern; m1: In: here; or there;\nm2: <b>; b2: Hvit; m13: {long};");
    let mut tab = figure(&[("labels", &labels)]);
    let words = view(&tab).labels.iter().map(|it| &it.text);
    assert!(words.eq(["Stern", "In: here; or there", "<b>", "Hvit", long]));
    let texts = texts(&mut tab);
    let all = Vec::from_iter(texts.iter().map(|it| &*it.0)).join(" ");
    assert!(all.contains(long), "{all}");
    for (at, (text, area)) in texts.iter().enumerate() {
        assert!(
            Rect::new(0.0, 0.0, 360.0, 300.0).contains_rect(*area),
            "{text}"
        );
        assert!(texts[..at].iter().all(|it| !it.1.overlaps(*area)), "{text}");
    }
}

#[test]
fn a_bad_loop_crop_or_label_is_refused_with_its_cause() {
    let long = format!("m1: {}", "x".repeat(201));
    for (name, value, cause) in [
        ("loop", "m1-m4", "no peg stands in m1"),
        ("loop", "a2-a1", "its friend in a1"),
        ("loop", "a1-m1 m1-a5", "no route leads to a5"),
        ("loop", "a1-m14", "no hole m14"),
        ("loop", "wake", "wake"),
        ("crop", "9-14", "\"9-14\" is not two hole numbers"),
        ("crop", "5-1", "\"5-1\" is not two hole numbers"),
        ("crop", "0-3", "\"0-3\" is not two hole numbers"),
        ("labels", "Stern", "\"Stern\" is not a hole, a colon"),
        ("labels", "a1: Stern; m13 Prow", "\"m13 Prow\" is not"),
        ("labels", "a1: Stern; z9: Prow", "z9"),
        ("labels", "a13: Prow", "no hole a13"),
        ("labels", &long, "more than 200"),
    ] {
        let mut tab = figure(&[]);
        tab.set(name, value);
        let failure = tab.failure().unwrap_or_default();
        assert!(failure.contains(cause), "{value}: {failure}");
    }
}

#[test]
fn a_figure_shows_any_board_and_a_game_does_not() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let mut any_board = |dice: &str| {
        let mut peg = || ['.', '.', 'a', 'b', 'A', 'B'][random.random_range(0..6)];
        let rows = [12, 13, 12].map(|length| String::from_iter((0..length).map(|_| peg())));
        format!("{} b {dice}", rows.join("/"))
    };
    let boards = ["-", "13", "1+"].repeat(20).into_iter().map(&mut any_board);
    for board in boards.chain([EMPTY.into(), EMPTY.replace('-', "24")]) {
        let mut tab = figure(&[("position", &board)]);
        assert_eq!((tab.failure(), tab.position()), (None, board.clone()));
        assert!(tab.session.record().contains(&board[..39]));
        tab.send([set_position(START), set_position(&board)]);
        assert_eq!(tab.position(), board);
    }
    let mut tab = figure(&[("position", EMPTY)]);
    tab.set("mode", "play");
    assert!(tab.failure().unwrap().contains("has already lost"));
}
