//! Nothing is lost without a word.

use std::collections::BTreeMap;

use super::*;
use crate::record::{Game, MAX_THROWS};
use crate::session::storage::{ExportFile, ImportReport};

fn with_three_wins(profile: &std::rc::Rc<Profile>) -> Tab {
    let mut tab = profile.open(&against("2", LAST_PEG));
    for _ in 0..3 {
        tab.send([Intent::NewGame]);
        tab.tap("m1 m3");
    }
    tab
}

fn imported(tab: &mut Tab, version: u32, file: &ExportFile) -> ImportReport {
    tab.send([Intent::Menu(MenuIntent::Import(ExportFile {
        version,
        ..file.clone()
    }))]);
    match tab.page() {
        PageView::Games(games) => games.imported.clone().unwrap(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn storage_as_version_1_wrote_it_still_opens() {
    let profile = Profile::new();
    let text = include_str!("../../../tests/data/version-1/storage.json");
    *profile.stored.borrow_mut() = serde_json::from_str::<BTreeMap<_, _>>(text).unwrap();
    let mut tab = profile.open(HOME);
    assert_eq!(tab.players(), ["other", "other"]);
    tab.send([UNDO]);
    assert_eq!(tab.position(), CHOICE);
}

#[test]
fn with_storage_full_the_game_in_progress_comes_first() {
    let profile = Profile::new();
    let mut tab = with_three_wins(&profile);
    profile.quota.set(Some(profile.used()));
    tab.send([set_position(CHOICE)]);
    tab.tap("m2 m5");
    let position = tab.position();
    tab = tab.reload();
    assert_eq!(
        (&tab.position(), tab.notice()),
        (&position, Some("keep-full"))
    );

    tab.send([ACCEPT]);
    let file = tab.export();
    tab.send([Intent::Menu(MenuIntent::MakeRoom)]);
    let mut later = profile.open(HOME);
    assert_eq!((later.position(), tab.notice()), (position, None));
    let library = later.library();
    assert_eq!((library.games.len(), library.score[1]), (1, [3, 0, 0]));

    profile.quota.set(None);
    let report = imported(&mut later, 1, &file);
    assert_eq!((report.added, report.known), (3, 1));
    assert_eq!(later.library().score[1], [3, 0, 0]);
}

#[test]
fn an_export_brings_every_game_to_another_browser_once() {
    let mut file = with_three_wins(&Profile::new()).export();
    let mut elsewhere = Profile::new().open(HOME);
    assert_eq!(
        imported(&mut elsewhere, 2, &file).trouble,
        Some("record-newer")
    );
    assert_eq!(imported(&mut elsewhere, 1, &file).added, 3);
    file.entries[0].text.pop();
    let report = imported(&mut elsewhere, 1, &file);
    assert_eq!((report.added, report.known, report.unreadable), (0, 2, 1));
    assert_eq!(elsewhere.library().score[1], [3, 0, 0]);
}

#[test]
fn an_import_never_takes_moves_away() {
    let mut tab = Profile::new().open(&by_hand(CHOICE));
    tab.tap("m2 m5");
    let earlier = tab.export();
    tab.tap("a4 a3");
    let other_line = tab.export();
    assert_eq!(imported(&mut tab, 1, &earlier).known, 1);
    tab.send([CLOSE, UNDO]);
    tab.tap("m9 m10");
    for added in [1, 0] {
        assert_eq!(imported(&mut tab, 1, &other_line).added, added);
    }
    assert_eq!(tab.library().games.len(), 2);
    assert!(tab.reload().session.record().contains("m2xm5 m9-m10"));
}

#[test]
fn a_kept_game_opens_while_its_src_is_down() {
    let profile = Profile::new();
    let record = "a 13 a1-m1 m1-m4".into();
    profile.files.borrow_mut().insert("game.txt".into(), record);
    let tab = profile.open(&[("save", "test"), ("src", "game.txt")]);
    profile.files.borrow_mut().clear();
    assert_eq!(tab.reload().position(), tab.position());
}

#[test]
fn play_stops_at_the_limit_and_the_game_still_opens() {
    let mut tab = Profile::new().open(&[("save", "test"), ("opponent", "human")]);
    let record = "a 23 -\nb 23 -\n".repeat(MAX_THROWS / 2);
    tab.send([set_record(record), NUDGE]);
    tab.wait();
    assert_eq!(tab.attempt(THROW), Err("record-too-many-throws"));
    let told = tab.screen().board.refusal.as_ref().map(|why| why.key);
    assert_eq!(told, Some("illegal-past-limit"));
    let kept: Game = tab.reload().session.record().parse().unwrap();
    assert_eq!(kept.throws().count(), MAX_THROWS);
}

#[test]
fn a_damaged_entry_is_set_aside_whole() {
    let profile = Profile::new();
    let mut tab = profile.open(&by_hand(CHOICE));
    tab.tap("m2 m5");
    for text in profile.stored.borrow_mut().values_mut() {
        *text = text.replace("m2xm5", "m2xm6");
    }
    tab = tab.reload();
    assert_eq!(
        (tab.notice(), tab.library().aside),
        (Some("keep-damaged"), 1)
    );
    assert!(
        profile
            .stored
            .borrow()
            .values()
            .any(|it| it.contains("m2xm6"))
    );
}
