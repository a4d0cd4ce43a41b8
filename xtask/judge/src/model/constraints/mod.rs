//! `[input]` in `kata.toml`: the limits of a function's input, as lines that a person can correct.
//! docs/own-problems.md lists their forms.

mod arithmetic;
mod check;
mod doubt;
mod ends;
mod forest;
mod form;
mod loosen;
mod parse;
#[cfg(test)]
mod round_trip;
mod writable;
mod write;

pub use check::{collect, order};
pub use doubt::{Doubt, SMALL_INPUT};
pub use ends::StatedEnds;
pub use forest::{EdgeForest, undirected};
pub use form::{Alphabet, Choice, TextForm};
use serde::Deserialize;
use serde_json::Value;

use super::signature::{Parameter, Type};
use crate::message;

/// Every random input is drawn within each line, so the work grows with both.
pub const MOST_LINES: usize = 1_000;
const MOST_LINE_BYTES: usize = 10_000;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Constraints {
    /// Every input keeps these.
    pub limits: Vec<Constraint>,
    /// Most random inputs keep these too. No case is refused for them.
    pub guessed: Vec<Constraint>,
    /// The statement's own words for the limits that neither list holds.
    pub unread: Vec<String>,
    /// The same, for those that only a large input can break.
    pub unread_if_large: Vec<String>,
}

/// One line.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Constraint {
    /// As a person wrote it, if one did.
    spelling: Option<String>,
    /// A chain such as `1 <= k <= n` has one for each sign.
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Compare(Formula, Sign, Formula),
    Remainder {
        of: Quantity,
        divisor: i64,
        remainder: i64,
    },
    OneOf(Place, Vec<Value>),
    Letters(Place, Alphabet),
    /// The first place holds only what the second does.
    Among(Place, Place),
    /// Any one of these forms.
    Like(Place, Vec<TextForm>),
    /// These three are about the values that differ only in the place's last letter.
    Distinct(Place),
    Ascending(Place),
    Descending(Place),
    /// The first two items of each row are the ends of an edge, and the edges close no cycle.
    Acyclic(Place),
    /// Those edges join all the nodes, of which there are so many.
    Connected(Place, Quantity),
    /// No two of those edges have the same ends, whichever way round.
    Simple(Place),
    /// Each item is one that the second list has at an earlier index, or else is this value.
    Earlier(Place, Place, Value),
    Same(Quantity),
    PowerOfTwo(Quantity),
}

/// `>` and `>=` are read as these, with the sides exchanged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Less,
    AtMost,
    Equal,
    Unequal,
}

/// A sum of products.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula(pub Vec<Product>);

#[derive(Clone, Debug, PartialEq)]
pub struct Product {
    pub factor: f64,
    pub quantities: Vec<Quantity>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    pub measure: Measurement,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Measurement {
    Number,
    Length,
    Sum,
    Count(Value),
}

/// Parts of a parameter, as in `edges[i][0]`. The items of a string are its letters.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub parameter: String,
    pub indices: Vec<Index>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Index {
    Every(char),
    At(usize),
}

impl Constraints {
    pub fn all(&self) -> impl Iterator<Item = &Constraint> {
        self.limits.iter().chain(&self.guessed)
    }

    /// Whether a limit lets a parameter's numbers go beyond the sites' `int`.
    pub fn needs_long(&self, parameter: &str) -> bool {
        let is_beyond = |own: &Formula, other: &Formula| {
            let is_its = |(it, _): (&Quantity, _)| {
                it.measure == Measurement::Number && it.place.parameter == parameter
            };
            let constant: f64 = other.0.iter().map(|product| product.factor).sum();
            own.lone().is_some_and(is_its) && constant.abs() > -f64::from(i32::MIN)
        };
        self.limits.iter().flat_map(|line| &line.rules).any(
            |rule| matches!(rule, Rule::Compare(a, _, b) if is_beyond(a, b) || is_beyond(b, a)),
        )
    }
}

impl Constraint {
    /// One rule, or comparisons that each begin where the last ends. `None` if no line can say it.
    pub fn new(rules: Vec<Rule>) -> Option<Self> {
        writable::is_line(&rules).then_some(Self { spelling: None, rules })
    }

    /// An error says where the line cannot be read.
    pub fn parse(text: &str) -> Result<Self, String> {
        let rules = parse::line(text).map_err(|rest| match rest.trim() {
            "" => message!("constraint-ends-early", line = text),
            rest => message!("constraint-unreadable", line = text, rest),
        })?;
        Ok(Self { spelling: Some(text.to_owned()), rules })
    }

    /// Why it cannot be about a function with these parameters.
    pub fn misfit(&self, parameters: &[Parameter]) -> Option<String> {
        let line = self;
        for place in self.places() {
            if !parameters.iter().any(|parameter| parameter.name == place.parameter) {
                let names: Vec<&str> = parameters.iter().map(|it| &*it.name).collect();
                let (name, names) = (&place.parameter, names.join(", "));
                return Some(message!("constraint-unknown-name", line, name, names));
            }
        }
        let place = self.rules.iter().find_map(|rule| rule.mistyped(parameters))?;
        Some(message!("constraint-mistyped", line, place))
    }

    pub fn places(&self) -> Vec<&Place> {
        self.rules.iter().flat_map(Rule::places).collect()
    }
}

impl Rule {
    pub fn quantities(&self) -> Vec<&Quantity> {
        match self {
            Self::Compare(left, _, right) => left.quantities().chain(right.quantities()).collect(),
            Self::Remainder { of, .. }
            | Self::Same(of)
            | Self::PowerOfTwo(of)
            | Self::Connected(_, of) => vec![of],
            _ => Vec::new(),
        }
    }

