//! Pasted text gives its own game or an error, and never another game.

use std::fs;

use daldosa::record::Game;

use crate::versions::{LINK, POSITION_LINK, RECORD};
use crate::{assorted, cause, data, game};

const THROWS: &str = "a 23 -\nb 13 b1-m1 m1-m4\na 14 a1-m1 m1-m5\n";
const MIDGAME: &str = ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13";
const HEAD: &str = "Rules: daldosa\nEnding: all\n";

/// Fills in the samples that a text names.
fn filled(text: &str) -> String {
    text.replace("OTHER", POSITION_LINK.trim())
        .replace("LINK", LINK.trim())
        .replace("CUT", &LINK[..60])
        .replace("POS", MIDGAME)
        .replace("THROWS", THROWS)
        .replace("HEAD", HEAD)
}

fn prefixed(prefix: &str, text: &str) -> String {
    String::from_iter(text.lines().map(|line| format!("{prefix}{line}\n")))
}

#[test]
fn the_pasted_samples_end_as_expected() {
    let samples = fs::read_to_string(data("pasted/expected.tsv")).unwrap();
    for (file, expected) in samples.lines().map(|line| line.split_once('\t').unwrap()) {
        let found = match Game::from_bytes(&fs::read(data("pasted").join(file)).unwrap()) {
            Ok(game) => game.position().to_string(),
            Err(error) => format!("error, {error}"),
        };
        assert_eq!(found, expected, "{file}");
    }
}

#[test]
fn throws_are_read_from_behind_a_sender() {
    for prefix in [
        "Åse: ",
        "A: ",
        "B: ",
        "[12:01] ",
        "12:01 ",
        "[25.12.2026, 12:01:33] Bjørn Ås: ",
        "12/25/26, 12:01 PM - Bjørn: ",
        "12:01 <bjorn> ",
        "> > ",
    ] {
        let chat = prefixed(prefix, THROWS);
        let first_only = format!("{prefix}{THROWS}");
        for text in [
            &chat,
            &first_only,
            &format!("{HEAD}{chat}"),
            &format!("{HEAD}\n{chat}"),
        ] {
            assert_eq!(game(text), game(THROWS), "{text}");
        }
    }
}

#[test]
fn fences_quoting_and_empty_rows_are_passed_over() {
    let fenced = format!("```text\n{RECORD}```\n");
    let quoted = prefixed("> ", &format!("{RECORD}\n"));
    for text in [fenced, quoted, RECORD.replace('\n', "\n;;\n")] {
        assert_eq!(game(&text), game(RECORD), "{text}");
    }
}

#[test]
fn a_header_may_stand_in_cells() {
    let expected = game(&format!(
        "Rules: daldos\nEnding: short\nA: Åse\nDate: 12:30\n{THROWS}"
    ));
    for row in [
        "K;V;;",
        "K\tV",
        "K,V,,",
        "\"K\",\"V\"",
        ";K;V",
        "| K | V |",
        "K:;V",
        "K: V;;",
        "\"K: V\",",
        "K = V",
    ] {
        let cells = |key, value| row.replace('K', key).replace('V', value) + "\n";
        let head = [
            ("Rules", "daldos"),
            ("Ending", "short"),
            ("A", "Åse"),
            ("Date", "12:30"),
        ];
        let text = head.map(|(key, value)| cells(key, value)).concat() + THROWS;
        let read = game(&text);
        assert_eq!(
            (read.position(), read.names),
            (expected.position(), expected.names.clone()),
            "{text}"
        );
        assert_eq!(read.headers[0].1, "12:30", "{text}");
        assert_eq!(
            game(&cells("Position", MIDGAME)).start().to_string(),
            MIDGAME
        );
    }
}

#[test]
fn a_link_opens_wherever_it_stands() {
    for text in [
        "LINK",
        "#g=LINK",
        "\"LINK\"",
        "_LINK_",
        "See LINK.",
        "After 13 b1-m1 it went LINK",
        "See LINK.Then play",
        "https://example.org/#g=LINK?utm_source=x",
        "https://example.org/?a=b#g=LINK&fbclid=IwAR_0-x",
        "https://example.org/?url=x%23g%3DLINK&data=1",
        "Hi!\n[12:01] Åse: my game (https://example.org/#g=LINK), after b 13 b1-m1\nBye",
        "[https://example.org/#g=LINK](https://example.org/#g=LINK)",
        "Date: Friday\nSubject: LINK",
        "HEAD\nLINK",
    ] {
        assert_eq!(game(&filled(text)), game(RECORD), "{text}");
        assert_eq!(Game::from_link(&filled(text)), Ok(game(RECORD)), "{text}");
    }
}

#[test]
fn a_position_opens_wherever_it_stands() {
    for (text, ending) in [
        ("POS", ""),
        ("“POS”", ""),
        ("`POS`.", ""),
        ("POS # a caption", ""),
        ("Is POS lost for b?", ""),
        ("[12:01] Åse: POS - what now?", ""),
        ("Åse: Position: POS", ""),
        ("Rules: daldos\nTry this:POS!", ""),
        ("POS\nI said POS", ""),
        ("Try POS shortly, if you can", ""),
        ("Try POS short and tell me", " short"),
        ("Try POS (short).", " short"),
    ] {
        let start = game(&filled(text)).position();
        assert_eq!(start.to_string(), format!("{MIDGAME}{ending}"), "{text}");
    }
    for written in assorted() {
        let position = written.position();
        for text in [position.to_string(), format!("12:01 {position}, see?")] {
            assert_eq!(game(&text), Game::new(position), "{text}");
        }
        assert_eq!(game(&format!("{written}\n{position}\n")), written);
    }
}

