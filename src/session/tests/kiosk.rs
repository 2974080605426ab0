//! A screen in an exhibition.

use super::*;
use crate::session::config::Theme;
use crate::session::kiosk::Visitor;
use crate::session::menu::Entry;

const KIOSK: &[(&str, &str)] = &[("kiosk", "60"), ("opponent", "2"), ("save", "test")];

fn is_welcome(tab: &Tab) -> bool {
    tab.screen().mode == ModeView::Welcome
}

fn warning(tab: &Tab) -> Option<u32> {
    tab.screen().kiosk.as_ref().unwrap().warning
}

#[test]
fn the_computer_plays_one_game_after_another_and_tells_of_no_end() {
    let mut tab = Profile::new().open(KIOSK);
    let mut throws = Vec::new();
    for _ in 0..20 {
        tab.pass(20.0);
        throws.push(tab.screen().board.throws);
    }
    assert!(is_welcome(&tab) && throws[1] > 0 && !throws.is_sorted());
    let is_told = |it: &Effect| matches!(it, Effect::Announce { .. });
    assert!(!tab.effects.iter().any(is_told) && tab.ends() == 0);
}

#[test]
fn a_visitor_is_warned_and_then_forgotten_with_all_that_they_chose() {
    let profile = Profile::new();
    let mut tab = profile.open(KIOSK);
    tab.send([
        Intent::Set(Setting::Lang("fr".into())),
        Intent::Visitor(Visitor::Pair),
    ]);
    assert_eq!(tab.players(), ["other", "other"]);
    tab.send([
        Intent::Set(Setting::Theme(Theme::Dark)),
        page(Page::Settings),
    ]);
    tab.pass(44.0);
    assert_eq!(warning(&tab), None);
    tab.pass(6.0);
    assert_eq!(warning(&tab), Some(10));
    tab.send([Intent::Visitor(Visitor::Present)]);
    tab.pass(59.0);
    assert_eq!((warning(&tab), is_welcome(&tab)), (Some(1), false));
    tab.pass(1.0);
    assert!(is_welcome(&tab) && tab.screen().page.is_none());
    assert_eq!(tab.screen().theme, Theme::Auto);
    let (name, value) = ("lang", Some("en".into()));
    assert!(tab.effects.contains(&Effect::SetAttribute { name, value }));

    tab.send([THROW]);
    assert_eq!(tab.players(), ["you", "level 2"]);
    assert_eq!((tab.screen().board.throws, profile.used()), (1, 0));
}

#[test]
fn one_press_on_the_welcome_starts_the_game_whoever_begins() {
    for side in ["a", "b"] {
        let start = format!("aaaaaaaaaaaa/............./bbbbbbbbbbbb {side} -");
        for visitor in [Visitor::Play, Visitor::Pair] {
            let mut tab = Profile::new().open(&[("kiosk", "60"), ("position", &start)]);
            tab.send([Intent::Visitor(visitor)]);
            tab.pass(3.0);
            assert!(!is_welcome(&tab) && tab.screen().board.throws > 0, "{side}");
        }
    }
}

#[test]
fn a_game_that_is_handed_over_is_forgotten_too() {
    let mut old = Profile::new().open(KIOSK);
    old.send([set_position(CHOICE), play_move("m2xm5")]);
    let mut new = Profile::new().open(KIOSK);
    let state = old.session.takeover_state();
    new.send([Intent::Host(HostEvent::TakeOver(state))]);
    assert_eq!(new.position(), old.position());
    new.pass(60.0);
    assert!(is_welcome(&new));
}

#[test]
fn nothing_leads_out_of_it() {
    let mut tab = Profile::new().open(KIOSK);
    tab.send([Intent::Visitor(Visitor::Play), page(Page::Share)]);
    assert!(tab.screen().page.is_none());
    tab.send([page(Page::Main)]);
    let PageView::Main(entries) = tab.page() else {
        unreachable!()
    };
    use Entry::*;
    assert_eq!(entries, &[New, Learn, Puzzles, Game, Settings]);
    tab.send([page(Page::Game)]);
    assert_eq!(tab.page(), &PageView::Game(vec![Moves, Analyse, Resign]));
}

#[test]
fn each_visitor_gets_the_hosts_own_mode() {
    let mut tab = Profile::new().open(&[("kiosk", ""), ("mode", "learn")]);
    for _ in 0..2 {
        tab.send([Intent::Visitor(Visitor::Play)]);
        assert!(matches!(&tab.screen().mode, ModeView::Lesson(it) if it.index == 0));
        tab.send([Intent::Open(Route::SkipLessons)]);
        tab.pass(90.0);
    }
    let mut tab =
        Profile::new().open(&[("kiosk", "5"), ("mode", "exercise"), ("position", CHOICE)]);
    for _ in 0..2 {
        tab.send([Intent::Visitor(Visitor::Play)]);
        assert_eq!(tab.position(), CHOICE);
        tab.tap("m2 m5");
        tab.pass(5.0);
    }
    tab.set("kiosk", "soon");
    assert!(tab.failure().is_some_and(|it| it.contains("1, 2, 3")));
}

#[test]
fn a_very_long_idle_time_asks_for_one_late_refresh() {
    let mut tab = Profile::new().open(&[("kiosk", "9999999")]);
    let answer = tab.session.send(Intent::Visitor(Visitor::Play), 0.0);
    assert_eq!(answer.refresh_in, Some(9_999_984_000.0));
}
