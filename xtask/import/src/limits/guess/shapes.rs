//! Guesses about the lengths of lists: fixed widths, grids, and lengths that go together.

use kata_judge::model::constraints::{Rule, Sign};

use super::super::claim::Claim;
use super::super::facts::Fact;
use super::super::forms;
use super::super::terms::{InputPart, Term};
use super::super::vocabulary::Cue::{Length, Rectangular, Same, Size, Square};
use super::{Certainty, Guesser, RECORD_WIDTH};

impl Guesser<'_> {
    pub(super) fn shapes(&mut self) {
        for whole in self.evidence.wholes() {
            whole.levels().skip(1).for_each(|rows| _ = self.width(&whole, &rows));
        }
        for whole in self.evidence.wholes() {
            self.length(&whole);
        }
    }

    fn width(&mut self, whole: &InputPart, rows: &InputPart) -> Option<()> {
        let is_stated = |width: &Term| {
            self.limits.iter().any(|it| matches!(&it.fact, Fact::Compare(a, Sign::Equal, b) if a == width || b == width))
        };
        let width = rows.length().filter(|it| !is_stated(it))?;
        let widths = self.amounts(&width);
        let (least, is_fixed) = (*widths.first()?, widths.first() == widths.last());
        // A few words of one length make no grid.
        if rows.is_text()
            && (widths.len() < 3
                || self.has_form(rows)
                || forms::infer(&self.strings(rows)).is_some())
        {
            return None;
        }
        let equal = |other: Term| Fact::Compare(width.clone(), Sign::Equal, other);
        let may_be_record = rows.is_list()
            && is_fixed
            && !self.has_bound(&width, false)
            && least <= RECORD_WIDTH as f64;
        let is_telling =
            !is_fixed || least > 3.0 || rows.is_list() && (least > 2.0 || !may_be_record);
        let claims = self.claims_about(whole).filter(|it| {
            it.has(&[Rectangular, Square]) || it.has(&[Same]) && it.has(&[Length, Size])
        });
        let is_said = claims.clone().next().is_some();
        let certainty = Certainty::of(is_said);
        let square = equal(whole.length()?);
        let may_be_square = is_telling
            && (!self.has_stated_end(&width) || claims.clone().any(|it| it.has(&[Square])));
        let is_square = may_be_square && self.evidence.bears_out(&square.clone().with_line()?.line);
        if may_be_record && (!is_square || self.evidence.examples.len() < 2 && least < 4.0) {
            self.take(equal(Term::Number(least)), certainty);
        } else if self.take(Fact::same_length(rows)?, certainty) {
            claims.clone().for_each(Claim::settle);
            if is_square {
                self.take(square, Certainty::of(claims.clone().any(|it| it.has(&[Square]))));
                return Some(());
            }
            let others = self.others(whole).filter(|other| !other.is_text() || rows.is_text());
            let sizes: Vec<Term> = others
                .flat_map(|other| match other.item() {
                    Some(row) => [row.length(), other.length()],
                    None => [Some(Term::Part(other)), None],
                })
                .flatten()
                .filter(|size| !is_fixed || !self.have_other_ranges(&width, size))
                .collect();
            let certainty = Certainty::of(is_said && rows.is_text());
            sizes.into_iter().for_each(|size| _ = self.take(equal(size), certainty));
        }
        Some(())
    }

    fn length(&mut self, whole: &InputPart) -> Option<()> {
        let length = whole.length().filter(|length| self.fixed(length).is_none())?;
        let lengths = self.amounts(&length);
        let (is_bounded, varies) =
            (self.has_bound(&length, false), lengths.first() != lengths.last());
        let equal = |other: Term| Fact::Compare(length.clone(), Sign::Equal, other);
        let mut sizes = Vec::new();
        for other in self.others(whole) {
            match other.length() {
                Some(size)
                    if other.is_list() == whole.is_list() && lengths.last() != Some(&1.0) =>
                {
                    sizes.push(size)
                }
                None if whole.is_list() => {
                    let number = Term::Part(other);
                    let one_less = Term::Formula(number.formula()? - 1.0.into());
                    sizes.extend([number].into_iter().chain((!is_bounded).then_some(one_less)));
                }
                _ => {}
            }
        }
        sizes.retain(|size| varies || !self.have_other_ranges(&length, size));
        sizes.sort_by_key(|size| matches!(size, Term::Formula(_)));
        let is_tied = |size: &Term| {
            self.reachable(&length, true).contains(&size)
                && self.reachable(&length, false).contains(&size)
        };
        let is_linked =
            sizes.iter().any(is_tied) || sizes.into_iter().any(|it| self.guess(equal(it)));
        if !is_linked
            && !is_bounded
            && !self.claims_about(whole).any(|it| it.range.high.is_some() && it.counts())
            && (lengths.len() > 2 || whole.is_text() && lengths == [1.0; 2])
            && !varies
        {
            self.guess(equal(Term::Number(lengths[0])));
        }
        Some(())
    }

    /// Sizes with different stated ranges are alike by chance, unless they change together.
    fn have_other_ranges(&self, a: &Term, b: &Term) -> bool {
        self.has_bound(a, false) && self.has_bound(b, false) && self.ends(a) != self.ends(b)
    }

    /// The numbers that bound it from below and from above.
    fn ends(&self, term: &Term) -> [Vec<f64>; 2] {
        [true, false].map(|is_lower| {
            self.reachable(term, is_lower).into_iter().filter_map(Term::number).collect()
        })
    }

    /// Whether these rows are known to be of one length.
    pub(super) fn is_grid(&self, rows: &InputPart) -> bool {
        let is_width = |term: &Term| Some(term) == rows.length().as_ref();
        self.comparisons().any(|(a, sign, b)| sign == Sign::Equal && (is_width(a) || is_width(b)))
            || self
                .rules
                .iter()
                .any(|rule| matches!(rule, Rule::Same(it) if it.place == rows.place))
    }
}
