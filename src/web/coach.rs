//! What the coach's module has beyond the player's. All of it needs a [`Mind`] of full strength.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::player::Mind;
use crate::engine::{self, Debrief, Evaluator, Ranking, Rollout, Why, names};
use crate::rules::Position;

/// The best play, and what speaks for it.
#[derive(serde::Serialize, Tsify)]
pub struct Advice {
    moves: Vec<String>,
    why: Why,
}

#[wasm_bindgen]
impl Mind {
    /// The position needs dice that can be played.
    pub fn hint(&mut self, position: &str) -> Result<Ts<Advice>, JsError> {
        let thrown: Position = position.parse()?;
        thrown.dice_to_play()?;
        let best = (self.0.best(&thrown)).ok_or_else(|| JsError::new("no die can be played"))?;
        let (moves, why) = (names(&best.moves), Why::among_all(&thrown, &best.after));
        Ok(Advice { moves, why }.into_ts()?)
    }

    /// Every play with its chance and its reasons, best first.
    pub fn rank(&mut self, position: &str) -> Result<Ts<Ranking>, JsError> {
        Ok(Ranking::new(&mut self.0, &position.parse()?).into_ts()?)
    }

    /// The chance of the side to move after a play, by one batch of rollouts.
    #[wasm_bindgen(js_name = rollOut)]
    pub fn roll_out(&mut self, position: &str, after: &str, batch: u16) -> Result<f32, JsError> {
        let side = position.parse::<Position>()?.side();
        Ok(Rollout::batch(batch.into()).rate(&mut self.0, &after.parse()?, side))
    }
}

/// The review of a game, finished or not. Call `free` when done with it.
#[wasm_bindgen]
pub struct GameReview(engine::Review);

#[wasm_bindgen]
impl GameReview {
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str) -> Result<GameReview, JsError> {
        Ok(GameReview(engine::Review::new(record.parse()?)))
    }

    /// The game's first position, which says what files it needs.
    pub fn start(&self) -> String {
        self.0.start().to_string()
    }

    /// Reviews one more throw, and returns how much is done: exactly 1 once it all is.
    pub fn step(&mut self, mind: &mut Mind) -> f32 {
        self.0.step_with(&mut mind.0)
    }

    /// The report on the throws that have been reviewed, and what they teach.
    pub fn debrief(&self, mind: &mut Mind) -> Result<Ts<Debrief>, JsError> {
        Ok(Debrief::of(&mut mind.0, self.0.report()).into_ts()?)
    }
}
