//! Why a move is illegal.

use daldosa::rules::{Cause, Die, Illegal, Throw};

use crate::{refusal, setup, why};

#[test]
fn each_illegal_move_gets_its_own_reason() {
    let pegs = "aa4 aa5 Am1 Am3 Bm9";
    for (rest, text, key, subject) in [
        ("a -", "m3-m4", "illegal-not-thrown", ""),
        ("a 24", "m3-m14", "illegal-no-such-hole", "m14"),
        ("a 24", "a0-m1", "illegal-no-such-hole", "a0"),
        ("a 24", "m5-m7", "illegal-no-peg", "m5"),
        ("a 24", "m9-m11", "illegal-enemy-peg", "m9"),
        ("a 12", "a5-a4", "illegal-not-first-sleeper", ""),
        ("a 12", "a4-a2", "illegal-asleep", "a4"),
        ("a 24", "a4-a3", "illegal-asleep", "a4"),
        ("a 24", "m3-m6", "illegal-out-of-reach", "m6"),
        ("a 24", "m3-m1", "illegal-out-of-reach", "m1"),
        ("a 24", "m1-m3", "illegal-lands-on-friend", "m3"),
        ("a 24", "m1-m5", "illegal-passes-friend", "m3"),
        ("a 24", "m3xm5", "illegal-nothing-to-capture", "m5"),
    ] {
        let reason = why(setup(pegs, rest), text);
        assert_eq!(
            (reason.key(), reason.subject().as_str()),
            (key, subject),
            "{text}"
        );
        assert!(reason.to_string().contains(subject));
    }
}

#[test]
fn nothing_is_played_after_the_end() {
    assert_eq!(refusal(setup("Am1", "a -"), "m1-m2"), "the game is over");
}

#[test]
fn the_dice_are_thrown_once_and_not_passed_while_one_can_be_played() {
    let position = setup("Am1 bb9", "a 3");
    assert_eq!(position.thrown(Throw::ALL[0]), Err(Illegal::AlreadyThrown));
    assert_eq!(position.pass(), Err(Illegal::MustPlay(Die::III)));
}

#[test]
fn a_peg_that_cannot_move_says_why() {
    let position = setup("aa4 Am1 Am2 Bm9", "a 23");
    let stuck = |hole: &str| {
        position
            .why_stuck(hole.parse().unwrap())
            .map(|why| why.key())
    };
    assert_eq!(stuck("m2"), None);
    assert_eq!(stuck("m1"), Some("illegal-passes-friend"));
    assert_eq!(stuck("a4"), Some("illegal-asleep"));
    assert_eq!(stuck("m9"), Some("illegal-enemy-peg"));
    assert_eq!(stuck("m20"), Some("illegal-no-such-hole"));
}
