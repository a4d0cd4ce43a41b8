//! Guesses about the lengths of lists: fixed widths, grids, and lengths that go together.

use kata_judge::model::constraints::{Rule, Sign};

use super::super::facts::Fact;
use super::super::terms::{InputPart, Term};
use super::super::vocabulary::Cue;
use super::{Guesser, RECORD_WIDTH};

impl Guesser<'_> {
    pub(super) fn shapes(&mut self) {
        for whole in self.evidence.wholes() {
            whole.levels().skip(1).for_each(|rows| _ = self.width(&whole, &rows));
        }
        for whole in self.evidence.wholes() {
            self.length(&whole);
            self.power_of_two(&whole);
        }
    }

    fn width(&mut self, whole: &InputPart, rows: &InputPart) -> Option<()> {
        let width = rows.length().filter(|_| !self.is_grid(rows))?;
        let widths = self.amounts(&width);
        let (least, is_fixed) = (*widths.first()?, widths.first() == widths.last());
        // A few words of one length make no grid.
        if rows.is_text() && (widths.len() < 3 || self.has_form(rows)) {
            return None;
        }
        let equal = |other: Term| Fact::Compare(width.clone(), Sign::Equal, other);
        let may_be_record = rows.is_list()
            && is_fixed
            && !self.has_bound(&width, false)
            && least <= RECORD_WIDTH as f64;
        let is_telling =
            !is_fixed || least > 3.0 || rows.is_list() && (least > 2.0 || !may_be_record);
        let is_square = is_telling && self.offer(equal(whole.length()?));
        if may_be_record && (!is_square || self.evidence.examples.len() < 2 && least < 4.0) {
            self.offer(equal(Term::Number(least)));
        } else if !is_square && self.offer(Fact::same_length(rows)?) {
            let others = self.others(whole).filter(|other| other.is_text() == rows.is_text());
            let sizes: Vec<Term> = others
                .flat_map(|other| match other.item() {
                    Some(row) => [row.length(), other.length()],
                    None => [Some(Term::Part(other)), None],
                })
                .flatten()
                .filter(|size| !is_fixed || !self.have_other_ranges(&width, size))
                .collect();
            sizes.into_iter().any(|size| self.offer(equal(size)));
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
            sizes.iter().any(is_tied) || sizes.into_iter().any(|it| self.offer(equal(it)));
        if !is_linked
            && !is_bounded
            && (lengths.len() > 2 || whole.is_text() && lengths == [1.0; 2])
            && !varies
        {
            self.offer(equal(Term::Number(lengths[0])));
        }
        Some(())
    }

    /// No line of limits says "a power of two", so a few of them stand for it.
    fn power_of_two(&mut self, whole: &InputPart) -> Option<()> {
        let size = whole.length().unwrap_or(Term::Part(whole.clone()));
        let sizes = self.amounts(&size);
        let are_powers = sizes.iter().all(|&size| (size as u64).is_power_of_two());
        (are_powers && self.stated.mentions(whole, &[Cue::Power])).then_some(())?;
        let (least, most) = (*sizes.first()?, *sizes.last()?);
        if whole.is_number() {
            let powers =
                (1..63).map(|power| 1_u64 << power).take_while(|&it| it as f64 <= most.max(32.0));
            self.offer(Fact::one_of(whole, powers.map(Into::into).collect()));
        } else if self.offer(Fact::Compare(size.clone(), Sign::AtMost, Term::Number(2.0 * least))) {
            self.offer(Fact::remainder(&size, least, 0)?);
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
