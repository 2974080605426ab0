//! The score is true.

use super::*;

#[test]
fn a_win_that_the_computer_finishes_is_a_win_with_help() {
    let hunt = "............/AAAA....B..../............ a -";
    let mut tab = Profile::new().open(&against("1", hunt));
    tab.send([Intent::Play(PlayIntent::HandOver(true))]);
    tab.wait();
    assert_eq!(tab.screen().board.winner, Some(Side::A));
    assert_eq!(tab.reload().library().score[0], [0, 1, 0]);
}

#[test]
fn a_hint_is_help_even_if_the_page_is_reloaded_at_once() {
    let mut tab = Profile::new().open(&against("3", LAST_PEG));
    tab.send([HINT]);
    tab = tab.reload();
    tab.tap("m1 m3");
    tab.send([REMATCH]);
    tab.tap("m1 m3");
    assert_eq!(tab.library().score[2], [1, 1, 0]);
}

#[test]
fn looking_round_starts_and_stores_no_game() {
    let profile = Profile::new();
    let mut tab = profile.open(HOME);
    let start = tab.position();
    tab.send([
        page(Page::Main),
        page(Page::Games),
        CLOSE,
        Intent::Open(Route::Puzzles),
        NUDGE,
        Intent::Leave,
    ]);
    tab.wait();
    assert_eq!((tab.position(), profile.used()), (start, 0));
}

#[test]
fn a_game_resigned_before_any_throw_is_kept() {
    let mut tab = Profile::new().open(HOME);
    tab.send([resign(Side::A)]);
    tab = tab.reload();
    tab.send([Intent::NewGame]);
    tab.wait();
    assert_eq!(tab.library().score[1], [0, 0, 1]);
}

#[test]
fn one_game_can_be_deleted_and_the_one_in_play_stays_deleted() {
    let mut tab = Profile::new().open(&against("2", LAST_PEG));
    tab.tap("m1 m3");
    tab.send([REMATCH]);
    tab.tap("m1 m5");
    for (left, score) in [(1, [0; 3]), (0, [0; 3])] {
        let oldest = tab
            .library()
            .games
            .into_iter()
            .min_by_key(|it| it.time as u64);
        tab.send([Intent::Menu(MenuIntent::Delete(oldest.unwrap().key))]);
        let library = tab.reload().library();
        assert_eq!((library.games.len(), library.score[1]), (left, score));
    }
    assert_eq!(tab.position(), LAST_PEG);
}

#[test]
fn a_game_and_its_copies_count_once_by_the_first_to_end() {
    let profile = Profile::new();
    for id in 0..3000 {
        for (key, time, cell) in [(format!("{id}"), 9, 0), (format!("{id}~1"), 5, 2)] {
            let entry = format!(r#"{{"version":1,"time":{time},"cell":{cell}}}"#);
            (profile.stored.borrow_mut()).insert(format!("daldosa:test:result:{key}"), entry);
        }
    }
    assert_eq!(profile.open(HOME).library().score[0], [0, 0, 3000]);
}
