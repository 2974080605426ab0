//! Writes what the shell is told as one JSON text, which the browser parses faster than it could
//! be handed the fields one by one. Nothing here can fail, which keeps the derived code short.
//!
//! A field that is `None` is left out, and a fraction is rounded up to thousandths.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use serde::ser::{self, Impossible};

pub(crate) fn written(value: &impl Serialize) -> String {
    let mut json = Json::default();
    json.add("", value);
    json.text
}

#[derive(Default)]
struct Json {
    text: String,
    /// The name of the field whose value comes next, or nothing in a list.
    field: &'static str,
}

impl Json {
    fn add(&mut self, field: &'static str, value: &(impl Serialize + ?Sized)) {
        let Ok(()) = value.serialize(self.named(field));
    }

    /// A call is shorter than its stores, and there is one for every field.
    #[inline(never)]
    fn named(&mut self, field: &'static str) -> &mut Json {
        self.field = field;
        self
    }

    /// Begins a value.
    fn open(&mut self, start: &str) -> Result<&mut Json, Never> {
        if !matches!(self.text.as_bytes(), [] | [.., b'[' | b'{']) {
            self.text.push(',');
        }
        let field = std::mem::take(&mut self.field);
        if !field.is_empty() {
            self.quote(field);
            self.text.push(':');
        }
        self.text.push_str(start);
        Ok(self)
    }

    fn close(&mut self, end: &str) -> Result<(), Never> {
        self.text.push_str(end);
        Ok(())
    }

    fn quote(&mut self, text: &str) {
        self.text.push('"');
        for letter in text.chars() {
            if matches!(letter, ..' ' | '"' | '\\') {
                self.text.push_str("\\u00");
                for digit in [letter as u32 >> 4, letter as u32 & 15] {
                    self.text.push(char::from_digit(digit, 16).unwrap_or('0'));
                }
            } else {
                self.text.push(letter);
            }
        }
        self.text.push('"');
    }

    fn digits(&mut self, number: u64) {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.text.push(char::from(b'0' + (number % 10) as u8));
    }
}

#[derive(Debug)]
enum Never {}

impl Display for Never {
    fn fmt(&self, _: &mut Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: Display>(_: T) -> Never {
        unsupported()
    }
}

fn unsupported() -> ! {
    unreachable!("the shell is told of no such type")
}

/// Methods that take a value as another does.
macro_rules! widened {
    ($to:ident: $($method:ident($type:ty)),+) => {$(
        fn $method(self, value: $type) -> Result<(), Never> {
            self.$to(value.into())
        }
    )+};
}

macro_rules! unsupported {
    ($($method:ident($($type:ty),*) -> $result:ty;)+) => {$(
        fn $method(self, $(_: $type),*) -> Result<$result, Never> {
            unsupported()
        }
    )+};
}

type Name = &'static str;

impl ser::Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Impossible<(), Never>;
    type SerializeTupleVariant = Impossible<(), Never>;
    type SerializeStructVariant = Impossible<(), Never>;
    type SerializeMap = Impossible<(), Never>;

    widened!(serialize_i64: serialize_i8(i8), serialize_i16(i16), serialize_i32(i32));
    widened!(serialize_u64: serialize_u8(u8), serialize_u16(u16), serialize_u32(u32));
    widened!(serialize_f64: serialize_f32(f32));
    unsupported! {
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(Name) -> ();
        serialize_tuple_struct(Name, usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(Name, u32, Name, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(Name, u32, Name, usize) -> Self::SerializeStructVariant;
        serialize_map(Option<usize>) -> Self::SerializeMap;
    }

    fn serialize_bool(self, value: bool) -> Result<(), Never> {
        self.open(if value { "true" } else { "false" }).map(drop)
    }

    fn serialize_u64(self, value: u64) -> Result<(), Never> {
        self.open("")?.digits(value);
        Ok(())
    }

    fn serialize_i64(self, value: i64) -> Result<(), Never> {
        let sign = if value < 0 { "-" } else { "" };
        self.open(sign)?.digits(value.unsigned_abs());
        Ok(())
    }

    /// Rounded up, so that no timer fires early.
    fn serialize_f64(self, value: f64) -> Result<(), Never> {
        self.serialize_i64((value * 1000.0).ceil() as i64)?;
        self.close("e-3")
    }

    fn serialize_str(self, value: &str) -> Result<(), Never> {
        self.open("")?.quote(value);
        Ok(())
    }

    fn serialize_none(self) -> Result<(), Never> {
        if std::mem::take(&mut self.field).is_empty() {
            self.open("null")?;
        }
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Never> {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result<(), Never> {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T>(self, _: Name, value: &T) -> Result<(), Never>
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Result<(), Never> {
        self.open("{")?.add(variant, value);
        self.close("}")
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        self.open("[")
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Never> {
        self.open("[")
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Self, Never> {
        self.open("{")
    }
}

macro_rules! list {
    ($($trait:ident),+) => {$(
        impl ser::$trait for &mut Json {
            type Ok = ();
            type Error = Never;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Never> {
                value.serialize(&mut **self)
            }

            fn end(self) -> Result<(), Never> {
                self.close("]")
            }
        }
    )+};
}

list!(SerializeSeq, SerializeTuple);

impl ser::SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T>(&mut self, name: Name, value: &T) -> Result<(), Never>
    where
        T: Serialize + ?Sized,
    {
        self.add(name, value);
        Ok(())
    }

    fn end(self) -> Result<(), Never> {
        self.close("}")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[derive(Serialize)]
    enum Choice {
        Bare,
        Holding(Vec<Option<i32>>),
    }

    #[derive(Serialize)]
    struct Sample {
        absent: Option<u8>,
        text: &'static str,
        numbers: (u64, f64, f64),
        choices: [Choice; 3],
        flag: Option<bool>,
    }

    #[test]
    fn what_is_written_reads_back() {
        let text = "\"Åse\\\n\u{0}\u{1f}🎲 [{";
        let holding = Choice::Holding(vec![None, Some(-7)]);
        let sample = Sample {
            absent: None,
            text,
            numbers: (1 << 53, -1.5, 0.000_01),
            choices: [Choice::Bare, holding, Choice::Holding(Vec::new())],
            flag: Some(false),
        };
        let expected = json!({
            "text": text,
            "numbers": [1_u64 << 53, -1.5, 0.001],
            "choices": ["Bare", { "Holding": [null, -7] }, { "Holding": [] }],
            "flag": false,
        });
        let read: Value = serde_json::from_str(&written(&sample)).unwrap();
        assert_eq!(read, expected);
    }
}
