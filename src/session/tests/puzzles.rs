//! The sets of puzzles, the daily one, and what is kept of both.

use std::collections::BTreeSet;

use super::*;
use crate::app::Verdict;

const NEXT: Intent = Intent::Exercise(ExerciseIntent::NextPuzzle);
const RETRY: Intent = Intent::Exercise(ExerciseIntent::Retry);
const SHOW: Intent = Intent::Exercise(ExerciseIntent::ShowSolution);
const PUZZLES: Intent = Intent::Open(Route::Puzzles);
const DAILY: Intent = Intent::Open(Route::Daily);
const SOLUTION: &str = "m2 m5 a4 a3";
const MISS: &str = "m9 m12 m12 m13";
const DAY: u32 = 20_812;

/// Sets the clock to an hour, by UTC, of a day.
fn set_time(profile: &Profile, day: u32, hour: u64) {
    profile.clock.set((u64::from(day) * 24 + hour) * 3_600_000);
}

fn visit(profile: &std::rc::Rc<Profile>, intent: Intent) -> Tab {
    let mut tab = profile.open(HOME);
    tab.send([intent]);
    tab
}

fn puzzle(tab: &Tab) -> PuzzleView {
    match &tab.screen().mode {
        ModeView::Puzzle(view) => view.clone(),
        other => panic!("{other:?} is no puzzle"),
    }
}

fn list(tab: &mut Tab) -> PuzzleList {
    tab.send([page(Page::Puzzles)]);
    let PageView::Puzzles(list) = tab.page().clone() else {
        unreachable!()
    };
    tab.send([CLOSE]);
    list
}

#[test]
fn a_miss_and_a_peek_outlast_a_reload() {
    for opening in [puzzle_at(7), DAILY] {
        for (after_miss, solved_by) in [(SHOW, 9), (RETRY, 2), (UNDO, 2), (Intent::Refresh, 2)] {
            let mut tab = visit(&Profile::new(), opening.clone());
            tab.tap(MISS);
            tab.send([after_miss]);
            tab = tab.reload();
            tab.tap(SOLUTION);
            assert_eq!(puzzle(&tab).solved_by, solved_by);
        }
    }
}

#[test]
fn many_misses_are_no_peek() {
    let mut tab = visit(&Profile::new(), puzzle_at(7));
    for _ in 0..12 {
        tab.tap(MISS);
        tab.send([RETRY]);
    }
    tab.tap(SOLUTION);
    assert_eq!(puzzle(&tab).solved_by, 8);
}

#[test]
fn a_first_die_is_taken_back_for_nothing() {
    let mut tab = visit(&Profile::new(), puzzle_at(7));
    tab.tap("m9 m12");
    assert!(tab.screen().board.can_undo);
    tab.send([UNDO]);
    tab.tap(SOLUTION);
    assert_eq!(puzzle(&tab).solved_by, 1);
}

#[test]
fn a_miss_shows_the_reply_that_hurts_until_the_next_try() {
    let mut tab = visit(&Profile::new(), puzzle_at(7));
    tab.tap(MISS);
    assert_eq!(tab.screen().board.arrows, ["m5", "m9"]);
    let ticket = puzzle(&tab).miss.unwrap();
    tab.send([RETRY, Intent::Reply(Reply::Explain(ticket, "m5-m9".into()))]);
    assert!(tab.screen().board.arrows.is_empty());
}

#[test]
fn a_solved_puzzle_is_marked_with_its_first_result_in_every_tab() {
    let profile = Profile::new();
    let mut second = visit(&profile, PUZZLES);
    let mut first = visit(
        &profile,
        open_link("https://example.org/#puzzle=3?utm_source=x"),
    );
    first.tap(MISS);
    first.send([RETRY]);
    first.tap(SOLUTION);
    for (index, solved_by) in [(4, 1), (2, 2)] {
        second.send([puzzle_at(index)]);
        second.tap(SOLUTION);
        assert_eq!(puzzle(&second).solved_by, solved_by);
    }
    assert_eq!(list(&mut first).sets[0].solved, 2);
}

#[test]
fn next_stays_in_the_set_and_the_player_comes_back_to_where_they_were() {
    let profile = Profile::new();
    let stale = visit(&profile, PUZZLES);
    let mut tab = visit(&profile, puzzle_at(49));
    for index in [47, 45] {
        tab.tap(SOLUTION);
        tab.send([NEXT]);
        assert_eq!(puzzle(&tab).index, index);
    }
    tab.tap(SOLUTION);
    tab.send([DAILY]);
    stale.reload();
    assert_eq!(puzzle(&visit(&profile, PUZZLES)).index, 43);
    tab.send([NEXT]);
    assert_eq!(puzzle(&tab).index, 43);
}

#[test]
fn a_set_opens_at_its_easiest_unsolved_puzzle_and_ends_in_the_list() {
    let profile = Profile::new();
    let wake = || open_link("https://example.org/#puzzles=wake");
    let mut tab = visit(&profile, wake());
    assert_eq!((puzzle(&tab).index, puzzle(&tab).place), (365, 0));
    tab.tap(SOLUTION);
    tab.send([puzzle_at(364), NEXT]);
    assert!(matches!(tab.page(), PageView::Puzzles(_)));
    assert_eq!(puzzle(&visit(&profile, PUZZLES)).index, 364);
    assert_eq!(puzzle(&visit(&profile, wake())).index, 363);
}

