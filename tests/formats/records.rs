//! What a record means, what is refused, and that it reads back as written.

use std::fs;

use daldosa::record::{Game, MAX_BYTES, MAX_THROWS, decode};
use daldosa::rules::Side;

use crate::{assorted, cause, data, game};

const MIDGAME: &str = "Position: .A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b..";
const LAST_PEG: &str = "Position: ............/A.B........../............ a -";

#[test]
fn the_sample_records_end_as_expected() {
    for line in fs::read_to_string(data("records/expected.tsv"))
        .unwrap()
        .lines()
    {
        let (file, expected) = line.split_once('\t').unwrap();
        let found = match Game::from_bytes(&fs::read(data("records").join(file)).unwrap()) {
            Ok(game) => game.position().to_string(),
            Err(error) => format!("error, {error}").replace(" of Daldøsa", ""),
        };
        assert_eq!(found, expected, "{file}");
    }
}

#[test]
fn every_game_reads_back_as_written() {
    for written in assorted() {
        assert_eq!(game(&written.to_string()), written);
    }
}

#[test]
fn text_cannot_inject_lines() {
    let hostile = [
        "x\na 23 -",
        "x\rResigned: a",
        "x\u{2028}Format: 9",
        "13",
        "X II",
        "23 -",
        "#",
        "//",
    ];
    for text in hostile {
        let mut written = game("a 23 -");
        written.names = [text.into(), text.into()];
        written.comments = vec![(None, text.into()), (Some(0), text.into())];
        let keys = [text, "a", "Resigned", "Position", ""];
        written.headers = Vec::from_iter(keys.map(|key| (key.into(), text.into())));
        let read = game(&written.to_string());
        assert_eq!((read.moments(), read.resigned()), (written.moments(), None));
        assert_eq!(read.names[1], text.replace(['\n', '\r', '\u{2028}'], " "));
    }
}

#[test]
fn a_value_runs_to_the_end_of_its_line() {
    let read = game("A: Team #1: the best\nEvent: Cup # 3\nRules: daldos # Danish");
    assert_eq!(read.names[0], "Team #1: the best");
    assert_eq!(read.headers, [("Event".into(), "Cup # 3".into())]);
    assert_eq!(read.position().board().boat().pegs(), 16);
}

#[test]
fn comments_belong_to_their_throw_and_a_title_to_the_start() {
    let read = game("Title\n# first\na 23 - # one\n# two\n\nb 24 - #\na 34 -#three");
    let expected = [
        (None, "Title"),
        (None, "first"),
        (Some(0), "one"),
        (Some(0), "two"),
        (Some(2), "three"),
    ];
    assert_eq!(
        read.comments,
        expected.map(|(turn, text)| (turn, text.into()))
    );
}

#[test]
fn a_bare_mark_or_a_blank_line_parts_the_paragraphs_of_a_comment() {
    let read = game("#\na 23 - # one\n#\n#\n# two\n\n# three\n#\nb 24 - #\n\n# four\n#");
    let lines = Vec::from_iter(read.comments.iter().map(|(_, line)| line.as_str()));
    assert_eq!(lines, ["one", "", "two", "", "three", "four"]);
    let written = read.to_string();
    assert!(written.contains("a 23 -   # one\n#\n# two\n"), "{written}");
    assert_eq!(game(&written), read);
    assert_eq!(Game::from_link(&read.to_link()), Ok(read));
}

#[test]
fn a_position_overrides_rules_and_ending_in_any_order() {
    let start = game(&format!("{MIDGAME} b -")).start();
    assert_eq!(
        game(&format!("Rules: daldos\n{MIDGAME} b -\nEnding: short")).start(),
        start
    );
}

#[test]
fn without_a_position_the_first_throw_says_who_starts() {
    assert_eq!(game("b 23 -").start().side(), Side::B);
    assert_eq!(game("Date: today").start().side(), Side::A);
}

#[test]
fn the_last_line_may_stop_in_mid_throw() {
    for (text, end) in [
        ("a 23", " a 23"),
        ("a 13", " a 13"),
        ("a 13 a1-m1\n\n# so", " a 3"),
        ("a 11 a1-m1", " a 1+"),
    ] {
        assert!(game(text).position().to_string().ends_with(end), "{text}");
    }
}

#[test]
fn the_first_line_plays_the_dice_that_a_position_holds() {
    for (held, line, end) in [
        ("13", "a 31 m2xm5 m5-m6", " b -"),
        ("3", "a 3 m2xm5", " b -"),
        ("3", "a 13 m2xm5", " b -"),
        ("1+", "a 1+ m2-m3", " a -"),
        ("1+", "a X m2-m3", " a -"),
    ] {
        let read = game(&format!("{MIDGAME} a {held}\n{line}"));
        assert!(read.position().to_string().ends_with(end), "{line}");
    }
    let lost = game("Position: aaaaaaaaaaaa/............./bbbbbbbbbbbb a 23\nb 24 - # b's");
    assert_eq!((lost.turns().len(), lost.comments[0].0), (2, Some(1)));
}

