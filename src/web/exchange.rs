//! The one export of the exchange's module. The shell only carries its values to and from the board.

use serde_wasm_bindgen::{Error, from_value, to_value};
use wasm_bindgen::prelude::*;

use crate::exchange::api;

#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn exchange(
    #[wasm_bindgen(unchecked_param_type = "unknown")] request: JsValue,
) -> Result<JsValue, Error> {
    to_value(&api::call(from_value(request)?))
}
