//! A function's parameters and answer, written in Rust's types.

use std::fmt::{self, Display};

use serde::Deserialize;
use serde_json::Value;

use crate::text;

/// Deeper types are not taken apart, which bounds every recursion over a type.
const MOST_DEPTH: usize = 64;
/// What `long` in `kata.toml` calls the answer.
const ANSWER: &str = "return";

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "FunctionTable")]
pub struct Signature {
    /// In the order of the call.
    pub params: Vec<Parameter>,
    /// The type of the answer.
    pub returns: Type,
    /// The parameter that holds the answer after the call, if the function returns none.
    pub in_place: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Bool,
    Int(Integer),
    Float,
    Char,
    Text,
    List(Box<Type>),
    Array(Box<Type>, usize),
    /// Any other Rust type, as it was written. Every value fits it.
    Other(String),
}

/// A Rust integer type, and the part of its range that a case file can hold: TOML stops at `i64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Integer {
    pub name: &'static str,
    pub min: i64,
    pub max: i64,
    /// The site declares it as `long` in Java and C++, and not as `int`.
    pub is_long: bool,
}

impl Integer {
    pub const I64: Self = Self::long("i64", i64::MIN);

    const ALL: [Self; 12] = [
        Self::int("i8", i8::MIN as i64, i8::MAX as i64),
        Self::int("i16", i16::MIN as i64, i16::MAX as i64),
        Self::int("i32", i32::MIN as i64, i32::MAX as i64),
        Self::int("isize", i64::MIN, i64::MAX),
        Self::int("u8", 0, u8::MAX as i64),
        Self::int("u16", 0, u16::MAX as i64),
        Self::int("u32", 0, u32::MAX as i64),
        Self::int("usize", 0, i64::MAX),
        Self::I64,
        Self::long("i128", i64::MIN),
        Self::long("u64", 0),
        Self::long("u128", 0),
    ];

    const fn int(name: &'static str, min: i64, max: i64) -> Self {
        Self { name, min, max, is_long: false }
    }

    const fn long(name: &'static str, min: i64) -> Self {
        Self { name, min, max: i64::MAX, is_long: true }
    }
}

impl Type {
    /// A borrowed form such as `&[&str]` stands for the owned type.
    pub fn parse(text: &str) -> Self {
        Self::parse_within(text, MOST_DEPTH)
    }

    fn parse_within(text: &str, depth: usize) -> Self {
        let text = text.trim().trim_start_matches('&').trim_start_matches("mut ").trim();
        let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        let item = |text| Box::new(Self::parse_within(text, depth - 1));
        if let Some(inside) = inside("Vec<", '>').or(inside("[", ']')).filter(|_| depth > 0) {
            let array = inside.rsplit_once(';');
            return match array.and_then(|(kind, length)| Some((kind, length.trim().parse().ok()?)))
            {
                Some((kind, length)) => Self::Array(item(kind), length),
                None => Self::List(item(inside)),
            };
        }
        match text {
            "bool" => Self::Bool,
            "f32" | "f64" => Self::Float,
            "char" => Self::Char,
            "String" | "str" => Self::Text,
            _ => Integer::ALL
                .into_iter()
                .find(|integer| integer.name == text)
                .map_or_else(|| Self::Other(text.to_owned()), Self::Int),
        }
    }

    /// What is left once every list and array is taken off.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::List(item) | Self::Array(item, _) => item.innermost(),
            scalar => scalar,
        }
    }

    /// What it is a sequence of. That of a string is a letter.
    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::List(item) | Self::Array(item, _) => Some(item),
            Self::Text => Some(&Self::Char),
            _ => None,
        }
    }

    /// Whether it is made of what the site declares as `long`.
    pub fn is_long(&self) -> bool {
        matches!(self.innermost(), Self::Int(integer) if integer.is_long)
    }

    pub fn set_long(&mut self, is_long: bool) {
        match self {
            Self::List(item) | Self::Array(item, _) => item.set_long(is_long),
            Self::Int(integer) => integer.is_long = is_long,
            _ => {}
        }
    }

    /// Whether `value` is of this kind. The size of a number is not looked at.
    pub fn fits(&self, value: &Value) -> bool {
        match self {
            Self::Bool => value.is_boolean(),
            Self::Int(_) => value.is_i64() || value.is_u64(),
            Self::Float => value.is_number(),
            Self::Char | Self::Text => value.is_string(),
            Self::List(item) | Self::Array(item, _) => {
                value.as_array().is_some_and(|items| items.iter().all(|each| item.fits(each)))
            }
            Self::Other(_) => true,
        }
    }
}

impl Signature {
    /// The position of [`in_place`](Self::in_place) among the parameters.
    pub fn in_place_index(&self) -> Option<usize> {
        self.params.iter().position(|param| Some(&param.name) == self.in_place.as_ref())
    }

    /// The value of `long` in `kata.toml`. `None` if the Rust types say as much.
    pub fn long_names(&self) -> Option<Vec<&str>> {
        let params = self.params.iter().map(|param| (&*param.name, &param.kind));
        let all: Vec<_> = params.chain([(ANSWER, &self.returns)]).collect();
        let is_implied = all.iter().all(|(_, kind)| Type::parse(&kind.to_string()) == **kind);
        let long = all.iter().filter(|(_, kind)| kind.is_long()).map(|&(name, _)| name);
        (!is_implied).then(|| long.collect())
    }

