//! Our readings where the source is silent, and the two options.

use daldosa::rules::{Boat, Cause, DiceCup, Die, Ending, Illegal, Position, Side, Throw, Variant};

use crate::{moves, play, setup, why};

#[test]
fn the_higher_total_starts_and_a_tie_is_thrown_again() {
    let mut starts = [0; 2];
    for seed in 0..4000 {
        let (side, throws) = DiceCup { seed }.contest();
        assert!(throws[side.index()].total() > throws[side.other().index()].total());
        starts[side.index()] += 1;
    }
    assert!((1880..2120).contains(&starts[0]), "{starts:?}");
}

#[test]
fn a_peg_may_not_land_on_a_friend() {
    assert_eq!(moves(setup("Am1 Am3 bb9", "a 2")), ["m3-m5"]);
}

#[test]
fn a_sleeper_with_a_friend_just_ahead_cannot_wake() {
    assert_eq!(moves(setup("aa1 Am1 bb9", "a 1")), ["m1-m2"]);
}

#[test]
fn one_peg_with_both_dice_captures_at_both_landings() {
    let after = play(setup("Am1 Bm3 Bm6 bb9", "a 23"), "m1xm3 m3xm6");
    assert_eq!(after, setup("Am6 bb9", "b -"));
}

#[test]
fn one_peg_with_both_dice_needs_both_landings_legal() {
    let position = setup("Am1 Am5 bb9", "a 22");
    assert_eq!(moves(play(position, "m1-m3")), ["m5-m7"]);
}

#[test]
fn waking_can_capture() {
    assert_eq!(
        play(setup("aa1 Bm1 bb9", "a 1"), "a1xm1"),
        setup("Am1 bb9", "b -")
    );
}

#[test]
fn both_dice_are_played_even_when_only_one_order_allows_it() {
    let position = setup("aa1 bb9", "a 14");
    assert_eq!(moves(position), ["a1-m1"]);
    assert_eq!(play(position, "a1-m1"), setup("Am1 bb9", "a 4"));
    assert!(position.pass().is_err() && play(position, "a1-m1").pass().is_err());
}

/// Only the peg in m2 has room for a IIII, and none has once that peg has taken a step.
const RING: &str = "Am1 Am2 Am7 Am11 Ab11 Ab7 Ab3";

#[test]
fn a_first_move_that_strands_the_other_die_is_illegal() {
    let position = setup(&format!("{RING} Bm3 Ba5"), "a 14");
    assert!(moves(position).contains(&"m2-m6".into()));
    assert_eq!(why(position, "m2xm3"), Illegal::Strands(Die::IIII));
    assert_eq!(why(position, "m2xm3").key(), "illegal-strands");
}

#[test]
fn a_winning_capture_is_legal_even_if_it_strands_a_die() {
    let after = play(setup(&format!("{RING} Bm3"), "a 14"), "m2xm3");
    assert_eq!(after.winner(), Some(Side::A));
}

/// None of these has room for a III.
const TIGHT_RING: &str = "Am1 Am4 Am7 Am10 Am13 Ab10 Ab7 Ab4 Ab2";

#[test]
fn the_player_picks_when_either_die_can_be_played_but_not_both() {
    let position = setup(&format!("{TIGHT_RING} Aa5 Ba9"), "a 34");
    assert_eq!(moves(position), ["a5-a1", "a5-a2"]);
    assert_eq!(play(position, "a5-a2").side(), Side::B);
}

#[test]
fn a_die_that_no_order_can_play_is_dropped() {
    let position = setup(&format!("{TIGHT_RING} Ba5"), "a 14");
    let after = play(position, "m1-m2");
    assert_eq!((after.side(), after.dice()), (Side::B, None));
}

#[test]
fn a_throw_that_moves_nothing_is_lost() {
    assert_eq!(setup("aa1 bb9", "a 34").pass(), Ok(setup("aa1 bb9", "b -")));
}

#[test]
fn a_winning_capture_ends_the_game_with_a_die_left() {
    let after = play(setup("Am1 Bm3", "a 24"), "m1xm3");
    assert_eq!((after.winner(), after.dice()), (Some(Side::A), None));
    assert!(after.thrown(Throw::ALL[0]).is_err());
}

#[test]
fn a_double_x_is_played_out_and_earns_a_throw_as_often_as_it_comes() {
    let mut position = setup("Am1 bb9", "a -");
    for hole in [1, 3, 5] {
        position = position.thrown(Throw::new(Die::X, Die::X)).unwrap();
        position = play(position, &format!("m{hole}-m{}", hole + 1));
        assert!(position.to_string().ends_with(" a 1+"));
        position = play(position, &format!("m{}-m{}", hole + 1, hole + 2));
    }
    assert_eq!(position, setup("Am7 bb9", "a -"));
}

#[test]
fn other_doubles_are_two_plain_moves() {
    assert_eq!(
        play(setup("Am1 bb9", "a 44"), "m1-m5 m5-m9"),
        setup("Am9 bb9", "b -")
    );
}

#[test]
fn a_raider_has_no_immunity_from_a_double_x() {
    let after = play(setup("aa2 Ba5 aa6 bb1", "a 11"), "a2-a1 a6xa5");
    assert_eq!(after, setup("Aa1 Aa5 bb1", "a -"));
}

#[test]
fn the_danish_board_has_49_holes_sixteen_pegs_and_a_for_x() {
    let start = Position::start(Variant::new(Boat::Daldos, Ending::All), Side::B);
    assert_eq!(
        start.to_string(),
        "aaaaaaaaaaaaaaaa/................./bbbbbbbbbbbbbbbb b -"
    );
    assert_eq!(Die::X.mark(Boat::Daldos), "A");
    let prow = "................/...............A./b............... a 3";
    assert_eq!(moves(prow.parse().unwrap()), ["m16-b15"]);
}

#[test]
fn under_the_short_ending_a_side_with_one_peg_has_lost() {
    let winner = |rest| play(setup("Am1 aa9 Bm3 bb9", rest), "m1xm3").winner();
    assert_eq!(winner("a 2 short"), Some(Side::A));
    assert_eq!(winner("a 2"), None);
}
