//! Forms that the statement quotes, as `"F X"`, with a line on what each name in them may be.

use kata_judge::model::constraints::{Alphabet, Choice, TextForm};

use super::super::claim::Claim;
use super::super::facts::Fact;
use super::super::terms::{InputPart, Term};
use super::super::tokens::LimitToken::Cue as Is;
use super::super::vocabulary::Cue::*;
use super::Guesser;

impl Guesser<'_> {
    pub(super) fn templates(&mut self) {
        for field in self.fields().into_iter().filter(InputPart::is_text) {
            let quoting =
                self.claims_about(&field).filter(|it| it.is_limit && it.labels.is_empty());
            let quoted = quoting.flat_map(Claim::terms).filter_map(|term| match term {
                Term::Quoted(text) if text.is_ascii() && text.contains(char::is_alphabetic) => {
                    Some(text)
                }
                _ => None,
            });
            let mut forms = Vec::new();
            for form in quoted.map(|text| self.form(text)) {
                forms.extend((!forms.contains(&form)).then_some(form));
            }
            if self.claims().any(|it| !it.labels.is_empty())
                && !self.is_listed(&field)
                && self.limit(Fact::like(&field, forms))
            {
                self.claims()
                    .filter(|it| !it.labels.is_empty() && it.has_range())
                    .for_each(Claim::settle);
            }
        }
    }

    fn form(&self, template: &str) -> TextForm {
        let piece = |word: &str| match self.meaning_of(word) {
            Some(choice) => TextForm::any_of(vec![choice]),
            None => TextForm::text(word),
        };
        template.split(' ').flat_map(|word| [TextForm::text(" "), piece(word)]).skip(1).collect()
    }

    fn meaning_of(&self, name: &str) -> Option<Choice> {
        let claims =
            self.claims().filter(|it| it.is_limit && it.labels.iter().any(|it| it == name));
        let ranged = claims.clone().find(|it| it.range.high.is_some())?;
        let low = ranged.range.low.unwrap_or(if ranged.has(&[From(0)]) { 0.0 } else { 1.0 });
        let high = ranged.range.high?;
        Some(match alphabet_in(claims).filter(|_| ranged.range.is_length) {
            Some(alphabet) => Choice::Word { alphabet, length: low as usize..=high as usize },
            None => Choice::Number { range: low as i64..=high as i64, width: 1 },
        })
    }
}

/// The kinds of letter that the claims name, and the single letters that they quote.
pub(super) fn alphabet_in<'c>(claims: impl Iterator<Item = &'c Claim>) -> Option<Alphabet> {
    let mut ranges = Vec::new();
    for claim in claims.filter(|it| !it.is_denied()) {
        let has_case = claim.has(&[Letters('a', 'z'), Letters('A', 'Z')]);
        for token in &claim.tokens {
            match token {
                Is(Letters(first, last)) => ranges.push(*first..=*last),
                Is(Alphabetic) if !has_case => ranges.extend(['a'..='z', 'A'..='Z']),
                Is(Digits) if claim.has(&[MadeOf]) => ranges.push('0'..='9'),
                Is(From(1)) if claim.range.high == Some(9.0) || claim.has(&[MadeOf]) => {
                    ranges.push('1'..='9')
                }
                _ => {}
            }
        }
        let quoted = claim.terms().filter_map(|term| match term {
            Term::Quoted(text) => text.parse::<char>().ok().filter(|&it| it != '-'),
            _ => None,
        });
        ranges.extend(quoted.map(|letter| letter..=letter));
    }
    ranges.sort_by_key(|range| *range.start());
    ranges.dedup();
    (!ranges.is_empty()).then_some(Alphabet(ranges))
}