#[test]
fn a_resignation_gives_the_game_to_the_other_side() {
    assert_eq!(game("resigned: A.\na 23 -").winner(), Some(Side::B));
}

#[test]
fn a_wrong_record_gets_its_line_and_cause() {
    for (text, line, key) in [
        ("a 23 -\nand so on", 2, "record-unreadable"),
        ("a 23 -\n???", 2, "record-unreadable"),
        ("a 23 -\nNote: late", 2, "record-unreadable"),
        ("a 23 -\nb 24 - a 23 -", 2, "record-unreadable"),
        ("a 23 -\r\n\r\nResigned: a", 3, "record-late-header"),
        ("a 23 -\r\ra 23 -", 3, "record-wrong-side"),
        ("a 11 a1-m1 a2-a1\nb 23 -", 2, "record-wrong-side"),
        ("a 1 a1-m1", 1, "record-one-die"),
        ("a 12 a1-m1 m1-m3 m3-m4", 1, "record-extra-move"),
        ("a 13 -", 1, "illegal-must-play"),
        ("a 13 a1-m1 -", 1, "illegal-must-play"),
        ("a 13\n\nb 23 -", 1, "illegal-must-play"),
        ("a 13 a1xm1", 1, "illegal-nothing-to-capture"),
        ("a 13 a1-m4", 1, "illegal-asleep"),
        ("a 13 a1-m1 m1-m40", 1, "illegal-no-such-hole"),
        ("a 03 -", 1, "notation-die"),
        ("\nRules: chess\na 23 -", 2, "notation-boat"),
        ("Ending: long", 1, "notation-ending"),
        ("Resigned: c", 1, "notation-side"),
        (
            "A: x\nPosition: a/./b a -\na 23 -",
            2,
            "notation-row-lengths",
        ),
        ("Format: one", 1, "record-format"),
        ("Format: 0", 1, "record-format"),
        ("Rules: sahkku\nFormat: 2\nc 99 ?", 2, "record-newer"),
        ("Format: 99999999999999999999999", 1, "record-newer"),
        (&format!("{MIDGAME} a -\nb 23 -"), 2, "record-wrong-side"),
        (
            &format!("{MIDGAME} a 13\na 24 m2-m4"),
            2,
            "record-other-dice",
        ),
        (
            &format!("{LAST_PEG}\na 24 m1xm3\nb 23 -"),
            3,
            "illegal-game-over",
        ),
        (
            &format!("{LAST_PEG}\na 24 m1xm3 m3-m7"),
            2,
            "illegal-game-over",
        ),
        (
            &format!("{LAST_PEG}\nResigned: a\na 24 m1xm3"),
            2,
            "illegal-game-over",
        ),
    ] {
        assert_eq!(cause(text.parse::<Game>()), (Some(line), key), "{text}");
    }
}

#[test]
fn text_with_no_header_and_no_throw_is_no_record() {
    for text in [
        "",
        "\u{FEFF}\r\n",
        "# a comment",
        "A title",
        "https://example.org/",
        "{\"moves\": []}",
        "<p style=\"top: 0\">",
        "12:30",
    ] {
        assert_eq!(
            cause(text.parse::<Game>()),
            (None, "record-empty"),
            "{text}"
        );
    }
}

#[test]
fn an_error_quotes_little_and_no_control_characters() {
    let error = format!("a 23 -\n\u{1B}[2J{}", "z".repeat(9000))
        .parse::<Game>()
        .unwrap_err();
    assert!(error.to_string().len() < 120 && !error.to_string().contains('\u{1B}'));
}

#[test]
fn the_limits_are_exact_and_named() {
    let longest = "a 23 -\nb 23 -\n".repeat(MAX_THROWS / 2);
    assert_eq!(game(&longest).throws().count(), MAX_THROWS);
    let error = format!("{longest}a 23 -").parse::<Game>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 10001: longer than the limit of 10,000 throws"
    );

    let mut largest = b"a 23 - #".to_vec();
    largest.resize(MAX_BYTES, 0xE5);
    assert!(Game::from_bytes(&largest).is_ok());
    largest.push(b'\n');
    assert!(
        decode(&largest)
            .unwrap_err()
            .to_string()
            .contains("1,000,000 bytes")
    );
    assert_eq!(
        cause(" ".repeat(MAX_BYTES + 1).parse::<Game>()),
        (None, "record-too-large")
    );
}

#[test]
fn a_picture_is_refused_as_not_being_text() {
    let picture = include_bytes!("../../www/site/icons/icon-512.png");
    let why = Game::from_bytes(picture).unwrap_err();
    assert_eq!(
        (why.line(), why.to_string().contains("not text")),
        (None, true)
    );
}
