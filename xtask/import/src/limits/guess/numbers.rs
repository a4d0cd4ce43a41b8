//! Guesses a range for each number and length that still has none.

use kata_judge::model::constraints::Sign;

use super::super::claim::Claim;
use super::super::facts::Fact;
use super::super::terms::{InputPart, Term};
use super::super::vocabulary::Cue::{Once, Permutation};
use super::{Certainty, Guesser};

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
        if self.is_code(&number) || self.has_bound(&number, false) {
            return;
        }
        let amounts = self.amounts(&number);
        let has_zero = self.fields().into_iter().any(|it| {
            it.place.parameter == part.place.parameter
                && self.amounts(&Term::Part(it)).contains(&0.0)
        });
        let signs: &[Sign] = match amounts.first() {
            Some(0.0..) if has_zero || !part.is_many() => &[Sign::Less, Sign::AtMost],
            Some(1.0..) => &[Sign::AtMost],
            _ => &[],
        };
        let counts = self.others(part).filter(|it| it.is_number() && part.is_many());
        let lengths = self.others(part).filter_map(|other| other.length());
        let claims = self.claims_about(part).filter(|it| it.is_limit);
        let is_said = |size: &Term| {
            claims.clone().flat_map(Claim::bounding_parts).any(|it| Some(it) == size.part())
        };
        let own_length = self.evidence.wholes().filter(|it| it.item().as_ref() == Some(part));
        let own_length = own_length
            .filter_map(|it| it.length())
            .filter(|_| claims.clone().any(|it| it.has(&[Once, Permutation])));
        let mut sizes = Vec::from_iter(own_length.chain(counts.map(Term::Part)).chain(lengths));
        sizes.sort_by_key(|size| !is_said(size));
        for size in sizes {
            let is_own = size.part().is_some_and(|it| it.place.parameter == part.place.parameter);
            let certainty = Certainty::of(is_said(&size) || is_own);
            let mut facts = signs.iter().map(|&it| Fact::Compare(number.clone(), it, size.clone()));
            if facts.any(|fact| self.take(fact, certainty)) {
                let least = Term::Number(if has_zero { 0.0 } else { 1.0 });
                self.take(Fact::Compare(least, Sign::AtMost, number), certainty);
                return;
            }
        }
    }

    /// Whether a few small numbers are used over and over, as the cells of a map are.
    pub(super) fn is_code(&self, term: &Term) -> bool {
        let seen = self.amounts(term);
        matches!((term, &seen[..]), (Term::Part(_), [0.0, .., most @ ..=3.0]) if seen.len() as f64 > 2.0 * (most + 1.0))
    }

    /// The ends of the examples, widened a little.
    fn range(&mut self, term: &Term) -> Option<()> {
        let seen = self.amounts(term);
        let (least, most) = (*seen.first()?, *seen.last()?);
        if !self.has_bound(term, true) {
            let is_item = matches!(term, Term::Part(part) if part.is_many());
            let low = least.min(if is_item { 1.0 } else { SHORT });
            self.guess(Fact::Compare(Term::Number(low), Sign::AtMost, term.clone()));
        }
        if !self.has_bound(term, false) {
            let high = if self.is_code(term) || most < 0.0 { most } else { most.max(LARGE) };
            // A line on what each code means says no more than this.
            let is_said = self.is_code(term)
                && self
                    .claims_about(term.part()?)
                    .any(|it| it.terms().any(|it| it.number() == Some(high)));
            self.take(
                Fact::Compare(term.clone(), Sign::AtMost, Term::Number(high)),
                Certainty::of(is_said),
            );
        }
        Some(())
    }
}
