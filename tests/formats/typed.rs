//! Records as people type, paste and save them.

use daldosa::record::{Game, decode};

use crate::{cause, game};

const CLEAN: &str = "a 23 -\nb 13 b1-m1 m1-m4\na 14 a1-m1 m1-m5\n";

fn assert_reads_as_clean(text: &str) {
    assert_eq!(game(text).moments(), game(CLEAN).moments(), "{text:?}");
}

#[test]
fn a_throw_is_read_however_it_is_typed() {
    for line in [
        "B 31 B1-M1 M1-M4",
        "b: 13 b1-m1, m1-m4.",
        "b\t13\tb1-m1\tm1-m4\t",
        "b\u{A0}13\u{202F}b1\u{2011}m1\u{200B} m1\u{AD}—m4\u{200E}",
        "2. b 13 b1 - m1; m1 - m4!?",
        "2) b (1, 3): b1-m1 / m1-m4",
        "(2) b 1-3 b1->m1 m1→m4",
        "2: b 1+3 - b1--m1 m1-m4",
        "2 - b 1 3 b1-m1-m4",
        "2.b13b1-m1m1-m4",
        "Throw 2: b 13 b1-m1 m1-m4",
        "• b X III b1-m1 m1-m4",
        "- b iii,x b1-m1 m1-m4 -",
        "> b A III b1-m1 m1-m4",
        "b A3 b1-m1 m1-m4",
        "b XIII b1 m1 m1 m4",
        "b Ⅹ Ⅲ b1-m1 m1-m4",
        "ｂ １３ ｂ１－ｍ１ ｍ１－ｍ４",
        "| 2 | b | 13 | b1-m1 | m1-m4 |",
        "\"b\",\"13\",\"b1-m1\",\"m1-m4\"",
    ] {
        assert_reads_as_clean(&CLEAN.replace("b 13 b1-m1 m1-m4", line));
        assert_eq!(
            game(line).position(),
            game("b 13 b1-m1 m1-m4").position(),
            "{line}"
        );
    }
}

#[test]
fn the_face_a_is_told_from_the_row_a() {
    for dice in ["A IV", "IIII A", "A4", "4A", "a iv", "I IV"] {
        assert_reads_as_clean(&CLEAN.replace("14", dice));
    }
    assert_eq!(game("a A A a1-m1 a2-a1"), game("a 11 a1-m1 a2-a1"));
}

#[test]
fn a_lost_throw_takes_any_dash_or_none() {
    for line in [
        "a 23",
        "A: 23",
        "a 23-",
        "a 23 –",
        "a 23 --",
        "a II III −.",
        "A: II III",
    ] {
        assert_reads_as_clean(&CLEAN.replace("a 23 -", line));
    }
}

#[test]
fn a_capture_takes_any_sign() {
    let record = |sign| game(&format!("a 12 a1-m1 m1-m3\nb 12 b1-m1 m1{sign}m3"));
    for sign in ["X", "×", " x ", "-", ":", "-x"] {
        assert_eq!(record(sign), record("x"));
    }
}

#[test]
fn any_line_end_will_do() {
    for end in [
        "\r\n",
        "\r",
        "\r\r\n",
        "\u{2028}",
        "\u{B}",
        " \n\u{A0}\n\u{FEFF}",
    ] {
        assert_reads_as_clean(&format!("{}\u{1A}", CLEAN.replace('\n', end)));
    }
}

#[test]
fn headers_are_read_however_they_are_typed() {
    for header in [
        "RULES: DALDØS",
        "rules:daldos",
        "Rules\u{A0}: “Daldøs”.",
        "- **Rules:** daldos",
        "\tRules：\tdaldos;",
    ] {
        assert_eq!(game(header), game("Rules: daldos"), "{header}");
    }
    assert_eq!(
        game("Rules: Daldøsa\nEnding:\nFormat: 1.0"),
        game("Ending: all")
    );
}

#[test]
fn names_that_look_a_little_like_throws_are_names() {
    for name in [
        "AI",
        "X",
        "Xi",
        "Ivi",
        "Anna",
        "3",
        "007",
        "55",
        "1984",
        "12 monkeys",
        "A1",
        "-",
        "R2-D2",
        "a1-m1 fan",
    ] {
        let read = game(&format!("A: {name}\nB: {name}\n{CLEAN}"));
        assert_eq!(read.names, [name; 2]);
    }
}

#[test]
fn a_title_is_not_a_throw() {
    for title in [
        "A game from Jæren",
        "B wins at last",
        "A 12-hole board",
        "A 33 throw game",
        "A 2024 final",
        "A X-mas game",
        "A - B",
        "1. Introduction",
        "The a1-m1 opening",
        "A game with m3xm5 in it",
        "Opening: b 13 b1-m1 m1-m4",
        "--- Game 12 ---",
        "17.05.2024",
    ] {
        assert_reads_as_clean(&format!("{title}\n{CLEAN}"));
    }
}

#[test]
fn a_wrong_first_throw_is_never_skipped_as_a_title_or_header() {
    for line in [
        "a 15 a1-m1",
        "a: 55 -",
        "a 13 a1-q1",
        "a: 13 a1-m1 m1-",
        "a 13 a1-m1 and then on",
        "a 13 hello",
        "a 123 a1-m1",
        "a 234 -",
        "a 2 -",
        "a V II -",
        "a a1-m1 m1-m4",
        "1. c 13 a1-m1 m1-m4",
        "c: 13 a1-m1 m1-m4",
        "c 23 -",
        "13 a1-m1 m1-m4",
        "Åse 13 a1-m1 m1-m4",
    ] {
        let read = format!("A: Åse\n{line}\nb 23 -").parse::<Game>();
        assert!(read.is_err(), "{line}");
        assert_eq!(cause(read).0, Some(2), "{line}");
    }
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "A: Åse – “Bjørn”…\r\na 23 -";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    let marked = format!("\u{FEFF}{text}");
    for bytes in [
        text.as_bytes(),
        marked.as_bytes(),
        &utf16(text, u16::to_le_bytes),
        &utf16(text, u16::to_be_bytes),
        &utf16(&marked, u16::to_le_bytes),
        &utf16(&marked, u16::to_be_bytes),
        b"A: \xC5se \x96 \x93Bj\xF8rn\x94\x85\r\na 23 -",
        b"A: \xC3\x85se \x96 \x93Bj\xC3\xB8rn\x94\x85\r\na 23 -",
    ] {
        assert_eq!(decode(bytes).unwrap(), text);
    }
}
