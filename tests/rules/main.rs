//! The rules, one by one and against a naive implementation.

mod dice;
mod naive;
mod notation;
mod numbered;
mod properties;
mod readings;
mod reasons;

use daldosa::rules::{Illegal, Position};

/// A position on the 37-hole board from its pegs, such as `Am3` for a woken peg of side a in m3,
/// and what follows the rows in the notation.
fn setup(pegs: &str, rest: &str) -> Position {
    let mut rows = [vec!['.'; 12], vec!['.'; 13], vec!['.'; 12]];
    for peg in pegs.split(' ') {
        let row = "amb".find(&peg[1..2]).unwrap();
        rows[row][peg[2..].parse::<usize>().unwrap() - 1] = peg.chars().next().unwrap();
    }
    let rows = rows.map(String::from_iter).join("/");
    format!("{rows} {rest}").parse().unwrap()
}

/// The legal next moves, in alphabetical order.
fn moves(position: Position) -> Vec<String> {
    let mut moves = Vec::from_iter(position.legal_moves().iter().map(ToString::to_string));
    moves.sort();
    moves
}

fn play(position: Position, moves: &str) -> Position {
    moves.split(' ').fold(position, |now, text| {
        now.play(text.parse().unwrap()).unwrap()
    })
}

/// The message with which a move is refused.
fn refusal(position: Position, text: &str) -> String {
    why(position, text).to_string()
}

fn why(position: Position, text: &str) -> Illegal {
    position.play(text.parse().unwrap()).unwrap_err()
}
