//! Reads a kata's input from the JSON that serde wrote for it.
//!
//! serde_json's parser is generic, so every kata would compile it again, and for a small kata that
//! is half the build. Here only the brackets are followed in generic code. What stands between them
//! is read by serde_json, as a [`Value`].

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::{Error, Result, Value};

/// The JSON has no spaces between its parts.
pub struct JsonReader<'j> {
    rest: &'j str,
    /// After an error, the way to the part that does not fit, such as `.grid[2]`.
    pub path: String,
}

/// A list or an object that has been opened.
struct Parts<'r, 'j> {
    reader: &'r mut JsonReader<'j>,
    count: usize,
    key: String,
}

impl<'j> JsonReader<'j> {
    pub fn new(json: &'j str) -> Self {
        Self { rest: json, path: String::new() }
    }

    #[inline]
    fn skip(&mut self, mark: char) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    #[inline(never)]
    fn value(&mut self) -> Result<Value> {
        // Most values are numbers, which need no parser.
        let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = self.rest.split_at(digits);
        if let Some(number) = number.parse::<u64>().ok().filter(|_| rest.starts_with([',', ']'])) {
            self.rest = rest;
            return Ok(number.into());
        }
        let mut values = serde_json::Deserializer::from_str(self.rest).into_iter();
        let value = values.next().expect("serde wrote a value here");
        self.rest = &self.rest[values.byte_offset()..];
        value
    }

    /// Lets `visit` read the parts between the two brackets.
    fn within<T>(
        &mut self,
        [open, close]: [char; 2],
        visit: impl FnOnce(Parts) -> Result<T>,
    ) -> Result<T> {
        self.skip(open);
        let value = visit(Parts { reader: self, count: 0, key: String::new() })?;
        self.skip(close).then_some(value).ok_or_else(too_long)
    }

    #[inline(never)]
    fn misfit(&mut self, expected: &dyn serde::de::Expected) -> Error {
        use serde::de::Unexpected::{Bool, Map, Other, Seq, Str, Unit};
        match self.value().unwrap_or_default() {
            Value::Null => Error::invalid_type(Unit, expected),
            Value::Bool(flag) => Error::invalid_type(Bool(flag), expected),
            Value::Number(it) => Error::invalid_type(Other(&format!("number `{it}`")), expected),
            Value::String(text) => Error::invalid_type(Str(&text), expected),
            Value::Array(_) => Error::invalid_type(Seq, expected),
            Value::Object(_) => Error::invalid_type(Map, expected),
        }
    }
}

#[cold]
fn too_long() -> Error {
    Error::custom("invalid length, expected fewer elements in array")
}

macro_rules! through_value {
    ($($method:ident($($name:ident: $kind:ty),*))*) => {
        $(fn $method<V: Visitor<'de>>(self, $($name: $kind,)* visitor: V) -> Result<V::Value> {
            self.value()?.$method($($name,)* visitor)
        })*
    };
}

impl<'de> Deserializer<'de> for &mut JsonReader<'_> {
    type Error = Error;

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if !self.rest.starts_with('[') {
            return Err(self.misfit(&visitor));
        }
        self.within(['[', ']'], |items| visitor.visit_seq(items))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        if !self.rest.starts_with('{') {
            return self.deserialize_seq(visitor);
        }
        self.within(['{', '}'], |fields| visitor.visit_map(fields))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.value()?;
        visitor.visit_unit()
    }

    through_value! {
        deserialize_any() deserialize_bool() deserialize_char() deserialize_str() deserialize_string()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_i128()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_u128()
        deserialize_f32() deserialize_f64() deserialize_bytes() deserialize_byte_buf()
        deserialize_option() deserialize_unit() deserialize_map() deserialize_identifier()
        deserialize_unit_struct(name: &'static str) deserialize_newtype_struct(name: &'static str)
        deserialize_tuple_struct(name: &'static str, length: usize)
        deserialize_enum(name: &'static str, variants: &'static [&'static str])
    }
}

impl Parts<'_, '_> {
    #[inline]
    fn has_more(&mut self) -> bool {
        self.count += 1;
        self.reader.skip(',') || !self.reader.rest.starts_with([']', '}'])
    }

    #[inline(never)]
    fn next_key(&mut self) -> Result<Option<&str>> {
        if !self.has_more() {
            return Ok(None);
        }
        self.key = serde_json::from_value(self.reader.value()?)?;
        self.reader.skip(':');
        Ok(Some(&self.key))
    }

    #[cold]
    fn blame(&mut self, error: Error) -> Error {
        let Self { key, count, .. } = self;
        let step = if key.is_empty() { format!("[{}]", *count - 1) } else { format!(".{key}") };
        self.reader.path.insert_str(0, &step);
        error
    }
}

impl<'de> SeqAccess<'de> for Parts<'_, '_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let item = self.has_more().then(|| seed.deserialize(&mut *self.reader));
        item.transpose().map_err(|error| self.blame(error))
    }
}

impl<'de> MapAccess<'de> for Parts<'_, '_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next_key()?.map(|key| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(&mut *self.reader).map_err(|error| self.blame(error))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rstest::rstest;
    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Step {
        Wait,
        Go(i8, char),
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Roads {
        이름: String,
        roads: Vec<[u8; 2]>,
    }

    #[test]
    fn it_reads_what_serde_json_writes() {
        let roads = Roads { 이름: "\"],\n가".into(), roads: vec![[0, 255], [7, 8]] };
        let numbers = (u64::MAX, i64::MIN, 0.1 + 0.2, 1e300, 5.0, vec![vec![1_u8], vec![]]);
        let others =
            (vec![Step::Wait, Step::Go(-1, '}')], [None, Some(true)], BTreeMap::from([(1, 2)]));
        let input = (roads, numbers, others);
        let json = serde_json::to_string(&input).unwrap();
        assert_eq!(input, Deserialize::deserialize(&mut JsonReader::new(&json)).unwrap());
    }

    #[rstest]
    #[case(r#"{"roads":[],"이름":7}"#, ".이름", "invalid type: integer `7`, expected a string")]
    #[case(r#"{"roads":[[1,2],[3,400]]}"#, ".roads[1][1]", "integer `400`, expected u8")]
    #[case(r#"{"roads":[[[1],2]]}"#, ".roads[0][0]", "invalid type: sequence, expected u8")]
    #[case(r#"{"roads":"a"}"#, ".roads", "string \"a\", expected a sequence")]
    #[case(r#"{"roads":[[1,2],[3]]}"#, ".roads[1]", "length 1, expected an array of length 2")]
    #[case(r#"{"roads":[[1,2,3]]}"#, ".roads[0]", "expected fewer elements in array")]
    #[case(r#"{"roads":[],"other":[1]}"#, "", "missing field `이름`")]
    fn a_part_that_does_not_fit_is_found(
        #[case] json: &str,
        #[case] path: &str,
        #[case] end: &str,
    ) {
        let mut reader = JsonReader::new(json);
        let error = Roads::deserialize(&mut reader).unwrap_err().to_string();
        assert!(reader.path == path && error.ends_with(end), "{}: {error}", reader.path);
    }
}
