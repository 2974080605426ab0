//! One game on screen: taps, automatic play, undo, exercises and figures.

mod exercises;
mod pacing;
mod taps;
mod undo;

use daldosa::app::{Assists, Next, Seats, Table};
use daldosa::record::Game;
use daldosa::rules::Side;

const MIDDLE_GAME: &str = ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13";
const COMPUTER: Seats = Seats {
    level: Some(3),
    human: Side::A,
};
const AUTOMATIC: Assists = Assists {
    throws: true,
    forced_moves: true,
    danger: false,
};

fn table(position: &str) -> Table {
    Table::new(Game::new(position.parse().unwrap()), 7)
}

fn tap(table: &mut Table, holes: &str) {
    for hole in holes.split(' ') {
        table.tap(hole.parse().unwrap());
    }
}

/// Takes automatic steps until a human is needed. The engine's part goes to the first legal play.
fn run(table: &mut Table) {
    loop {
        match table.next() {
            Next::Input => return,
            Next::Step { .. } => table.advance().unwrap(),
            Next::Engine { .. } => {
                let moves = table.position().plays().remove(0).moves;
                let written: Vec<_> = moves.iter().map(ToString::to_string).collect();
                table
                    .reply(table.view().revision, &written.join(" "))
                    .unwrap();
            }
        }
    }
}
