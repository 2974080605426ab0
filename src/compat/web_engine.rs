//! The engine as one module with its data built in, as the first release had it. Bad input is thrown as an `Error`.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::engine::{self, Hint, Level, NoSuchLevel, Report, written};

/// The computer player, for all four rule sets. Positions are given in the notation.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(engine::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    /// The moves that play out the dice, separated by spaces, or `-` for a lost throw.
    /// The level is 1 to 5. The seed, a 32-bit whole number, feeds only the weak levels' errors.
    pub fn best(&mut self, position: &str, level: f64, seed: u32) -> Result<String, JsError> {
        let whole = Some(level as u8).filter(|&whole| f64::from(whole) == level);
        let level = Level::new(whole.ok_or(NoSuchLevel)?)?;
        Ok(written(&self.0.best(
            &position.parse()?,
            level,
            seed.into(),
        )?))
    }

    /// The winning chance of the side to move, from 0 to 1, before or after its throw.
    pub fn chance(&mut self, position: &str) -> Result<f32, JsError> {
        Ok(self.0.chance(&position.parse()?))
    }

    /// The best play, with its chance and its reasons. The position needs dice to play.
    pub fn hint(&mut self, position: &str) -> Result<Ts<Hint>, JsError> {
        Ok(self.0.hint(&position.parse()?)?.into_ts()?)
    }
}

/// The review of a game, finished or not. Call `free` when done with it.
#[wasm_bindgen]
pub struct Review(engine::Review);

#[wasm_bindgen]
impl Review {
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str) -> Result<Review, JsError> {
        Ok(Review(engine::Review::new(record.parse()?)))
    }

    /// Reviews one more throw, and returns how much is done: exactly 1 once it all is.
    pub fn step(&mut self, engine: &mut Engine) -> f32 {
        self.0.step(&mut engine.0)
    }

    /// The report on the throws that have been reviewed.
    pub fn report(&self) -> Result<Ts<Report>, JsError> {
        Ok(self.0.report().into_ts()?)
    }
}
