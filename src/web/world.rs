//! The session's [`World`], as the shell provides it.

use js_sys::Date;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::session::to_js;
use crate::exchange::api::{Refused, Request, Response};
use crate::session::{Area, Chunk, Field, PuzzleSet, Unreadable, World};

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
export interface Host {
  get(ofTab: boolean, name: string, key: string): string | undefined;
  set(ofTab: boolean, name: string, key: string, text: string | undefined): boolean;
  keys(name: string): string[];
  /** A field as text; true if the entry is from a newer version, and false if it is damaged. */
  read(name: string, key: string, field: string): string | boolean | undefined;
  write(name: string, key: string, fields: [string, unknown][]): boolean;
  isLoaded(chunk: Chunk): boolean;
  puzzleSets(): PuzzleSet[];
  puzzle(index: number): string;
  exchange(request: unknown): unknown;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method)]
    fn get(this: &Host, of_tab: bool, name: &str, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn set(this: &Host, of_tab: bool, name: &str, key: &str, text: Option<&str>) -> bool;
    #[wasm_bindgen(method)]
    fn keys(this: &Host, name: &str) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn read(this: &Host, name: &str, key: &str, field: &str) -> JsValue;
    #[wasm_bindgen(method)]
    fn write(this: &Host, name: &str, key: &str, fields: JsValue) -> bool;
    #[wasm_bindgen(method, js_name = isLoaded)]
    fn is_loaded(this: &Host, chunk: JsValue) -> bool;
    #[wasm_bindgen(method, js_name = puzzleSets)]
    fn puzzle_sets(this: &Host) -> JsValue;
    #[wasm_bindgen(method)]
    fn puzzle(this: &Host, index: usize) -> String;
    #[wasm_bindgen(method)]
    fn exchange(this: &Host, request: JsValue) -> JsValue;
}

pub(super) struct Browser(pub Host);

impl World for Browser {
    fn random(&self) -> u64 {
        getrandom::u64().expect_throw("this browser gives no random numbers")
    }

    fn date(&self) -> u64 {
        Date::now() as u64
    }

    fn utc_offset(&self) -> i64 {
        (Date::new_0().get_timezone_offset() * -60_000.0) as i64
    }

    fn get(&self, area: Area, name: &str, key: &str) -> Option<String> {
        self.0.get(area == Area::Tab, name, key)
    }

    fn set(&self, area: Area, name: &str, key: &str, text: Option<&str>) -> bool {
        self.0.set(area == Area::Tab, name, key, text)
    }

    fn keys(&self, name: &str) -> Vec<String> {
        self.0.keys(name)
    }

    fn read(&self, name: &str, key: &str, field: &str) -> Result<Option<String>, Unreadable> {
        let value = self.0.read(name, key, field);
        match value.as_bool() {
            Some(true) => Err(Unreadable::Newer),
            Some(false) => Err(Unreadable::Damaged),
            None => Ok(value.as_string()),
        }
    }

    fn write(&self, name: &str, key: &str, fields: &[(&str, Field)]) -> bool {
        self.0.write(name, key, to_js(&fields))
    }

    fn is_loaded(&self, chunk: Chunk) -> bool {
        self.0.is_loaded(to_js(&chunk))
    }

    fn puzzle_sets(&self) -> Vec<PuzzleSet> {
        from_value(self.0.puzzle_sets()).unwrap_or_default()
    }

    fn puzzle(&self, index: usize) -> String {
        self.0.puzzle(index)
    }

    fn exchange(&self, request: Request) -> Result<Response, Refused> {
        let response = from_value(self.0.exchange(to_js(&request)));
        response.expect_throw("the exchange is of another build")
    }
}
