//! Games in the fragment of an address.

use daldosa::record::{Action, Game, MAX_THROWS};
use daldosa::rules::Throw;

use crate::{assorted, cause, game, played};

#[test]
fn every_game_comes_back_whole_from_a_link_that_needs_no_escaping() {
    for mut written in assorted() {
        written.names[0].push_str(" \n\0");
        let link = written.to_link();
        assert!(
            link.bytes()
                .all(|b| b.is_ascii_alphanumeric() || b"._-".contains(&b))
        );
        assert_eq!(Game::from_link(&link), Ok(written));
    }
}

#[test]
fn a_link_is_found_at_the_end_of_an_address() {
    let written = played(0);
    for (before, after) in [
        ("#", ""),
        ("https://example.org/?lang=nb#game=", ""),
        (" <http://x/#", ">.\r\n"),
    ] {
        let address = format!("{before}{}{after}", written.to_link());
        assert_eq!(Game::from_link(&address).as_ref(), Ok(&written));
    }
}

#[test]
fn nineteen_games_in_twenty_fit_in_300_characters_with_names_and_address() {
    let fitting = (0..200).filter(|seed| {
        let mut whole = played(4 * seed);
        whole.names = ["Åse".into(), "Computer, level 2".into()];
        format!(
            "https://example.org/games/daldosa/#game={}",
            whole.to_link()
        )
        .len()
            <= 300
    });
    assert!(fitting.count() >= 190);
}

#[test]
fn a_cut_or_altered_link_is_refused() {
    let link = played(1).to_link();
    for at in 0..link.len() {
        assert_eq!(
            cause(Game::from_link(&link[..at])),
            (None, "record-damaged-link")
        );
        let altered = format!("{}~{}", &link[..at], &link[at + 1..]);
        assert!(Game::from_link(&altered).is_err(), "{altered}");
    }
}

#[test]
fn a_link_is_held_to_the_limits() {
    let mut long = game(&"a 23 -\nb 23 -\n".repeat(MAX_THROWS / 2));
    assert!(Game::from_link(&long.to_link()).is_ok());
    long.act(Action::Throw(Throw::ALL[0])).unwrap();
    assert_eq!(
        cause(Game::from_link(&long.to_link())).1,
        "record-too-many-throws"
    );
    assert_eq!(
        cause(Game::from_link(&"A".repeat(3_000_000))).1,
        "record-too-large"
    );
}
