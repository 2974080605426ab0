//! Attributes, calls, and things that come late or never.

use super::*;

fn failure(tab: &Tab) -> Option<&'static str> {
    let verdict = |effect: &Effect| match effect {
        Effect::Failed { failure } => Some(Some(failure.key)),
        Effect::Ready => Some(None),
        _ => None,
    };
    tab.effects.iter().rev().find_map(verdict)?
}

#[test]
fn a_plain_game_needs_no_chunk() {
    let mut tab = Profile::new().open(&[("seed", "3")]);
    tab.play_to_the_end();
    tab.send([UNDO, REMATCH, set_record("a 23 -"), Intent::NewGame]);
    let loads = |effect: &Effect| matches!(effect, Effect::Load { .. });
    assert!(!tab.effects.iter().any(loads));
}

#[test]
fn no_screen_needs_a_chunk_that_has_not_loaded() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    let attributes = "mode=diagram mode=learn mode=replay mode=exercise mode=analyse mode=play save=x \
        save= marks=m4 arrows=m1-m4 route=a opponent=human opponent=3 rules=daldos auto=guided auto=off \
        speed=instant kiosk=9 src=none game=none theme=none";
    let attributes = Vec::from_iter(attributes.split(' ').filter_map(|it| it.split_once('=')));
    let mut intents = vec![
        Intent::NewGame,
        Intent::Escape,
        Intent::Leave,
        NUDGE,
        PRESS_DICE,
        THROW,
        UNDO,
    ];
    intents.extend([
        HINT,
        REMATCH,
        REVIEW,
        INVITE,
        ACCEPT,
        lesson_at(0),
        page(Page::Main),
    ]);
    intents.extend([Route::Daily, Route::Analysis].map(Intent::Open));
    intents.extend([set_position(CHOICE), set_record("none"), open_link(CHOICE)]);
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    use Chunk::*;
    for missing in [
        Menu, Lessons, Puzzles, Replay, Review, Friend, Analysis, Kiosk,
    ]
    .repeat(15)
    {
        let profile = Profile::new();
        profile.missing.borrow_mut().push(missing);
        let mut tab = profile.open(&[]);
        for _ in 0..60 {
            let &(name, value) = attributes.choose(&mut random).unwrap();
            let intent = match (random.random_range(0..8), tab.session.moves().pop()) {
                (0, _) => Intent::Host(HostEvent::Attributes(vec![(name.into(), value.into())])),
                (1..4, Some(legal)) => play_move(legal),
                _ => intents.choose(&mut random).unwrap().clone(),
            };
            _ = tab.attempt(intent);
            let of_mode = match tab.screen().mode {
                ModeView::Play(_) | ModeView::Figure(_) => None,
                ModeView::Friend(_) | ModeView::Invitation(_) => Some(Friend),
                ModeView::Lesson(_) => Some(Lessons),
                ModeView::Puzzle(_) => Some(Puzzles),
                ModeView::Task(_) => Some(Exercise),
                ModeView::Replay(_) => Some(Replay),
                ModeView::Review(_) => Some(Review),
                ModeView::Analysis(_) => Some(Analysis),
                ModeView::Welcome => Some(Kiosk),
            };
            let of_page = tab.screen().page.as_ref().map(|_| Menu);
            assert!(![of_mode, of_page].contains(&Some(missing)));
        }
    }
}