#[test]
fn a_position_above_throws_is_their_start() {
    let expected = game(&filled("Position: POS\na 13 m2xm5"));
    for text in ["POS\na 13 m2xm5", "Åse: try POS\nBjørn: a 13 m2xm5"] {
        assert_eq!(game(&filled(text)), expected, "{text}");
    }
}

#[test]
fn what_could_be_another_game_is_refused_at_its_line() {
    for (text, line, key) in [
        ("LINK\nOTHER", 2, "record-conflict"),
        ("LINK or OTHER", 1, "record-conflict"),
        ("POS\nor POS short", 2, "record-conflict"),
        ("Position: POS\nPosition: POS short", 2, "record-conflict"),
        ("Ending: all\nEnding: short", 2, "record-conflict"),
        ("POS\nLINK", 2, "record-conflict"),
        ("Look: LINK\nTHROWS", 1, "record-conflict"),
        ("HEAD\n#g=LINK\nTHROWS", 4, "record-conflict"),
        ("THROWSPOS", 4, "record-conflict"),
        ("THROWSLINK", 4, "record-unreadable"),
        ("POS\nTHROWS", 2, "record-other-dice"),
        ("Date: x\nSee CUT", 2, "record-damaged-link"),
        ("https://example.org/#g=garbage", 1, "record-damaged-link"),
        ("https://example.org/#g=", 1, "record-damaged-link"),
        ("See #g=v2.later", 1, "record-newer"),
        ("Try POS\nshort", 2, "record-unreadable"),
        ("Try POS. Short of time", 1, "notation-shape"),
        ("Try POS with the short ending", 1, "notation-shape"),
        ("POS and then a 13 m2xm5", 1, "notation-shape"),
        ("POS shrot", 1, "notation-ending"),
        ("POS m2xm5 m5-m6", 1, "notation-ending"),
        ("Date: x\nTry .POS now", 2, "notation-row-lengths"),
        ("xPOS", 1, "notation-peg"),
        ("a/./b a -", 1, "notation-row-lengths"),
        (
            "Try aaaaaaaaaaaa/.....\n......../bbbbbbbbbbbb a -",
            1,
            "notation-shape",
        ),
        ("Åse: Ending: short\nTHROWS", 1, "record-unreadable"),
        ("12:01 Åse - Rules: daldos\nTHROWS", 1, "record-unreadable"),
        ("Ending;long\nTHROWS", 1, "notation-ending"),
        ("A: Åse\n12:01 Åse a 23 -\nb 23 -", 2, "record-unreadable"),
        ("Åse: a 23 - bad luck\nb 23 -", 1, "record-unreadable"),
        ("Åse: a 23\nb 23 -", 1, "record-unreadable"),
        ("Åse: a 15 a1-m1\nb 23 -", 1, "notation-die"),
        ("Åse: a 23 - Bjørn: b 23 -", 1, "record-unreadable"),
        ("Date: x\nÅse: 13 b2-b1 b1-m3 ok", 2, "record-unreadable"),
        ("a 23 -\nBetter: b 23 -", 2, "record-unreadable"),
    ] {
        assert_eq!(
            cause(filled(text).parse::<Game>()),
            (Some(line), key),
            "{text}"
        );
    }
}

#[test]
fn a_link_or_position_broken_anywhere_gives_its_own_game_or_none() {
    for whole in ["See https://example.org/#g=LINK now", "Try POS short now"].map(filled) {
        for at in 1..whole.len() {
            let broken = format!("{}\n{}", &whole[..at], &whole[at..]);
            if let Ok(read) = broken.parse::<Game>() {
                assert_eq!(read.position(), game(&whole).position(), "{broken}");
            }
        }
    }
}

#[test]
fn other_text_holds_no_game() {
    for text in [
        "Note: Daldøsa v1.0.0",
        "Date,Amount,Payee",
        "A, B and C",
        "and/or ../../docs",
    ] {
        assert_eq!(
            cause(text.parse::<Game>()),
            (None, "record-empty"),
            "{text}"
        );
    }
}

#[test]
fn what_a_written_record_mentions_stays_a_mention() {
    for mention in [
        "LINK",
        "CUT",
        "POS",
        "https://x/#g=OTHER",
        "Ending: short",
        "b 13 b1-m1 m1-m4",
    ]
    .map(filled)
    {
        for throws in ["", THROWS] {
            let head = format!("{HEAD}A: By {mention}\nA, B: x\nSee: {mention}\n");
            let read = game(&format!("{head}\n# {mention}\n{throws}"));
            assert_eq!(read.position(), game(&format!("{HEAD}{throws}")).position());
            assert_eq!(read.headers[1], ("See".into(), mention.clone()));

            let mut twice = read;
            twice.headers.push(twice.headers[1].clone());
            assert_eq!(game(&twice.to_string()), twice);
        }
    }
    assert_eq!(
        game(&filled("A: Åse\nSource: LINK\nTHROWS")).moments(),
        game(THROWS).moments()
    );
}
