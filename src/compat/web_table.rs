//! `web::table`.

use js_sys::Error;
use wasm_bindgen::JsValue;

use super::Seats;
use crate::app::{Assists, Fault};
use crate::record::{self, Game, RecordError};
use crate::rules::{Cause, Variant};
use crate::web::session::to_js;

pub struct Table(pub(super) super::Table);

type Outcome<T = ()> = Result<T, Error>;

fn error(cause: &dyn Cause, line: Option<usize>) -> Error {
    let error = Error::new(&cause.to_string());
    error.set_cause(&to_js(&Fault::of(cause, line)));
    error
}

fn refused(cause: impl Cause) -> Error {
    error(&cause, None)
}

fn unread(cause: RecordError) -> Error {
    error(&cause, cause.line())
}

fn or_entropy(seed: Option<u64>) -> Outcome<u64> {
    seed.map_or_else(getrandom::u64, Ok)
        .map_err(|_| Error::new("this browser gives no random numbers"))
}

fn seats(level: Option<u8>, human: &str) -> Outcome<Seats> {
    let human = human.parse().map_err(refused)?;
    Ok(Seats { level, human })
}

pub fn decode(bytes: &[u8]) -> Outcome<String> {
    record::decode(bytes).map_err(unread)
}

#[rustfmt::skip]
impl Table {
    fn of(game: Game, seed: Option<u64>) -> Outcome<Table> { Ok(Table(super::Table::new(game, or_entropy(seed)?))) }
    pub fn opening(boat: &str, ending: &str, seed: Option<u64>) -> Outcome<Table> { Ok(Table(super::Table::opening(Variant::new(boat.parse().map_err(refused)?, ending.parse().map_err(refused)?), or_entropy(seed)?))) }
    pub fn from_position(text: &str, seed: Option<u64>) -> Outcome<Table> { Table::of(Game::new(text.parse().map_err(refused)?), seed) }
    pub fn from_record(text: &str, seed: Option<u64>) -> Outcome<Table> { Table::of(text.parse().map_err(unread)?, seed) }
    pub fn from_link(link: &str) -> Outcome<Table> { Table::of(Game::from_link(link).map_err(unread)?, None) }
    pub fn resume(save: &str) -> Outcome<Table> { Ok(Table(super::Table::resume(save.parse().map_err(unread)?))) }
    pub fn exercise(solution: &str, learner: &str) -> Outcome<Table> { Ok(Table(super::Table::exercise(solution.parse().map_err(unread)?, learner.parse().map_err(refused)?))) }
    pub fn branch(&self) -> Outcome<Table> { Ok(Table(self.0.branch(or_entropy(None)?))) }
    pub fn view(&self) -> JsValue { to_js(&self.0.view()) }
    pub fn lines(&self) -> JsValue { to_js(&self.0.lines()) }
    pub fn preface(&self) -> String { self.0.comment(None) }
    pub fn moves(&self) -> JsValue { to_js(&self.0.moves()) }
    pub fn record(&self) -> String { self.0.game().to_string() }
    pub fn link(&self) -> String { self.0.game().to_link() }
    pub fn save(&self) -> String { self.0.save().to_string() }
    pub fn seat(&mut self, level: Option<u8>, human: &str) -> Outcome { seats(level, human).map(|seats| self.0.seat(seats)) }
    pub fn reseat(&mut self, level: Option<u8>, human: &str) -> Outcome { seats(level, human).map(|seats| self.0.reseat(seats)) }
    pub fn assist(&mut self, throws: bool, forced_moves: bool, danger: bool) { self.0.set_assists(Assists { throws, forced_moves, danger }) }
    pub fn name(&mut self, a: String, b: String) { self.0.set_names([a, b]) }
    pub fn begin(&mut self) { self.0.begin() }
    pub fn tap(&mut self, hole: &str) -> Outcome { hole.parse().map(|hole| self.0.tap(hole)).map_err(refused) }
    pub fn deselect(&mut self) { self.0.deselect() }
    pub fn throw_dice(&mut self) -> Outcome { self.0.throw().map_err(refused) }
    pub fn play(&mut self, text: &str) -> Outcome { self.0.play(text).map_err(refused) }
    pub fn undo(&mut self) -> Outcome { self.0.undo().map_err(refused) }
    pub fn resign(&mut self) -> Outcome { self.0.resign().map_err(refused) }
    pub fn hand_over(&mut self, handed_over: bool) { self.0.hand_over(handed_over) }
    pub fn advance(&mut self) -> Outcome { self.0.advance().map_err(refused) }
    pub fn reply(&mut self, revision: u32, moves: &str) -> Outcome { self.0.reply(revision, moves).map_err(refused) }
    pub fn point(&mut self, marks: &str, arrows: &str, route: &str) -> Outcome { self.0.point(marks, arrows, route).map_err(refused) }
    pub fn mark(&mut self, marks: &str, route: &str) -> Outcome { self.0.mark(marks, route).map_err(refused) }
    pub fn hint(&mut self, moves: &str) -> Outcome { self.0.hint(moves).map_err(refused) }
    pub fn seek(&mut self, moments: usize) { self.0.seek(moments) }
    pub fn retry(&mut self, with_solution: bool) { self.0.retry(with_solution) }
}
