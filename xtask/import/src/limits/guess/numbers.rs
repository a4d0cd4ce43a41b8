//! Guesses a range for each number and length that has none.

use kata_judge::model::constraints::Sign;

use super::super::clause::LooseRange;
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
        numbers.iter().for_each(|number| self.link(number));
        for number in numbers {
            self.range(&Term::Part(number));
        }
        let lists =
            self.evidence.wholes().flat_map(|whole| whole.levels()).filter(InputPart::is_list);
        for part in lists.chain(self.fields()).collect::<Vec<_>>() {
            if let Some(length) = part.length().filter(|_| !self.is_listed(&part)) {
                self.range(&length);
            }
        }
    }

    /// A number with no stated end may be an index, or name one of `n` things.
    fn link(&mut self, part: &InputPart) {
        let number = Term::Part(part.clone());
        let has_own_end =
            !part.is_many() && self.fitting(&number).any(|range| range.high.is_some());
        if has_own_end || self.is_code(&number) || self.has_bound(&number, false) {
            return;
        }
        let signs: &[Sign] = match self.amounts(&number).first() {
            Some(0.0) => &[Sign::Less, Sign::AtMost],
            Some(1.0..) if !part.is_many() => &[Sign::Less, Sign::AtMost],
            Some(1.0..) => &[Sign::AtMost],
            _ => &[],
        };
        let is_length = |it: &Term| {
            self.reachable(it, true).iter().any(|it| matches!(it, Term::Length(own) if own.place.parameter == part.place.parameter && !own.is_many()))
        };
        let counts =
            self.others(part).filter(|it| it.is_number() && part.is_many()).map(Term::Part);
        let counts: Vec<Term> =
            counts.filter(|count| !is_length(count) || part.place.indices.len() == 1).collect();
        let lengths: Vec<Term> = self.others(part).filter_map(|other| other.length()).collect();
        for sizes in [counts, lengths] {
            let links = |size: &&Term| {
                signs
                    .iter()
                    .any(|&sign| self.offer(Fact::Compare(number.clone(), sign, (*size).clone())))
            };
            if sizes.iter().filter(links).count() > 0 {
                return;
            }
        }
    }

    /// Whether a few small numbers are used over and over, as the cells of a map are.
    fn is_code(&self, term: &Term) -> bool {
        let seen = self.amounts(term);
        matches!((term, &seen[..]), (Term::Part(_), [0.0, .., most @ ..=3.0]) if seen.len() as f64 > 3.0 * (most + 1.0))
    }

    /// The ranges of the unread lines that may be its own.
    fn fitting(&self, term: &Term) -> impl Iterator<Item = &LooseRange> {
        let seen = self.amounts(term);
        self.stated.ranges.iter().filter(move |range| {
            let holds = |&it: &f64| {
                range.low.is_none_or(|low| low <= it) && range.high.is_none_or(|high| it <= high)
            };
            seen.iter().all(holds) && (range.is_length || !matches!(term, Term::Length(_)))
        })
    }

    /// The tightest ends that the unread lines offer, or else those of the examples.
    fn range(&mut self, term: &Term) -> Option<()> {
        let seen = self.amounts(term);
        let (least, most) = (*seen.first()?, *seen.last()?);
        let is_length = matches!(term, Term::Length(_));
        let low = self.fitting(term).filter_map(|range| range.low).reduce(f64::max);
        let high = self.fitting(term).filter_map(|range| range.high).reduce(f64::min);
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
        if !self.has_bound(term, false) {
            let high = if self.is_code(term) || most < 0.0 {
                most
            } else {
                high.unwrap_or(most.max(LARGE))
            };
            self.offer(Fact::Compare(term.clone(), Sign::AtMost, Term::Number(high)));
        }
        Some(())
    }
}
