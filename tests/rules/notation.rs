//! Positions as text: what is taken, and what is refused.

use daldosa::rules::{Cause, Move, Position};

const USUAL: &str = ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13";

#[test]
fn each_bad_position_is_refused_with_its_cause() {
    for (text, key, words) in [
        ("", "shape", "three rows"),
        ("aaaaaaaaaaaa/............./bbbbbbbbbbbb a", "shape", "dice"),
        ("aaaaaaaaaaaa/bbbbbbbbbbbb a -", "shape", "three rows"),
        ("a/./b/b a -", "shape", "three rows"),
        (
            "aaaaaaaaaaaa/............./bbbbbbbbbbbb a - short x",
            "shape",
            "three rows",
        ),
        (
            "aaaaaaaaaaaa/............/bbbbbbbbbbbb a -",
            "row-lengths",
            "12/12/12",
        ),
        (
            "aaaaaaaaaaaa/................./bbbbbbbbbbbb a -",
            "row-lengths",
            "12/17/12",
        ),
        (
            "aaaaaaaaaaa./a............/bbbbbbbbbbbb a -",
            "sleeper-away",
            "m1",
        ),
        (
            "aaaaaaaaaaab/............./bbbbbbbbbbb. a -",
            "sleeper-away",
            "a12",
        ),
        (
            "aaaaaaaaaaaa/A............/bbbbbbbbbbbb a -",
            "too-many-pegs",
            "side a",
        ),
        (
            "aaaaaaaaaaaa/............./bbbbbbbbbbbB a -",
            "woken-behind",
            "b12",
        ),
        (
            "............/............./bbbbbbbbbbbb a -",
            "side-has-lost",
            "side a",
        ),
        (
            "a.........../............./bb.......... a - short",
            "side-has-lost",
            "side a",
        ),
        (
            "a.........../............./............ a 12",
            "dice-after-end",
            "over",
        ),
        (
            "aaaaaaaaaaaa/......o....../bbbbbbbbbbbb a -",
            "peg",
            "\"o\"",
        ),
        (
            "aaaaaaaaaaaa/............./bbbbbbbbbbbb c -",
            "side",
            "\"c\"",
        ),
        ("aaaaaaaaaaaa/............./bbbbbbbbbbbb a 15", "die", "5"),
        ("aaaaaaaaaaaa/............./bbbbbbbbbbbb a 2+", "dice", "2+"),
        (
            "aaaaaaaaaaaa/............./bbbbbbbbbbbb a 123",
            "dice",
            "123",
        ),
        (
            "aaaaaaaaaaaa/............./bbbbbbbbbbbb a - long",
            "ending",
            "long",
        ),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!(error.key(), format!("notation-{key}"), "{text}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_row_too_long_for_a_hole_number_is_a_wrong_length() {
    let text = format!("{}/............./bbbbbbbbbbbb a -", "a".repeat(268));
    assert_eq!(text.parse::<Position>().unwrap_err().subject(), "268/13/12");
}

#[test]
fn positions_are_read_as_typed_and_typeset() {
    for text in [
        ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. A 31",
        ".A.aaa.a.Baa/.A..B…A…./.B.bbbbb.b..\u{A0}a\t13 all",
        " .A.aaa.a.Baa / .A..B...A.... / .B.bbbbb.b.., a, 13.\r\n",
        "“.A.aaa.a.Baa/\u{200B}.A..B...A..../.B.bbbbb.b.. a 13”",
    ] {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), USUAL);
    }
}

#[test]
fn moves_are_read_in_any_case_and_with_typeset_signs() {
    for (text, read) in [("A1–M1", "a1-m1"), ("m3×m5", "m3xm5"), ("M3XM5", "m3xm5")] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), read);
    }
    for text in ["", "-", "a1", "a1-", "c1-m1", "a1-m1-m4", "a+1-m1", "å1-m1"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}
