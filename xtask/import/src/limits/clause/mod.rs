//! Reads one clause from left to right, and notes whatever it has to pass over.

mod values;

use std::ops::RangeInclusive;

use kata_judge::model::constraints::{Place, Rule, Sign};

use super::facts::{Evidence, Fact};
use super::forms;
use super::naming::equal;
use super::syntax::{self, measured};
use super::terms::{InputPart, Term};
use super::tokens::LimitToken::{self, Cue as Is, Label, Row, Terms, Unknown};
use super::tokens::{self, Glossary};
use super::vocabulary::Cue::{self, *};

/// A range whose subject may not be known, as in `점수는 100 이하의 자연수`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LooseRange {
    pub(super) low: Option<f64>,
    pub(super) high: Option<f64>,
    pub(super) is_length: bool,
}

impl LooseRange {
    pub(super) fn holds(&self, number: f64) -> bool {
        self.low.is_none_or(|low| low <= number) && self.high.is_none_or(|high| number <= high)
    }
}

pub(super) struct ClauseReader<'c> {
    glossary: &'c mut Glossary,
    evidence: &'c Evidence<'c>,
    tokens: &'c [LimitToken],
    /// Those of the clause before, until this one names its own.
    pub(super) subjects: Vec<Term>,
    pub(super) has_own_subject: bool,
    /// The subjects before any word has made a length or an item of them.
    pub(super) named: Vec<Term>,
    /// Some bound in it has led to no fact.
    pub(super) has_open_bound: bool,
    pub(super) facts: Vec<Fact>,
    pub(super) range: LooseRange,
    pub(super) is_understood: bool,
    has_lower_bound: bool,
    alphabet: Vec<RangeInclusive<char>>,
    /// Values that the subject is, or is made of.
    literals: Vec<Term>,
}

impl<'c> ClauseReader<'c> {
    pub(super) fn read(
        tokens: &'c [LimitToken],
        subjects: Vec<Term>,
        glossary: &'c mut Glossary,
        evidence: &'c Evidence<'c>,
    ) -> Self {
        let mut reader = Self {
            glossary,
            evidence,
            tokens,
            named: subjects.clone(),
            subjects,
            has_own_subject: false,
            has_open_bound: false,
            facts: Vec::new(),
            range: LooseRange::default(),
            is_understood: true,
            has_lower_bound: false,
            alphabet: Vec::new(),
            literals: Vec::new(),
        };
        reader.range.is_length = [Length, Count, Unit].iter().any(|&cue| reader.has(cue));
        let mut rest = without_description(tokens);
        while !rest.is_empty() {
            let (taken, outcome) = reader.phrase(rest);
            reader.is_understood &= outcome.is_some();
            let is_bound = |it: &LimitToken| matches!(it, Is(cue) if cue.is_bound());
            reader.has_open_bound |= outcome.is_none() && rest[..taken].iter().any(is_bound);
            rest = &rest[taken..];
        }
        reader.is_understood &= reader.values().is_some();
        reader
    }

