//! The set-up board.

use super::*;
use crate::record::Game;
use crate::rules::{Boat, Ending, Hole};

const START: &str = "aaaaaaaaaaaa/............./bbbbbbbbbbbb a -";

fn edit(tab: &mut Tab, edit: Edit) {
    tab.send([Intent::Analysis(AnalysisIntent::Edit(edit))]);
}

fn pick(tab: &mut Tab, tool: Tool) {
    tab.send([Intent::Analysis(AnalysisIntent::Tool(tool))]);
}

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

fn view(tab: &Tab) -> &AnalysisView {
    match &tab.screen().mode {
        ModeView::Analysis(view) => view,
        other => panic!("{other:?} is no set-up board"),
    }
}

fn form(purpose: Purpose, position: &str) -> Tab {
    let mut tab = Profile::new().open(&[("mode", "analyse")]);
    let draft = DraftText {
        purpose,
        position: position.into(),
        figure: Default::default(),
        answer: String::new(),
    };
    tab.send([Intent::Open(Route::Editor(draft))]);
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
    assert_eq!(tab.attempt(THROW), Err("illegal-on-show"));

    edit(&mut tab, Edit::DropOff(hole("a1")));
    assert_eq!(view(&tab).fault, None);
    tab.tap("a5");
    assert_eq!(view(&tab).culprits, ["a5"]);
    tab.tap("a5");
    edit(&mut tab, Edit::Drop(hole("b1"), hole("m2")));
    assert_eq!(
        tab.position(),
        ".aaa.aaaaaaa/.B.A........./.bbbbbbbbbbb a -"
    );
    tab.send([UNDO, UNDO, UNDO, UNDO, UNDO]);
    assert_eq!(tab.position(), START);
    assert_eq!(tab.attempt(UNDO), Err("illegal-nothing-to-undo"));
}

#[test]
fn nothing_moves_by_itself_and_both_sides_can_be_stepped() {
    let lost = START.replace('-', "23");
    let mut tab = Profile::new().open(&[("mode", "analyse"), ("position", &lost)]);
    tab.send([NUDGE]);
    tab.wait();
    assert_eq!(tab.position(), lost);
    tab.send([Intent::Analysis(AnalysisIntent::Step("-".into()))]);
    edit(&mut tab, Edit::Dice("13".into()));
    tab.wait();
    tab.tap("b1 m1");
    tab.wait();
    assert_eq!(tab.session.moves(), ["m1-m4"]);
    tab.send([play_move("m1-m4"), UNDO, UNDO]);
    assert_eq!(
        tab.position(),
        "aaaaaaaaaaaa/............./bbbbbbbbbbbb b 13"
    );

    tab.send([page(Page::Players), START_GAME]);
    assert_eq!(tab.players(), ["level 1", "you"]);
    assert_eq!(tab.session.moves(), ["b1-m1"]);
}

#[test]
fn it_takes_a_link_a_record_or_a_position_and_keeps_the_board_from_bad_text() {
    let mut tab = Profile::new().open(&[("mode", "analyse")]);
    let game: Game = "a 13 a1-m1 m1-m4".parse().unwrap();
    let link = format!("Look: https://example.org/#g={}", game.to_link());
    for text in [link, game.to_string(), format!("“{}”", game.position())] {
        edit(&mut tab, Edit::Empty);
        edit(&mut tab, Edit::Paste(text));
        assert_eq!(tab.position(), game.position().to_string());
    }
    edit(&mut tab, Edit::Paste("hello".into()));
    assert_eq!(view(&tab).refusal.as_ref().unwrap().key, "record-empty");
    assert_eq!(tab.position(), game.position().to_string());
}

#[test]
fn an_analysis_goes_back_to_its_review_counts_as_help_and_outlasts_a_reload() {
    let mut tab = Profile::new().open(&against("1", CHOICE));
    tab.send([play_move("m2xm5"), Intent::Open(Route::Analysis)]);
    tab.tap("a4 a3");
    let analysed = tab.position();
    assert_eq!(tab.reload().position(), analysed);
    tab.send([Intent::Leave]);
    assert!(tab.position().ends_with("a 1") && tab.library().games[0].is_helped);

    tab.send([
        REVIEW,
        Intent::Review(ReviewIntent::Seek(0)),
        Intent::Open(Route::Analysis),
    ]);
    assert_eq!(view(&tab).position, CHOICE);
    tab.send([Intent::Escape]);
    assert!(matches!(&tab.screen().mode, ModeView::Review(it) if it.step == 0));
    tab.send([Intent::Open(Route::Puzzles)]);
    assert_eq!(
        tab.attempt(Intent::Open(Route::Analysis)),
        Err("illegal-on-show")
    );
}

