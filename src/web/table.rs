//! A game, as the element holds it.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::app::{self, Assists, Fault, Seats};
use crate::record::{self, Game, RecordError};
use crate::rules::{Cause, Variant};

#[wasm_bindgen]
pub struct Table(pub(super) app::Table);

type Outcome<T = ()> = Result<T, js_sys::Error>;

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

/// An `Error` in English, whose `cause` is a `Fault` for showing in other languages.
fn error(cause: &dyn Cause, line: Option<usize>) -> js_sys::Error {
    let error = js_sys::Error::new(&cause.to_string());
    error.set_cause(&to_js(&Fault::of(cause, line)));
    error
}

fn refused(cause: impl Cause) -> js_sys::Error {
    error(&cause, None)
}

fn unread(cause: RecordError) -> js_sys::Error {
    error(&cause, cause.line())
}

fn seed_or_entropy(seed: Option<u64>) -> Outcome<u64> {
    seed.map_or_else(getrandom::u64, Ok)
        .map_err(|_| js_sys::Error::new("this browser gives no random numbers"))
}

fn seats(level: Option<u8>, human: &str) -> Outcome<Seats> {
    Ok(Seats {
        level,
        human: human.parse().map_err(refused)?,
    })
}

/// The text of a record file, in whichever encoding it was saved.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Outcome<String> {
    record::decode(bytes).map_err(unread)
}

#[wasm_bindgen]
impl Table {
    pub fn opening(boat: &str, ending: &str, seed: Option<u64>) -> Outcome<Table> {
        let variant = Variant::new(
            boat.parse().map_err(refused)?,
            ending.parse().map_err(refused)?,
        );
        Ok(Table(app::Table::opening(variant, seed_or_entropy(seed)?)))
    }

    #[wasm_bindgen(js_name = fromPosition)]
    pub fn from_position(text: &str, seed: Option<u64>) -> Outcome<Table> {
        Table::of(Game::new(text.parse().map_err(refused)?), seed)
    }

    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(text: &str, seed: Option<u64>) -> Outcome<Table> {
        Table::of(text.parse().map_err(unread)?, seed)
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(link: &str) -> Outcome<Table> {
        Table::of(Game::from_link(link).map_err(unread)?, None)
    }

    pub fn resume(save: &str) -> Outcome<Table> {
        Ok(Table(app::Table::resume(save.parse().map_err(unread)?)))
    }

    /// A lesson or a puzzle, from the record of its solution.
    pub fn exercise(solution: &str, learner: &str) -> Outcome<Table> {
        let (solution, learner) = (
            solution.parse().map_err(unread)?,
            learner.parse().map_err(refused)?,
        );
        Ok(Table(app::Table::exercise(solution, learner)))
    }

    /// The game as far as it is on show, with fresh dice to come.
    pub fn branch(&self) -> Outcome<Table> {
        Ok(Table(self.0.branch(seed_or_entropy(None)?)))
    }

    fn of(game: Game, seed: Option<u64>) -> Outcome<Table> {
        Ok(Table(app::Table::new(game, seed_or_entropy(seed)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Line[]")]
    pub fn lines(&self) -> JsValue {
        to_js(&self.0.lines())
    }

    /// The comment that comes before the first throw.
    pub fn preface(&self) -> String {
        self.0.comment(None)
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn moves(&self) -> JsValue {
        to_js(&self.0.moves())
    }

    pub fn record(&self) -> String {
        self.0.game().to_string()
    }

    pub fn link(&self) -> String {
        self.0.game().to_link()
    }

    pub fn save(&self) -> String {
        self.0.save().to_string()
    }

    pub fn seat(&mut self, level: Option<u8>, human: &str) -> Outcome {
        seats(level, human).map(|seats| self.0.seat(seats))
    }

    pub fn reseat(&mut self, level: Option<u8>, human: &str) -> Outcome {
        seats(level, human).map(|seats| self.0.reseat(seats))
    }

    pub fn assist(&mut self, throws: bool, forced_moves: bool, danger: bool) {
        self.0.set_assists(Assists {
            throws,
            forced_moves,
            danger,
        });
    }

    pub fn name(&mut self, a: String, b: String) {
        self.0.set_names([a, b]);
    }

    pub fn begin(&mut self) {
        self.0.begin();
    }

    pub fn tap(&mut self, hole: &str) -> Outcome {
        hole.parse().map(|hole| self.0.tap(hole)).map_err(refused)
    }

    pub fn deselect(&mut self) {
        self.0.deselect();
    }

    #[wasm_bindgen(js_name = throwDice)]
    pub fn throw_dice(&mut self) -> Outcome {
        self.0.throw().map_err(refused)
    }

    pub fn play(&mut self, text: &str) -> Outcome {
        self.0.play(text).map_err(refused)
    }

    pub fn undo(&mut self) -> Outcome {
        self.0.undo().map_err(refused)
    }

    pub fn resign(&mut self) -> Outcome {
        self.0.resign().map_err(refused)
    }

    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(&mut self, handed_over: bool) {
        self.0.hand_over(handed_over);
    }

    pub fn advance(&mut self) -> Outcome {
        self.0.advance().map_err(refused)
    }

    pub fn reply(&mut self, revision: u32, moves: &str) -> Outcome {
        self.0.reply(revision, moves).map_err(refused)
    }

    pub fn point(&mut self, marks: &str, arrows: &str, route: &str) -> Outcome {
        self.0.point(marks, arrows, route).map_err(refused)
    }

    pub fn mark(&mut self, marks: &str, route: &str) -> Outcome {
        self.0.mark(marks, route).map_err(refused)
    }

    pub fn hint(&mut self, moves: &str) -> Outcome {
        self.0.hint(moves).map_err(refused)
    }

    pub fn seek(&mut self, moments: usize) {
        self.0.seek(moments);
    }

    pub fn retry(&mut self, with_solution: bool) {
        self.0.retry(with_solution);
    }
}
