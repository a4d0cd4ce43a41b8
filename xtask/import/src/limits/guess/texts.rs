//! Guesses where strings come from: another list, a few keywords, a form or an alphabet.

use std::collections::BTreeSet;

use kata_judge::model::constraints::{Choice, Index, Rule, Sign, TextForm};
use serde_json::Value;

use super::super::claim::Claim;
use super::super::facts::Fact;
use super::super::forms;
use super::super::terms::{InputPart, Term};
use super::super::vocabulary::Cue::*;
use super::templates::alphabet_in;
use super::{Certainty, Guesser};

/// The most keywords, or kinds of cell, that are taken for a fixed set.
const FEW: usize = 6;

impl Guesser<'_> {
    pub(super) fn texts(&mut self) {
        let fields = self.fields();
        for field in &fields {
            if field.letters().is_some() && !self.is_listed(field) {
                self.source(field);
            } else if field.is_number() && !self.has_bound(&Term::Part(field.clone()), false) {
                self.borrows(field);
            }
        }
        for whole in self.evidence.wholes() {
            self.counts(&whole.leaf());
            whole.leaf().item().inspect(|letters| self.counts(letters));
        }
    }

    fn source(&mut self, field: &InputPart) -> Option<()> {
        let (texts, letters) = (self.strings(field), field.letters()?);
        let different: BTreeSet<&str> = texts.iter().map(String::as_str).collect();
        if texts.is_empty() || self.borrows(field) || self.joins_words(field, &different) {
            return None;
        }
        let claims = self.claims_about(field);
        let has_alphabet = self.is_listed(&letters);
        let are_spaces_limited =
            claims.clone().any(|it| it.has(&[Letters(' ', ' ')])) && texts.concat().contains(' ');
        let is_column = matches!(field.place.indices.last(), Some(Index::At(_)));
        let forms = forms::infer(&texts).or_else(|| forms::numerals(&texts).filter(|_| is_column));
        let forms = forms.filter(|_| !has_alphabet || are_spaces_limited);
        if forms.is_some_and(|forms| self.take_forms(field, forms)) || has_alphabet {
            return None;
        }

        let stated = claims.clone().filter_map(|it| alphabet_in([it].into_iter()));
        // What is said of the words of one parameter is often meant of all.
        let of_others = self.rules.iter().filter_map(|rule| match rule {
            Rule::Letters(_, alphabet) if alphabet.has('a') && alphabet.has('z') => {
                Some(alphabet.clone())
            }
            _ => None,
        });
        if Vec::from_iter(stated.chain(of_others))
            .into_iter()
            .any(|alphabet| self.limit(Fact::letters(&letters, alphabet)))
        {
            return None;
        }
        let is_grid = self.is_grid(field);
        let is_closed =
            claims.clone().any(|it| it.has(&[MadeOf, Or]) || it.line.contains("중 하나"));
        let is_repeated = different.len() <= FEW && texts.len() >= 2 * different.len();
        let are_quoted = different.len() > 1 && different.iter().all(|text| self.is_quoted(text));
        let alphabet = forms::alphabet(&texts.concat());
        if !is_grid && (is_repeated || are_quoted) {
            let words = different.into_iter().map(Value::from).collect();
            self.take(Fact::one_of(field, words), Certainty::of(is_closed));
        } else {
            self.take(Fact::letters(&letters, alphabet), Certainty::of(is_closed));
        }
        let is_numeral = texts.concat().bytes().all(|byte| byte.is_ascii_digit());
        if is_numeral && !is_grid && texts.concat().contains(['2', '3', '4', '5']) {
            self.guess(Fact::count(&field.at(0)?, &"0".into(), Sign::Equal, 0.0));
        }
        Some(())
    }

    /// Each number in them gets the tightest stated range that holds those of the examples.
    fn take_forms(&mut self, field: &InputPart, mut forms: Vec<TextForm>) -> bool {
        let claims =
            self.claims_about(field).filter(|it| it.is_limit && !it.has(&[Length, Count, Unit]));
        let mut used = Vec::new();
        for range in forms.iter_mut().flat_map(TextForm::number_ranges) {
            let holds = |claim: &&Claim| {
                [range.start(), range.end()].iter().all(|&&end| claim.range.holds(end as f64))
            };
            let ranged =
                claims.clone().filter(holds).filter_map(|it| Some((it.range.high? as i64, it)));
            if let Some((high, claim)) = ranged.min_by_key(|it| it.0) {
                *range = claim.range.low.map_or(1.min(*range.start()), |low| low as i64)..=high;
                used.push(claim);
            }
        }
        let is_taken = self.guess(Fact::like(field, forms));
        used.into_iter().filter(|_| is_taken).for_each(Claim::settle);
        is_taken
    }

    /// Strings that are quoted words, one straight after another.
    fn joins_words(&mut self, field: &InputPart, texts: &BTreeSet<&str>) -> bool {
        let is_word = |it: &&str| it.len() > 1 && it.bytes().all(|byte| byte.is_ascii_alphabetic());
        let quoted = self.stated.quoted.iter().map(String::as_str).filter(is_word);
        let words: BTreeSet<&str> = quoted.filter(|word| !texts.contains(word)).collect();
        let choices: Vec<Choice> =
            words.into_iter().map(|it| Choice::Text(it.to_owned())).collect();
        choices.len() > 1
            && self.guess(Fact::like(field, vec![TextForm::any_of(choices).repeated("")]))
    }

    /// Names that are all in another list, which then holds each once.
    fn borrows(&mut self, field: &InputPart) -> bool {
        let lends = |list: &InputPart| {
            let borrows = |rule: &Rule| matches!(rule, Rule::Among(it, _) if it.parameter == list.place.parameter);
            let is_distinct =
                |rule: &Rule| matches!(rule, Rule::Distinct(it) if *it == list.leaf().place);
            list.is_list()
                && list.item().is_some_and(|item| item.kind == field.kind)
                && (field.is_text() || self.rules.iter().any(is_distinct))
                && !self.rules.iter().any(borrows)
        };
        let lists: Vec<InputPart> = self.others(field).filter(lends).collect();
        lists.iter().any(|list| self.borrows_from(field, list))
    }

    fn borrows_from(&mut self, field: &InputPart, list: &InputPart) -> bool {
        let names_both =
            self.claims_about(field).filter(|it| it.about.contains(&list.place.parameter));
        let certainty = Certainty::of(names_both.clone().next().is_some());
        // A mark such as "-" stands for nobody.
        let (values, names) = (self.values(field), self.values(&list.leaf()));
        let nobody = values.iter().find(|it| !names.contains(it)).filter(|_| field.is_many());
        let fact = match nobody {
            Some(mark) => {
                Fact::Rule(Rule::Earlier(field.place.clone(), list.leaf().place, mark.clone()))
            }
            None => Fact::among(field, &list.place),
        };
        let is_kept = values.iter().any(|it| names.contains(it)) && self.take(fact, certainty);
        if is_kept {
            self.take(Fact::of(Rule::Distinct, &list.leaf()), certainty);
            let is_plain =
                |claim: &&Claim| claim.is_limit && !claim.has(&[Promise]) && !claim.has_range();
            names_both.filter(is_plain).for_each(Claim::settle);
        }
        is_kept
    }

    /// A start or an exit is there once, and a claim may ask for some value to be there at all.
    fn counts(&mut self, cells: &InputPart) {
        let claims = self.claims_about(cells).filter(|it| it.is_limit);
        let once = claims.clone().filter(|it| it.has(&[Once]) && !it.has_range());
        let some = claims.clone().filter(|it| it.has(&[Contains]) && !it.is_denied());
        let is_counted = |rule: &Rule| {
            rule.quantities()
                .iter()
                .any(|it| it.place == cells.place && it.letters().next().is_none())
        };
        if !cells.is_many() || self.rules.iter().any(is_counted) {
            return;
        }
        let (values, mut kinds) = (self.values(cells), Vec::new());
        for value in &values {
            let is_quoted = value.as_str().is_some_and(|text| self.is_quoted(text));
            if !kinds.contains(value) && (kinds.len() <= FEW || is_quoted) {
                kinds.push(value.clone());
            }
        }
        let are_few = kinds.len() <= FEW && values.len() > 3 * kinds.len();
        let is_map = are_few && cells.place.indices.len() > 1;
        let mut is_kept = false;
        for kind in &kinds {
            let is_named = |claim: &&Claim| {
                claim.terms().any(|it| matches!(it, Term::Quoted(text) if kind == text))
                    || are_few && !claim.terms().any(|it| matches!(it, Term::Quoted(_)))
            };
            let is_once = once.clone().any(|it| is_named(&it));
            let certainty = Certainty::of(is_once);
            let is_marker = (is_once || is_map && kind.is_string())
                && self.take(Fact::count(cells, kind, Sign::Equal, 1.0), certainty);
            is_kept |= is_marker
                || some.clone().any(|it| is_named(&it))
                    && self.limit(Fact::count(cells, kind, Sign::AtMost, 1.0));
        }
        let lines = Vec::from_iter(once.chain(some).filter(|_| is_kept).map(|it| &it.line));
        claims.filter(|it| lines.contains(&&it.line)).for_each(Claim::settle);
    }

    fn is_quoted(&self, text: &str) -> bool {
        self.stated.quoted.contains(text)
    }
}
