//! One game in two tabs.

use super::*;

/// Two tabs in the middle of the same throw.
fn both(attributes: &[(&str, &str)]) -> (Tab, Tab) {
    let profile = Profile::new();
    let mut first = profile.open(attributes);
    first.tap("m2 m5");
    (first, profile.open(attributes))
}

#[test]
fn a_game_resigned_in_both_is_one_loss() {
    let (mut first, mut second) = both(&against("2", CHOICE));
    second.tap("a4 a3");
    second.send([resign(Side::A)]);
    first.send([resign(Side::A)]);
    assert_eq!(first.notice(), Some("keep-followed"));
    let library = first.library();
    assert_eq!((library.games.len(), library.score[1]), (1, [0, 0, 1]));
}

#[test]
fn a_tab_that_comes_back_into_view_follows_and_waits() {
    let (mut first, mut second) = both(&against("2", CHOICE));
    second.tap("a4 a3");
    first.send([Intent::Host(HostEvent::Returned)]);
    first.wait();
    assert_eq!(first.position(), second.position());
}

#[test]
fn an_undo_in_a_stale_tab_loses_nothing() {
    let (mut first, mut second) = both(&by_hand(CHOICE));
    second.tap("a4 a3");
    first.send([UNDO]);
    for tab in [first.reload(), second.reload()] {
        assert!(tab.session.record().contains("m2xm5 a4-a3"));
    }
}

#[test]
fn a_move_in_a_stale_tab_makes_a_copy_that_is_told_of_and_counts_once() {
    let (mut first, mut second) = both(&against("2", CHOICE));
    second.tap("a4 a3");
    first.tap("m9 m10");
    assert_eq!(first.notice(), Some("keep-forked"));
    second.send([resign(Side::A)]);
    first.send([resign(Side::A)]);
    let library = first.library();
    assert_eq!((library.games.len(), library.score[1]), (2, [0, 0, 1]));
}

#[test]
fn the_same_move_in_both_is_no_copy() {
    let (mut first, mut second) = both(&by_hand(CHOICE));
    second.tap("a4 a3");
    first.tap("a4 a3");
    assert_eq!((first.notice(), first.library().games.len()), (None, 1));
}
