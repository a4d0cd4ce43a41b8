//! Single statements about the input, tried on the examples and then joined into few lines.

use std::cell::Cell;

use kata_judge::model::constraints::{Alphabet, Constraint, Place, Rule, Sign, TextForm};
use kata_judge::model::signature::Parameter;
use serde_json::{Number, Value};

use super::terms::{InputPart, Term};

/// How many values of the examples may be looked at in all.
const MOST_WORK: usize = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fact {
    Compare(Term, Sign, Term),
    /// Anything but a comparison.
    Rule(Rule),
}

/// A fact that a line of limits can say, with that line. Only these become limits or guesses.
#[derive(Clone, Debug)]
pub(super) struct FactLine {
    pub(super) fact: Fact,
    pub(super) line: Constraint,
}

pub(super) struct Evidence<'e> {
    pub(super) parameters: &'e [Parameter],
    pub(super) examples: &'e [Value],
    size: usize,
    work_left: Cell<usize>,
}

impl<'e> Evidence<'e> {
    pub(super) fn new(parameters: &'e [Parameter], examples: &'e [Value]) -> Self {
        let size = examples.iter().map(size).sum();
        Self { parameters, examples, size, work_left: MOST_WORK.into() }
    }

    /// Whether every example keeps the line. None is kept, once the work is spent.
    pub(super) fn bears_out(&self, line: &Constraint) -> bool {
        let work_left = self.work_left.get().checked_sub(self.size);
        self.work_left.set(work_left.unwrap_or(0));
        work_left.is_some()
            && line.misfit(self.parameters).is_none()
            && self.examples.iter().all(|example| line.holds(example))
    }

    pub(super) fn wholes(&self) -> impl Iterator<Item = InputPart> + use<'e> {
        self.parameters.iter().map(InputPart::of)
    }
}

/// How many numbers and letters it holds.
pub(super) fn size(value: &Value) -> usize {
    1 + match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(fields) => fields.values().map(size).sum(),
        _ => 0,
    }
}

/// An integer, if it is whole.
pub(super) fn json_number(number: f64) -> Option<Value> {
    let integer = Number::from_i128(number as i128).filter(|_| number.fract() == 0.0);
    integer.or_else(|| Number::from_f64(number)).map(Value::Number)
}

impl Fact {
    /// `None` if no line of limits can say it.
    pub(super) fn with_line(self) -> Option<FactLine> {
        let rule = match &self {
            Self::Compare(left, sign, right) => {
                Rule::Compare(left.formula()?, *sign, right.formula()?)
            }
            Self::Rule(rule) => rule.clone(),
        };
        Some(FactLine { fact: self, line: Constraint::new(vec![rule])? })
    }

    /// A rule that needs only a place, such as [`Rule::Distinct`].
    pub(super) fn of(rule: fn(Place) -> Rule, part: &InputPart) -> Self {
        Self::Rule(rule(part.place.clone()))
    }

    pub(super) fn one_of(part: &InputPart, values: Vec<Value>) -> Self {
        Self::Rule(Rule::OneOf(part.place.clone(), values))
    }

    pub(super) fn letters(letters: &InputPart, alphabet: Alphabet) -> Self {
        Self::Rule(Rule::Letters(letters.place.clone(), alphabet))
    }

    pub(super) fn like(part: &InputPart, forms: Vec<TextForm>) -> Self {
        Self::Rule(Rule::Like(part.place.clone(), forms))
    }

    pub(super) fn among(part: &InputPart, list: &Place) -> Self {
        Self::Rule(Rule::Among(part.place.clone(), list.clone().items()))
    }

    pub(super) fn same_length(rows: &InputPart) -> Option<Self> {
        Some(Self::Rule(Rule::Same(rows.length()?.quantity()?)))
    }

    pub(super) fn remainder(amount: &Term, divisor: f64, remainder: i64) -> Option<Self> {
        let divisor = json_number(divisor)?.as_i64()?;
        Some(Self::Rule(Rule::Remainder { of: amount.quantity()?, divisor, remainder }))
    }

    pub(super) fn count(part: &InputPart, value: &Value, sign: Sign, count: f64) -> Self {
        let (counted, count) = (part.count(value), Term::Number(count));
        match sign {
            Sign::Equal => Self::Compare(counted, sign, count),
            _ => Self::Compare(count, sign, counted),
        }
    }

