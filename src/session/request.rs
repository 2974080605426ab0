//! Requests as the shell sends them: a name, and its arguments as words.

use super::Part;
use crate::rules::{Hole, Row, Side};

/// A request's arguments.
pub(crate) struct Arguments {
    pub words: std::vec::IntoIter<String>,
    pub bytes: Vec<u8>,
}

pub(super) trait Argument: Sized {
    /// A word that cannot be read is noted and stood in for, which spares every request a way out.
    fn take(from: &mut Arguments, is_faulty: &mut bool) -> Self;
}

macro_rules! parsed_arguments {
    ($($type:ty = $stand_in:expr),+) => {$(
        impl Argument for $type {
            fn take(from: &mut Arguments, is_faulty: &mut bool) -> Self {
                let parsed = from.words.next().and_then(|word| word.parse().ok());
                *is_faulty |= parsed.is_none();
                parsed.unwrap_or($stand_in)
            }
        }
    )+};
}

parsed_arguments!(
    Whole = 0,
    Flag = false,
    Hole = Hole::new(Row::A, 1),
    Side = Side::A,
    Part = Part::Faults
);

impl Argument for Phrase {
    fn take(from: &mut Arguments, is_faulty: &mut bool) -> Self {
        *is_faulty |= from.words.len() == 0;
        from.words.next().unwrap_or_default()
    }
}

impl Argument for Phrases {
    fn take(from: &mut Arguments, _: &mut bool) -> Self {
        from.words.by_ref().collect()
    }
}

impl Argument for Bytes {
    fn take(from: &mut Arguments, _: &mut bool) -> Self {
        std::mem::take(&mut from.bytes)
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
/// The requests come in groups, each with a reader of its own.
macro_rules! requests {
    ($enum:ident: $($(#[$doc:meta])* $name:ident $(($($type:ident),+))?,)+) => {
        requests! { $enum => read { $($(#[$doc])* $name $(($($type),+))?,)+ } }
    };
    ($enum:ident => $($reader:ident { $($(#[$doc:meta])* $name:ident $(($($type:ident),+))?,)+ })+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum $enum {
            $($($(#[$doc])* $name $(($($type),+))?,)+)+
        }

        impl $enum {$(
            pub fn $reader(name: &str, from: &mut $crate::session::Arguments) -> Option<$enum> {
                use $crate::session::request::Argument;
                #[derive(Clone, Copy)]
                enum Kind { $($name,)+ }
                let mut names = concat!($(stringify!($name), " ",)+).as_bytes().split(|&it| it == b' ');
                let at = names.position(|known| known == name.as_bytes())?;
                let mut is_faulty = false;
                let request = match [$(Kind::$name,)+].get(at)? {
                    $(Kind::$name => $enum::$name $(($(<$type>::take(from, &mut is_faulty)),+))?,)+
                };
                (!is_faulty).then_some(request)
            }
        )+}

        #[cfg(feature = "board")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const TYPESCRIPT: &str = concat!(
            "export type ", stringify!($enum), " =",
            $($("\n  | ['", stringify!($name), "'", $($(", ", stringify!($type),)+)? "]",)+)+
            ";"
        );
    };
}

pub(super) use requests;
