//! The Rust types of example values: inferred from them, or parsed and checked against them.

use std::fmt::{self, Display};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::{MAX_DEPTH, excerpt};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Type {
    Bool,
    Int(Integer),
    Float,
    Text,
    List(Box<Type>),
}

/// A Rust integer type, and the part of its range that a case file can hold: TOML stops at `i64`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Integer {
    pub(crate) name: &'static str,
    pub(crate) min: i64,
    pub(crate) max: i64,
}

impl Integer {
    pub(crate) const I64: Self = Self::new("i64", i64::MIN, i64::MAX);

    const ALL: [Self; 12] = [
        Self::new("i8", i8::MIN as i64, i8::MAX as i64),
        Self::new("i16", i16::MIN as i64, i16::MAX as i64),
        Self::new("i32", i32::MIN as i64, i32::MAX as i64),
        Self::I64,
        Self::new("i128", i64::MIN, i64::MAX),
        Self::new("isize", i64::MIN, i64::MAX),
        Self::new("u8", 0, u8::MAX as i64),
        Self::new("u16", 0, u16::MAX as i64),
        Self::new("u32", 0, u32::MAX as i64),
        Self::new("u64", 0, i64::MAX),
        Self::new("u128", 0, i64::MAX),
        Self::new("usize", 0, i64::MAX),
    ];

    const fn new(name: &'static str, min: i64, max: i64) -> Self {
        Self { name, min, max }
    }
}

/// What the values so far say about their type. The items of an empty list say nothing.
#[derive(Default)]
enum Evidence {
    #[default]
    Unknown,
    Scalar(Type),
    List(Box<Evidence>),
}

impl Evidence {
    fn add(&mut self, value: &Value) -> Result<()> {
        let found = match value {
            Value::Null | Value::Object(_) => bail!(
                "a case file cannot hold {}; use a stand-in such as -1 or \"\" in a plain list",
                if value.is_null() { "null" } else { "an object" }
            ),
            Value::Array(items) => return self.add_list(items),
            Value::Bool(_) => Type::Bool,
            Value::Number(number) if number.is_f64() => Type::Float,
            Value::Number(_) => Type::Int(Integer::I64),
            Value::String(_) => Type::Text,
        };
        match (&*self, found) {
            (Self::Unknown, found) | (Self::Scalar(Type::Int(_)), found @ Type::Float) => {
                *self = Self::Scalar(found)
            }
            (Self::Scalar(Type::Float), Type::Int(_)) => {}
            (Self::Scalar(known), found) if *known == found => {}
            _ => return self.clash(&excerpt(&value.to_string())),
        }
        Ok(())
    }

    fn add_list(&mut self, items: &[Value]) -> Result<()> {
        if matches!(self, Self::Unknown) {
            *self = Self::List(Box::default());
        }
        match self {
            Self::List(evidence) => items.iter().try_for_each(|item| evidence.add(item)),
            _ => self.clash("a list"),
        }
    }

    fn clash(&self, found: &str) -> Result<()> {
        bail!(
            "{found} stands where earlier values are {}; give them all one \
             type, for example by quoting them",
            self.conclude()
        )
    }

    fn conclude(&self) -> Type {
        match self {
            Self::Unknown => Type::Int(Integer::I64),
            Self::Scalar(known) => known.clone(),
            Self::List(items) => Type::List(Box::new(items.conclude())),
        }
    }
}

impl Type {
    /// The one type of all `values`. `place` says where the one with some index stands.
    pub(super) fn infer<'a>(
        values: impl Iterator<Item = &'a Value> + Clone,
        place: impl Fn(usize) -> String,
    ) -> Result<Self> {
        let mut evidence = Evidence::default();
        for (index, value) in values.clone().enumerate() {
            evidence.add(value).with_context(|| place(index))?;
        }
        // A float in one example can make the type too coarse for a large integer in another.
        let kind = evidence.conclude();
        for (index, value) in values.enumerate() {
            kind.convert(value).with_context(|| place(index))?;
        }
        Ok(kind)
    }

    /// `value` as a value of this type, if nothing is lost on the way.
    ///
    /// An integer may become text, because an unquoted column of digits reads as numbers and only
    /// the person knows better.
    pub(super) fn convert(&self, value: &Value) -> Result<Value> {
        const EXACT_IN_F64: u64 = 1 << f64::MANTISSA_DIGITS;
        Ok(match (self, value, value.as_i64()) {
            (Self::List(item), Value::Array(items), _) => {
                return items.iter().map(|value| item.convert(value)).collect();
            }
            (Self::Int(range), _, Some(number)) if (range.min..=range.max).contains(&number) => {
                number.into()
            }
            (Self::Float, _, Some(number)) if number.unsigned_abs() <= EXACT_IN_F64 => {
                (number as f64).into()
            }
            (Self::Text, _, Some(number)) => number.to_string().into(),
            (Self::Float, Value::Number(_), None)
            | (Self::Bool, Value::Bool(_), _)
            | (Self::Text, Value::String(_), _) => value.clone(),
            _ => bail!(
                "{} does not fit {self}; change the type or the example",
                excerpt(&value.to_string())
            ),
        })
    }

    fn parse(text: &str, depth: usize) -> Result<Self> {
        ensure!(depth <= MAX_DEPTH, "the type nests deeper than the limit of {MAX_DEPTH}");
        let text = text.strip_prefix('&').unwrap_or(text);
        let within = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        if let Some(item) = within("Vec<", '>').or_else(|| within("[", ']')) {
            return Ok(Self::List(Box::new(Self::parse(item, depth + 1)?)));
        }
        match text {
            "bool" => Ok(Self::Bool),
            "f64" => Ok(Self::Float),
            "String" | "str" => Ok(Self::Text),
            _ => Integer::ALL
                .into_iter()
                .find(|integer| integer.name == text)
                .map(Self::Int)
                .with_context(|| {
                    format!(
                        "{} is not a supported type; use bool, an integer type, f64, String \
                 or a Vec of these",
                        excerpt(text)
                    )
                }),
        }
    }
}

/// Borrowed forms such as `&[&str]` stand for the owned type.
impl FromStr for Type {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(&text.replace(char::is_whitespace, ""), 0)
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("bool"),
            Self::Int(integer) => f.write_str(integer.name),
            Self::Float => f.write_str("f64"),
            Self::Text => f.write_str("String"),
            Self::List(item) => write!(f, "Vec<{item}>"),
        }
    }
}
