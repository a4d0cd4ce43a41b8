//! What the examples, the limits and the guesses so far say of a part of the input.

use kata_judge::model::constraints::{Rule, Sign};

use super::super::facts::Fact;
use super::super::terms::{InputPart, Term};
use super::Guesser;

impl Guesser<'_> {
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
        self.limits.iter().chain(&self.guesses).filter_map(|it| match &it.fact {
            Fact::Compare(left, sign, right) => Some((left, *sign, right)),
            Fact::Rule(_) => None,
        })
    }

    /// The number that it is known to equal.
    pub(super) fn fixed(&self, term: &Term) -> Option<f64> {
        let [lows, highs] = [true, false].map(|is_lower| self.reachable(term, is_lower));
        lows.into_iter().filter(|low| highs.contains(low)).find_map(Term::number)
    }

    /// Whether comparisons lead from it to a number, or to a formula, on that side.
    pub(super) fn has_bound(&self, term: &Term, is_lower: bool) -> bool {
        self.reachable(term, is_lower).iter().any(|term| term.part().is_none())
    }

    /// Whether a limit bounds it from above.
    pub(super) fn has_stated_end(&self, term: &Term) -> bool {
        self.limits.iter().any(|limit| match &limit.fact {
            Fact::Compare(low, sign, high) => low == term || *sign == Sign::Equal && high == term,
            Fact::Rule(_) => false,
        })
    }

    /// The least number that it is known not to pass.
    pub(super) fn greatest(&self, term: &Term) -> Option<f64> {
        self.reachable(term, false).into_iter().filter_map(Term::number).reduce(f64::min)
    }

    pub(super) fn strings(&self, part: &InputPart) -> Vec<String> {
        self.values(part).iter().filter_map(|it| it.as_str()).map(str::to_owned).collect()
    }

    pub(super) fn has_form(&self, part: &InputPart) -> bool {
        self.rules
            .iter()
            .any(|rule| matches!(rule, Rule::Like(place, _) if place.covers(&part.place)))
    }

    /// Itself, and all that it is known to be at least, or at most.
    pub(super) fn reachable<'t>(&'t self, term: &'t Term, is_lower: bool) -> Vec<&'t Term> {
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
        reached
    }

    /// Whether a limit or a guess says which values it may have.
    pub(super) fn is_listed(&self, part: &InputPart) -> bool {
        self.rules.iter().any(|rule| {
            matches!(rule, Rule::OneOf(place, _) | Rule::Among(place, _) | Rule::Like(place, _) | Rule::Letters(place, _)
                | Rule::Earlier(place, ..)
                if place.covers(&part.place))
        })
    }
}
