//! Guesses a range for each number and length that has none.

use harness::model::constraints::Sign;
use harness::model::signature::Type;

use super::super::facts::Fact;
use super::super::terms::{InputPart, Term};
use super::Guesser;

/// With no other clue, a list may be this short, and a number or a length this large.
const SHORT: f64 = 2.0;
const LARGE: f64 = 10.0;

impl Guesser<'_> {
    pub(super) fn numbers(&mut self) {
        let mut numbers = self.fields();
        numbers.retain(|field| field.is_number() && !self.is_listed(field));
        let is_free = |it: &InputPart| !self.has_bound(&Term::Part(it.clone()), false);
        let free: Vec<InputPart> = numbers.iter().filter(|it| is_free(it)).cloned().collect();
        for (at, first) in numbers.iter().enumerate() {
            for second in &numbers[at + 1..] {
                if free.contains(first) || !self.stated.unread.is_empty() {
                    self.order_columns(first, second);
                }
            }
        }
        for number in &free {
            self.link(number);
        }
        for number in numbers {
            let is_bounded = !free.contains(&number);
            self.range(&Term::Part(number), is_bounded);
        }
        for part in self.evidence.wholes().flat_map(|whole| whole.levels()) {
            if let Some(length) = part.length().filter(|_| !self.is_listed(&part)) {
                self.range(&length, self.has_bound(&length, false));
            }
        }
    }

    /// Neighbours in a row are often the ends of a span or of an edge.
    fn order_columns(&mut self, first: &InputPart, second: &InputPart) {
        let is_one_row = first.place.parameter == second.place.parameter && first.is_many();
        let (a, b) = (Term::Part(first.clone()), Term::Part(second.clone()));
        let is_known = self.comparisons().any(|(x, _, y)| (x, y) == (&a, &b) || (y, x) == (&a, &b));
        if is_one_row && !is_known && self.values(first).len() > 2 {
            let signs = [Sign::Less, Sign::AtMost, Sign::Unequal];
            signs.into_iter().any(|sign| self.offer(Fact::Compare(a.clone(), sign, b.clone())));
        }
    }

    /// A number with no stated end may be an index, or name one of `n` things.
    fn link(&mut self, part: &InputPart) {
        let number = Term::Part(part.clone());
        if self
            .comparisons()
            .any(|(a, sign, b)| sign == Sign::Equal && (*a == number || *b == number))
        {
            return;
        }
        let others = self.evidence.wholes().filter(|it| it.place.parameter != part.place.parameter);
        let size = |other: InputPart| match other.kind {
            Type::Int(_) => Some(Term::Part(other)).filter(|_| part.is_many()),
            _ => other.length(),
        };
        let signs: &[Sign] = match self.amounts(&number).first() {
            Some(0.0) => &[Sign::Less, Sign::AtMost],
            Some(1.0..) => &[Sign::AtMost],
            _ => &[],
        };
        for size in others.filter_map(size) {
            signs.iter().any(|&sign| self.offer(Fact::Compare(number.clone(), sign, size.clone())));
        }
    }

    /// The tightest ends that the unread lines offer, or else those of the examples.
    fn range(&mut self, term: &Term, has_high: bool) -> Option<()> {
        let seen = self.amounts(term);
        let (least, most) = (*seen.first()?, *seen.last()?);
        let is_length = matches!(term, Term::Length(_));
        let fitting = self.stated.ranges.iter().filter(|range| {
            range.low.is_none_or(|low| low <= least)
                && range.high.is_none_or(|high| most <= high)
                && (range.is_length || !is_length)
        });
        let low = fitting.clone().filter_map(|range| range.low).reduce(f64::max);
        let high = fitting.filter_map(|range| range.high).reduce(f64::min);
        if !self.has_bound(term, true) {
            let usual = match least {
                _ if is_length && self.stated.unread.is_empty() => least.min(1.0),
                _ if is_length => least.min(SHORT),
                1.0.. if term.part()?.is_many() || self.stated.unread.is_empty() => 1.0,
                _ => least.min(SHORT),
            };
            self.offer(Fact::Compare(
                Term::Number(low.unwrap_or(usual)),
                Sign::AtMost,
                term.clone(),
            ));
        }
        if !has_high && !self.has_bound(term, false) {
            let is_code = !is_length && seen.len() > 5 && most < 5.0;
            let usual = if is_code || most < 0.0 { most } else { most.max(LARGE) };
            let high = if is_code { most } else { high.unwrap_or(usual) };
            self.offer(Fact::Compare(term.clone(), Sign::AtMost, Term::Number(high)));
        }
        Some(())
    }

    /// Its numbers in all the examples, in ascending order.
    pub(super) fn amounts(&self, term: &Term) -> Vec<f64> {
        let values = term.part().map(|part| self.values(part)).unwrap_or_default();
        let amount = |value: &serde_json::Value| {
            let length =
                value.as_str().map(|it| it.chars().count()).or(value.as_array().map(Vec::len));
            length.map(|length| length as f64).or(value.as_f64())
        };
        let mut amounts: Vec<f64> = values.iter().filter_map(amount).collect();
        amounts.sort_by(f64::total_cmp);
        amounts
    }

    pub(super) fn comparisons(&self) -> impl Iterator<Item = (&Term, Sign, &Term)> {
        self.stated.limits.iter().chain(&self.guesses).filter_map(|fact| match fact {
            Fact::Compare(left, sign, right) => Some((left, *sign, right)),
            Fact::Line(_) => None,
        })
    }

    /// The number that it is known to equal.
    pub(super) fn fixed(&self, term: &Term) -> Option<f64> {
        let equal =
            self.comparisons().filter(|&(left, sign, _)| sign == Sign::Equal && left == term);
        equal.filter_map(|(.., right)| right.number()).next()
    }

    /// Whether comparisons lead from it to a number, or to a formula, on that side.
    pub(super) fn has_bound(&self, term: &Term, is_lower: bool) -> bool {
        let covers = |general: &Term, particular: &Term| match (general, particular) {
            (Term::Part(a), Term::Part(b)) | (Term::Length(a), Term::Length(b)) => {
                a.place.covers(&b.place)
            }
            _ => false,
        };
        let (mut reached, mut next) = (vec![term], 0);
        while let Some(&term) = reached.get(next) {
            next += 1;
            for (low, sign, high) in self.comparisons().filter(|it| it.1 != Sign::Unequal) {
                let (near, far) = if is_lower { (high, low) } else { (low, high) };
                let back = (sign == Sign::Equal).then_some((far, near));
                for (near, far) in [(near, far)].into_iter().chain(back) {
                    if covers(near, term) && !reached.contains(&far) {
                        reached.push(far);
                    }
                }
            }
        }
        reached.iter().any(|term| term.part().is_none())
    }
}
