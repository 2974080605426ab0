//! Derives for the types that cross to and from TypeScript. In the board's module they also write
//! the TypeScript declarations.

pub(crate) use macro_rules_attribute::apply;

macro_rules_attribute::attribute_alias! {
    #[apply(to_js)] =
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "board", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")];

    #[apply(from_js)] =
        #[derive(Clone, Debug, PartialEq, serde::Deserialize)]
        #[cfg_attr(feature = "board", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")];

    #[apply(to_and_from_js)] =
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "board", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")];
}

#[cfg(feature = "board")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export type Hole = string; export type ByteBuf = Uint8Array;";

/// A hole crosses by its name, such as `m4`.
impl<'de> serde::Deserialize<'de> for crate::rules::Hole {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        name.parse().map_err(serde::de::Error::custom)
    }
}
