//! Games in progress.

use daldosa::record::{Game, Save};
use daldosa::rules::{Side, Throw};

use crate::{assorted, cause, game};

fn save(game: Game, n: usize) -> Save {
    Save {
        seed: u64::MAX - n as u64,
        ahead: Throw::ALL[..n % 11].into(),
        choices: (0..=game.moments().len()).step_by(3).skip(n % 2).collect(),
        helped: n.is_multiple_of(3),
        level: [None, Some(1), Some(5)][n / 3 % 3],
        human: Side::BOTH[n % 2],
        game,
    }
}

#[test]
fn every_save_reads_back_as_written() {
    for (n, game) in assorted().into_iter().enumerate() {
        let written = save(game, n);
        assert_eq!(written.to_string().parse(), Ok(written));
    }
}

#[test]
fn a_cut_or_altered_save_is_refused() {
    let text = save(game("a 23 -\nb 13 b1-m1 m1-m4\na 24 -"), 4).to_string();
    for at in 0..text.len() {
        assert_eq!(
            cause(text[..at].parse::<Save>()),
            (None, "record-damaged-save")
        );
        let mut altered = text.clone().into_bytes();
        altered[at] ^= 1;
        assert!(String::from_utf8(altered).unwrap().parse::<Save>().is_err());
    }
}

#[test]
fn state_that_does_not_fit_the_game_is_refused() {
    let sound = save(game("a 23 -"), 0);
    for unsound in [
        Save {
            choices: vec![3],
            ..sound.clone()
        },
        Save {
            level: Some(6),
            ..sound
        },
    ] {
        assert_eq!(
            cause(unsound.to_string().parse::<Save>()).1,
            "record-damaged-save"
        );
    }
}
