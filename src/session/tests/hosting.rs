//! Attributes, calls, and things that come late or never.

use super::*;
use crate::session::{Effect, Part};

fn failure(tab: &Tab) -> Option<&'static str> {
    let verdict = |effect: &Effect| match effect {
        Effect::Failed { failure } => Some(Some(failure.key)),
        Effect::Ready => Some(None),
        _ => None,
    };
    tab.effects.iter().rev().find_map(verdict)?
}

#[test]
fn a_plain_game_needs_no_part() {
    let mut tab = Profile::new().open(&[("seed", "3")]);
    tab.play_to_the_end();
    tab.send([Undo, Rematch(false), SetRecord("a 23 -".into()), NewGame]);
    let loads = |effect: &Effect| matches!(effect, Effect::Load { .. });
    assert!(!tab.effects.iter().any(loads));
}

#[test]
fn nothing_reaches_code_that_has_not_come() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    let attributes = "mode=diagram mode=learn mode=replay mode=exercise mode=analyse mode=play save=x \
        save= marks=m4 arrows=m1-m4 route=a opponent=human opponent=3 rules=daldos auto=guided auto=off \
        speed=instant kiosk=9 src=none game=none theme=none";
    let attributes = Vec::from_iter(attributes.split(' ').filter_map(|it| it.split_once('=')));
    let mut intents = vec![
        NewGame, Nudge, Escape, PressDice, Throw, Undo, Hint, Daily, Review,
    ];
    intents.extend([
        Invite,
        Remedy,
        CloseNotice,
        CloseResult,
        Returned,
        Sleep,
        Wake(false),
    ]);
    intents.extend([
        HandOver(true),
        Rematch(true),
        Lesson(0),
        Page("menu".into()),
    ]);
    intents.extend([
        SetPosition(CHOICE.into()),
        SetRecord("none".into()),
        OpenLink(CHOICE.into()),
    ]);
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    for missing in [Part::Trimmings, Part::Extras, Part::Distant, Part::Studio].repeat(30) {
        let profile = Profile::new();
        profile.missing.borrow_mut().push(missing);
        let mut tab = profile.open(&[]);
        for _ in 0..60 {
            let (name, value) = attributes.choose(&mut random).unwrap();
            let intent = match (random.random_range(0..8), tab.session.moves().pop()) {
                (0, _) => Attributes(vec![name.to_string(), value.to_string()]),
                (1..4, Some(legal)) => Play(legal),
                _ => intents.choose(&mut random).unwrap().clone(),
            };
            _ = tab.attempt(intent);
        }
        assert!(!tab.session.parts.is_here(missing));
    }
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
fn a_part_that_fails_to_load_changes_nothing_and_can_be_tried_again() {
    for part in [Part::Lessons, Part::Extras] {
        let profile = Profile::new();
        profile.missing.borrow_mut().push(part);
        let mut tab = profile.open(&[("position", CHOICE)]);
        tab.send([Lesson(0)]);
        assert_eq!(
            (tab.notice(), &*tab.position()),
            (Some("fault-load"), CHOICE)
        );
        profile.missing.borrow_mut().clear();
        tab.send([Remedy]);
        assert!(matches!(tab.screen().mode, ModeView::Lessons(_)));
    }
}

#[test]
fn a_place_that_cannot_be_loaded_leaves_the_game_playable() {
    let profile = Profile::new();
    let mut tab = profile.open(&by_hand(CHOICE));
    tab.send([Lesson(3)]);
    profile.missing.borrow_mut().push(Part::Lessons);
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
    let asked = tab.session.send(Nudge, 0.0).effects;
    let Some(&Effect::Best { ticket, .. }) = asked.first() else {
        panic!("{asked:?}")
    };
    tab.send([
        SetPosition(CHOICE.into()),
        Replied(ticket, vec!["m5-m6".into()]),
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
        for intent in [OpenText, OpenLink, SetRecord, SetPosition] {
            let mut tab = Profile::new().open(HOME);
            tab.send([intent(text.clone())]);
            assert_eq!(tab.position(), CHOICE, "{text}");
        }
    }
}
