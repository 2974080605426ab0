//! Plays a game with the rules alone, always taking the first legal move, and prints its record.
//!
//! `cargo run --example rules`

use daldosa::record::{Action, Game};
use daldosa::rules::{DiceCup, Illegal, Position, Variant};

fn main() -> Result<(), Illegal> {
    let cup = DiceCup { seed: 7 };
    let (starter, _) = cup.contest();
    let mut game = Game::new(Position::start(Variant::default(), starter));
    while game.winner().is_none() {
        let position = game.position();
        game.act(match position.legal_moves().first() {
            Some(&first) => Action::Move(first),
            None if position.is_lost_throw() => Action::Pass,
            None => Action::Throw(cup.throw(game.throws().count() as u64)),
        })?;
    }
    println!("{game}# {}", game.position());
    Ok(())
}