    /// The part of the signature that a case's input or answer plainly does not fit.
    pub(crate) fn misfit(&self, input: &Value, answer: &Value) -> Option<String> {
        let param = self.params.iter().find(|param| !param.kind.fits(&input[&param.name]));
        param.map(Parameter::to_string).or_else(|| {
            (!self.returns.fits(answer)).then(|| format!("returns = \"{}\"", self.returns))
        })
    }
}

/// `[function]` in `kata.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FunctionTable {
    params: Vec<String>,
    returns: String,
    /// The names that are `long` on the site, where the Rust types do not say so.
    long: Option<Vec<String>>,
    in_place: Option<String>,
}

impl TryFrom<FunctionTable> for Signature {
    type Error = String;

    fn try_from(table: FunctionTable) -> Result<Self, String> {
        let params = table.params.iter().map(|text| {
            let malformed = || {
                text!(
                    "manifest-bad-parameter",
                    "write {text} as \"name: Type\"",
                    text = format!("{text:?}")
                )
            };
            Parameter::parse(text).ok_or_else(malformed)
        });
        let mut params: Vec<Parameter> = params.collect::<Result<_, _>>()?;
        let mut returns = Type::parse(&table.returns);
        if let Some(long) = table.long {
            let is_known =
                |name: &&String| *name == ANSWER || params.iter().any(|p| p.name == **name);
            if let Some(name) = long.iter().find(|name| !is_known(name)) {
                return Err(text!(
                    "manifest-bad-long",
                    "`long` names {name}; name a parameter, or \"{answer}\"",
                    name = format!("{name:?}"),
                    answer = ANSWER
                ));
            }
            params.iter_mut().for_each(|param| param.kind.set_long(long.contains(&param.name)));
            returns.set_long(long.iter().any(|name| name == ANSWER));
        }
        if let Some(name) = &table.in_place {
            let kind = params.iter().find(|param| param.name == *name).map(|param| &param.kind);
            let list = kind.filter(|kind| matches!(kind, Type::List(_) | Type::Array(..)));
            if list.is_none_or(|list| list.to_string() != returns.to_string()) {
                return Err(text!(
                    "manifest-bad-in-place",
                    "`in_place` names {name}; name a parameter that is a list, and give `returns` \
                     its type",
                    name = format!("{name:?}")
                ));
            }
        }
        Ok(Self { params, returns, in_place: table.in_place })
    }
}

impl Parameter {
    /// Reads `name: Type`.
    pub fn parse(text: &str) -> Option<Self> {
        let (name, kind) = text.split_once(':')?;
        Some(Self {
            name: name.trim().trim_start_matches("r#").to_owned(),
            kind: Type::parse(kind),
        })
    }
}

impl Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => out.write_str("bool"),
            Self::Int(integer) => out.write_str(integer.name),
            Self::Float => out.write_str("f64"),
            Self::Char => out.write_str("char"),
            Self::Text => out.write_str("String"),
            Self::List(item) => write!(out, "Vec<{item}>"),
            Self::Array(item, length) => write!(out, "[{item}; {length}]"),
            Self::Other(text) => out.write_str(text),
        }
    }
}

impl Display for Parameter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.name, self.kind)
    }
}

impl Display for Signature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let params: Vec<String> = self.params.iter().map(Parameter::to_string).collect();
        write!(out, "{} -> {}", params.join(", "), self.returns)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("&[ &str ]", "Vec<String>")]
    #[case("Vec<[[u8; 2]; 3]>", "Vec<[[u8; 2]; 3]>")]
    #[case("&mut [[u8; 2]]", "Vec<[u8; 2]>")]
    #[case("Vec<(usize, i32)>", "Vec<(usize, i32)>")]
    fn a_type_is_read_as_its_owned_form(#[case] text: &str, #[case] owned: &str) {
        assert_eq!(Type::parse(text).to_string(), owned);
    }

    #[rstest]
    #[case("", [false, true, true])]
    #[case("long = []", [false, false, false])]
    #[case("long = ['n', 'return']", [true, false, true])]
    fn the_sites_long_follows_the_rust_type_unless_it_is_stated(
        #[case] long: &str,
        #[case] wanted: [bool; 3],
    ) {
        let table = format!("params = ['n: usize', 'times: Vec<u64>']\nreturns = 'i64'\n{long}");
        let Signature { params, returns, .. } = toml::from_str(&table).unwrap();
        assert_eq!([&params[0].kind, &params[1].kind, &returns].map(Type::is_long), wanted);
    }

    #[rstest]
    #[case("nums", Some(1))]
    #[case::stranger("numbers", None)]
    #[case::no_list("k", None)]
    #[case::not_the_answers_type("words", None)]
    fn in_place_names_a_list_of_the_answers_type(#[case] name: &str, #[case] at: Option<usize>) {
        let params = "params = ['k: i32', 'nums: Vec<i32>', 'words: Vec<String>']";
        let table = format!("{params}\nreturns = 'Vec<i32>'\nin_place = '{name}'");
        match toml::from_str::<Signature>(&table) {
            Ok(signature) => assert!(at.is_some() && signature.in_place_index() == at),
            Err(error) => assert!(at.is_none() && error.to_string().contains("`in_place` names")),
        }
    }

    #[test]
    fn long_cannot_name_a_stranger() {
        let read = toml::from_str::<Signature>("params = []\nreturns = 'i64'\nlong = ['m']");
        assert!(read.unwrap_err().to_string().contains("`long` names \"m\""));
    }
}
