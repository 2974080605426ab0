//! The exports of the player's module, which the coach's has too. It holds no data: the shell asks
//! which files a question needs, and hands them in. Bad input is thrown as an `Error`.

use wasm_bindgen::prelude::*;

use crate::engine::{Level, Model, Search, written};
use crate::rules::Position;

/// The names of the files that a level needs in a position, separated by spaces.
#[wasm_bindgen]
pub fn files(position: &str, level: u8) -> Result<String, JsError> {
    let variant = position.parse::<Position>()?.variant();
    Ok(Model::files(variant, Level::new(level)?).join(" "))
}

/// A search over some of those files. Its model is kept for as long as the module.
#[wasm_bindgen]
pub struct Mind(pub(super) Search<'static>);

#[wasm_bindgen]
impl Mind {
    /// The files in the order of their names. Those that are not needed are empty.
    #[wasm_bindgen(constructor)]
    pub fn new(first: &[u8], second: &[u8], third: &[u8]) -> Result<Mind, JsError> {
        let files = [first, second, third];
        let count = files.iter().take_while(|file| !file.is_empty()).count();
        let model = Box::new(Model::unpack(&files[..count])?);
        Ok(Mind(Search::new(Box::leak(model))))
    }

    /// The moves that play out the dice, separated by spaces, or `-` for a lost throw.
    pub fn best(&mut self, position: &str, level: u8, seed: u32) -> Result<String, JsError> {
        let position: Position = position.parse()?;
        position.dice_to_play()?;
        let play = Level::new(level)?.choose(&mut self.0, &position, seed.into());
        Ok(written(&play.map(|play| play.moves).unwrap_or_default()))
    }
}
