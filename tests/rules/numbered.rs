//! The eleven rules of docs/rules.md.

use daldosa::rules::{Boat, Die, Position, Side, Variant};

use crate::{moves, play, setup};

#[test]
fn rule_1_the_boat_has_37_holes_and_twelve_sleepers_a_side() {
    let start = Position::start(Variant::default(), Side::A);
    assert_eq!(start.board().boat().holes().count(), 37);
    assert_eq!(
        start.to_string(),
        "aaaaaaaaaaaa/............./bbbbbbbbbbbb a -"
    );
}

#[test]
fn rule_2_the_route_runs_home_middle_enemy_middle_and_never_home() {
    for (side, home, enemy) in [(Side::A, 'a', 'b'), (Side::B, 'b', 'a')] {
        let down = |row, from| (1..=from).rev().map(move |n| format!("{row}{n}"));
        let lap = (1..=13).map(|n| format!("m{n}")).chain(down(enemy, 12));
        let expected = Vec::from_iter(down(home, 11).chain(lap.cycle()).take(100));
        let route = Boat::Daldosa.route(side, format!("{home}12").parse().unwrap());
        assert_eq!(
            Vec::from_iter(route.take(100).map(|hole| hole.to_string())),
            expected
        );
    }
    assert_eq!(moves(setup("Am12 Bm5", "a 3")), ["m12-b11"]);
    assert_eq!(moves(setup("Ab2 Bm5", "a 3")), ["b2-m2"]);
}

#[test]
fn rule_3_players_take_turns_with_two_dice_and_x_counts_as_one() {
    let faces = Die::ALL.map(|die| (die.mark(Boat::Daldosa), die.pips()));
    assert_eq!(faces, [("X", 1), ("II", 2), ("III", 3), ("IIII", 4)]);
    let after = play(setup("Am1 Bm9", "a 12"), "m1-m2 m2-m4");
    assert_eq!(after, setup("Am4 Bm9", "b -"));
}

#[test]
fn rule_4_only_an_x_wakes_a_sleeper_which_then_advances_one_hole() {
    assert!(setup("aa5 bb5", "a 24").is_lost_throw());
    assert_eq!(
        play(setup("aa5 bb5", "a 1"), "a5-a4"),
        setup("Aa4 bb5", "b -")
    );
}

#[test]
fn rule_4_an_x_can_instead_move_a_woken_peg() {
    assert_eq!(moves(setup("aa5 Am3 bb5", "a 1")), ["a5-a4", "m3-m4"]);
}

#[test]
fn rule_5_only_the_sleeper_nearest_the_stern_may_wake() {
    assert_eq!(moves(setup("aa3 aa7 aa12 bb5", "a 1")), ["a3-a2"]);
}

#[test]
fn rule_6_a_double_x_earns_another_throw() {
    let after = play(setup("aa1 aa2 bb5", "a 11"), "a1-m1 a2-a1");
    assert_eq!(after, setup("Am1 Aa1 bb5", "a -"));
}

#[test]
fn rule_7_landing_removes_an_enemy_asleep_or_awake() {
    assert_eq!(
        play(setup("Am1 Bm3 bb9", "a 2"), "m1xm3"),
        setup("Am3 bb9", "b -")
    );
    assert_eq!(
        play(setup("Ab11 Bm3 bb9", "a 2"), "b11xb9"),
        setup("Ab9 Bm3", "b -")
    );
}

#[test]
fn rule_8_a_peg_passes_over_enemies_and_leaves_them() {
    let after = play(setup("Am1 Bm2 Bm3 Bm4", "a 4"), "m1-m5");
    assert_eq!(after, setup("Am5 Bm2 Bm3 Bm4", "b -"));
}

#[test]
fn rule_9_a_peg_may_not_pass_a_friend() {
    assert_eq!(moves(setup("Am1 Am3 bb9", "a 4")), ["m3-m7"]);
    assert_eq!(
        moves(setup("Ab2 Am1 bb9", "a 4")),
        ["m1-m5"],
        "round the stern"
    );
    assert_eq!(
        moves(setup("Am12 Ab12 bb1", "a 3")),
        ["b12-b9"],
        "round the prow"
    );
}

#[test]
fn rule_10_dice_are_played_in_either_order_with_one_peg_or_two() {
    let position = setup("Am1 Am8 bb1", "a 23");
    assert_eq!(moves(position), ["m1-m3", "m1-m4", "m8-m10", "m8-m11"]);
    assert_eq!(moves(play(position, "m1-m4")), ["m4-m6", "m8-m10"]);
}

#[test]
fn rule_11_no_sleeper_behind_a_raider_takes_it_until_those_ahead_have_woken() {
    let raided = setup("aa2 Ba5 aa6 bb1", "a 1");
    assert_eq!(moves(raided), ["a2-a1"]);
    assert_eq!(moves(setup("Am4 Ba5 aa6 bb1", "a 1")), ["a6xa5", "m4-m5"]);
}
