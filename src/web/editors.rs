//! The exports that the editors' page uses.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::session::to_js;
use super::world::{Browser, Host};
use crate::session::editors;

/// Reads a link, a record or a position.
#[wasm_bindgen(js_name = readGame, unchecked_return_type = "{ Ok: AnnotatedGame } | { Err: Failure }")]
pub fn read_game(text: &str) -> JsValue {
    to_js(&editors::read_game(text))
}

/// A link with other texts: the two names, the comment on the start, and one for each throw.
#[wasm_bindgen]
pub fn annotate(link: &str, texts: Vec<String>) -> Option<String> {
    editors::annotate(link, &texts)
}

#[wasm_bindgen(js_name = savedGames, unchecked_return_type = "SavedLink[]")]
pub fn saved_games(host: Host, name: &str) -> JsValue {
    to_js(&editors::saved_games(Rc::new(Browser(host)), name))
}
