//! Records, links and saves.

mod fuzz;
mod limits;
mod links;
mod pasted;
mod records;
#[cfg(feature = "cli")]
mod replay;
mod saves;
mod typed;
mod versions;

use std::path::PathBuf;

use daldosa::record::{Action, Game, RecordError};
use daldosa::rules::{Cause, DiceCup, Position, Side, Variant};

fn data(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/data", path]
        .iter()
        .collect()
}

fn game(text: &str) -> Game {
    text.parse()
        .unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

/// The line and key of an error.
fn cause<T: std::fmt::Debug>(result: Result<T, RecordError>) -> (Option<usize>, &'static str) {
    let error = result.unwrap_err();
    (error.line(), error.key())
}

/// A whole game on one of the four rule sets, by players who capture when they can.
fn played(seed: u64) -> Game {
    let (variant, side) = (
        Variant::ALL[seed as usize % 4],
        Side::BOTH[seed as usize / 4 % 2],
    );
    let mut game = Game::new(Position::start(variant, side));
    for number in 0.. {
        if game
            .act(Action::Throw(DiceCup { seed }.throw(number)))
            .is_err()
        {
            break;
        }
        while game.position().dice().is_some() {
            let mut moves = game.position().legal_moves();
            moves.sort_by_key(|legal| (legal.from, legal.to));
            let any = moves.get(number as usize % moves.len().max(1));
            let chosen = moves.iter().find(|legal| legal.captures).or(any);
            game.act(chosen.map_or(Action::Pass, |&legal| Action::Move(legal)))
                .unwrap();
        }
    }
    game
}

/// Games that start and stop at every kind of moment, with and without text.
fn assorted() -> Vec<Game> {
    let mut games = Vec::new();
    for seed in 0..8 {
        let whole = played(seed);
        let count = whole.moments().len();
        for (from, to) in (0..25).flat_map(|from| [0, 1, 2, 3, 11].map(|more| (from, from + more)))
        {
            let mut part = Game::new(whole.position_at(from));
            for moment in &whole.moments()[from..to] {
                part.act(moment.action).unwrap();
            }
            if to % 3 == 1 {
                part.resign(Side::BOTH[to % 2]).unwrap();
            }
            games.push(part);
        }
        games.push(Game::new(whole.position_at(count)));
        games.push(whole);
    }
    for game in games.iter_mut().step_by(2) {
        game.names = ["Åse #1".into(), "Computer, level 2".into()];
        game.headers = vec![
            ("Date".into(), "2024-05-17".into()),
            ("Club".into(), "Jæren: #2".into()),
        ];
        game.comments = vec![(None, "A title".into())];
        for turn in (0..game.turns().len().min(6)).step_by(2) {
            game.comments.extend([
                (Some(turn), "<b>Oi</b> # 🎲".into()),
                (Some(turn), "a 23 -".into()),
            ]);
        }
    }
    games
}