#[test]
fn intents_are_read_as_the_shell_writes_them() {
    let read = serde_json::from_str::<Intent>;
    assert_eq!(
        read(r#"{"board":{"tap":"m4"}}"#).unwrap(),
        tap("m4".parse().unwrap())
    );
    assert_eq!(
        read(r#"{"menu":{"open":"newGame"}}"#).unwrap(),
        page(Page::NewGame)
    );
    for malformed in [
        r#""dance""#,
        r#"{"board":{"tap":"z4"}}"#,
        r#"{"open":{"lesson":-1}}"#,
    ] {
        assert!(read(malformed).is_err(), "{malformed}");
    }
}

#[test]
fn a_link_that_cannot_be_opened_is_refused_with_its_cause() {
    let mut tab = Profile::new().open(&by_hand(CHOICE));
    let link = tab.link();
    let cut = open_link(&link[..link.len() - 3]);
    assert_eq!(tab.attempt(cut), Err("record-damaged-link"));
    assert_eq!(
        (tab.notice(), &*tab.position()),
        (Some("record-damaged-link"), CHOICE)
    );
}

#[test]
fn a_session_without_storage_hands_its_game_and_its_place_to_another() {
    let attributes = [("opponent", "3"), ("auto", "off")];
    let mut old = Profile::new().open(&attributes);
    old.send([set_position(CHOICE), play_move("m2xm5"), lesson_at(2)]);
    let mut new = Profile::new().open(&attributes);
    new.send([Intent::Host(HostEvent::TakeOver(
        old.session.takeover_state(),
    ))]);
    assert!(matches!(&new.screen().mode, ModeView::Lesson(it) if it.index == 2));
    for tab in [&mut old, &mut new] {
        tab.send([Intent::Leave]);
    }
    assert_eq!(
        (new.position(), new.players()),
        (old.position(), old.players())
    );
}

#[test]
fn a_bad_attribute_leaves_the_game_as_it_was() {
    for (name, bad, good, key) in [
        ("opponent", "6", "human", "fault-attribute"),
        ("seed", "1.5", "", "fault-attribute"),
        (
            "position",
            "aaa/.../bbb a -",
            CHOICE,
            "notation-row-lengths",
        ),
        ("src", "missing.txt", "", "fault-download"),
    ] {
        let mut tab = Profile::new().open(&by_hand(CHOICE));
        tab.tap("m2 m5");
        let position = tab.position();
        tab.set(name, bad);
        assert_eq!(failure(&tab), Some(key));
        tab.set(name, good);
        assert_eq!((failure(&tab), tab.position()), (None, position));
    }
}

#[test]
fn any_whole_number_is_a_seed() {
    let record = |seed| {
        let mut tab = Profile::new().open(&[("seed", seed)]);
        tab.play_to_the_end();
        tab.session.record()
    };
    assert_eq!(record("-1"), record("36893488147419103231"));
    assert_ne!(record("-1"), record("1"));
}

#[test]
fn a_chunk_that_fails_to_load_changes_nothing_and_can_be_tried_again() {
    let profile = Profile::new();
    profile.missing.borrow_mut().push(Chunk::Lessons);
    let mut tab = profile.open(&[("position", CHOICE)]);
    assert_eq!(tab.attempt(lesson_at(0)), Err("fault-load"));
    assert_eq!(
        (tab.notice(), &*tab.position()),
        (Some("fault-load"), CHOICE)
    );
    profile.missing.borrow_mut().clear();
    tab.send([ACCEPT]);
    assert!(matches!(tab.screen().mode, ModeView::Lesson(_)));
}

#[test]
fn a_place_that_cannot_be_loaded_leaves_the_game_playable() {
    let profile = Profile::new();
    let mut tab = profile.open(&by_hand(CHOICE));
    tab.send([lesson_at(3)]);
    profile.missing.borrow_mut().push(Chunk::Lessons);
    let tab = tab.reload();
    assert_eq!(
        (tab.notice(), &*tab.position()),
        (Some("fault-load"), CHOICE)
    );
}

#[test]
fn an_answer_about_an_older_board_is_dropped() {
    let thinking = CHOICE.replace(" a ", " b ");
    let mut tab = Profile::new().open(&against("5", &thinking));
    let asked = tab.session.send(NUDGE, 0.0).effects;
    let Some(&Effect::Best { ticket, .. }) = asked.first() else {
        panic!("{asked:?}")
    };
    tab.send([
        set_position(CHOICE),
        Intent::Reply(Reply::Best(ticket, Ok(vec!["m5-m6".into()]))),
    ]);
    tab.wait();
    assert_eq!(tab.position(), CHOICE);
}

#[test]
fn the_open_box_and_the_element_read_text_alike() {
    let link = CHOICE.parse::<crate::record::Game>().unwrap().to_link();
    for text in [
        format!("\"{CHOICE}\""),
        format!("Try this: {CHOICE}"),
        format!("Look: https://example.org/#g={link}?utm_source=x"),
        link,
    ] {
        for intent in [
            open_text(&text),
            open_link(&text),
            set_record(&text),
            set_position(&text),
        ] {
            let mut tab = Profile::new().open(HOME);
            tab.send([intent]);
            assert_eq!(tab.position(), CHOICE, "{text}");
        }
    }
}
