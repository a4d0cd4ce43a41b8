//! Guesses where strings come from: another list, a few keywords, a form or an alphabet.

use std::collections::BTreeSet;

use kata_judge::model::constraints::{Choice, Index, Rule, Sign, TextForm};
use serde_json::Value;

use super::super::facts::Fact;
use super::super::forms;
use super::super::terms::{InputPart, Term};
use super::super::vocabulary::Cue::*;
use super::Guesser;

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
        let texts = self.strings(field);
        let different: BTreeSet<&str> = texts.iter().map(String::as_str).collect();
        let letters = field.letters()?;
        let has_alphabet = self.is_listed(&letters);
        let is_settled = has_alphabet && self.stated.unread.is_empty();
        if is_settled || texts.is_empty() || self.borrows(field) {
            return None;
        }
        if self.joins_words(field, &different) {
            return Some(());
        }
        let are_spaces_limited =
            self.stated.mentions(field, &[Letters(' ', ' ')]) && texts.concat().contains(' ');
        let is_column = matches!(field.place.indices.last(), Some(Index::At(_)));
        let forms = forms::infer(&texts).or_else(|| forms::numerals(&texts).filter(|_| is_column));
        let forms = forms.filter(|_| !has_alphabet || are_spaces_limited);
        let is_grid = self.is_grid(field);
        let is_repeated = different.len() <= FEW && texts.len() >= 2 * different.len() && !is_grid;
        let are_quoted =
            different.len() > 1 && !is_grid && different.iter().all(|text| self.is_quoted(text));
        if let Some(forms) = forms {
            if self.offer(Fact::like(field, forms)) {
                return Some(());
            }
        } else if !has_alphabet && (is_repeated || are_quoted) {
            self.offer(Fact::one_of(field, different.into_iter().map(Value::from).collect()));
            return Some(());
        }
        if !has_alphabet {
            self.offer(Fact::letters(&letters, forms::alphabet(&texts.concat())));
        }
        let is_numeral = texts.concat().bytes().all(|byte| byte.is_ascii_digit());
        if is_numeral && !is_grid && texts.concat().contains(['2', '3', '4', '5']) {
            self.offer(Fact::count(&field.at(0)?, &"0".into(), Sign::Equal, 0.0));
        }
        Some(())
    }

    /// Strings that are quoted words, one straight after another.
    fn joins_words(&mut self, field: &InputPart, texts: &BTreeSet<&str>) -> bool {
        let is_word = |it: &&str| it.len() > 1 && it.bytes().all(|byte| byte.is_ascii_alphabetic());
        let quoted = self.stated.quoted.iter().map(String::as_str).filter(is_word);
        let words: BTreeSet<&str> = quoted.filter(|word| !texts.contains(word)).collect();
        let choices: Vec<Choice> =
            words.into_iter().map(|it| Choice::Text(it.to_owned())).collect();
        choices.len() > 1
            && self.offer(Fact::like(field, vec![TextForm::any_of(choices).repeated("")]))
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
        let list = lists.into_iter().find(|list| self.offer(Fact::among(field, &list.place)));
        list.inspect(|list| _ = self.offer(Fact::of(Rule::Distinct, &list.leaf()))).is_some()
    }

    /// A start or an exit is there once, and an unread line may ask for some value to be there at all.
    fn counts(&mut self, cells: &InputPart) {
        let mut kinds: Vec<Value> = Vec::new();
        let values = self.values(cells);
        let is_counted = |rule: &Rule| {
            rule.quantities()
                .iter()
                .any(|it| it.place == cells.place && it.letters().next().is_none())
        };
        if !cells.is_many()
            || self.stated.about(cells).next().is_none()
            || self.rules.iter().any(is_counted)
        {
            return;
        }
        for value in &values {
            let is_quoted = value.as_str().is_some_and(|text| self.is_quoted(text));
            if !kinds.contains(value) && (kinds.len() <= FEW || is_quoted) {
                kinds.push(value.clone());
            }
        }
        let are_few = kinds.len() <= FEW && values.len() > 3 * kinds.len();
        if let [a, b] = &kinds[..]
            && self.stated.mentions(cells, &[Same])
        {
            self.offer(Fact::Compare(cells.count(a), Sign::Equal, cells.count(b)));
        }
        for kind in &kinds {
            let is_quoted = kind.as_str().is_some_and(|text| self.is_quoted(text));
            let is_asked = self.stated.mentions(cells, &[Contains])
                && (is_quoted || are_few && kinds.len() <= 3);
            let is_marker =
                kind.is_string() && (is_asked || are_few && cells.place.indices.len() > 1);
            if !(is_marker && self.offer(Fact::count(cells, kind, Sign::Equal, 1.0))) && is_asked {
                self.offer(Fact::count(cells, kind, Sign::AtMost, 1.0));
            }
        }
    }

    fn strings(&self, part: &InputPart) -> Vec<String> {
        self.values(part).iter().filter_map(Value::as_str).map(str::to_owned).collect()
    }

    fn is_quoted(&self, text: &str) -> bool {
        self.stated.quoted.contains(text)
    }

    pub(super) fn has_form(&self, part: &InputPart) -> bool {
        self.is_listed(part) || forms::infer(&self.strings(part)).is_some()
    }
}
