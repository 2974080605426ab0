use super::{MANUAL, MIDDLE_GAME, against_computer, game_at, picture, tap, two_people, view};
use crate::app::{ActiveGame, Event, Figure, Prompt, Refusal, Target};
use crate::rules::{Side, Variant};

fn targets(active: &ActiveGame) -> Vec<String> {
    let label =
        |target: &Target| format!("{}{}", target.hole, if target.captures { "x" } else { "" });
    picture(active).targets.iter().map(label).collect()
}

fn refusal(active: &ActiveGame) -> Option<&'static str> {
    view(active, MANUAL).refusal.map(|fault| fault.key)
}

#[test]
fn a_peg_and_then_a_hole_plays_every_legal_move() {
    for (seed, variant) in (0..12).zip(Variant::ALL.into_iter().cycle()) {
        let mut active = ActiveGame::opening(variant, two_people(), seed);
        while active.game().winner().is_none() {
            let position = active.position();
            let legal = position.legal_moves();
            for &wanted in &legal {
                let mut tried = active.clone();
                tried.tap(wanted.from, MANUAL);
                tried.tap(wanted.to, MANUAL);
                assert_eq!(
                    Ok(tried.position()),
                    position.play(wanted),
                    "{wanted} in {position}"
                );
            }
            match active.moves().last() {
                Some(last) => active.play(last).unwrap(),
                None => active.throw().unwrap(),
            }
        }
    }
}

#[test]
fn a_lone_peg_is_preselected_and_stays_so_when_tapped() {
    let mut active = game_at("aaaaaaaaaaaa/............./bbbbbbbbbbbb a 13", two_people());
    assert_eq!(targets(&active), ["m1", "m4"]);
    assert_eq!(view(&active, MANUAL).prompt, Prompt::ChooseTargetToWake);
    tap(&mut active, "a1 a1 m4");
    assert_eq!(
        active.position().to_string(),
        ".aaaaaaaaaaa/...A........./bbbbbbbbbbbb b -"
    );
}

#[test]
fn the_far_hole_is_no_target_when_the_order_matters() {
    let mut active = game_at(MIDDLE_GAME, two_people());
    tap(&mut active, "m2");
    assert_eq!(targets(&active), ["m3", "m5x"]);
    tap(&mut active, "m6");
    assert_eq!(refusal(&active), Some("illegal-order-matters"));
    assert_eq!(active.position().to_string(), MIDDLE_GAME);
}

#[test]
fn an_illegal_tap_gets_its_reason_and_changes_nothing() {
    for (holes, key) in [
        ("a5", "illegal-not-first-sleeper"),
        ("m5", "illegal-enemy-peg"),
        ("m7", "illegal-no-peg-chosen"),
        ("m2 m4", "illegal-out-of-reach"),
        ("a4 m1", "illegal-asleep"),
    ] {
        let mut active = game_at(MIDDLE_GAME, two_people());
        tap(&mut active, holes);
        assert_eq!(refusal(&active), Some(key), "{holes}");
        assert_eq!(active.position().to_string(), MIDDLE_GAME);
    }
}

#[test]
fn the_computers_pegs_cannot_be_moved_by_tapping() {
    let mut active = game_at(
        "aaaaaaaaaaaa/B...B......../..bbbbbbbbbb b 23",
        against_computer(),
    );
    tap(&mut active, "m5 m7");
    assert_eq!(refusal(&active), Some("illegal-not-your-turn"));
    assert!(active.game().moments().is_empty());
}

#[test]
fn a_waking_capture_tells_its_way_and_its_victim() {
    let mut active = game_at("..Baaa....../............./bbbbbbbb.... a 1", two_people());
    active.take_events();
    active.play("a4-a3").unwrap();
    let [
        Event::Moved {
            path,
            woke: true,
            captured: Some(victim),
            ..
        },
    ] = &active.take_events()[..]
    else {
        panic!("not one waking capture");
    };
    assert_eq!(path, &["a4".parse().unwrap(), "a3".parse().unwrap()]);
    assert_eq!(victim.side, Side::B);
}

#[test]
fn the_opponents_last_moves_stay_marked() {
    let mut active = game_at(
        "aaaaaaaaaaaa/............./bbbbbbbbbbbb b 13",
        against_computer(),
    );
    for played in ["b1-m1", "m1-m4"] {
        active.play(played).unwrap();
    }
    active.throw().unwrap();
    assert_eq!(
        picture(&active)
            .trail
            .iter()
            .map(Vec::len)
            .collect::<Vec<_>>(),
        [2, 4]
    );
}

#[test]
fn a_figures_arrows_follow_the_route_of_their_peg() {
    let position = "............/...........BA/............ a -"
        .parse()
        .unwrap();
    let arrows = |arrows| {
        Figure {
            position,
            marks: "",
            arrows,
            route: "",
        }
        .picture()
        .map(|picture| picture.arrows)
    };
    assert_eq!(arrows("m13-m1").unwrap()[0][1].to_string(), "b12");
    assert_eq!(arrows("m12-m13 m13-m1").unwrap()[1][1].to_string(), "a12");
    assert!(matches!(arrows("m1-m14"), Err(Refusal::Illegal(_))));
}
