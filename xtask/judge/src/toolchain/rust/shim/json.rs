//! Just enough JSON to call a function whose types the learner chose.
//!
//! The compiler infers each argument's type from the attempt's signature, so the reader is told
//! what comes next and never has to guess.

use std::any::type_name;
use std::collections::VecDeque;
use std::fmt::Write;
use std::panic::panic_any;
use std::str::FromStr;

/// What the shim panics with when an argument cannot be read: the fault's cause, as JSON.
pub struct Misfit(pub String);

/// Reads a JSON array of arguments, which the judge wrote without any spaces.
pub struct Arguments<'a> {
    rest: &'a str,
}

impl<'a> Arguments<'a> {
    pub fn new(array: &'a str) -> Self {
        Self { rest: &array[1..] }
    }

    /// The next item of the array that is being read.
    pub fn take<T: Argument>(&mut self) -> T {
        self.eat(',');
        T::read(self)
    }

    fn eat(&mut self, mark: char) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, mark: char, wanted: &str) {
        if !self.eat(mark) {
            self.mistyped(wanted);
        }
    }

    /// No value could fit, so the fault is the signature's.
    fn mistyped(&self, wanted: &str) -> ! {
        let found = match self.rest.chars().next() {
            Some('[') => "list",
            Some('"') => "text",
            Some(',') => "longer-list",
            Some(']') => "shorter-list",
            Some('t' | 'f') => "bool",
            _ => "number",
        };
        let fields = format!(r#""wanted":{},"found":"{found}""#, wanted.json());
        panic_any(Misfit(format!(r#"{{"wrong-parameter-type":{{{fields}}}}}"#)))
    }

    fn scalar<T: FromStr>(&mut self) -> T {
        if self.rest.starts_with(['[', '"', ']']) {
            self.mistyped(type_name::<T>());
        }
        let word = self.word();
        word.parse().unwrap_or_else(|_| misfit(word, type_name::<T>()))
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.bytes().position(|byte| byte == b',' || byte == b']');
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    fn string(&mut self) -> String {
        self.expect('"', "text");
        let mut text = String::new();
        loop {
            let (plain, rest) = self.rest.split_at(self.rest.find(['"', '\\']).expect("it ends"));
            text.push_str(plain);
            let (letter, length) = match rest.as_bytes() {
                [b'"', ..] => {
                    self.rest = &rest[1..];
                    return text;
                }
                // Only control characters are written this way, so there are no surrogates.
                [_, b'u', ..] => (u8::from_str_radix(&rest[2..6], 16).expect("it is hex"), 6),
                [_, b'n', ..] => (b'\n', 2),
                [_, b'r', ..] => (b'\r', 2),
                [_, b't', ..] => (b'\t', 2),
                [_, b'b', ..] => (8, 2),
                [_, b'f', ..] => (12, 2),
                _ => (rest.as_bytes()[1], 2),
            };
            text.push(letter.into());
            self.rest = &rest[length..];
        }
    }
}

fn misfit(value: &str, wanted: &str) -> ! {
    let fields = format!(r#""value":{},"wanted":{}"#, value.json(), wanted.json());
    panic_any(Misfit(format!(r#"{{"argument-does-not-fit":{{{fields}}}}}"#)))
}

/// A type that `solution` may take. Borrowed ones are leaked: the process is short-lived.
pub trait Argument: Sized {
    fn read(from: &mut Arguments) -> Self;

    /// A string as a list of these, if they are its letters or its bytes.
    fn spell(_text: String) -> Option<Vec<Self>> {
        None
    }
}

/// A type in which `solution` may take the argument that it changes into the answer.
pub trait Lent<'a> {
    type Owner;

    fn lend(owner: &'a mut Self::Owner) -> Self;
}

impl<'a, T> Lent<'a> for &'a mut T {
    type Owner = T;

    fn lend(owner: &'a mut T) -> Self {
        owner
    }
}

impl<'a, T> Lent<'a> for &'a mut [T] {
    type Owner = Vec<T>;

    fn lend(owner: &'a mut Vec<T>) -> Self {
        owner
    }
}

/// A type that `solution` may return.
pub trait Answer {
    fn write(&self, json: &mut String);

    fn json(&self) -> String {
        let mut json = String::new();
        self.write(&mut json);
        json
    }
}

macro_rules! scalars {
    ($($scalar:ty $({ $spell:item })?),*) => {$(
        impl Argument for $scalar {
            fn read(from: &mut Arguments) -> Self {
                from.scalar()
            }

            $($spell)?
        }

        impl Answer for $scalar {
            fn write(&self, json: &mut String) {
                let _ = write!(json, "{self:?}");
            }
        }
    )*};
}

scalars!(bool, f32, f64, i8, i16, i32, i64, i128, isize, u16, u32, u64, u128, usize);
scalars!(u8 {
    fn spell(text: String) -> Option<Vec<Self>> {
        Some(text.into_bytes())
    }
});

macro_rules! converted {
    ($([$($generics:tt)*] $target:ty, $source:ty, $convert:expr;)*) => {$(
        impl<$($generics)*> Argument for $target {
            fn read(from: &mut Arguments) -> Self {
                let convert: fn($source) -> Self = $convert;
                convert(Argument::read(from))
            }
        }
    )*};
}

converted! {
    [] &'static str, String, |text| text.leak();
    [T: Argument] Box<[T]>, Vec<T>, Vec::into_boxed_slice;
    [T: Argument] &'static T, T, |value| Box::leak(Box::new(value));
    [T: Argument] &'static mut T, T, |value| Box::leak(Box::new(value));
    [T: Argument] &'static [T], Vec<T>, |items| items.leak();
    [T: Argument] &'static mut [T], Vec<T>, |items| items.leak();
    [T: Argument] VecDeque<T>, Vec<T>, VecDeque::from;
    [T: Argument, const N: usize] [T; N], Vec<T>,
        |items| items.try_into().unwrap_or_else(|_| misfit("[…]", type_name::<Self>()));
}

impl Argument for char {
    fn read(from: &mut Arguments) -> Self {
        let text = from.string();
        text.parse().unwrap_or_else(|_| misfit(&text, "char"))
    }

    fn spell(text: String) -> Option<Vec<Self>> {
        Some(text.chars().collect())
    }
}

impl Argument for String {
    fn read(from: &mut Arguments) -> Self {
        from.string()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(from: &mut Arguments) -> Self {
        if from.rest.starts_with('"') {
            let before = Arguments { rest: from.rest };
            return T::spell(from.string()).unwrap_or_else(|| before.mistyped("list"));
        }
        from.expect('[', "list");
        let mut items = Vec::new();
        while !from.eat(']') {
            items.push(from.take());
        }
        items
    }
}

macro_rules! tuples {
    ($(($($item:ident $index:tt),*))*) => {$(
        impl<$($item: Argument),*> Argument for ($($item,)*) {
            fn read(from: &mut Arguments) -> Self {
                from.expect('[', "list");
                let tuple = ($(from.take::<$item>(),)*);
                from.expect(']', "tuple-end");
                tuple
            }
        }

        impl<$($item: Answer),*> Answer for ($($item,)*) {
            fn write(&self, json: &mut String) {
                [$(&self.$index as &dyn Answer),*].write(json);
            }
        }
    )*};
}

tuples! {
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7)
}

impl Answer for str {
    fn write(&self, json: &mut String) {
        json.push('"');
        for letter in self.chars() {
            if letter < ' ' || letter == '"' || letter == '\\' {
                let _ = write!(json, "\\u{:04x}", u32::from(letter));
            } else {
                json.push(letter);
            }
        }
        json.push('"');
    }
}

impl<T: Answer> Answer for [T] {
    fn write(&self, json: &mut String) {
        json.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                json.push(',');
            }
            item.write(json);
        }
        json.push(']');
    }
}

macro_rules! written {
    ($([$($generics:tt)*] $answer:ty, |$value:pat_param, $json:ident| $write:expr;)*) => {$(
        impl<$($generics)*> Answer for $answer {
            fn write(&self, $json: &mut String) {
                let $value = self;
                $write
            }
        }
    )*};
}

written! {
    [] (), |(), json| json.push_str("null");
    [] char, |letter, json| letter.to_string().write(json);
    [] String, |text, json| text.as_str().write(json);
    [T: Answer + ?Sized] &T, |value, json| (**value).write(json);
    [T: Answer + ?Sized] Box<T>, |value, json| (**value).write(json);
    [T: Answer] Vec<T>, |items, json| items.as_slice().write(json);
    [T: Answer, const N: usize] [T; N], |items, json| items.as_slice().write(json);
    [T: Answer] VecDeque<T>, |items, json| items.iter().collect::<Vec<_>>().write(json);
    [T: Answer] Option<T>, |option, json| match option {
        Some(value) => value.write(json),
        None => ().write(json),
    };
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn arguments_arrive_in_the_types_asked_for() {
        let line = json!([[[1, -2], [3, 4]], ["a,]", ""], [], u64::MAX, true, 0.5]).to_string();
        let mut arguments = Arguments::new(&line);
        assert_eq!(arguments.take::<&[(u8, i64)]>(), [(1, -2), (3, 4)]);
        assert_eq!(arguments.take::<Vec<&str>>(), ["a,]", ""]);
        assert!(arguments.take::<&mut Vec<Vec<i32>>>().is_empty());
        assert_eq!(arguments.take::<u64>(), u64::MAX);
        assert_eq!((arguments.take(), arguments.take()), (true, 0.5));
    }

    #[test]
    fn a_string_may_be_taken_as_letters_or_bytes_and_a_row_as_a_long_tuple() {
        let mut arguments = Arguments::new(r#"[["가b"],"ab",[[1,2,3,4,5,6]]]"#);
        assert_eq!(arguments.take::<Vec<Vec<char>>>(), [['가', 'b']]);
        assert_eq!(arguments.take::<&[u8]>(), b"ab");
        assert_eq!(*arguments.take::<Box<[(u8, u8, u8, u8, u8, i32)]>>(), [(1, 2, 3, 4, 5, 6)]);
    }

    #[test]
    fn every_character_survives_the_round_trip() {
        let text: String = ('\0'..'\u{300}').chain("빛😀".chars()).collect();
        let read: String = Arguments::new(&json!([text]).to_string()).take();
        assert_eq!(serde_json::from_str::<Value>(&read.json()).unwrap(), json!(text));
    }

    #[test]
    fn a_number_too_large_for_its_type_is_named() {
        let panic = std::panic::catch_unwind(|| Arguments::new("[3000000000]").take::<i32>());
        let Misfit(cause) = *panic.unwrap_err().downcast().unwrap();
        assert_eq!(cause, r#"{"argument-does-not-fit":{"value":"3000000000","wanted":"i32"}}"#);
    }
}
