//! What a sentence speaks of: a number, a part of the input, or a measure of one.

use std::fmt::{self, Display};

use kata_judge::model::constraints::{Index, Place};
use kata_judge::model::signature::{Parameter, Type};

/// The letter of each depth.
pub(super) const LETTERS: [char; 6] = ['i', 'j', 'k', 'l', 'm', 'p'];

/// A parameter, or its items at some depth.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct InputPart {
    pub(super) place: Place,
    pub(super) kind: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    Number(f64),
    Quoted(String),
    Part(InputPart),
    Length(InputPart),
    /// Any other amount, as a line of limits writes it.
    Formula(String),
}

impl InputPart {
    pub(super) fn of(parameter: &Parameter) -> Self {
        let place = Place { parameter: parameter.name.clone(), indices: Vec::new() };
        Self { place, kind: parameter.kind.clone() }
    }

    pub(super) fn item(&self) -> Option<Self> {
        self.index(Index::Every(*LETTERS.get(self.place.indices.len())?))
    }

    pub(super) fn at(&self, number: usize) -> Option<Self> {
        self.index(Index::At(number))
    }

    fn index(&self, index: Index) -> Option<Self> {
        let (kind, mut place) = (self.kind.item()?.clone(), self.place.clone());
        place.indices.push(index);
        Some(Self { place, kind })
    }

    /// Itself, its items, their items and so on, down to numbers or strings.
    pub(super) fn levels(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), |part| part.item().filter(|_| part.is_list()))
    }

    pub(super) fn leaf(&self) -> Self {
        self.levels().last().unwrap_or_else(|| self.clone())
    }

    /// The letters of its strings.
    pub(super) fn letters(&self) -> Option<Self> {
        let leaf = self.leaf();
        if leaf.kind == Type::Char { Some(leaf) } else { leaf.item() }
    }

    pub(super) fn is_list(&self) -> bool {
        matches!(self.kind, Type::List(_) | Type::Array(..))
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Type::Int(_) | Type::Float)
    }

    pub(super) fn is_text(&self) -> bool {
        self.kind == Type::Text
    }

    /// Whether it stands for many values of one input.
    pub(super) fn is_many(&self) -> bool {
        self.place.split_at_last_letter().is_some()
    }

    pub(super) fn length(&self) -> Option<Term> {
        self.kind.item().map(|_| Term::Length(self.clone()))
    }
}

impl Term {
    pub(super) fn part(&self) -> Option<&InputPart> {
        match self {
            Self::Part(part) | Self::Length(part) => Some(part),
            _ => None,
        }
    }

    pub(super) fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub(super) fn is_literal(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Quoted(_))
    }

    /// As one side of a comparison, where a list stands for its numbers.
    pub(super) fn amount(&self) -> Option<Self> {
        match self {
            Self::Quoted(_) => None,
            Self::Part(part) => Some(part.leaf()).filter(InputPart::is_number).map(Self::Part),
            _ => Some(self.clone()),
        }
    }
}

impl Display for InputPart {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.fmt(out)
    }
}

impl Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => out.write_str(&readable(*number)),
            Self::Quoted(text) => serde_json::Value::from(&**text).fmt(out),
            Self::Part(part) => part.fmt(out),
            Self::Length(part) => write!(out, "len({part})"),
            Self::Formula(text) => out.write_str(text),
        }
    }
}

/// `50,000`, or `10^9` for a large power of ten.
fn readable(number: f64) -> String {
    let (sign, mut digits) = (if number < 0.0 { "-" } else { "" }, number.abs().to_string());
    if digits.len() > 7 && digits.trim_end_matches('0') == "1" {
        return format!("{sign}10^{}", digits.len() - 1);
    }
    let whole = digits.find('.').unwrap_or(digits.len());
    (1..whole).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    format!("{sign}{digits}")
}
