//! The phrases of a clause that list values or letters.

use kata_judge::model::constraints::{Alphabet, Sign};
use serde_json::Value;

use super::ClauseReader;
use crate::limits::facts::{Fact, json_number};
use crate::limits::terms::Term;
use crate::limits::tokens::LimitToken::{Cue as Is, Terms};
use crate::limits::vocabulary::Cue::{Alphabetic, Digits, Letters, MadeOf};

impl ClauseReader<'_> {
    pub(super) fn never_first(&mut self, values: &[Term]) -> Option<()> {
        for (part, value) in
            self.parts()?.iter().flat_map(|it| values.iter().map(move |value| (it, value)))
        {
            self.facts.push(Fact::count(
                &part.leaf().at(0)?,
                &text(value)?.into(),
                Sign::Equal,
                0.0,
            ));
        }
        Some(())
    }

    pub(super) fn once(&mut self, values: &[Term]) -> Option<()> {
        let [part] = &self.parts()?[..] else { return None };
        for value in values {
            self.facts.push(Fact::count(&part.letters()?, &text(value)?.into(), Sign::Equal, 1.0));
        }
        Some(())
    }

    pub(super) fn literal(&mut self, values: &[Term]) -> Option<()> {
        match (self.subjects.first()?, values) {
            (Term::Length(_) | Term::Formula(_), [Term::Number(_)]) => self.same_as(values),
            _ => {
                self.literals.extend_from_slice(values);
                Some(())
            }
        }
    }

    /// States the alphabet or the set of values that the clause has listed.
    pub(super) fn values(&mut self) -> Option<()> {
        if self.alphabet.is_empty() && self.literals.is_empty() {
            return Some(());
        }
        let mut texts: Vec<String> = self.literals.iter().map(text).collect::<Option<_>>()?;
        let are_letters = texts.iter().all(|text| text.chars().count() == 1);
        for (subject, part) in self.subjects.iter().zip(self.parts()?) {
            let leaf = part.leaf();
            let fact = if leaf.is_number() && self.alphabet.is_empty() {
                let numbers = self.literals.iter().map(|it| json_number(it.number()?));
                let values: Vec<Value> = numbers.collect::<Option<_>>()?;
                matches!(subject, Term::Part(_)).then(|| Fact::one_of(&leaf, values))?
            } else if are_letters && (self.has(MadeOf) || !self.alphabet.is_empty()) {
                texts.sort_by_key(|text| text == "-");
                // In `대문자 'A', 'B'` the kind only introduces the letters.
                let introduces = self.tokens.windows(2).any(|pair| {
                    matches!(pair, [Is(Letters('a' | 'A', _) | Alphabetic | Digits), Terms(it)] if it[0].is_literal())
                });
                let kinds = self.alphabet.iter().filter(|_| !introduces).cloned();
                let letters = texts.iter().flat_map(|text| text.chars()).map(|it| it..=it);
                Fact::letters(&part.letters()?, Alphabet(kinds.chain(letters).collect()))
            } else {
                self.alphabet.is_empty().then_some(())?;
                Fact::one_of(&leaf, texts.iter().map(|it| Value::from(&**it)).collect())
            };
            self.facts.push(fact);
        }
        Some(())
    }
}

fn text(literal: &Term) -> Option<String> {
    match literal {
        Term::Quoted(text) => Some(text.clone()),
        _ => literal.number().map(|number| number.to_string()),
    }
}
