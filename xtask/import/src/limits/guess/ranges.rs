//! Gives each range that has no known subject, as in `점수는 100 이하의 자연수`, to what it bounds.

use kata_judge::model::constraints::{Rule, Sign};

use super::super::claim::Claim;
use super::super::facts::{Fact, FactLine};
use super::super::terms::{InputPart, Term};
use super::super::tokens::LimitToken::Cue as Is;
use super::super::vocabulary::Cue::*;
use super::{Certainty, Guesser};

impl<'g> Guesser<'g> {
    /// What a claim says of a known subject holds, though it says more.
    pub(super) fn loose_facts(&mut self) {
        for claim in self.claims().filter(|it| it.is_limit && !it.facts.is_empty()) {
            let is_tuple = claim.has(&[Compare(Sign::Unequal, false), Compare(Sign::Less, false)])
                && claim.terms().all(|it| it.part().is_some());
            let is_sound = |line: &&FactLine| match &line.fact {
                Fact::Compare(own, Sign::Equal, _) => !self.has_stated_end(own),
                Fact::Rule(Rule::Distinct(_) | Rule::OneOf(..)) => false,
                _ => !is_tuple,
            };
            for line in Vec::from_iter(claim.facts.iter().filter(is_sound)) {
                self.limit(line.fact.clone());
                let says_more = claim.has_open_bound
                    || claim.says_distinct()
                    || claim.has(&[Promise, Contains, Power, Tree]);
                claim.is_settled.set(!says_more);
            }
        }
    }

    pub(super) fn ranges(&mut self) {
        let is_range = |claim: &&Claim| {
            claim.is_limit
                && claim.range.high.is_some_and(f64::is_finite)
                && !claim.is_about_answer()
        };
        let mut open: Vec<&Claim> =
            self.claims().filter(is_range).filter(|it| it.facts.is_empty()).collect();
        open.retain(|claim| {
            !claim.is_settled.get()
                && !claim.has(&[Condition, Sum])
                && !claim.line.contains(['×', '*'])
                && !claim.line.contains(" x ")
        });
        // One that fits only one thing takes it, which may leave only one for another.
        while let Some(at) = open.iter().position(|claim| self.choices(claim).len() == 1) {
            let claim = open.remove(at);
            self.bound(claim, &self.choices(claim)[0], Certainty::Limit);
        }
        while let Some(&claim) = open.first() {
            let choices = self.choices(claim);
            let rivals =
                open.iter().filter(|it| self.choices(it).iter().any(|it| choices.contains(it)));
            match rivals.count() {
                0 => claim.is_settled.set(claim.is_settled.get() || self.repeats_a_limit(claim)),
                1 => {
                    let parameter =
                        |terms: &[Term]| terms[0].part().map(|it| it.place.parameter.clone());
                    // Of a list and its rows, it is about the list.
                    let firsts =
                        choices.chunk_by(|a, b| parameter(a) == parameter(b) && claim.counts());
                    firsts.for_each(|it| self.bound(claim, &it[0], Certainty::Limit));
                }
                _ => self.bound_by_rivals(&open, &choices),
            }
            open.remove(0);
        }
    }

    /// The things without an upper end that the range may be about. The columns of a record are one
    /// choice together, if it fits them all and nothing else speaks of them.
    fn choices(&self, claim: &Claim) -> Vec<Vec<Term>> {
        let fits = |term: &Term| {
            let part = term.part().expect("it is of the input");
            claim.is_about(part)
                && !self.has_bound(term, false)
                && !self.is_listed(part)
                && self.amounts(term).into_iter().all(|it| claim.range.holds(it))
        };
        let numbers = self.fields().into_iter().filter(InputPart::is_number).map(Term::Part);
        let lists = self.evidence.wholes().flat_map(|it| it.levels()).filter(InputPart::is_list);
        let texts = self.fields().into_iter().filter(InputPart::is_text);
        let [mut numbers, lists, texts]: [Vec<Term>; 3] = [
            numbers.filter(fits).collect(),
            lists.filter_map(|it| it.length()).filter(fits).collect(),
            texts.filter_map(|it| it.length()).filter(fits).collect(),
        ];
        let is_item = |term: &Term| term.part().is_some_and(InputPart::is_many);
        let is_of_each = ["각 ", "모든 ", "원소", "당 "].iter().any(|it| claim.line.contains(it));
        if claim.counts() && !numbers.iter().all(is_item) {
            numbers.retain(|it| !is_item(it));
        } else if is_of_each && numbers.iter().any(is_item) {
            numbers.retain(is_item);
        }
        let kinds = match claim.counts() {
            false => [numbers, lists, texts],
            true if claim.has(&[Strings]) || claim.has(&[Length]) && claim.about.is_empty() => {
                [texts, lists, numbers]
            }
            true => [lists, texts, numbers],
        };
        let terms = kinds.into_iter().find(|terms| !terms.is_empty()).unwrap_or_default();
        let of_one_record = |a: &Term, b: &Term| match (a, b) {
            (Term::Part(a), Term::Part(b)) => a.place.parameter == b.place.parameter,
            _ => false,
        };
        let others = self.claims().filter(|it| it.is_limit && !it.is_settled.get());
        let is_alone =
            others.filter(|it| it.range.high.is_some() && it.counts() == claim.counts()).count()
                <= 1;
        terms.chunk_by(|a, b| is_alone && of_one_record(a, b)).map(<[_]>::to_vec).collect()
    }

