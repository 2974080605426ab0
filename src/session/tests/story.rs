//! An annotated game: its excerpt, its comments and their paragraphs.

use super::*;
use crate::record::Game;
use crate::session::editors;

const RECORD: &str = "# A preface that is longer than any comment
a 24 -
b 12 b1-m1 m1-m3 # Ola wakes
a 12 a1-m1 m1xm3
b 11 b2-b1 b3-b2 # Two wake.
#
# He throws again.
b 34 b1xm3 m3-m7
a 14 a2-a1 a1-m4 # The chase";

fn open(throws: &str) -> Tab {
    Profile::new().open(&[("mode", "replay"), ("game", RECORD), ("throws", throws)])
}

fn view(tab: &Tab) -> ReplayView {
    match &tab.screen().mode {
        ModeView::Replay(view) => view.clone(),
        other => panic!("{other:?}"),
    }
}

fn seek(step: usize) -> Intent {
    Intent::Replay(ReplayIntent::Seek(step))
}

fn position_after(throws: usize) -> String {
    let game: Game = RECORD.parse().unwrap();
    game.position_at(game.turns()[throws - 1].ends).to_string()
}

#[test]
fn a_whole_game_tells_which_steps_have_comments() {
    let view = view(&open(""));
    assert_eq!((view.first, view.step, view.last), (0, 0, 6));
    assert_eq!(view.commented, [0, 2, 4, 6]);
    assert!(view.preface.starts_with("A preface"));
}

#[test]
fn an_excerpt_opens_before_its_first_throw_and_is_never_left() {
    let mut tab = open("3–5");
    assert_eq!(tab.position(), position_after(2));
    for (intent, throws) in [
        (seek(99), 5),
        (seek(0), 2),
        (seek(4), 4),
        (Intent::NewGame, 2),
    ] {
        tab.send([intent]);
        assert_eq!(tab.position(), position_after(throws));
    }
    tab.set("throws", "6");
    assert_eq!(tab.position(), position_after(5));
    tab.set("throws", "");
    assert_eq!((view(&tab).step, view(&tab).last), (0, 6));
}

#[test]
fn an_excerpt_shows_only_its_own_comments() {
    let middle = view(&open("3-5"));
    assert_eq!((middle.line, &*middle.preface), (None, ""));
    assert_eq!(middle.commented, [4]);
    assert_eq!(middle.longest_comment, "Two wake.\n\nHe throws again.");
    assert_eq!(view(&open("1-2")).commented, [0, 2]);
}

#[test]
fn throws_past_the_end_are_refused_and_the_game_is_kept() {
    let mut tab = open("3-5");
    for throws in ["5-7", "7", "40-50"] {
        tab.set("throws", throws);
        let failure = tab.failure().unwrap();
        assert!(failure.ends_with("last throw is number 6"), "{failure}");
        assert_eq!(tab.position(), position_after(2));
    }
    for throws in ["0-3", "5-3", "three"] {
        assert!(open(throws).failure().unwrap().contains(throws));
    }
    tab.set("throws", "6-6");
    assert_eq!(tab.failure(), None);
}

#[test]
fn an_excerpt_waits_for_a_record_from_a_script_but_is_no_part_of_a_shared_link() {
    let mut tab = Profile::new().open(&[("mode", "replay"), ("throws", "3-5")]);
    tab.send([set_record(RECORD)]);
    assert_eq!(tab.position(), position_after(2));
    assert_eq!(tab.attempt(set_record("a 24 -")), Err("fault-throws"));
    tab.send([open_link("a 24 -")]);
    assert_eq!((view(&tab).first, view(&tab).last), (0, 1));
}

#[test]
fn paragraphs_go_from_the_form_through_a_link_and_a_record() {
    let game = editors::read_game("a 23 -\nb 13 b1-m1 m1-m4 # old").unwrap();
    let typed = "\n One\u{A0}!\r\nTwo \n\n \n# a 23 -\n\nمرحبا\n\n";
    let tidy = "One\u{A0}!\nTwo\n\n# a 23 -\n\nمرحبا";
    let texts = ["Åse\nB: Ola", "", typed, " \n", typed].map(String::from);
    let link = editors::annotate(&game.link, &texts).unwrap();
    let record = Game::from_link(&link).unwrap().to_string();
    for text in [&link, &record] {
        let read = editors::read_game(text).unwrap();
        assert_eq!(read.names, ["Åse B: Ola", ""]);
        assert_eq!(
            [
                &read.preface,
                &read.lines[0].comment,
                &read.lines[1].comment
            ],
            [tidy, "", tidy]
        );
        assert_eq!(read.link, link);
    }
}