    /// How many tokens the next phrase has, and `None` if it is not understood.
    fn phrase(&mut self, rest: &[LimitToken]) -> (usize, Option<()>) {
        match rest {
            [Terms(left), Is(Compare(sign, is_turned)), Terms(right), after @ ..] => {
                let goes_on = matches!(after, [Is(Compare(..)), ..]);
                (if goes_on { 2 } else { 3 }, self.chain(left, *sign, *is_turned, right))
            }
            [Terms(low), Is(Compare(sign, false)), ..] if low[0].is_literal() => {
                self.note(&low[0], *sign, true);
                (2, None)
            }
            [Is(Compare(sign, false)), Terms(high), ..] if high[0].is_literal() => {
                self.note(&high[0], *sign, false);
                (2, None)
            }
            [Terms(bound), Is(BoundBefore(sign, is_lower)), ..]
            | [Is(BoundAfter(sign, is_lower)), Terms(bound), ..] => {
                (2, self.bound(bound, *sign, *is_lower))
            }
            [Terms(low), Is(To), Terms(high), ..] => (3, self.between(low, high)),
            [Is(Between), Terms(ends), ..] if ends.len() == 2 => {
                (2, self.between(&ends[..1], &ends[1..]))
            }
            [Is(Between), Row(cells), ..] => (2, self.interval(cells)),
            [Terms(divisor), Is(Multiple), ..] => (2, self.remainder(divisor[0].number(), 0)),
            [Terms(values), Is(Starts), Is(Not), ..] => (3, self.never_first(values)),
            [Terms(values), Is(Topic), Is(Once), ..] => (3, self.once(values)),
            [Terms(values), Is(Topic), Is(Not)] if values[0].is_literal() => {
                (3, self.unequal(values))
            }
            [Terms(others), Is(And), Is(Same), ..] if self.has_own_subject => {
                (3, self.same_as(others))
            }
            [Terms(values), ..] if values[0].is_literal() => (1, self.literal(values)),
            [Terms(terms), ..] => (1, self.terms(terms)),
            [Row(cells), ..] => (1, self.row(cells)),
            [Is(cue), ..] => (1, self.cue(*cue)),
            _ => (1, None),
        }
    }

