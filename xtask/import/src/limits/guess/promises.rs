//! The promises that recur: different items, a connected graph, one time before another.

use kata_judge::model::constraints::{Formula, Place, Rule, Sign};

use super::super::claim::Claim;
use super::super::facts::Fact;
use super::super::terms::{InputPart, Term};
use super::super::tokens::LimitToken::{Cue as Is, Terms};
use super::super::vocabulary::Cue::*;
use super::{Certainty, Guesser};

impl Guesser<'_> {
    pub(super) fn promises(&mut self) {
        for whole in self.evidence.wholes() {
            self.tree(&whole);
            self.spans(&whole);
            self.keys(&whole);
        }
        for claim in self.claims().filter(|it| !it.is_settled.get() && !it.is_about_answer()) {
            let is_near = claim.is_limit
                || !claim.about.is_empty() && claim.has(&[Given]) && !claim.has(&[Promise]);
            let is_kept = self.is_connected(claim)
                || self.compares_tuples(claim).is_some()
                || claim.has(&[Power]) && self.power_of_two(claim)
                || claim.says_distinct() && is_near && self.distinct(claim)
                || claim.has(&[Ascending]) && is_near && self.is_sorted(claim, Rule::Ascending)
                || claim.has(&[Descending]) && is_near && self.is_sorted(claim, Rule::Descending);
            claim.is_settled.set(is_kept);
        }
    }

    /// Free words that go one for one with another list's items are usually their names.
    fn keys(&mut self, whole: &InputPart) -> Option<bool> {
        let (words, length) =
            whole.item().filter(|it| it.is_text() && !self.is_listed(it)).zip(whole.length())?;
        let others = Vec::from_iter(
            self.others(whole).filter(InputPart::is_list).filter_map(|it| it.length()),
        );
        let is_as_long = |it: Term| {
            [true, false].iter().all(|&side| self.reachable(&length, side).contains(&&it))
        };
        Some(others.into_iter().any(is_as_long) && self.guess(Fact::of(Rule::Distinct, &words)))
    }

    /// The rows of a list whose first two columns name one of so many nodes each.
    fn edges(&self, whole: &InputPart) -> Option<(InputPart, Term)> {
        let row = whole.item().filter(|row| matches!(self.columns(row).len(), 2 | 3))?;
        let [from, to] = [row.at(0)?, row.at(1)?].map(Term::Part);
        let (from, to) = (self.reachable(&from, false), self.reachable(&to, false));
        let count = |term: &Term| match term {
            Term::Formula(formula) => {
                let (quantity, _) = formula.lone()?;
                let mut sizes =
                    self.evidence.wholes().flat_map(|it| [it.length(), Some(Term::Part(it))]);
                sizes.find(|it| it.as_ref().and_then(Term::quantity).as_ref() == Some(quantity))?
            }
            _ => Some(term.clone()).filter(|it| it.part().is_some_and(|it| !it.is_many())),
        };
        Some((row, from.into_iter().filter(|it| to.contains(it)).find_map(count)?))
    }

    /// One edge fewer than there are nodes make a tree.
    fn tree(&mut self, whole: &InputPart) -> Option<()> {
        let row = whole.item().filter(|row| matches!(self.columns(row).len(), 2 | 3))?;
        let nodes = self.edges(whole).and_then(|(_, nodes)| nodes.formula());
        let one_less = nodes.map(|it| Term::Formula(it - 1.0.into()));
        let has_count = self.comparisons().any(|(a, sign, b)| {
            sign == Sign::Equal
                && Some(a) == whole.length().as_ref()
                && Some(b) == one_less.as_ref()
        });
        let claims = self.claims().filter(|it| it.has(&[Tree]) && !it.has_range());
        let has_nodes = one_less.is_some() || self.is_listed(&row.at(0)?);
        let is_said = has_nodes && claims.clone().any(|it| it.is_limit);
        if (has_count || is_said) && self.limit(Fact::of(Rule::Acyclic, &row)) {
            claims.for_each(Claim::settle);
            self.limit(Fact::Compare(whole.length()?, Sign::Equal, one_less?));
        } else if has_nodes && self.values(&row).len() > 2 {
            // Few statements trouble to say that no edge is a loop.
            let [from, to] = [row.at(0)?, row.at(1)?].map(Term::Part);
            let is_known = self.comparisons().any(|(a, _, b)| (a, b) == (&from, &to));
            (!is_known).then(|| self.guess(Fact::Compare(from, Sign::Unequal, to)));
        }
        Some(())
    }

    fn is_connected(&mut self, claim: &Claim) -> bool {
        let is_promised =
            claim.has(&[Connected]) && (claim.is_limit || claim.has(&[Always, Promise]));
        let graphs = self.evidence.wholes().filter_map(|it| Some((self.edges(&it)?, it.length()?)));
        let Some(((row, nodes), count)) = graphs.into_iter().next().filter(|_| is_promised) else {
            return false;
        };
        let (Some(quantity), Some(formula)) = (nodes.quantity(), nodes.formula()) else {
            return false;
        };
        self.rules.contains(&Rule::Acyclic(row.place.clone()))
            || self.limit(Fact::Rule(Rule::Connected(row.place, quantity)))
                && self.limit(Fact::Compare(
                    Term::Formula(formula - 1.0.into()),
                    Sign::AtMost,
                    count,
                ))
    }

    /// A row often begins with the two ends of a span, or holds the two corners of a box.
    fn spans(&mut self, whole: &InputPart) -> Option<()> {
        let row = whole.levels().filter(InputPart::is_list).last().filter(InputPart::is_many)?;
        let (columns, claims) = (self.columns(&row), self.claims_about(whole));
        let claims = claims.filter(|it| it.is_limit && it.has(&[Before]));
        let certainty = Certainty::of(claims.clone().next().is_some());
        let pairs: &[(usize, usize)] = match columns.len() {
            _ if self.edges(whole).is_some() => &[],
            2 | 3 => &[(0, 1)],
            4 => &[(0, 2), (1, 3)],
            _ => &[],
        };
        for (first, second) in pairs.iter().map(|&(a, b)| (&columns[a], &columns[b])) {
            let (a, b) = (Term::Part(first.clone()), Term::Part(second.clone()));
            let is_known = self.comparisons().any(|(x, _, y)| [(x, y), (y, x)].contains(&(&a, &b)));
            let are_alike = self.greatest(&a) == self.greatest(&b) && self.values(first).len() > 2;
            let is_kept = match first.is_number() {
                _ if is_known => true,
                true => [Sign::Less, Sign::AtMost].into_iter().any(|sign| {
                    are_alike && self.take(Fact::Compare(a.clone(), sign, b.clone()), certainty)
                }),
                false if columns.len() == 2 && self.has_form(first) && self.has_form(second) => {
                    let is_sorted = self.take(Fact::of(Rule::Ascending, &row.leaf()), certainty);
                    is_sorted.then(|| self.take(Fact::of(Rule::Distinct, &row.leaf()), certainty));
                    is_sorted
                }
                false => false,
            };
            claims.clone().filter(|_| is_kept).for_each(Claim::settle);
        }
        Some(())
    }

    /// `(x, y) ≠ (r, c)` and `h1시 m1분 < h2시 m2분` compare numbers whose digits these are.
    fn compares_tuples(&mut self, claim: &Claim) -> Option<()> {
        let at = claim.tokens.iter().position(|it| matches!(it, Is(Compare(..))))?;
        let Is(Compare(sign, false)) = claim.tokens[at] else { return None };
        let [left, right] = [&claim.tokens[..at], &claim.tokens[at + 1..]].map(|side| {
            Vec::from_iter(
                side.iter().flat_map(|it| if let Terms(it) = it { &it[..] } else { &[] }),
            )
        });
        let is_lone =
            |term: &&Term| matches!(term, Term::Part(it) if it.is_number() && !it.is_many());
        let are_tuples = left.len() > 1 && left.len() == right.len();
        (are_tuples && left.iter().chain(&right).all(is_lone)).then_some(())?;
        let mut sides = [left[0].formula()?, right[0].formula()?];
        for (a, b) in left.iter().zip(&right).skip(1) {
            let base = Formula::from(self.greatest(a)?.max(self.greatest(b)?) + 1.0);
            let [high, low] = sides;
            sides = [high * base.clone() + a.formula()?, low * base + b.formula()?];
        }
        let [left, right] = sides.map(Term::Formula);
        self.limit(Fact::Compare(left, sign, right)).then_some(())
    }

    fn power_of_two(&mut self, claim: &Claim) -> bool {
        let wholes = self.evidence.wholes().filter(|it| claim.is_about(it));
        let sizes = wholes.filter_map(|it| it.length().unwrap_or(Term::Part(it)).quantity());
        sizes.into_iter().any(|size| self.limit(Fact::Rule(Rule::PowerOfTwo(size))))
    }

    /// The lists that a claim is about. One that names none has to have only one to choose from.
    fn lists_of(&self, claim: &Claim) -> Vec<InputPart> {
        let sequences =
            self.evidence.wholes().filter(|it| it.item().is_some() && claim.is_about(it));
        let mut lists = Vec::from_iter(sequences);
        if claim.about.is_empty() && lists.len() > 1 {
            lists.retain(|it| self.edges(it).is_some());
        }
        lists
    }

    fn is_sorted(&mut self, claim: &Claim, rule: fn(Place) -> Rule) -> bool {
        let mut items = self.lists_of(claim).into_iter().filter_map(|it| it.item());
        items.any(|it| self.limit(Fact::of(rule, &it)))
    }

    fn distinct(&mut self, claim: &Claim) -> bool {
        let named = Vec::from_iter(claim.terms().filter(|it| it.part().is_some()));
        if let [Term::Part(a), Term::Part(b)] = named[..]
            && a != b
            && !a.is_list()
            && a.kind == b.kind
        {
            let [a, b] = [a, b].map(|it| Term::Part(it.clone()));
            return self.limit(Fact::Compare(a, Sign::Unequal, b));
        }
        // "Twice, except for one that appears once" is no promise of different items.
        let lists = if claim.has(&[Condition]) && !claim.is_denied() {
            Vec::new()
        } else {
            self.lists_of(claim)
        };
        let kept = lists.iter().filter(|whole| self.distinct_items(claim, whole)).count();
        kept > 0 && kept == lists.len()
    }

    /// The likeliest reading becomes a limit, and any other that the examples allow a guess.
    fn distinct_items(&mut self, claim: &Claim, whole: &InputPart) -> bool {
        if let Some((row, _)) = self.edges(whole) {
            let is_simple =
                self.take(Fact::of(Rule::Simple, &row), Certainty::of(!claim.has(&[Repeated])));
            return is_simple && !claim.has(&[Repeated])
                || self.limit(Fact::of(Rule::Distinct, &row));
        }
        let Some(item) = whole.item() else { return false };
        let is_within = claim.has(&[Alphabetic, Letters('a', 'z'), Letters('A', 'Z')])
            || claim.subjects.contains(&item) && !claim.terms().any(|it| it.part().is_some());
        let inner = item.item().filter(|_| !self.has_form(&item));
        if inner.clone().is_some_and(|it| is_within && self.limit(Fact::of(Rule::Distinct, &it))) {
            return true;
        }
        let column = claim.subjects.iter().find(|it| self.columns(&item).contains(it));
        if column.is_some_and(|it| self.limit(Fact::of(Rule::Distinct, it))) {
            return true;
        }
        let is_of_rows = claim.has(&[Item]) && claim.terms().any(|it| it.part().is_some());
        let is_of_rows = is_of_rows || claim.line.contains("모두 같은");
        let mut others = self.columns(&item);
        others.extend(inner.filter(|it| !it.is_text() && others.is_empty() && item.is_list()));
        for other in others.iter().filter(|_| !is_of_rows) {
            self.guess(Fact::of(Rule::Distinct, other));
        }
        !self.is_code(&Term::Part(whole.leaf()))
            && self.take(Fact::of(Rule::Distinct, &item), Certainty::of(claim.is_limit))
    }
}