    fn places(&self) -> Vec<&Place> {
        match self {
            Self::Among(place, other) | Self::Earlier(place, other, _) => vec![place, other],
            Self::Connected(place, nodes) => vec![place, &nodes.place],
            Self::OneOf(place, _)
            | Self::Letters(place, _)
            | Self::Like(place, _)
            | Self::Distinct(place)
            | Self::Acyclic(place)
            | Self::Simple(place)
            | Self::Ascending(place)
            | Self::Descending(place) => vec![place],
            _ => self.quantities().into_iter().map(|quantity| &quantity.place).collect(),
        }
    }

    /// A place whose type does not allow what is asked of it.
    fn mistyped(&self, parameters: &[Parameter]) -> Option<&Place> {
        let fits = |place: &Place| match (self, place.kind(parameters)) {
            (_, None) => false,
            (Self::Letters(..), Some(kind)) => *kind == Type::Char,
            (Self::Like(..), Some(kind)) => *kind == Type::Text,
            (
                Self::Acyclic(edges) | Self::Simple(edges) | Self::Connected(edges, _),
                Some(kind),
            ) => place != edges || kind.item().is_some(),
            (Self::OneOf(_, values), Some(kind)) => values.iter().all(|value| kind.fits(value)),
            _ => true,
        };
        let is_measurable = |Quantity { measure, place }: &Quantity| {
            place.kind(parameters).is_some_and(|kind| match measure {
                Measurement::Number | Measurement::Sum => {
                    matches!(kind, Type::Int(_) | Type::Float)
                }
                Measurement::Length => kind.item().is_some(),
                Measurement::Count(value) => kind.fits(value),
            })
        };
        let unmeasurable = self.quantities().into_iter().find(|it| !is_measurable(it));
        self.places().into_iter().find(|it| !fits(it)).or(unmeasurable.map(|it| &it.place))
    }
}

impl Formula {
    pub fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        self.0.iter().flat_map(|product| &product.quantities)
    }

    /// Its quantity and what is added to it, if that is all that it is.
    pub fn lone(&self) -> Option<(&Quantity, f64)> {
        let mut variable = self.0.iter().filter(|product| !product.quantities.is_empty());
        let (first, second) = (variable.next()?, variable.next());
        let is_lone = second.is_none() && first.factor == 1.0 && first.quantities.len() == 1;
        let added = self.0.iter().map(|product| product.factor).sum::<f64>() - 1.0;
        is_lone.then(|| (&first.quantities[0], added))
    }
}

impl Quantity {
    /// The letters that it has one number for each value of.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        let is_total = matches!(self.measure, Measurement::Sum | Measurement::Count(_));
        self.place.indices.iter().filter_map(move |index| match index {
            Index::Every(letter) if !is_total => Some(*letter),
            _ => None,
        })
    }
}

impl Place {
    /// The items of this list, as the second place of [`Rule::Among`] has them.
    pub fn items(mut self) -> Self {
        self.indices.push(Index::Every('_'));
        self
    }

    /// Whether all that `other` stands for is among what this does.
    pub fn covers(&self, other: &Self) -> bool {
        let covers =
            |(own, other): (&Index, &Index)| matches!(own, Index::Every(_)) || own == other;
        self.indices.len() == other.indices.len()
            && self.parameter == other.parameter
            && self.indices.iter().zip(&other.indices).all(covers)
    }

    /// The lists that its last letter runs through, and the way from an item to its value.
    pub fn split_at_last_letter(&self) -> Option<(Self, &[Index])> {
        let last = self.indices.iter().rposition(|index| matches!(index, Index::Every(_)))?;
        let (parameter, indices) = (self.parameter.clone(), self.indices[..last].to_vec());
        Some((Self { parameter, indices }, &self.indices[last + 1..]))
    }

    fn is_in_name(letter: char) -> bool {
        letter.is_alphanumeric() || letter == '_'
    }

    fn kind<'p>(&self, parameters: &'p [Parameter]) -> Option<&'p Type> {
        let parameter = parameters.iter().find(|it| it.name == self.parameter)?;
        self.indices.iter().try_fold(&parameter.kind, |kind, _| kind.item())
    }
}

impl TryFrom<String> for Constraint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.len() {
            ..=MOST_LINE_BYTES => Self::parse(&text),
            _ => Err(message!("constraint-too-long", most = MOST_LINE_BYTES)),
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("1 <= m", "`m` is no parameter")]
    #[case("1 <= len(n)", "type of `n`")]
    #[case("1 <= words[i]", "type of `words[i]`")]
    #[case("n[i] in [1]", "type of `n[i]`")]
    #[case(r#"words[i] in "a-z""#, "type of `words[i]`")]
    #[case(r#"n in ["1"]"#, "type of `n`")]
    #[case("1 <= n <=", "ends too early")]
    #[case("1 <= n and n <= 2", "from `and n <= 2`")]
    #[case("distinct(words)", "from `words)`")]
    #[case("words[i][i] in [\"a\"]", "from `i] in")]
    #[case(r#"words[i] like "{1..""#, "from `\"{1..\"`")]
    #[case(r#"words[i][j] in "z-a""#, "from `\"z-a\"`")]
    #[case("n % 0 == 0", "from `0 == 0`")]
    fn a_bad_line_is_refused_with_its_cause(#[case] line: &str, #[case] says: &str) {
        let parameters = ["n: i64", "words: Vec<String>"].map(|it| Parameter::parse(it).unwrap());
        let error = Constraint::parse(line).map_or_else(Some, |it| it.misfit(&parameters)).unwrap();
        assert!(error.contains(says), "{error}");
    }
}
