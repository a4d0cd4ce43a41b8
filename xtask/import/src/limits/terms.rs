//! What a sentence speaks of: a number, a part of the input, or a measure of one.

use kata_judge::model::constraints::{Formula, Index, Measurement, Place, Quantity};
use kata_judge::model::signature::{Parameter, Type};
use serde_json::Value;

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
    /// Any other amount.
    Formula(Formula),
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

    pub(super) fn measured(&self, measure: Measurement) -> Quantity {
        Quantity { measure, place: self.place.clone() }
    }

    /// How many of its values are `value`.
    pub(super) fn count(&self, value: &Value) -> Term {
        Term::Formula(self.measured(Measurement::Count(value.clone())).into())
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

    pub(super) fn formula(&self) -> Option<Formula> {
        match self {
            Self::Number(number) => Some((*number).into()),
            Self::Quoted(_) => None,
            Self::Part(part) => Some(part.measured(Measurement::Number).into()),
            Self::Length(part) => Some(part.measured(Measurement::Length).into()),
            Self::Formula(formula) => Some(formula.clone()),
        }
    }

    /// The one quantity that it is.
    pub(super) fn quantity(&self) -> Option<Quantity> {
        self.formula()?.lone().filter(|&(_, added)| added == 0.0).map(|it| it.0.clone())
    }
}
