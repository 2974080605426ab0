//! Lessons, puzzles, replays and reviews, and the game that waits behind them.

use super::*;
use crate::app::Verdict;
use crate::record::Game;

fn lesson(tab: &Tab) -> LessonView {
    match &tab.screen().mode {
        ModeView::Lesson(view) => view.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_whole_visit_from_the_lessons_through_a_game_to_a_friend() {
    let mut tab = Profile::new().open(&[("save", "test"), ("opponent", "4"), ("mode", "learn")]);
    for (index, course) in LESSONS.iter().enumerate() {
        tab = tab.reload();
        assert_eq!(lesson(&tab).index, index);
        tab.send([PRESS_DICE]);
        let turns = course.solution.parse::<Game>().unwrap().turns();
        for turn in turns.iter().filter(|it| it.thrown.side() == Side::A) {
            tab.wait();
            turn.moves.iter().for_each(|it| tab.tap(&it.to_string()));
        }
        assert_eq!(lesson(&tab).verdict, Verdict::Solved, "{}", course.name);
        tab.send([lesson_at(index + 1)]);
    }
    let (name, value) = ("mode", Some("play".into()));
    assert!(tab.effects.contains(&Effect::SetAttribute { name, value }));
    assert_eq!(tab.players(), ["you", "level 1"]);

    tab.play_to_the_end();
    assert_eq!(tab.ends(), 1);
    assert!(matches!(&tab.screen().mode, ModeView::Play(play) if play.result.is_some()));

    let mut friend = Profile::new().open(HOME);
    friend.send([
        open_link(tab.link()),
        REVIEW,
        Intent::Review(ReviewIntent::Seek(5)),
    ]);
    friend.send([Intent::Review(ReviewIntent::PlayOn)]);
    friend.wait();
    let friend = friend.reload();
    assert_eq!(friend.players(), ["you", "level 1"]);
    let moments = |tab: &Tab| tab.session.record().parse::<Game>().unwrap().moments()[..9].to_vec();
    assert_eq!(moments(&friend), moments(&tab));
}

#[test]
fn the_lessons_go_on_after_a_restart_and_begin_again_after_the_last() {
    let (profile, learn) = (Profile::new(), [("save", "test"), ("mode", "learn")]);
    let mut tab = profile.open(&learn);
    tab.send([lesson_at(3)]);
    assert_eq!(lesson(&profile.open(&learn)).index, 3);
    tab.wait();
    tab.tap("m3 m7 m7 m9");
    let mut later = profile.open(HOME);
    later.send([Intent::Open(Route::Lessons)]);
    assert_eq!(lesson(&later).index, 4);

    later.send([lesson_at(6)]);
    for moves in ["m13 b11 b11 b9", "b9 b7 b7 b5"] {
        later.wait();
        later.tap(moves);
    }
    assert_eq!(lesson(&profile.open(&learn)).index, 0);
}

#[test]
fn every_step_of_every_lesson_has_its_words() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/www/locales/en/learn.ftl");
    let words = std::fs::read_to_string(path).unwrap();
    for course in &LESSONS {
        let steps = (0..course.steps.len()).map(|step| format!("-{step}"));
        for ending in steps.chain([String::new(), "-done".into()]) {
            let key = format!("\nlesson-{}{ending} =", course.name);
            assert!(words.contains(&key), "{key}");
        }
    }
}

#[test]
fn a_missed_throw_keeps_the_words_that_asked_for_it() {
    let mut tab = Profile::new().open(HOME);
    tab.send([lesson_at(5)]);
    tab.wait();
    tab.tap("a1 m1 m1 m2");
    tab.wait();
    assert_eq!(
        (lesson(&tab).verdict, lesson(&tab).step),
        (Verdict::Missed, 0)
    );
    tab.send([Intent::Exercise(ExerciseIntent::ShowSolution)]);
    assert_eq!(lesson(&tab).verdict, Verdict::Open);
}

#[test]
fn a_reload_goes_back_to_the_throw_of_a_shared_game_and_leaving_it_is_for_good() {
    let mut tab = Profile::new().open(&by_hand(CHOICE));
    tab.tap("m2 m5");
    let own = tab.position();
    tab.send([
        open_text("a 13 a1-m1 m1-m4\nb 23 -"),
        Intent::Replay(ReplayIntent::Seek(1)),
    ]);
    let shown = tab.position();
    tab = tab.reload();
    assert_eq!(tab.position(), shown);
    assert_eq!(tab.attempt(THROW), Err("illegal-on-show"));
    tab.send([Intent::Leave]);
    assert_eq!(tab.reload().position(), own);
}

#[test]
fn the_game_stands_still_behind_the_menu() {
    let mut tab = Profile::new().open(&[("seed", "2")]);
    let start = tab.position();
    tab.send([NUDGE, page(Page::Main)]);
    tab.wait();
    assert_eq!(tab.position(), start);
    tab.send([CLOSE]);
    tab.wait();
    assert_ne!(tab.position(), start);
}
