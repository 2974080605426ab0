use daldosa::app::{Event, Figure, Prompt, Refusal, Table};
use daldosa::rules::{Side, Variant};

use crate::{COMPUTER, MIDDLE_GAME, table, tap};

fn targets(table: &Table) -> Vec<String> {
    let label = |target: &daldosa::app::Target| {
        format!("{}{}", target.hole, if target.captures { "x" } else { "" })
    };
    table.picture().targets.iter().map(label).collect()
}

fn refusal(table: &Table) -> Option<&'static str> {
    table.view().refusal.map(|fault| fault.key)
}

#[test]
fn a_peg_and_then_a_hole_plays_every_legal_move() {
    for (seed, variant) in (0..12).zip(Variant::ALL.into_iter().cycle()) {
        let mut table = Table::opening(variant, seed);
        while table.game().winner().is_none() {
            let position = table.position();
            let legal = position.legal_moves();
            for &wanted in &legal {
                let mut tried = table.clone();
                tried.tap(wanted.from);
                tried.tap(wanted.to);
                assert_eq!(
                    Ok(tried.position()),
                    position.play(wanted),
                    "{wanted} in {position}"
                );
            }
            match table.moves().last() {
                Some(last) => table.play(last).unwrap(),
                None => table.throw().unwrap(),
            }
        }
    }
}

#[test]
fn a_lone_peg_is_preselected_and_stays_so_when_tapped() {
    let mut table = table("aaaaaaaaaaaa/............./bbbbbbbbbbbb a 13");
    assert_eq!(targets(&table), ["m1", "m4"]);
    assert_eq!(table.view().prompt, Prompt::ChooseTargetToWake);
    tap(&mut table, "a1 a1 m4");
    assert_eq!(
        table.position().to_string(),
        ".aaaaaaaaaaa/...A........./bbbbbbbbbbbb b -"
    );
}

#[test]
fn the_far_hole_is_no_target_when_the_order_matters() {
    let mut table = table(MIDDLE_GAME);
    tap(&mut table, "m2");
    assert_eq!(targets(&table), ["m3", "m5x"]);
    tap(&mut table, "m6");
    assert_eq!(refusal(&table), Some("illegal-order-matters"));
    assert_eq!(table.position().to_string(), MIDDLE_GAME);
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
        let mut table = table(MIDDLE_GAME);
        tap(&mut table, holes);
        assert_eq!(refusal(&table), Some(key), "{holes}");
        assert_eq!(table.position().to_string(), MIDDLE_GAME);
    }
}

#[test]
fn the_computers_pegs_cannot_be_moved_by_tapping() {
    let mut table = table("aaaaaaaaaaaa/B...B......../..bbbbbbbbbb b 23");
    table.seat(COMPUTER);
    tap(&mut table, "m5 m7");
    assert_eq!(refusal(&table), Some("illegal-not-your-turn"));
    assert!(table.game().moments().is_empty());
}

#[test]
fn a_waking_capture_tells_its_way_and_its_victim() {
    let mut table = table("..Baaa....../............./bbbbbbbb.... a 1");
    table.take_events();
    table.play("a4-a3").unwrap();
    let [
        Event::Moved {
            path,
            woke: true,
            captured: Some(victim),
            ..
        },
    ] = &table.take_events()[..]
    else {
        panic!("not one waking capture");
    };
    assert_eq!(path, &["a4".parse().unwrap(), "a3".parse().unwrap()]);
    assert_eq!(victim.side, Side::B);
}

#[test]
fn the_opponents_last_moves_stay_marked() {
    let mut table = table("aaaaaaaaaaaa/............./bbbbbbbbbbbb b 13");
    table.seat(COMPUTER);
    for played in ["b1-m1", "m1-m4"] {
        table.play(played).unwrap();
    }
    table.throw().unwrap();
    assert_eq!(
        table
            .picture()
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
