//! The form or the alphabet that some strings share.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

/// The most words that are listed as they are, and the most forms of one string.
const MOST_WORDS: usize = 12;
const MOST_FORMS: usize = 6;
/// With more different letters of a kind than this, the rest of the kind is allowed too.
const FEW_LETTERS: usize = 5;

/// What follows `like`, if the strings are numbers with marks between them, or several words.
pub(super) fn infer(texts: &[String]) -> Option<Value> {
    let rows: Vec<Vec<&str>> = texts.iter().map(|text| text.split(' ').collect()).collect();
    let words = rows.concat();
    if words.len() == rows.len() {
        return marked_numbers(&words).map(Value::from);
    }
    let mut commands: BTreeMap<_, Vec<_>> = BTreeMap::new();
    rows.iter().for_each(|row| commands.entry((row[0], row.len())).or_default().push(row.clone()));
    let is_word = |word: &str| word.starts_with(char::is_alphabetic);
    let are_commands = (2..=MOST_FORMS).contains(&commands.len())
        && rows.len() > commands.len()
        && rows.iter().all(|row| is_word(row[0]));
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    let has_numbers = words.iter().any(|word| word.parse::<i64>().is_ok());
    Some(if are_commands && (!is_even || has_numbers) {
        commands.values().map(|rows| record(rows)).collect()
    } else if is_even && rows.len() > 1 {
        record(&rows).into()
    } else {
        let (numbers, others): (Vec<&str>, Vec<&str>) =
            words.iter().partition(|it| it.parse::<i64>().is_ok());
        let is_prose = numbers.is_empty();
        let others = if is_prose {
            Some(format!("[{}]", alphabet(&others.concat())))
        } else {
            choices(&others)
        };
        let choices: Vec<String> = range(&numbers).into_iter().chain(others).collect();
        format!("{{{}}} ...", choices.join("|")).into()
    })
}

fn record(rows: &[Vec<&str>]) -> String {
    let field = |at: usize| {
        let words: Vec<&str> = rows.iter().map(|row| row[at]).collect();
        if words.iter().all(|word| *word == words[0]) && rows.len() > 1 {
            return words[0].to_owned();
        }
        let braced =
            || format!("{{{}}}", range(&words).or_else(|| choices(&words)).unwrap_or_default());
        marked_numbers(&words).unwrap_or_else(braced)
    };
    (0..rows[0].len()).map(field).collect::<Vec<_>>().join(" ")
}

fn choices(words: &[&str]) -> Option<String> {
    let different: Vec<&str> = BTreeSet::from_iter(words.iter().copied()).into_iter().collect();
    match different.len() {
        0 => None,
        1..=MOST_WORDS => Some(different.join("|")),
        _ => Some(format!("[{}]", alphabet(&words.concat()))),
    }
}

/// From the least of the numbers to the greatest, as wide as they are if zeros fill them.
fn range(words: &[&str]) -> Option<String> {
    let numbers: Vec<i64> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (low, high) = (numbers.iter().min()?, numbers.iter().max()?);
    let is_filled = words.iter().any(|word| word.len() > 1 && word.starts_with('0'));
    let width = if is_filled { words[0].len() } else { 1 };
    Some(format!("{low:0width$}..{high:0width$}"))
}

/// A time, a date or the like: the same marks in each, with numbers between them.
fn marked_numbers(words: &[&str]) -> Option<String> {
    let is_mark = |letter: char| !letter.is_ascii_digit();
    let marks: Vec<&str> = words.first()?.matches(is_mark).collect();
    let rows: Vec<Vec<&str>> = words.iter().map(|word| word.split(is_mark).collect()).collect();
    if marks.is_empty() || words.iter().any(|word| !word.matches(is_mark).eq(marks.iter().copied()))
    {
        return None;
    }
    let piece = |at: usize| {
        let column: Vec<&str> = rows.iter().map(|row| row[at]).collect();
        let is_below = |end| column.iter().all(|it| it.len() == 2 && *it < end);
        let range = match marks[0] {
            ":" if at == 0 && is_below("24") => "00..23".to_owned(),
            ":" if is_below("60") => "00..59".to_owned(),
            _ => range(&column)?,
        };
        Some(format!("{{{range}}}{}", marks.get(at).unwrap_or(&"")))
    };
    (0..=marks.len()).map(piece).collect()
}

pub(super) fn alphabet(text: &str) -> String {
    let mut letters: BTreeSet<char> = text.chars().collect();
    let mut alphabet = String::new();
    for (first, last) in [('a', 'z'), ('A', 'Z'), ('1', '9')] {
        if letters.range(first..=last).count() > FEW_LETTERS {
            letters.retain(|letter| !(first..=last).contains(letter));
            let first = if first == '1' && letters.remove(&'0') { '0' } else { first };
            alphabet.extend([first, '-', last]);
        }
    }
    let hyphen = letters.take(&'-');
    alphabet.extend(letters.into_iter().chain(hyphen));
    alphabet
}
