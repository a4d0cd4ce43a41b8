//! Guesses how items stand to each other: different, sorted, the ends of a span, the edges of a tree.

use kata_judge::model::constraints::{Formula, Place, Rule, Sign};

use super::super::facts::Fact;
use super::super::terms::{InputPart, Term};
use super::super::vocabulary::Cue::*;
use super::Guesser;

impl Guesser<'_> {
    pub(super) fn orders(&mut self) {
        let stated = self.stated;
        for whole in self.evidence.wholes() {
            let mentions = |cues: &[_]| stated.mentions(&whole, cues);
            if let Some(row) = whole.levels().filter(InputPart::is_list).last() {
                self.spans(&row);
                self.edges(&whole, &row);
            }
            let denies_equal = mentions(&[Not, Promise]) && mentions(&[Same]);
            if denies_equal
                || self.holds_keys(&whole)
                || mentions(&[Distinct, Repeated, Permutation, Once, Compare(Sign::Unequal, false)])
            {
                self.among_items(Rule::Distinct, &whole);
            }
            if mentions(&[Ascending]) {
                self.among_items(Rule::Ascending, &whole);
            }
            if mentions(&[Descending]) {
                self.among_items(Rule::Descending, &whole);
            }
        }
    }

    /// Free words that go one for one with another list's items are usually their names.
    fn holds_keys(&self, whole: &InputPart) -> bool {
        let Some((words, length)) = whole.item().zip(whole.length()) else { return false };
        let is_as_long = |other: InputPart| {
            let size = other.length().filter(|_| other.is_list());
            size.is_some_and(|it| {
                [true, false].iter().all(|&side| self.reachable(&length, side).contains(&&it))
            })
        };
        whole.is_list()
            && words.is_text()
            && !self.is_listed(&words)
            && self.others(whole).any(is_as_long)
    }

    /// Tries the rule on a record's columns, or else on the items at each depth.
    fn among_items(&mut self, rule: fn(Place) -> Rule, whole: &InputPart) {
        let mut levels: Vec<InputPart> = whole.levels().skip(1).collect();
        let columns = levels.first().map(|row| self.columns(row)).unwrap_or_default();
        let is_varied =
            |it: &Self, part: &InputPart| it.values(part).len() > it.evidence.examples.len();
        if (1..=4).contains(&columns.len()) {
            levels.truncate(1);
            if columns.iter().any(|it| is_varied(self, it) && self.offer(Fact::of(rule, it))) {
                return;
            }
        } else if !self.is_listed(&whole.leaf()) && self.stated.mentions(whole, &[Repeated]) {
            levels.extend(whole.leaf().item());
        }
        for part in &levels {
            if is_varied(self, part) {
                self.offer(Fact::of(rule, part));
            }
        }
    }

    /// A row often begins with the two ends of a span, or holds the two corners of a box.
    fn spans(&mut self, row: &InputPart) {
        let columns = self.columns(row);
        let pairs: &[(usize, usize)] = match columns.len() {
            2 | 3 => &[(0, 1)],
            4 => &[(0, 2), (1, 3)],
            _ => &[],
        };
        for (first, second) in pairs.iter().map(|&(a, b)| (&columns[a], &columns[b])) {
            let (a, b) = (Term::Part(first.clone()), Term::Part(second.clone()));
            let is_known =
                self.comparisons().any(|(x, _, y)| (x, y) == (&a, &b) || (y, x) == (&a, &b));
            let is_open = self.stated.about(row).next().is_some() || !self.has_bound(&a, false);
            if is_known || !is_open || self.values(first).len() < 3 {
                continue;
            }
            if first.is_number() {
                let signs = [Sign::Less, Sign::AtMost, Sign::Unequal];
                signs.into_iter().any(|sign| self.offer(Fact::Compare(a.clone(), sign, b.clone())));
            } else if self.has_form(first) && self.offer(Fact::of(Rule::Ascending, &row.leaf())) {
                self.offer(Fact::of(Rule::Distinct, &row.leaf()));
            }
        }
    }

    /// A list of pairs with one item fewer than there are things is taken for a tree.
    fn edges(&mut self, whole: &InputPart, row: &InputPart) {
        let is_one_less = |term: &Term| matches!(term, Term::Formula(it) if it.0.ends_with(&Formula::from(-1.0).0));
        let has_count = self.comparisons().any(|(a, sign, b)| {
            sign == Sign::Equal && Some(a) == whole.length().as_ref() && is_one_less(b)
        });
        let are_pairs = row.is_many() && matches!(self.columns(row).len(), 2 | 3);
        if are_pairs && (has_count || self.stated.mentions(whole, &[Tree])) {
            self.offer(Fact::of(Rule::Acyclic, row));
        }
    }
}
