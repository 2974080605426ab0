//! An editor's exercise, and a game in an attribute.

use super::*;
use crate::app::Verdict;
use crate::record::Game;

fn exercise(answer: &str) -> Vec<(&str, &str)> {
    let words = [("question", "What now?"), ("explanation", "Because.")];
    let task = [
        ("mode", "exercise"),
        ("position", CHOICE),
        ("answer", answer),
    ];
    [&task[..], &words].concat()
}

fn task(tab: &Tab) -> &TaskView {
    match &tab.screen().mode {
        ModeView::Task(view) => view,
        other => panic!("{other:?} is no exercise"),
    }
}

fn verdicts(tab: &Tab) -> Vec<bool> {
    let verdict = |event: &PageEvent| match event {
        PageEvent::Answer { correct } => Some(*correct),
        _ => None,
    };
    tab.events.iter().filter_map(verdict).collect()
}

fn play(tab: &mut Tab, moves: &str) {
    tab.send(moves.split(' ').map(play_move));
}

#[test]
fn any_play_that_leaves_an_answers_board_is_right_and_each_try_is_told_once() {
    let mut tab = Profile::new().open(&exercise("m9-m12 a4-a3, M2–M5 a2-a1"));
    assert!(tab.screen().board.arrows.is_empty() && task(&tab).explanation.is_empty());
    play(&mut tab, "m9-m10 m10-m13");
    tab.wait();
    assert_eq!(task(&tab).verdict, Some(Verdict::Missed));
    assert!(task(&tab).explanation.is_empty() && tab.session.moves().is_empty());

    tab.send([Intent::NewGame]);
    assert_eq!(tab.position(), CHOICE);
    tab.tap("a4 a3 m9 m12");
    assert_eq!(task(&tab).explanation, "Because.");
    tab.send([Intent::NewGame]);
    play(&mut tab, "a2-a1 m2xm5");
    tab.set("question", "And now?");
    assert_eq!(verdicts(&tab), [false, true, true]);
    assert!(
        !tab.effects
            .iter()
            .any(|it| matches!(it, Effect::Rank { .. } | Effect::WarmUp { .. }))
    );

    tab.set("answer", "m9-m13");
    assert_eq!(tab.position(), CHOICE);
    play(&mut tab, "m2xm5 a4-a3");
    tab.send([Intent::Exercise(ExerciseIntent::ShowSolution)]);
    assert_eq!(tab.screen().board.arrows.len(), 4);
}

#[test]
fn without_an_answer_the_engine_judges_once_it_can_be_reached() {
    let profile = Profile::new();
    let mut tab = profile.open(&exercise(""));
    assert!(
        !tab.effects
            .iter()
            .any(|it| matches!(it, Effect::Rank { .. }))
    );
    profile.missing.borrow_mut().push(Chunk::Hint);
    play(&mut tab, "m9-m10 m10-m13");
    assert_eq!(
        (task(&tab).verdict, tab.notice()),
        (None, Some("engine-failed"))
    );
    profile.missing.borrow_mut().clear();
    tab.send([ACCEPT]);
    assert_eq!(verdicts(&tab), [false]);

    tab.send([Intent::Exercise(ExerciseIntent::ShowSolution)]);
    let shown = tab.screen().board.arrows.join(" ");
    tab.tap(&shown);
    assert_eq!(verdicts(&tab), [false, true]);
}

#[test]
fn an_exercise_that_cannot_be_solved_is_refused_with_its_cause() {
    for (name, value, cause) in [
        ("position", "", "needs a position with dice"),
        (
            "position",
            &CHOICE.replace("13", "-"),
            "needs a position with dice",
        ),
        ("answer", "m9-m12", "the X could be played"),
        ("answer", "m9-m11 a4-a3", "no die left takes"),
        ("answer", "m9-m12 a4-a3 a2-a1", "have not been thrown"),
        ("answer", "m9xm12 a4-a3", "nothing to capture"),
        ("answer", "yes", "not a move"),
    ] {
        let mut tab = Profile::new().open(&exercise("m9-m12 a4-a3"));
        tab.set(name, value);
        assert!(
            tab.failure().is_some_and(|it| it.contains(cause)),
            "{value}: {:?}",
            tab.failure()
        );
    }
}

#[test]
fn a_game_in_an_attribute_is_read_as_a_file_is_and_gives_way_to_one() {
    let link = "a 13 a1-m1 m1-m4 # Off we go"
        .parse::<Game>()
        .unwrap()
        .to_link();
    let profile = Profile::new();
    (profile.files.borrow_mut()).insert("other.txt".into(), "b 23 -".into());
    for text in [link.clone(), format!("https://example.org/#g={link}")] {
        let mut tab = profile.open(&[("mode", "replay"), ("game", &text), ("position", CHOICE)]);
        assert!(tab.session.record().contains("# Off we go"));
        assert!(
            !tab.effects
                .iter()
                .any(|it| matches!(it, Effect::Fetch { .. }))
        );
        tab.set("src", "other.txt");
        assert!(tab.session.record().contains("b 23 -"));
    }
    let tab = profile.open(&[("game", &link[..link.len() - 3])]);
    assert!(tab.failure().is_some_and(|it| it.contains("cut short")));
}
