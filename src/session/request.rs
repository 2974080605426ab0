//! Requests as the shell sends them: a name, and its arguments as words.

use super::Part;
use crate::rules::{Hole, Side};

/// A request's arguments.
pub(crate) struct Arguments {
    pub words: std::vec::IntoIter<String>,
    pub bytes: Vec<u8>,
}

pub(super) trait Argument: Sized {
    fn take(from: &mut Arguments) -> Option<Self>;
}

macro_rules! parsed_arguments {
    ($($type:ty),+) => {$(
        impl Argument for $type {
            fn take(from: &mut Arguments) -> Option<Self> {
                from.words.next()?.parse().ok()
            }
        }
    )+};
}

parsed_arguments!(Phrase, Whole, Flag, Hole, Side, Part);

impl Argument for Phrases {
    fn take(from: &mut Arguments) -> Option<Self> {
        Some(from.words.by_ref().collect())
    }
}

impl Argument for Bytes {
    fn take(from: &mut Arguments) -> Option<Self> {
        Some(std::mem::take(&mut from.bytes))
    }
}

// These names stand for a type in each of the two languages.
pub(super) type Phrase = String;
pub(super) type Phrases = Vec<String>;
pub(super) type Whole = u32;
pub(super) type Flag = bool;
pub(super) type Bytes = Vec<u8>;

#[cfg(feature = "board")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const ARGUMENTS: &str = "type Phrase = string; type Phrases = string[]; type Whole = number; \
    type Flag = boolean; type Bytes = Uint8Array; type Hole = string;";

/// Declares each request once: as a variant, its reader, and a TypeScript tuple such as
/// `['Tap', Hole]`. Deriving `Deserialize` would bring serde's error texts into the first download.
macro_rules! requests {
    ($enum:ident: $($(#[$doc:meta])* $name:ident $(($($type:ident),+))?,)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum $enum {
            $($(#[$doc])* $name $(($($type),+))?,)+
        }

        impl $enum {
            pub fn read(name: &str, from: &mut $crate::session::Arguments) -> Option<$enum> {
                use $crate::session::request::Argument;
                #[derive(Clone, Copy)]
                enum Kind { $($name,)+ }
                let mut names = concat!($(stringify!($name), " ",)+).split_ascii_whitespace();
                Some(match [$(Kind::$name,)+].get(names.position(|known| known == name)?)? {
                    $(Kind::$name => $enum::$name $(($(<$type>::take(from)?),+))?,)+
                })
            }
        }

        #[cfg(feature = "board")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const TYPESCRIPT: &str = concat!(
            "export type ", stringify!($enum), " =",
            $("\n  | ['", stringify!($name), "'", $($(", ", stringify!($type),)+)? "]",)+
            ";"
        );
    };
}

pub(super) use requests;
