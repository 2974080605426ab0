//! One game on screen: taps, automatic play, undo, exercises and figures.

mod exercises;
mod pacing;
mod taps;
mod undo;

use super::{ActiveGame, Assists, BoardView, Picture, Seating, Wait};
use crate::engine::Level;
use crate::record::Game;
use crate::rules::Side;

const MIDDLE_GAME: &str = ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13";
const MANUAL: Assists = Assists {
    throws: false,
    forced_moves: false,
    danger: false,
};
const AUTOMATIC: Assists = Assists {
    throws: true,
    forced_moves: true,
    danger: false,
};

fn two_people() -> Seating {
    Seating::new(Side::A, None)
}

fn against_computer() -> Seating {
    Seating::new(Side::A, Level::new(3).ok())
}

fn game_at(position: &str, seating: Seating) -> ActiveGame {
    ActiveGame::new(Game::new(position.parse().unwrap()), seating, 7)
}

fn picture(active: &ActiveGame) -> Picture {
    active.snapshot(MANUAL).picture()
}

fn view(active: &ActiveGame, assists: Assists) -> BoardView {
    let snapshot = active.snapshot(assists);
    snapshot.view(&snapshot.picture())
}

fn tap(active: &mut ActiveGame, holes: &str) {
    for hole in holes.split(' ') {
        active.tap(hole.parse().unwrap(), MANUAL);
    }
}

/// Takes automatic steps until a person is needed. The first legal play stands in for the engine's.
fn run(active: &mut ActiveGame, assists: Assists) {
    loop {
        match active.wait(assists) {
            Wait::Input => return,
            Wait::Step { .. } => active.advance(assists).unwrap(),
            Wait::Engine { .. } => {
                let moves = active.position().plays().remove(0).moves;
                let written: Vec<_> = moves.iter().map(ToString::to_string).collect();
                active.follow(&written.join(" ")).unwrap();
            }
        }
    }
}
