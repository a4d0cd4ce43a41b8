//! Single statements about the input, tried on the examples and then written as few lines.

use std::cell::Cell;
use std::fmt::{self, Display};

use kata_judge::model::constraints::{Constraint, Sign};
use kata_judge::model::signature::Parameter;
use serde_json::Value;

use super::terms::{InputPart, Term};

/// How many values of the examples may be looked at in all.
const MOST_WORK: usize = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fact {
    Compare(Term, Sign, Term),
    /// A line of any other form.
    Line(String),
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

    /// Whether it is a line of limits that every example keeps. Nothing is, once the work is spent.
    pub(super) fn bears_out(&self, fact: &Fact) -> bool {
        let work_left = self.work_left.get().checked_sub(self.size);
        self.work_left.set(work_left.unwrap_or(0));
        work_left.and_then(|_| fact.constraint()).is_some_and(|line| {
            line.misfit(self.parameters).is_none() && self.examples.iter().all(|it| line.holds(it))
        })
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

impl Fact {
    pub(super) fn constraint(&self) -> Option<Constraint> {
        Constraint::parse(&self.to_string()).ok()
    }

    pub(super) fn one_of(part: &InputPart, values: &[Value]) -> Self {
        let values: Vec<String> = values.iter().map(Value::to_string).collect();
        Self::Line(format!("{part} in [{}]", values.join(", ")))
    }

    /// `alphabet` has no hyphen that is not a range's, but at its end.
    pub(super) fn letters(letters: &InputPart, alphabet: &str) -> Self {
        Self::Line(format!("{letters} in {}", Value::from(alphabet)))
    }

    pub(super) fn count(part: &InputPart, value: &Value, sign: Sign, count: f64) -> Self {
        let (counted, count) =
            (Term::Formula(format!("count({part}, {value})")), Term::Number(count));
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

/// Adds `fact`, unless it is known, in place of any that it makes needless.
pub(super) fn add(facts: &mut Vec<Fact>, fact: Fact) {
    if !facts.iter().any(|known| known.implies(&fact)) {
        facts.retain(|known| !fact.implies(known));
        facts.push(fact);
    }
}

/// Comparisons that share a side become one chain.
pub(super) fn lines(facts: &[Fact]) -> Vec<Constraint> {
    let (mut rest, mut lines) = (facts.to_vec(), Vec::new());
    for at in (0..rest.len()).rev() {
        let fact = rest.remove(at);
        if !follows(&fact, &rest) {
            rest.insert(at, fact);
        }
    }
    while !rest.is_empty() {
        let first = rest.remove(0);
        let mut line = first.to_string();
        if let Fact::Compare(mut low, Sign::Less | Sign::AtMost | Sign::Equal, mut high) = first {
            while let Some((sign, next)) = take_link(&mut rest, &high, true) {
                (line, high) = (format!("{line} {} {next}", symbol(sign)), next);
            }
            while let Some((sign, next)) = take_link(&mut rest, &low, false) {
                (line, low) = (format!("{next} {} {line}", symbol(sign)), next);
            }
        }
        lines.extend(Constraint::parse(&line));
    }
    lines
}

/// Whether two of the others lead from its one side to its other.
fn follows(fact: &Fact, others: &[Fact]) -> bool {
    let Fact::Compare(low, Sign::Less | Sign::AtMost, high) = fact else { return false };
    let steps = || {
        others.iter().filter_map(|other| match other {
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

/// Removes a comparison that carries a chain on from `end`, and returns its sign and far side.
fn take_link(facts: &mut Vec<Fact>, end: &Term, is_upward: bool) -> Option<(Sign, Term)> {
    let (at, link) = facts.iter().enumerate().find_map(|(at, fact)| {
        let Fact::Compare(low, sign, high) = fact else { return None };
        let (near, far) = if is_upward { (low, high) } else { (high, low) };
        let is_link = near == end && !end.is_literal() && *sign != Sign::Unequal;
        is_link.then(|| (at, (*sign, far.clone())))
    })?;
    facts.remove(at);
    Some(link)
}

fn symbol(sign: Sign) -> &'static str {
    match sign {
        Sign::Less => "<",
        Sign::AtMost => "<=",
        Sign::Equal => "==",
        Sign::Unequal => "!=",
    }
}

impl Display for Fact {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Compare(left, sign, right) => write!(out, "{left} {} {right}", symbol(*sign)),
            Self::Line(line) => out.write_str(line),
        }
    }
}