    /// Whether `other` adds nothing to it.
    pub(super) fn implies(&self, other: &Self) -> bool {
        let (Self::Compare(a, sign, b), Self::Compare(c, other_sign, d)) = (self, other) else {
            return self == other;
        };
        let at_most =
            |x: &Term, y: &Term| x == y || x.number().zip(y.number()).is_some_and(|(x, y)| x <= y);
        let spans = |low, high| at_most(c, low) && at_most(high, d);
        match (sign, other_sign) {
            (Sign::Equal, Sign::AtMost) => spans(a, b) || spans(b, a),
            (Sign::Less, Sign::Less | Sign::AtMost) | (Sign::AtMost, Sign::AtMost) => spans(a, b),
            (Sign::Less | Sign::Unequal, Sign::Unequal) | (Sign::Equal, Sign::Equal) => {
                (a, b) == (c, d) || (a, b) == (d, c)
            }
            _ => false,
        }
    }
}

/// Adds `new`, unless it is known, in place of any that it makes needless.
pub(super) fn add(facts: &mut Vec<FactLine>, new: FactLine) {
    if !facts.iter().any(|known| known.fact.implies(&new.fact)) {
        facts.retain(|known| !new.fact.implies(&known.fact));
        facts.push(new);
    }
}

/// A line for each fact that does not follow from others. Comparisons that share a side become one chain.
pub(super) fn lines(facts: &[FactLine]) -> Vec<Constraint> {
    let mut rest = facts.to_vec();
    for at in (0..rest.len()).rev() {
        let one = rest.remove(at);
        if !follows(&one.fact, &rest) {
            rest.insert(at, one);
        }
    }
    let mut rest: Vec<Constraint> = rest.into_iter().map(|it| it.line).collect();
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let mut line = rest.remove(0);
        while let Some(longer) = take_link(&mut rest, |next| chain(&line, next)) {
            line = longer;
        }
        while let Some(longer) = take_link(&mut rest, |next| chain(next, &line)) {
            line = longer;
        }
        lines.push(line);
    }
    lines
}

/// Whether two of the others lead from its one side to its other.
fn follows(fact: &Fact, others: &[FactLine]) -> bool {
    let Fact::Compare(low, Sign::Less | Sign::AtMost, high) = fact else { return false };
    let steps = || {
        others.iter().filter_map(|other| match &other.fact {
            Fact::Compare(a, sign @ (Sign::Less | Sign::AtMost), b) => Some((a, *sign, b)),
            _ => None,
        })
    };
    // The items of an empty list would carry nothing over.
    let list =
        |term: &Term| term.part().and_then(|it| it.place.split_at_last_letter()).map(|it| it.0);
    let carries = |middle: &Term| {
        !middle.is_literal() && [None, list(low), list(high)].contains(&list(middle))
    };
    steps().filter(|&(a, _, middle)| (a == low || a.is_literal()) && carries(middle)).any(
        |(a, first, middle)| {
            steps().filter(|step| step.0 == middle).any(|(_, second, b)| {
                let sign = if first == Sign::Less { first } else { second };
                Fact::Compare(a.clone(), sign, b.clone()).implies(fact)
            })
        },
    )
}

/// Removes the first line that `join` makes a chain of, and returns the chain.
fn take_link(
    lines: &mut Vec<Constraint>,
    join: impl Fn(&Constraint) -> Option<Constraint>,
) -> Option<Constraint> {
    let (at, chain) = lines.iter().enumerate().find_map(|(at, line)| Some((at, join(line)?)))?;
    lines.remove(at);
    Some(chain)
}

/// The two as one line, if they meet at a side that is no plain number.
fn chain(low: &Constraint, high: &Constraint) -> Option<Constraint> {
    use Sign::{AtMost, Equal, Less};
    match (low.rules.last()?, high.rules.first()?) {
        (
            Rule::Compare(_, Less | AtMost | Equal, end),
            Rule::Compare(start, Less | AtMost | Equal, _),
        ) if end == start && end.quantities().next().is_some() => {
            Constraint::new([&low.rules[..], &high.rules].concat())
        }
        _ => None,
    }
}
