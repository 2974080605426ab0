//! Whatever we write, we read, also at the limits. Games this large are compared without printing.

use daldosa::record::{
    Action, Fault, Game, MAX_BYTES, MAX_LINK_BYTES, MAX_THROWS, RecordError, Save,
};
use daldosa::rules::{Cause, Side, Throw};

use crate::{cause, game, played};

fn padded(text: &str, filler: u8) -> Game {
    let mut bytes = Vec::from(text);
    bytes.resize(MAX_BYTES, filler);
    Game::from_bytes(&bytes).unwrap()
}

fn assert_save_holds(game: &Game) {
    let save = Save {
        game: game.clone(),
        seed: 1,
        ahead: Vec::new(),
        choices: (0..game.moments().len()).collect(),
        helped: false,
        level: None,
        human: Side::A,
    };
    assert!(save.to_string().parse() == Ok(save));
}

/// Checks the link and the save, and gives what the record reads back as.
fn read_back(written: &Game) -> Game {
    let address = format!("https://example.org/#g={}\n", written.to_link());
    assert!(Game::from_bytes(address.as_bytes()).as_ref() == Ok(written));
    assert!(Game::from_link(&address).as_ref() == Ok(written));
    assert_save_holds(written);

    let record = written.to_string();
    assert!(record.len() <= MAX_BYTES);
    let read: Game = record.parse().unwrap();
    let closed = format!("{record}\n{}\n", written.position());
    assert!(closed.parse().as_ref() == Ok(&read));
    assert_eq!(written.fits_in_record(), read == *written);
    read
}

#[test]
fn a_record_at_the_limits_is_written_tightly_and_whole() {
    let most = "a 23 - # lost\nb 23\n".repeat(MAX_THROWS / 2);
    let whole = played(3).to_string();
    for text in [
        "a23-#",
        "Title\na 23 -\nb 23 - # ",
        "A: Åse\na 13 # ",
        &(most + "#"),
        &(whole + "#"),
    ] {
        let written = padded(text, b'x');
        assert!(read_back(&written) == written, "{text:.20}");
    }
}

#[test]
fn text_that_cannot_fit_is_cut_and_the_record_says_so() {
    let mut played_on = padded("a23#", b'x');
    for moment in &game("a 23 -\nb 13 b1-m1 m1-m4").moments()[1..] {
        played_on.act(moment.action).unwrap();
    }
    // Each euro sign grows from one byte to three.
    for written in [padded("a 23 - #", 0x80), padded("A: ", 0x80), played_on] {
        let read = read_back(&written);
        assert_eq!(read.moments(), written.moments());
        assert!(read.comments[0].1.contains("cut"));
        assert!(read.to_string().len() > MAX_BYTES - 1000);
    }
}

#[test]
fn a_save_opens_after_play_past_the_limit() {
    let mut long = game(&"a 23 -\nb 23 -\n".repeat(MAX_THROWS / 2));
    long.act(Action::Throw(Throw::ALL[0])).unwrap();
    assert_save_holds(&long);
    assert!(!long.fits_in_record());
}

#[test]
fn only_a_closing_position_or_a_lone_link_may_pass_the_limit() {
    let full = format!("a 23 - #{}", "x".repeat(MAX_BYTES - 8));
    let position = game("a 23 -").position();
    for text in [
        format!("{full}\nb 23 -"),
        format!("{full}xx\n{position}"),
        format!("{full} #g={}", game("a 23 -").to_link()),
        "x".repeat(MAX_LINK_BYTES + 1),
    ] {
        assert_eq!(cause(text.parse::<Game>()), (None, "record-too-large"));
    }
}

fn assert_too_large(error: Option<RecordError>, key: &str, what: &str) {
    let error = error.expect("it is refused");
    assert_eq!((error.fault(), error.key()), (&Fault::TooLarge, key));
    assert_eq!(
        error.to_string(),
        format!("longer than the limit of 5,000,000 bytes for {what}")
    );
}

#[test]
fn a_link_over_its_limit_is_told_that_limit() {
    for (before, after) in [
        ("#g=", ""),
        ("v1.1.", "\r\n"),
        (" https://example.org/#g=", "\n"),
    ] {
        let link = format!("{before}{}{after}", "A".repeat(MAX_LINK_BYTES));
        for read in [
            link.parse(),
            Game::from_link(&link),
            Game::from_bytes(link.as_bytes()),
        ] {
            assert_too_large(read.err(), "record-link-too-large", "a link");
        }
    }
    let at_limit = format!("#g={}", "A".repeat(MAX_LINK_BYTES - 3));
    assert_eq!(cause(Game::from_link(&at_limit)).1, "record-damaged-link");
}

#[test]
fn a_save_over_its_limit_is_told_that_limit() {
    let read = |length| "x".repeat(length).parse::<Save>().err();
    assert_too_large(read(MAX_LINK_BYTES + 1), "record-save-too-large", "a save");
    assert_eq!(read(MAX_LINK_BYTES).unwrap().key(), "record-damaged-save");
}

#[test]
fn a_line_that_is_full_of_positions_is_read() {
    let position = game("a 13").position();
    assert_eq!(
        game(&format!("Try {position} now. ").repeat(18_000)).position(),
        position
    );
}
