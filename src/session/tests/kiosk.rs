//! A screen in an exhibition.

use super::*;
use crate::session::Effect;

const KIOSK: &[(&str, &str)] = &[("kiosk", "60"), ("opponent", "2"), ("save", "test")];

fn visitor(choice: &str) -> Intent {
    Visitor(choice.into())
}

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
    let is_told = |it: &Effect| matches!(it, Effect::Ended { .. } | Effect::Announce { .. });
    assert!(!tab.effects.iter().any(is_told));
}

#[test]
fn a_visitor_is_warned_and_then_forgotten_with_all_that_they_chose() {
    let profile = Profile::new();
    let mut tab = profile.open(KIOSK);
    tab.send([Choose("lang".into(), "fr".into()), visitor("pair")]);
    assert_eq!(tab.players(), ["other", "other"]);
    tab.send([Choose("theme".into(), "dark".into()), page("settings")]);
    tab.pass(44.0);
    assert_eq!(warning(&tab), None);
    tab.pass(6.0);
    assert_eq!(warning(&tab), Some(10));
    tab.send([visitor("")]);
    tab.pass(59.0);
    assert_eq!((warning(&tab), is_welcome(&tab)), (Some(1), false));
    tab.pass(1.0);
    assert!(is_welcome(&tab) && tab.screen().page.is_none());
    assert_eq!(tab.screen().theme, "auto");
    let (name, value) = ("lang", Some("en".into()));
    assert!(tab.effects.contains(&Effect::Reflect { name, value }));

    tab.send([Throw]);
    assert_eq!(tab.players(), ["you", "level 2"]);
    assert_eq!((tab.screen().board.throws, profile.used()), (1, 0));
}

#[test]
fn nothing_leads_out_of_it() {
    let mut tab = Profile::new().open(KIOSK);
    tab.send([visitor("play"), page("share")]);
    assert!(tab.screen().page.is_none());
    tab.send([page("menu")]);
    let PageView::Menu { entries, .. } = tab.page() else {
        unreachable!()
    };
    assert_eq!(
        entries.join(" "),
        "new learn daily puzzles analyse moves settings resign"
    );
}

#[test]
fn each_visitor_gets_the_hosts_own_mode() {
    let mut tab = Profile::new().open(&[("kiosk", ""), ("mode", "learn")]);
    for _ in 0..2 {
        tab.send([visitor("play")]);
        assert!(matches!(&tab.screen().mode, ModeView::Lessons(it) if it.index == 0));
        tab.send([SkipLessons]);
        tab.pass(90.0);
    }
    let mut tab =
        Profile::new().open(&[("kiosk", "5"), ("mode", "exercise"), ("position", CHOICE)]);
    for _ in 0..2 {
        tab.send([visitor("play")]);
        assert_eq!(tab.position(), CHOICE);
        tab.tap("m2 m5");
        tab.pass(5.0);
    }
    tab.set("kiosk", "soon");
    assert!(tab.failure().is_some_and(|it| it.contains("1, 2, 3")));
}
