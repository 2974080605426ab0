//! A review, and trying its choices again.

use super::*;
use crate::app::Verdict;

/// A review of one throw, in which side a let a capture go.
fn reviewing() -> Tab {
    let mut tab = Profile::new().open(&against("1", CHOICE));
    tab.send([play_move("a4-a3"), play_move("m9-m12"), REVIEW]);
    tab
}

fn verdict(tab: &Tab) -> Option<Verdict> {
    match &tab.screen().mode {
        ModeView::Review(view) => view.retry,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_reload_keeps_the_review_and_its_throw() {
    let mut tab = reviewing();
    tab.send([Intent::Review(ReviewIntent::Seek(0))]);
    let tab = tab.reload();
    assert!(matches!(&tab.screen().mode, ModeView::Review(view) if view.step == 0));
    assert_eq!(tab.position(), CHOICE);
    assert_eq!(tab.players(), ["you", "level 1"]);
}

#[test]
fn a_choice_is_tried_again_until_it_is_right_and_the_game_is_untouched() {
    let mut tab = reviewing();
    let record = tab.session.record();
    let choice = |moves: &str, is_right, reply: &str| Choice {
        moves: moves.into(),
        is_right,
        reply: reply.into(),
    };
    let choices = vec![
        choice("a4-a3 m2xm5", true, ""),
        choice("a4-a3 m9-m12", false, "m5-m7"),
    ];
    tab.send([Intent::Review(ReviewIntent::Retry(0, choices))]);
    assert_eq!(
        (verdict(&tab), &*tab.position()),
        (Some(Verdict::Open), CHOICE)
    );

    tab.send([play_move("m9-m12"), play_move("a4-a3")]);
    tab.wait();
    assert_eq!(verdict(&tab), Some(Verdict::Missed));
    assert_eq!(tab.screen().board.arrows, ["m5", "m7"]);

    tab.send([
        Intent::Review(ReviewIntent::Again),
        play_move("m2xm5"),
        play_move("a4-a3"),
    ]);
    tab.wait();
    assert_eq!(verdict(&tab), Some(Verdict::Solved));

    tab.send([Intent::Review(ReviewIntent::Seek(usize::MAX))]);
    assert_eq!((verdict(&tab), tab.session.record()), (None, record));
}
