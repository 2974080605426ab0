//! Chance, the date and storage, as the browser has them.

use js_sys::{Date, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::gates;
use crate::session::{Unreadable, Value, World};

#[wasm_bindgen(typescript_custom_section)]
const STORAGE: &str = "
export interface Shelves {
  /** A field as text; true if the entry is from a newer version, and false if it is damaged. */
  read(shelf: string, key: string, field: string): string | boolean | undefined;
  write(shelf: string, key: string, fields: object): boolean;
  text(shelf: string, key: string, ofTab: boolean): string | undefined;
  put(shelf: string, key: string, ofTab: boolean, text: string | undefined): boolean;
  keys(shelf: string): string[];
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Shelves")]
    pub type Storage;

    #[wasm_bindgen(method)]
    fn read(this: &Storage, shelf: &str, key: &str, field: &str) -> JsValue;
    #[wasm_bindgen(method)]
    fn write(this: &Storage, shelf: &str, key: &str, fields: &Object) -> bool;
    #[wasm_bindgen(method)]
    fn text(this: &Storage, shelf: &str, key: &str, of_tab: bool) -> Option<String>;
    #[wasm_bindgen(method)]
    fn put(this: &Storage, shelf: &str, key: &str, of_tab: bool, text: Option<&str>) -> bool;
    #[wasm_bindgen(method)]
    fn keys(this: &Storage, shelf: &str) -> Vec<String>;
}

pub(super) struct Browser(pub Storage);

/// Only the extras use storage, but a trait object would bring its methods into the first file.
impl World for Browser {
    fn seed(&self) -> u64 {
        getrandom::u64().unwrap_throw()
    }

    fn date(&self) -> u64 {
        Date::now() as u64
    }

    fn read(&self, shelf: &str, key: &str, field: &str) -> Result<Option<String>, Unreadable> {
        gates::extras(|| {
            let value = self.0.read(shelf, key, field);
            match value.as_bool() {
                Some(true) => Err(Unreadable::Newer),
                Some(false) => Err(Unreadable::Damaged),
                None => Ok(value.as_string()),
            }
        })
    }

    fn write(&self, shelf: &str, key: &str, fields: &[(&str, Value)]) -> bool {
        gates::extras(|| {
            let object = Object::new();
            for &(name, value) in fields {
                let value = match value {
                    Value::Text(text) => text.into(),
                    Value::Number(number) => JsValue::from_f64(number as f64),
                    Value::Flag(flag) => flag.into(),
                };
                // Setting a field of a plain object cannot fail.
                _ = Reflect::set(&object, &name.into(), &value);
            }
            self.0.write(shelf, key, &object)
        })
    }

    fn text(&self, shelf: &str, key: &str) -> Option<String> {
        gates::extras(|| self.0.text(shelf, key, false))
    }

    fn put(&self, shelf: &str, key: &str, text: Option<&str>) -> bool {
        gates::extras(|| self.0.put(shelf, key, false, text))
    }

    fn keys(&self, shelf: &str) -> Vec<String> {
        gates::extras(|| self.0.keys(shelf))
    }

    fn recall(&self, shelf: &str, note: &str) -> String {
        gates::extras(|| self.0.text(shelf, note, true).unwrap_or_default())
    }

    fn note(&self, shelf: &str, note: &str, text: &str) {
        gates::extras(|| {
            let text = Some(text).filter(|text| !text.is_empty());
            self.0.put(shelf, note, true, text);
        })
    }
}
