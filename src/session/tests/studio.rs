//! The set-up board.

use super::*;
use crate::record::Game;
use crate::session::Session;
use crate::session::studio::{Reading, StudioView};

const START: &str = "aaaaaaaaaaaa/............./bbbbbbbbbbbb a -";

fn edit(tab: &mut Tab, name: &str, words: &[&str]) {
    tab.send([Edit(
        name.into(),
        words.iter().map(|&it| it.into()).collect(),
    )]);
}

fn view(tab: &Tab) -> &StudioView {
    match &tab.screen().mode {
        ModeView::Studio(view) => view,
        other => panic!("{other:?} is no set-up board"),
    }
}

fn form(is_exercise: &str, position: &str) -> Tab {
    let mut tab = Profile::new().open(&[("mode", "analyse")]);
    edit(&mut tab, "Open", &[is_exercise, position, "", "", ""]);
    tab
}

#[test]
fn a_forbidden_board_is_held_with_its_cause_and_undone() {
    let mut tab = Profile::new().open(&[("mode", "analyse")]);
    tab.tap("m4");
    assert_eq!(
        tab.position(),
        "aaaaaaaaaaaa/...A........./bbbbbbbbbbbb a -"
    );
    assert_eq!(
        view(&tab).fault.as_ref().unwrap().key,
        "notation-too-many-pegs"
    );
    assert_eq!(view(&tab).culprits, ["a1"]);
    assert_eq!(tab.attempt(Throw), Err("illegal-on-show"));

    edit(&mut tab, "DropOff", &["a1"]);
    assert_eq!(view(&tab).fault, None);
    tab.tap("a5");
    assert_eq!(view(&tab).culprits, ["a5"]);
    tab.tap("a5");
    edit(&mut tab, "Drop", &["b1", "m2"]);
    assert_eq!(
        tab.position(),
        ".aaa.aaaaaaa/.B.A........./.bbbbbbbbbbb a -"
    );
    tab.send([Undo, Undo, Undo, Undo, Undo]);
    assert_eq!(tab.position(), START);
    assert_eq!(tab.attempt(Undo), Err("illegal-nothing-to-undo"));
}

#[test]
fn nothing_moves_by_itself_and_both_sides_can_be_stepped() {
    let lost = START.replace('-', "23");
    let mut tab = Profile::new().open(&[("mode", "analyse"), ("position", &lost)]);
    tab.send([Nudge]);
    tab.wait();
    assert_eq!(tab.position(), lost);
    edit(&mut tab, "Step", &["-"]);
    edit(&mut tab, "Dice", &["13"]);
    tab.wait();
    tab.tap("b1 m1");
    tab.wait();
    assert_eq!(tab.session.moves(), ["m1-m4"]);
    tab.send([Play("m1-m4".into()), Undo, Undo]);
    assert_eq!(
        tab.position(),
        "aaaaaaaaaaaa/............./bbbbbbbbbbbb b 13"
    );

    tab.send([page("players"), Start]);
    assert_eq!(tab.players(), ["level 1", "you"]);
    assert_eq!(tab.session.moves(), ["b1-m1"]);
}

#[test]
fn it_takes_a_link_a_record_or_a_position_and_keeps_the_board_from_bad_text() {
    let mut tab = Profile::new().open(&[("mode", "analyse")]);
    let game: Game = "a 13 a1-m1 m1-m4".parse().unwrap();
    let link = format!("Look: https://example.org/#g={}", game.to_link());
    for text in [link, game.to_string(), format!("“{}”", game.position())] {
        edit(&mut tab, "Reset", &["false"]);
        edit(&mut tab, "Paste", &[&text]);
        assert_eq!(tab.position(), game.position().to_string());
    }
    edit(&mut tab, "Paste", &["hello"]);
    assert_eq!(view(&tab).refusal.as_ref().unwrap().key, "record-empty");
    assert_eq!(tab.position(), game.position().to_string());
}

#[test]
fn an_analysis_goes_back_to_its_review_counts_as_help_and_outlasts_a_reload() {
    let mut tab = Profile::new().open(&against("1", CHOICE));
    tab.send([Play("m2xm5".into()), Analyse]);
    tab.tap("a4 a3");
    let analysed = tab.position();
    assert_eq!(tab.reload().position(), analysed);
    tab.send([Leave]);
    assert!(tab.position().ends_with("a 1") && tab.library().games[0].aided);

    tab.send([Review, Seek(0), Analyse]);
    assert_eq!(view(&tab).position, CHOICE);
    tab.send([Escape]);
    assert!(matches!(&tab.screen().mode, ModeView::Review(it) if it.step == 0));
    tab.send([Puzzles]);
    assert_eq!(tab.attempt(Analyse), Err("illegal-on-show"));
}

#[test]
fn a_figure_gets_marks_and_arrows_by_taps_or_drags_and_keeps_those_that_fit_another_board() {
    let mut tab = form("false", "");
    edit(&mut tab, "Variant", &["daldos", "short"]);
    assert!(tab.position().starts_with("aaaaaaaaaaaaaaaa/"));
    edit(&mut tab, "Tool", &["3"]);
    tab.tap("m4 m17 m5 m5");
    edit(&mut tab, "Drop", &["m1", "m4"]);
    edit(&mut tab, "Tool", &["4"]);
    tab.tap("a1 m1 m14 m16");
    assert_eq!(
        [&view(&tab).marks, &view(&tab).arrows],
        ["m4 m17", "m1-m4 a1-m1 m14-m16"]
    );
    edit(&mut tab, "Variant", &["daldosa", "all"]);
    assert_eq!(
        [&view(&tab).marks, &view(&tab).arrows],
        ["m4", "m1-m4 a1-m1"]
    );
    assert_eq!(tab.position(), START);
}

#[test]
fn an_exercise_gathers_its_answers_until_the_board_changes() {
    let mut tab = form("true", CHOICE);
    let answers = |tab: &Tab| Vec::from_iter(view(tab).answers.iter().map(|it| it.moves.join(" ")));
    for taps in ["m2 m5 a4 a3", "a4 a3 m2 m5", "m9 m12 a4 a3"] {
        edit(&mut tab, "Tool", &["3"]);
        tab.tap(taps);
    }
    assert_eq!(answers(&tab), ["m2xm5 a4-a3", "m9-m12 a4-a3"]);
    assert_eq!(view(&tab).position, CHOICE);
    edit(&mut tab, "Dice", &["24"]);
    assert!(answers(&tab).is_empty());
    tab.send([Undo]);
    assert_eq!(answers(&tab).len(), 2);
}

#[test]
fn comments_go_into_a_link_and_come_back_as_a_record_has_them() {
    let Reading::Game(game) = Session::annotated("a 23 -\nb 13 b1-m1 m1-m4 # old") else {
        panic!("the record was not read")
    };
    let texts = ["Åse", "", "First\n words", "", "# new <b>"].map(String::from);
    let record = Game::from_link(&Session::annotate(&game.link, &texts).unwrap())
        .unwrap()
        .to_string();
    let Reading::Game(read) = Session::annotated(&record) else {
        panic!("{record} was not read")
    };
    assert_eq!([&read.names[0], &read.preface], ["Åse", "First words"]);
    assert_eq!(
        [&read.lines[0].comment, &read.lines[1].comment],
        ["", "# new <b>"]
    );
}