    fn cue(&mut self, cue: Cue) -> Option<()> {
        match cue {
            Topic | And | MadeOf | Given | Always => {}
            Or if !self.alphabet.is_empty() || !self.literals.is_empty() => {}
            Not | Absent if self.has(Repeated) => {}
            Strings if self.subjects.is_empty() => {
                let texts = self.evidence.wholes().map(|whole| whole.leaf());
                self.subjects = texts.filter(InputPart::is_text).map(Term::Part).collect();
            }
            Strings if self.tokens.first() != Some(&Is(Strings)) => {}
            Item | Digits if self.has(Repeated) || self.has(Distinct) => {}
            Item if !self.facts.is_empty() || !self.literals.is_empty() => {}
            Digits if self.parts()?.iter().all(|part| part.letters().is_some()) => {
                self.alphabet.push('0'..='9')
            }
            Unit => self.measure(Length)?,
            Item | Digits | Strings | Length | Size | Count | Rows | Columns | Sides => {
                self.measure(cue)?
            }
            Letters(first, last) => self.alphabet.push(first..=last),
            Alphabetic if self.has(Letters('a', 'z')) || self.has(Letters('A', 'Z')) => {}
            Alphabetic => self.alphabet.extend(['a'..='z', 'A'..='Z']),
            From(least) => self.at_least(least)?,
            Parity(remainder) => self.remainder(Some(2.0), remainder)?,
            Clock(ends) => {
                self.each(|part| Some(Fact::like(&part.leaf(), vec![forms::clock(ends)])))?
            }
            Distinct => self.distinct()?,
            Repeated if self.has(Not) || self.has(Absent) => self.distinct()?,
            Ascending => self.of_items(Rule::Ascending)?,
            Descending => self.of_items(Rule::Descending)?,
            Same => self.same_as(&[self.subjects.last()?.clone()])?,
            Rectangular => self.each(|grid| Fact::same_length(&grid.item()?))?,
            Square => {
                for grid in self.parts()? {
                    self.facts.extend(equal(&grid.item()?.length()?, &grid.length()?));
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn has(&self, cue: Cue) -> bool {
        self.tokens.contains(&Is(cue))
    }

    fn parts(&self) -> Option<Vec<InputPart>> {
        let parts: Option<Vec<_>> = self.subjects.iter().map(|it| it.part().cloned()).collect();
        parts.filter(|parts| !parts.is_empty())
    }

    /// Adds a fact for each subject.
    fn each(&mut self, fact: impl Fn(&InputPart) -> Option<Fact>) -> Option<()> {
        for part in self.parts()? {
            self.facts.push(fact(&part)?);
        }
        Some(())
    }

    fn measure(&mut self, cue: Cue) -> Option<()> {
        let lists: Vec<InputPart> = self.evidence.wholes().filter(InputPart::is_list).collect();
        if self.subjects.is_empty() && lists.len() == 1 && self.tokens[0] == Is(cue) {
            self.subjects = lists.into_iter().map(Term::Part).collect();
        }
        self.subjects = measured(&self.subjects, cue)?;
        Some(())
    }

    fn name_subjects(&mut self, terms: &[Term]) {
        (self.subjects, self.named, self.has_own_subject) = (terms.to_vec(), terms.to_vec(), true);
    }

    /// The subject, or else what the subject equals or takes its values from.
    fn terms(&mut self, terms: &[Term]) -> Option<()> {
        if !self.has_own_subject || self.subjects == terms {
            self.name_subjects(terms);
            return Some(());
        }
        match (&self.subjects[..], terms) {
            ([Term::Length(_), ..], [_]) => self.same_as(terms),
            (_, [Term::Part(items)]) if items.is_many() => {
                let (list, _) = items.place.split_at_last_letter().filter(|it| it.1.is_empty())?;
                self.each(|part| Some(Fact::among(&part.leaf(), &list)))
            }
            _ => None,
        }
    }

    fn compare(&mut self, left: &[Term], sign: Sign, right: &[Term]) -> Option<()> {
        for (left, right) in left.iter().flat_map(|left| right.iter().map(move |it| (left, it))) {
            let (left, right) = (left.amount()?, right.amount()?);
            (!left.is_literal() || !right.is_literal()).then_some(())?;
            match sign {
                Sign::Equal => self.facts.extend(equal(&left, &right)),
                _ => self.facts.push(Fact::Compare(left, sign, right)),
            }
        }
        (!left.is_empty() && !right.is_empty()).then_some(())
    }

    fn chain(&mut self, left: &[Term], sign: Sign, is_turned: bool, right: &[Term]) -> Option<()> {
        let named = [left, right].into_iter().find(|terms| terms[0].part().is_some());
        if let Some(terms) = named.filter(|_| !self.has_own_subject) {
            self.name_subjects(terms);
        }
        self.has_lower_bound = true;
        // `1 ≤ s ≤ 100` may be about a string's length, or about the number that it spells.
        let (low, high) = if is_turned { (&right[0], &left[0]) } else { (&left[0], &right[0]) };
        if matches!(sign, Sign::Less | Sign::AtMost) && low.is_literal() != high.is_literal() {
            self.note(if low.is_literal() { low } else { high }, sign, low.is_literal());
            self.range.is_length |= [low, high].iter().any(|it| it.amount().is_none());
        }
        if is_turned { self.compare(right, sign, left) } else { self.compare(left, sign, right) }
    }

    fn note(&mut self, bound: &Term, sign: Sign, is_lower: bool) {
        let gap = f64::from(sign == Sign::Less);
        match is_lower {
            true => self.range.low = bound.number().map(|low| low + gap),
            false => self.range.high = bound.number().map(|high| high - gap),
        }
    }

    fn bound(&mut self, bound: &[Term], sign: Sign, is_lower: bool) -> Option<()> {
        let ([only], subjects) = (bound, self.subjects.clone()) else { return None };
        self.note(only, sign, is_lower);
        self.has_lower_bound |= is_lower;
        if is_lower {
            self.compare(bound, sign, &subjects)
        } else {
            self.compare(&subjects, sign, bound)
        }
    }

    fn between(&mut self, low: &[Term], high: &[Term]) -> Option<()> {
        self.bound(low, Sign::AtMost, true).and(self.bound(high, Sign::AtMost, false))
    }

    fn interval(&mut self, cells: &[String]) -> Option<()> {
        let end = |cell| syntax::fold(tokens::cut(cell, self.glossary));
        let [low, high] = cells else { return None };
        let ([Terms(low)], [Terms(high)]) = (&end(low)[..], &end(high)[..]) else { return None };
        self.between(&low.clone(), &high.clone())
    }

    /// A kind of number, which is the items' unless it ends a range.
    fn at_least(&mut self, least: u8) -> Option<()> {
        if self.range.high.is_none() && self.parts().is_some_and(|it| it[0].leaf().is_number()) {
            self.subjects = self.parts()?.into_iter().map(Term::Part).collect();
        } else if self.has_lower_bound {
            return Some(());
        }
        self.bound(&[Term::Number(least.into())], Sign::AtMost, true)
    }

    fn remainder(&mut self, divisor: Option<f64>, remainder: u8) -> Option<()> {
        for subject in &self.subjects {
            self.facts.push(Fact::remainder(&subject.amount()?, divisor?, remainder.into())?);
        }
        self.subjects.first().map(drop)
    }

    fn unequal(&mut self, values: &[Term]) -> Option<()> {
        self.compare(&self.subjects.clone(), Sign::Unequal, values)
    }

    fn same_as(&mut self, others: &[Term]) -> Option<()> {
        let known = self.facts.len();
        let is_length = matches!(self.subjects.first()?, Term::Length(_));
        let other = others[0].part().and_then(InputPart::length).filter(|_| is_length);
        self.compare(&self.subjects.clone(), Sign::Equal, &[other.unwrap_or(others[0].clone())])?;
        (self.facts.len() > known && others.len() == 1).then_some(())
    }

    fn distinct(&mut self) -> Option<()> {
        let parts = self.parts()?;
        if parts.len() > 1 && parts.iter().all(InputPart::is_number) {
            let subjects = self.subjects.clone();
            let mut pairs = 1..subjects.len();
            return pairs.try_for_each(|at| {
                self.compare(&subjects[..at], Sign::Unequal, &subjects[at..=at])
            });
        }
        // Of two lists it may mean that they share nothing.
        let is_plain = parts.len() == 1 || self.has(Repeated);
        self.of_items(Rule::Distinct)
            .filter(|()| is_plain && !matches!(self.subjects[0], Term::Length(_)))
    }

    /// Said of rows, it may be meant among them or within each.
    fn of_items(&mut self, rule: fn(Place) -> Rule) -> Option<()> {
        let items =
            |part: &InputPart| if part.is_many() { Some(part.clone()) } else { part.item() };
        self.each(|part| Some(Fact::of(rule, &items(part)?)))?;
        self.parts()?.iter().all(|part| !part.is_many() || !part.is_list()).then_some(())
    }

    fn row(&mut self, cells: &[String]) -> Option<()> {
        let Some(parts) = self.parts() else {
            // Any parameter may be meant, so the names are taken but nothing is stated.
            let mut wholes = self.evidence.wholes().collect::<Vec<_>>();
            wholes.sort_by_key(|whole| std::cmp::Reverse(whole.levels().count()));
            wholes.iter().find_map(|it| self.glossary.name_columns(cells, it, self.evidence));
            return None;
        };
        for part in &parts {
            self.facts.push(self.glossary.name_columns(cells, part, self.evidence)?);
        }
        if let Some(Is(clock @ Clock(_))) = tokens::cut(&cells[0], self.glossary).first() {
            return self.cue(*clock).filter(|()| cells.iter().all(|cell| *cell == cells[0]));
        }
        let are_names = cells.iter().all(|cell| cell.starts_with(char::is_alphabetic));
        (parts.len() == 1 && are_names).then_some(())
    }
}

/// Passes over the words before a parameter that only describe it, as in `학생의 수 n은`.
fn without_description(tokens: &[LimitToken]) -> &[LimitToken] {
    let describes = |token: &&LimitToken| {
        matches!(
            token,
            Unknown
                | Label(_)
                | Is(And
                    | Length
                    | Size
                    | Count
                    | Rows
                    | Columns
                    | Strings
                    | Digits
                    | Item
                    | Sum
                    | Topic
                    | Explains
                    | From(_))
        )
    };
    let (description, rest) = tokens.split_at(tokens.iter().take_while(describes).count());
    let is_korean = !description.iter().any(|token| matches!(token, Label(_)));
    match rest {
        _ if matches!(description.last(), Some(Is(From(_)))) => tokens,
        [Terms(terms), Is(Topic), ..]
            if is_korean && terms[0].part().is_some_and(|it| !it.is_many()) =>
        {
            rest
        }
        [Terms(terms), ..] if description == [Is(Strings)] && terms[0].part().is_some() => rest,
        _ => tokens,
    }
}
