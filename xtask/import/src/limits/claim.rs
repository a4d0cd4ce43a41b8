//! A clause that was not wholly understood, and whether it may bind the input.

use std::cell::Cell;

use kata_judge::model::constraints::SMALL_INPUT;

use super::clause::LooseRange;
use super::facts::FactLine;
use super::terms::{InputPart, Term};
use super::tokens::LimitToken::{self, Cue as Is, Label, Row, Terms, Unknown};
use super::vocabulary::Cue::{self, *};

/// Only a large input can pass an upper bound of at least this.
const LARGE: f64 = SMALL_INPUT as f64;

pub(super) struct Claim {
    /// The whole line that it is part of.
    pub(super) line: String,
    pub(super) tokens: Vec<LimitToken>,
    pub(super) subjects: Vec<InputPart>,
    /// The parameters that its line or that line's parent names. With none, it may be about any.
    pub(super) about: Vec<String>,
    /// The unknown names that its line speaks of, as `X` in `X는 자연수입니다`.
    pub(super) labels: Vec<String>,
    pub(super) range: LooseRange,
    /// Some bound in it has led to no fact.
    pub(super) has_open_bound: bool,
    /// What it says if its unknown words change nothing, as far as the examples bear that out.
    pub(super) facts: Vec<FactLine>,
    /// It stands among the limits, and not in the story.
    pub(super) is_limit: bool,
    /// A limit or a guess has taken its place.
    pub(super) is_settled: Cell<bool>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Binds {
    Nothing,
    LargeInputs,
    AnyInput,
}

impl Claim {
    pub(super) fn has(&self, cues: &[Cue]) -> bool {
        has_any(&self.tokens, cues)
    }

    pub(super) fn is_about(&self, part: &InputPart) -> bool {
        self.about.is_empty() || self.about.contains(&part.place.parameter)
    }

    pub(super) fn is_denied(&self) -> bool {
        self.has(&[Not, Absent]) || self.has(&[Promise]) && self.line.contains('없')
    }

    pub(super) fn is_about_answer(&self) -> bool {
        self.has(&[Answer]) || self.has(&[Returns]) && !self.has(&[Given])
    }

    pub(super) fn has_range(&self) -> bool {
        self.range.low.is_some() || self.range.high.is_some()
    }

    pub(super) fn says_distinct(&self) -> bool {
        let may_repeat = self.tokens.last() == Some(&Is(Allows));
        !may_repeat
            && !self.is_about_answer()
            && (self.has(&[Distinct, Permutation, Once])
                || (self.has(&[Repeated, Same]) || self.has_two_rows()) && self.is_denied())
    }

    /// As in `[a, b]가 있으면 [b, a]는 없습니다`.
    pub(super) fn has_two_rows(&self) -> bool {
        self.tokens.iter().filter(|it| matches!(it, Row(_))).count() == 2
    }

    /// Whether its range is one of how many there are, or how long.
    pub(super) fn counts(&self) -> bool {
        self.range.is_length
            || self.has(&[Rows, Columns])
            || ["의 수는", "높이"].iter().any(|it| self.line.contains(it))
    }

    pub(super) fn terms(&self) -> impl Iterator<Item = &Term> {
        self.tokens.iter().flat_map(|it| if let Terms(terms) = it { &terms[..] } else { &[] })
    }

    /// The parts of the input that it gives as a bound, as `n` in `n 이하`.
    pub(super) fn bounding_parts(&self) -> impl Iterator<Item = &InputPart> {
        self.tokens.windows(2).filter_map(|pair| match pair {
            [Terms(terms), Is(BoundBefore(..))] | [Is(To | BoundAfter(..)), Terms(terms)] => {
                terms[0].part()
            }
            _ => None,
        })
    }

    pub(super) fn settle(&self) {
        self.is_settled.set(true);
    }

    pub(super) fn binds(&self) -> Binds {
        let is_large = self.range.high.is_some_and(|high| (LARGE..f64::INFINITY).contains(&high));
        match () {
            () if self.is_settled.get() || !self.restricts() => Binds::Nothing,
            () if is_large && !self.is_denied() => Binds::LargeInputs,
            () => Binds::AnyInput,
        }
    }

    fn restricts(&self) -> bool {
        let ends_with = |cues| has_any(&self.tokens[self.tokens.len().saturating_sub(1)..], cues);
        let is_only_given =
            self.has(&[Given]) && (ends_with(&[Not]) || self.is_limit && self.has(&[Restricts]));
        if self.has(&[Instance]) {
            return false;
        } else if self.has(&[Promise]) || is_only_given {
            return true;
        } else if !self.is_limit || ends_with(&[Explains, Allows, Returns]) {
            return false;
        }
        // What comes before a condition only says when the rest applies.
        let start = self.tokens.iter().rposition(|it| *it == Is(Condition)).map_or(0, |at| at + 1);
        let said = &self.tokens[start..];
        let narrows = |token: &LimitToken| match token {
            Is(Compare(..)) => self.terms().next().is_some(),
            Is(cue) if cue.is_bound() => {
                let is_clock = self.tokens.iter().any(|it| matches!(it, Is(Clock(_))));
                !is_clock && self.terms().any(|it| !matches!(it, Term::Quoted(_)))
            }
            Is(Same) => start == 0 && self.terms().any(|it| it.part().is_some()),
            Is(Before) => {
                self.has(&[Always, Given]) || !self.subjects.is_empty() && ends_with(&[Before])
            }
            Is(cue) => matches!(
                cue,
                Absent
                    | Always
                    | Ascending
                    | Connected
                    | Contains
                    | Descending
                    | Distinct
                    | Multiple
                    | Once
                    | Parity(_)
                    | Permutation
                    | Power
                    | Repeated
                    | Tree
            ),
            _ => false,
        };
        let is_answer = self.is_about_answer() && !self.has_range();
        !is_answer
            && (said.iter().any(narrows)
                || self.is_bare_predicate()
                || self.is_universal()
                || self.fixes_a_value())
    }

    /// It says something unknown of every input or item. A description in English has a word such
    /// as "means".
    fn is_universal(&self) -> bool {
        let predicate = self.tokens.iter().skip_while(|it| **it != Is(Topic));
        let is_unknown = predicate.clone().any(|it| matches!(it, Unknown | Label(_)));
        let is_of_all =
            ["모든", "모두", "올바른", "유효한"].iter().any(|it| self.line.contains(it));
        let is_english = self.line.is_ascii() && self.tokens.len() > 2 && !self.has(&[Explains]);
        let has_own_check = self.has(&[MadeOf, Explains, Condition]) || self.has_range();
        is_english && !self.has(&[MadeOf]) || is_of_all && is_unknown && !has_own_check
    }

    /// As in `출발 칸의 값은 0입니다`.
    fn fixes_a_value(&self) -> bool {
        let ends_so =
            matches!(&self.tokens[..], [.., Is(Topic), Terms(it)] if it[0].number().is_some());
        ends_so && !self.has(&[Condition])
    }

    /// As in `xs의 원소는 소수입니다`. A description takes more words.
    fn is_bare_predicate(&self) -> bool {
        matches!(
            &self.tokens[..],
            [Terms(terms), .., Is(Topic), Unknown | Label(_)]
                if terms[0].part().is_some() && self.tokens.len() <= 4 && !self.line.contains(':')
        )
    }
}

pub(super) fn has_any(tokens: &[LimitToken], cues: &[Cue]) -> bool {
    tokens.iter().any(|token| matches!(token, Is(cue) if cues.contains(cue)))
}