    /// Any of several ranges may be that of each. The widest is then a limit, and the tightest a guess.
    fn bound_by_rivals(&mut self, open: &[&Claim], choices: &[Vec<Term>]) {
        let mut plan = Vec::new();
        for terms in choices {
            let mut rivals =
                Vec::from_iter(open.iter().filter(|it| self.choices(it).contains(terms)));
            rivals.sort_by(|a, b| {
                a.range.high.unwrap_or(0.0).total_cmp(&b.range.high.unwrap_or(0.0))
            });
            plan.push((terms, rivals));
        }
        for (terms, rivals) in plan {
            let ends = [(rivals.last(), Certainty::Limit), (rivals.first(), Certainty::Guess)];
            for (claim, certainty) in ends {
                claim.iter().for_each(|claim| self.bound(claim, terms, certainty));
            }
            rivals.iter().for_each(|claim| claim.settle());
        }
    }

    fn bound(&mut self, claim: &Claim, terms: &[Term], certainty: Certainty) {
        let kind = claim
            .tokens
            .iter()
            .find_map(|it| if let Is(From(least)) = it { Some(*least) } else { None });
        let low = claim.range.low.or(kind.map(f64::from));
        for term in terms {
            let low = low.map(|low| Fact::Compare(Term::Number(low), Sign::AtMost, term.clone()));
            let high = claim
                .range
                .high
                .map(|high| Fact::Compare(term.clone(), Sign::AtMost, Term::Number(high)));
            low.into_iter().chain(high).for_each(|fact| _ = self.take(fact, certainty));
        }
        claim.is_settled.set(!claim.says_distinct() && claim.bounding_parts().next().is_none());
    }

    /// A length that nothing takes is also that of the words in a form, which are the examples' own.
    fn repeats_a_limit(&self, claim: &Claim) -> bool {
        let mut ends = self.rules.iter().filter_map(Rule::upper_end);
        let is_in_form = self.fields().iter().any(|it| claim.is_about(it) && self.has_form(it));
        !claim.has(&[Promise])
            && (ends.any(|(_, end)| Some(end) == claim.range.high)
                || is_in_form && claim.has(&[Length]))
    }

    /// `1부터 n까지의 번호` adds nothing once something is known to be at most `n`.
    pub(super) fn settle_numberings(&self) {
        let ends_something = |end: &InputPart| {
            let mut highs = self.comparisons().filter(|it| it.0.part().is_some()).map(|it| it.2);
            highs.any(|it| it.part() == Some(end))
        };
        for claim in self.claims().filter(|it| it.range.low <= Some(1.0) && it.range.high.is_none())
        {
            let is_range = (claim.range.low.is_some() || claim.has(&[From(1), From(0)]))
                && !claim.has(&[Promise])
                && !claim.says_distinct();
            // Nothing is drawn below 1 that the examples or the limits do not show.
            let is_only_positive = claim.has(&[From(1)])
                && !claim.has(&[BoundBefore(Sign::AtMost, false), BoundBefore(Sign::Less, false)]);
            let is_known = is_only_positive || claim.bounding_parts().any(ends_something);
            claim.is_settled.set(claim.is_settled.get() || is_range && is_known);
        }
    }
}
