//! Asks the engine about a position: what each level would play, and why the best play is best.
//!
//! `cargo run --example engine -- "POSITION"`

use daldosa::engine::{Engine, Level, written};
use daldosa::rules::Position;

const MIDDLE_GAME: &str = ".A.aaa.a.Baa/.A..B...A..../.B.bbbbb.b.. a 13";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let given = std::env::args().nth(1);
    let position: Position = given.as_deref().unwrap_or(MIDDLE_GAME).parse()?;
    let mut engine = Engine::new();
    println!("{position}");
    for number in 1..=5 {
        let moves = engine.best(&position, Level::new(number)?, number.into())?;
        println!("level {number}: {}", written(&moves));
    }
    let hint = engine.hint(&position)?;
    println!("winning chance: {:.1}%", 100.0 * hint.chance);
    println!("reasons: {:?}", hint.reasons);
    Ok(())
}
