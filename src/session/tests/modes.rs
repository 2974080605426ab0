//! Lessons, puzzles, replays and reviews, and the game that waits behind them.

use super::*;
use crate::app::Verdict;
use crate::record::Game;
use crate::session::Effect;
use crate::session::modes::{ExerciseView, LESSONS};

fn lesson(tab: &Tab) -> ExerciseView {
    match &tab.screen().mode {
        ModeView::Lessons(view) => (**view).clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_whole_visit_from_the_lessons_through_a_game_to_a_friend() {
    let mut tab = Profile::new().open(&[("save", "test"), ("opponent", "4"), ("mode", "learn")]);
    for (index, course) in LESSONS.iter().enumerate() {
        tab = tab.reload();
        assert_eq!(lesson(&tab).index as usize, index);
        tab.send([PressDice]);
        let turns = course.solution.parse::<Game>().unwrap().turns();
        for turn in turns.iter().filter(|it| it.thrown.side() == Side::A) {
            tab.wait();
            turn.moves.iter().for_each(|it| tab.tap(&it.to_string()));
        }
        assert_eq!(lesson(&tab).verdict, Verdict::Solved, "{}", course.name);
        tab.send([Lesson(index as u32 + 1)]);
    }
    let (name, value) = ("mode", Some("play".into()));
    assert!(tab.effects.contains(&Effect::Reflect { name, value }));
    assert_eq!(tab.players(), ["you", "level 1"]);

    tab.play_to_the_end();
    let is_end = |effect: &&Effect| matches!(effect, Effect::Ended { .. });
    assert_eq!(tab.effects.iter().filter(is_end).count(), 1);
    assert!(matches!(&tab.screen().mode, ModeView::Play(play) if play.result.is_some()));

    let mut friend = Profile::new().open(HOME);
    friend.send([OpenLink(tab.link()), Review, Seek(5), PlayOn]);
    friend.wait();
    let friend = friend.reload();
    assert_eq!(friend.players(), ["you", "level 1"]);
    let moments = |tab: &Tab| tab.session.record().parse::<Game>().unwrap().moments()[..9].to_vec();
    assert_eq!(moments(&friend), moments(&tab));
}

#[test]
fn every_stage_of_every_lesson_has_its_words() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/www/locales/en/learn.ftl");
    let words = std::fs::read_to_string(path).unwrap();
    for course in &LESSONS {
        let stages = (0..course.stages.len()).map(|stage| format!("-{stage}"));
        for ending in stages.chain([String::new(), "-done".into()]) {
            let key = format!("\nlesson-{}{ending} =", course.name);
            assert!(words.contains(&key), "{key}");
        }
    }
}

#[test]
fn a_missed_throw_keeps_the_words_that_asked_for_it() {
    let mut tab = Profile::new().open(HOME);
    tab.send([Lesson(5)]);
    tab.wait();
    tab.tap("a1 m1 m1 m2");
    tab.wait();
    assert_eq!(
        (lesson(&tab).verdict, lesson(&tab).stage),
        (Verdict::Missed, 0)
    );
    tab.send([Retry(true)]);
    assert_eq!(lesson(&tab).verdict, Verdict::Open);
}

#[test]
fn a_reload_goes_back_to_the_throw_of_a_shared_game_and_leaving_it_is_for_good() {
    let mut tab = Profile::new().open(&by_hand(CHOICE));
    tab.tap("m2 m5");
    let own = tab.position();
    tab.send([OpenText("a 13 a1-m1 m1-m4\nb 23 -".into()), Seek(1)]);
    let shown = tab.position();
    tab = tab.reload();
    assert_eq!(tab.position(), shown);
    assert_eq!(tab.attempt(Throw), Err("illegal-on-show"));
    tab.send([Leave]);
    assert_eq!(tab.reload().position(), own);
}

#[test]
fn the_game_stands_still_behind_the_menu() {
    let mut tab = Profile::new().open(&[("seed", "2")]);
    let start = tab.position();
    tab.send([Nudge, page("menu")]);
    tab.wait();
    assert_eq!(tab.position(), start);
    tab.send([Close]);
    tab.wait();
    assert_ne!(tab.position(), start);
}