#[test]
fn escape_closes_an_analysis_of_a_game_but_not_a_position_that_was_set_by_hand() {
    let mut tab = Profile::new().open(&by_hand(CHOICE));
    tab.send([
        Intent::Open(Route::Analysis),
        play_move("m2xm5"),
        Intent::Escape,
    ]);
    assert!(matches!(tab.screen().mode, ModeView::Play(_)));

    tab.send([Intent::Open(Route::Analysis)]);
    edit(&mut tab, Edit::Erase(hole("a2")));
    let copied = view(&tab).position.clone();
    assert_ne!(copied, CHOICE);
    for mut tab in [tab.reload(), tab] {
        tab.send([Intent::Escape]);
        assert_eq!(view(&tab).position, copied);
        tab.send([Intent::Leave]);
        assert_eq!(tab.position(), CHOICE);
    }
}

#[test]
fn escape_never_closes_an_editors_board() {
    for purpose in [Purpose::Figure, Purpose::Exercise] {
        let mut tab = Profile::new().open(&[]);
        let draft = DraftText {
            purpose,
            position: CHOICE.into(),
            figure: Default::default(),
            answer: String::new(),
        };
        tab.send([Intent::Open(Route::Editor(draft)), Intent::Escape]);
        assert_eq!(view(&tab).purpose, purpose);
    }
}

#[test]
fn a_figure_gets_marks_and_arrows_by_taps_or_drags_and_keeps_those_that_fit_another_board() {
    let mut tab = form(Purpose::Figure, "");
    edit(&mut tab, Edit::Variant(Boat::Daldos, Ending::Short));
    assert!(tab.position().starts_with("aaaaaaaaaaaaaaaa/"));
    pick(&mut tab, Tool::Mark);
    tab.tap("m4 m17 m5 m5");
    edit(&mut tab, Edit::Drop(hole("m1"), hole("m4")));
    pick(&mut tab, Tool::Arrow);
    tab.tap("a1 m1 m14 m16");
    assert_eq!(
        [&view(&tab).marks, &view(&tab).arrows],
        ["m4 m17", "m1-m4 a1-m1 m14-m16"]
    );
    edit(&mut tab, Edit::Variant(Boat::Daldosa, Ending::All));
    assert_eq!(
        [&view(&tab).marks, &view(&tab).arrows],
        ["m4", "m1-m4 a1-m1"]
    );
    assert_eq!(tab.position(), START);
}

#[test]
fn a_figure_gets_a_loop_a_crop_and_labels_by_pointing() {
    let mut tab = form(Purpose::Figure, "");
    pick(&mut tab, Tool::Loop);
    tab.tap("a1 m1 m1 m4 m9 m10");
    assert_eq!(view(&tab).refusal.as_ref().unwrap().key, "illegal-no-peg");
    pick(&mut tab, Tool::Crop);
    edit(&mut tab, Edit::Drop(hole("b5"), hole("m1")));
    pick(&mut tab, Tool::Label);
    tab.tap("a1");
    edit(&mut tab, Edit::Label(hole("a1"), "Stern".into()));
    tab.tap("a1");
    let AnalysisView { moves, figure, .. } = view(&tab);
    assert_eq!((&**moves, &*figure.crop), ("a1-m1 m1-m4", &[1, 5][..]));
    assert_eq!(figure.labels[0].text, "Stern");

    // The first takes the label and the second the peg, whose moves are kept for when it is back.
    pick(&mut tab, Tool::Erase);
    tab.tap("a1 a1");
    assert_eq!(view(&tab).fault.as_ref().unwrap().key, "illegal-no-peg");
    assert_eq!(view(&tab).moves, "a1-m1 m1-m4");
    tab.tap("m1");
    edit(&mut tab, Edit::Empty);
    assert_eq!((&*view(&tab).moves, &view(&tab).fault), ("", &None));
}

#[test]
fn an_exercise_gathers_its_answers_until_the_board_changes() {
    let mut tab = form(Purpose::Exercise, CHOICE);
    let answers = |tab: &Tab| Vec::from_iter(view(tab).answers.iter().map(|it| it.moves.join(" ")));
    for taps in ["m2 m5 a4 a3", "a4 a3 m2 m5", "m9 m12 a4 a3"] {
        pick(&mut tab, Tool::Play);
        tab.tap(taps);
    }
    assert_eq!(answers(&tab), ["m2xm5 a4-a3", "m9-m12 a4-a3"]);
    assert_eq!(view(&tab).position, CHOICE);
    edit(&mut tab, Edit::Dice("24".into()));
    assert!(answers(&tab).is_empty());
    tab.send([UNDO]);
    assert_eq!(answers(&tab).len(), 2);
}
