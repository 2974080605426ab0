//! What version 1 wrote must always be read. Never rewrite these fixtures; add to them.

use daldosa::record::{Game, Save};
use daldosa::rules::{Die, Side, Throw};

use crate::game;

pub const RECORD: &str = include_str!("../data/version-1/record.txt");
pub const LINK: &str = include_str!("../data/version-1/link.txt");
pub const POSITION_LINK: &str = include_str!("../data/version-1/position-link.txt");
pub const SAVE: &str = include_str!("../data/version-1/save.txt");

#[test]
fn a_version_1_record() {
    let read = game(RECORD);
    assert_eq!(
        read.position().to_string(),
        ".....aaa.aa./.A...A......./AB.......... a -"
    );
    assert_eq!(read.names, ["Åse", "Computer, level 2"]);
    assert_eq!(read.resigned(), Some(Side::B));
    assert_eq!(read.to_string(), RECORD);
}

#[test]
fn a_version_1_link() {
    assert_eq!(Game::from_link(LINK), Ok(game(RECORD)));
    assert_eq!(
        Game::from_link(POSITION_LINK)
            .unwrap()
            .position()
            .to_string(),
        ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 1+ short"
    );
}

#[test]
fn a_version_1_save() {
    let expected = Save {
        game: game("A: Åse\na 23 -\nb 13 b1-m1 m1-m4\na 11 a1-m1"),
        seed: 18_446_744_073_709_551_557,
        ahead: vec![Throw::new(Die::II, Die::IIII), Throw::new(Die::X, Die::X)],
        choices: vec![6],
        helped: true,
        level: Some(2),
        human: Side::A,
    };
    assert_eq!(SAVE.parse(), Ok(expected));
}

#[test]
fn a_newer_version_is_told_from_damage() {
    let newer = |text: &str| text.replacen("v1.", "v2.", 1);
    assert!(Game::from_link(&newer(LINK)).unwrap_err().is_newer());
    assert!(newer(SAVE).parse::<Save>().unwrap_err().is_newer());
    assert!(
        format!("Format: 2\n{RECORD}")
            .parse::<Game>()
            .unwrap_err()
            .is_newer()
    );
    assert!(!SAVE[..40].parse::<Save>().unwrap_err().is_newer());
}
