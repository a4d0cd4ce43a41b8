//! Draws strings, letter by letter or by their form.

use serde_json::Value;

use super::bounds::Interval;
use super::{Draft, REDRAWS};
use crate::model::constraints::{Alphabet, Choice, Index, Measurement, Rule, TextForm};
use crate::model::signature::Type;

/// The most letters of a word in a form that states no length.
const WORD_LETTERS: usize = 4;
/// Those of a form cost far less than letters that are drawn one by one.
const LETTERS_A_VALUE: usize = 8;

impl<'d> Draft<'d> {
    pub(super) fn text(&mut self, length: usize) -> Option<String> {
        if !self.words.is_empty() && self.rng.chance(self.repeat_chance / 2.0) {
            // A part of an earlier word, since searching for one in another is a common task.
            let earlier: Vec<char> = self.rng.pick(&self.words).chars().collect();
            let start = earlier.len().checked_sub(length).map(|last| self.rng.between(0..=last));
            let part = start.map(|start| &earlier[start..start + length]);
            if let Some(part) = part.filter(|part| self.may_stand_here(part)) {
                return Some(part.iter().collect());
            }
        }
        let letters = self.list(&Type::Char, length)?;
        let text: String = letters.iter().filter_map(Value::as_str).collect();
        self.words.push(text.clone());
        Some(text)
    }

    fn may_stand_here(&mut self, letters: &[char]) -> bool {
        let has_order = |rule: &&Rule| {
            matches!(rule, Rule::Distinct(it) | Rule::Ascending(it) | Rule::Descending(it)
                if it.indices.len() > self.place.indices.len())
        };
        !self.rules.iter().any(has_order)
            && letters.iter().enumerate().all(|(at, &letter)| {
                self.place.indices.push(Index::At(at));
                let is_allowed = !self.is_chosen_whole() && self.allows(&self.alphabets(), letter);
                self.place.indices.pop();
                is_allowed
            })
    }

    /// Those that the letter here must be in.
    pub(super) fn alphabets(&self) -> Vec<&'d Alphabet> {
        let own = self.rules.iter().filter_map(|rule| match rule {
            Rule::Letters(place, alphabet) if place.covers(&self.place) => Some(alphabet),
            _ => None,
        });
        own.collect()
    }

    fn allows(&self, alphabets: &[&Alphabet], letter: char) -> bool {
        let is_known = match alphabets {
            [] => letter.is_ascii_lowercase(),
            _ => alphabets.iter().all(|alphabet| alphabet.has(letter)),
        };
        is_known && !self.is_planted(&letter.to_string().into())
    }

    pub(super) fn letter(&mut self, alphabets: &[&Alphabet]) -> Option<char> {
        let letter = (0..REDRAWS).find_map(|_| {
            let letter = if !self.letters.is_empty() && self.rng.chance(self.repeat_chance) {
                *self.rng.pick(&self.letters)
            } else {
                // By range first, so that a lone space beside `a-z` is common.
                let alphabet = (!alphabets.is_empty()).then(|| *self.rng.pick(alphabets));
                let range = alphabet.map_or('a'..='z', |it| self.one_of(&it.0).clone());
                let [low, high] = [*range.start(), *range.end()].map(|end| i64::from(end as u32));
                char::from_u32(self.any(low, high) as u32)?
            };
            self.allows(alphabets, letter).then_some(letter)
        })?;
        self.letters.push(letter);
        Some(letter)
    }

    /// `None` if it came out too long or too short for the limits.
    pub(super) fn formed_text(&mut self, forms: &[TextForm]) -> Option<String> {
        let (form, lengths) =
            (self.rng.pick(forms), self.bounds.of(&self.here(Measurement::Length)));
        let mut text = self.once(form)?;
        if let Some(separator) = &form.separator {
            let most = self.reach.length.min(self.room);
            let repeats = if self.reach.is_long { most } else { self.rng.between(1..=most) };
            let mut length = text.chars().count();
            for done in 1..self.room {
                let more = separator.clone() + &self.once(form)?;
                let longer = length + more.chars().count();
                if longer as f64 > lengths.high || done >= repeats && length as f64 >= lengths.low {
                    break;
                }
                (text, length) = (text + &more, longer);
            }
        }
        self.values += text.len() / LETTERS_A_VALUE;
        (lengths.low..=lengths.high).contains(&(text.chars().count() as f64)).then_some(text)
    }

    fn once(&mut self, form: &TextForm) -> Option<String> {
        let piece = |choices: &Vec<Choice>| match self.rng.pick(choices) {
            Choice::Text(text) => Some(text.clone()),
            Choice::Number { range, width } => {
                let (low, high) = (*range.start(), *range.end());
                // A number of a fixed width is no harder to read for being large.
                let is_whole = *width > 1 && self.rng.chance(0.5);
                let near = self.window(Interval { low: low as f64, high: high as f64 });
                let (from, to) = if is_whole { (low, high) } else { near };
                let number = self.any(from.clamp(low, high), to.clamp(low, high));
                Some(format!("{number:0width$}"))
            }
            Choice::Word { alphabet, length } => {
                let more = self.reach.length.min(WORD_LETTERS) - 1;
                let most = length.start().saturating_add(more).min(*length.end());
                let length = self.rng.between(*length.start()..=most).min(self.room);
                (0..length).map(|_| self.letter(&[alphabet])).collect()
            }
        };
        form.pieces.iter().map(piece).collect()
    }
}
