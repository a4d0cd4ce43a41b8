//! Guesses about lists as wholes: their widths, equal lengths, and the order of their items.

use harness::model::constraints::{Rule, Sign};

use super::super::facts::Fact;
use super::super::terms::{InputPart, Term};
use super::super::tokens::LimitToken;
use super::super::vocabulary::Cue::*;
use super::{Guesser, RECORD_WIDTH};

impl Guesser<'_> {
    pub(super) fn shapes(&mut self) {
        let wholes: Vec<InputPart> = self.evidence.wholes().collect();
        for whole in &wholes {
            whole.levels().skip(1).for_each(|rows| _ = self.width(whole, &rows, &wholes));
        }
        for (at, whole) in wholes.iter().enumerate() {
            self.length(whole, &wholes[..at], &wholes);
        }
    }

    fn width(&mut self, whole: &InputPart, rows: &InputPart, wholes: &[InputPart]) -> Option<()> {
        let width = rows.length().filter(|width| !self.is_equated(width))?;
        let widths = self.amounts(&width);
        let (least, is_fixed) = (*widths.first()?, widths.first() == widths.last());
        let is_free = !self.has_bound(&width, false);
        // Words of one length are too common to make a grid.
        if rows.is_text() && (widths.len() < 3 || self.has_form(rows)) {
            return None;
        }
        let is_record = rows.is_list() && is_fixed && is_free && least <= RECORD_WIDTH as f64;
        let equal = |other: Term| Fact::Compare(width.clone(), Sign::Equal, other);
        let may_be_square = !is_fixed || least > 2.0 || !is_free;
        let is_square = may_be_square && self.offer(equal(whole.length()?));
        if is_record && !(is_square && least > 3.0) {
            let is_coincidence = is_square && self.evidence.examples.len() < 2;
            if !is_square || is_coincidence {
                self.offer(equal(Term::Number(least)));
            }
        } else if !is_square && self.offer(Fact::Line(format!("same({width})"))) && rows.is_list() {
            let sizes = wholes.iter().filter(|it| *it != whole).filter_map(size_of_whole);
            sizes.into_iter().any(|size| self.offer(equal(size)));
        }
        Some(())
    }

    fn length(
        &mut self,
        whole: &InputPart,
        earlier: &[InputPart],
        all: &[InputPart],
    ) -> Option<()> {
        let length = whole.length().filter(|length| self.fixed(length).is_none())?;
        let lengths = self.amounts(&length);
        let is_bounded = self.has_bound(&length, false);
        // Where all was understood, one coincidence is no reason for a link.
        if is_bounded && self.stated.unread.is_empty() && lengths.first() == lengths.last() {
            return None;
        }
        let equal = |other: Term| Fact::Compare(length.clone(), Sign::Equal, other);
        let numbers = all.iter().filter(|it| it.is_number() && whole.is_list());
        let mut others: Vec<Term> = earlier.iter().filter_map(InputPart::length).collect();
        others.extend(numbers.clone().cloned().map(Term::Part));
        if !is_bounded {
            others.extend(numbers.map(|number| Term::Formula(format!("{number} - 1"))));
        }
        let is_linked =
            self.is_equated(&length) || others.into_iter().any(|it| self.offer(equal(it)));
        if !is_linked && !is_bounded && lengths.len() > 2 && lengths.first() == lengths.last() {
            self.offer(equal(Term::Number(lengths[0])));
        }
        Some(())
    }

    pub(super) fn orders(&mut self) {
        let stated = self.stated;
        let denies_equal = stated.mentions(&[Not, Promise]) && stated.mentions(&[Same])
            || stated.mentions.contains(&LimitToken::Cue(Compare(Sign::Unequal, false)));
        let rules = [
            (
                "distinct",
                denies_equal
                    || stated.mentions(&[Distinct, Repeated, Permutation, Once, Restricts]),
            ),
            ("ascending", stated.mentions(&[Ascending])),
            ("descending", stated.mentions(&[Descending])),
        ];
        for (rule, _) in rules.into_iter().filter(|&(_, is_mentioned)| is_mentioned) {
            let fields = self.fields();
            for whole in self.evidence.wholes() {
                let own = fields.iter().filter(|it| it.place.parameter == whole.place.parameter);
                let letters = whole.item().filter(|_| whole.is_text());
                let mut parts: Vec<_> =
                    whole.levels().skip(1).chain(own.cloned()).chain(letters).collect();
                parts.retain(|part| {
                    part.is_many() && self.values(part).len() > self.evidence.examples.len()
                });
                parts.iter().for_each(|part| _ = self.offer(Fact::Line(format!("{rule}({part})"))));
            }
        }
    }

    /// Whether a limit or a guess already ties it to one value.
    fn is_equated(&self, term: &Term) -> bool {
        let is_same = |rule: &Rule| matches!(rule, Rule::Same(it) if Some(&it.place) == term.part().map(|it| &it.place));
        self.comparisons().any(|(a, sign, b)| sign == Sign::Equal && (a == term || b == term))
            || self.rules.iter().any(is_same)
    }
}

fn size_of_whole(whole: &InputPart) -> Option<Term> {
    if whole.is_number() { Some(Term::Part(whole.clone())) } else { whole.length() }
}