#[test]
fn an_address_of_no_puzzle_is_refused_and_changes_nothing() {
    let profile = Profile::new();
    let mut tab = visit(&profile, puzzle_at(49));
    for address in ["#puzzle=9999", "#puzzles=luck"] {
        assert_eq!(tab.attempt(open_link(address)), Err("fault-no-puzzle"));
        assert_eq!(
            (tab.notice(), puzzle(&tab).index),
            (Some("fault-no-puzzle"), 49)
        );
    }
    assert_eq!(puzzle(&visit(&profile, PUZZLES)).index, 49);
}

#[test]
fn the_progress_of_the_first_release_still_counts() {
    let profile = Profile::new();
    let settings = r#"{"version":1,"puzzle":4,"solved":"12901"}"#;
    (profile.stored.borrow_mut()).insert("daldosa:test:settings".into(), settings.into());
    let mut tab = visit(&profile, PUZZLES);
    assert_eq!((puzzle(&tab).index, list(&mut tab).sets[0].solved), (6, 3));
    tab.send([puzzle_at(2)]);
    assert_eq!(puzzle(&tab).solved_by, 9);
}

#[test]
fn the_daily_puzzle_turns_at_the_players_midnight_and_comes_round_in_366_days() {
    let daily = |day, hour, hours_ahead| {
        let profile = Profile::new();
        set_time(&profile, day, hour);
        profile.hours_ahead.set(hours_ahead);
        let view = puzzle(&visit(&profile, DAILY));
        (view.day, view.index)
    };
    assert_eq!(daily(DAY, 0, 0), (Some(DAY), 274));
    assert_eq!(daily(DAY + 1, 7, -8), daily(DAY, 23, 0));
    assert_eq!(daily(DAY + 1, 8, -8), daily(DAY, 11, 13));
    let year = BTreeSet::from_iter((0..366).map(|day| daily(DAY + day, 12, 0).1));
    assert_eq!(year.len(), 366);
}

#[test]
fn the_daily_puzzle_is_ticked_only_when_solved_as_that_days() {
    let profile = Profile::new();
    set_time(&profile, DAY - 5, 12);
    visit(&profile, puzzle_at(274)).tap(SOLUTION);
    set_time(&profile, DAY, 12);
    let mut tab = visit(&profile, DAILY);
    assert!(puzzle(&tab).solved_by == 0 && !list(&mut tab).is_daily_solved);
    tab.tap(SOLUTION);
    assert!(puzzle(&tab).solved_by == 1 && list(&mut tab).is_daily_solved);
}

#[test]
fn a_daily_puzzle_keeps_its_date_past_midnight() {
    let profile = Profile::new();
    set_time(&profile, DAY, 23);
    let tab = visit(&profile, DAILY);
    set_time(&profile, DAY + 1, 0);
    for mut tab in [tab.reload(), tab] {
        tab.tap(SOLUTION);
        let view = puzzle(&tab);
        assert_eq!(
            (view.verdict, view.day, view.is_todays),
            (Verdict::Solved, Some(DAY), false)
        );
        let list = list(&mut tab);
        assert_eq!((list.is_daily_solved, list.streak), (false, 1));
    }
}

#[test]
fn a_streak_grows_day_by_day_and_ends_with_a_day_left_out() {
    let profile = Profile::new();
    for (day, before) in [(0, 0), (1, 1), (2, 2), (4, 0)] {
        set_time(&profile, DAY + day, 12);
        let mut tab = visit(&profile, DAILY);
        assert_eq!(list(&mut tab).streak, before);
        tab.tap(SOLUTION);
        assert_eq!(puzzle(&tab).streak, before + 1);
    }
}

#[test]
fn an_export_brings_the_puzzles_and_takes_nothing_away() {
    let (old, new) = (Profile::new(), Profile::new());
    set_time(&old, DAY, 12);
    set_time(&new, DAY, 12);
    let mut tab = visit(&old, DAILY);
    for next in [puzzle_at(3), puzzle_at(5)] {
        tab.tap(SOLUTION);
        tab.send([next]);
    }
    tab.send([SHOW]);
    let mut file = tab.export();
    let mut damaged = file.entries[1].clone();
    damaged.text = "1111x".into();
    file.entries.push(damaged);

    let mut other = visit(&new, puzzle_at(8));
    other.tap(SOLUTION);
    other.send([Intent::Menu(MenuIntent::Import(file))]);
    let PageView::Games(games) = other.page() else {
        unreachable!()
    };
    let report = games.imported.as_ref().unwrap();
    assert_eq!((report.puzzles, report.added, report.unreadable), (2, 0, 1));
    let mut other = visit(&new, puzzle_at(5));
    other.tap(SOLUTION);
    assert_eq!(puzzle(&other).solved_by, 9);
    let list = list(&mut other);
    assert_eq!(
        (list.sets[0].solved, list.sets[1].solved, list.streak),
        (2, 2, 1)
    );
}
