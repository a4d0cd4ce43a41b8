//! The form or the alphabet that some strings share.

use std::collections::{BTreeMap, BTreeSet};

use kata_judge::model::constraints::{Alphabet, Choice, TextForm};

/// The most words that are listed as they are, and the most forms of one string.
const MOST_WORDS: usize = 12;
const MOST_FORMS: usize = 6;
/// With more different letters of a kind than this, the rest of the kind is allowed too.
const FEW_LETTERS: usize = 5;

/// The forms of the strings, if they are numbers with marks between them, or several words.
pub(super) fn infer(texts: &[String]) -> Option<Vec<TextForm>> {
    let are_parted_by = |mark| texts.iter().all(|text| text.contains(mark));
    let separator = if are_parted_by(',') && !are_parted_by(' ') { "," } else { " " };
    let rows: Vec<Vec<&str>> = texts.iter().map(|text| text.split(separator).collect()).collect();
    let words = rows.concat();
    if words.len() == rows.len() {
        return marked_numbers(&words).map(|form| vec![form]);
    }
    let mut commands: BTreeMap<_, Vec<_>> = BTreeMap::new();
    rows.iter().for_each(|row| commands.entry((row[0], row.len())).or_default().push(row.clone()));
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    let are_commands = (2..=if is_even { 2 } else { MOST_FORMS }).contains(&commands.len())
        && rows.len() >= commands.len() + 2
        && rows.iter().all(|row| row[0].starts_with(char::is_alphabetic));
    if are_commands {
        return Some(commands.values().map(|rows| record(rows, separator)).collect());
    } else if is_even && rows.len() > 1 {
        return Some(vec![record(&rows, separator)]);
    }
    let (numbers, others): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|it| it.parse::<i64>().is_ok());
    let choices: Vec<Choice> = match numbers.len() >= others.len() {
        true => range(&numbers).into_iter().chain(choices(&others)).collect(),
        false => vec![Choice::word(alphabet(&words.concat()))],
    };
    Some(vec![TextForm::any_of(choices).repeated(separator)])
}

/// The same, if the strings are plain numbers.
pub(super) fn numerals(texts: &[String]) -> Option<Vec<TextForm>> {
    let words: Vec<&str> = texts.iter().map(String::as_str).collect();
    Some(vec![TextForm::any_of(vec![range(&words)?])])
}

/// Numbers of two digits with colons between them, each from 0 to its end.
pub(super) fn clock(ends: &[i64]) -> TextForm {
    joined(ends.iter().map(|&end| TextForm::any_of(vec![two_digits(end)])), ":")
}

fn two_digits(end: i64) -> Choice {
    Choice::Number { range: 0..=end, width: 2 }
}

fn joined(fields: impl Iterator<Item = TextForm>, separator: &str) -> TextForm {
    fields.flat_map(|field| [TextForm::text(separator), field]).skip(1).collect()
}

fn record(rows: &[Vec<&str>], separator: &str) -> TextForm {
    let field = |at: usize| {
        let words: Vec<&str> = rows.iter().map(|row| row[at]).collect();
        let different = BTreeSet::from_iter(&words).len();
        // Numbers that keep coming back are names.
        let range = range(&words).filter(|_| words.len() < 3 * different);
        let braced = || TextForm::any_of(range.map_or_else(|| choices(&words), |it| vec![it]));
        if different == 1 {
            TextForm::text(words[0])
        } else {
            marked_numbers(&words).unwrap_or_else(braced)
        }
    };
    joined((0..rows[0].len()).map(field), separator)
}

fn choices(words: &[&str]) -> Vec<Choice> {
    let different = BTreeSet::from_iter(words.iter().copied());
    match different.len() {
        0..=MOST_WORDS => different.into_iter().map(|it| Choice::Text(it.to_owned())).collect(),
        _ => vec![Choice::word(alphabet(&words.concat()))],
    }
}

/// From the least of the numbers to the greatest, as wide as they are if zeros fill them.
fn range(words: &[&str]) -> Option<Choice> {
    let numbers: Vec<i64> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (low, high) = (numbers.iter().min()?, numbers.iter().max()?);
    let is_filled = words.iter().any(|word| word.len() > 1 && word.starts_with('0'));
    let width = if is_filled { words[0].len() } else { 1 };
    Some(Choice::Number { range: *low..=*high, width })
}

/// A time, a date or the like: the same marks in each, with numbers between them.
fn marked_numbers(words: &[&str]) -> Option<TextForm> {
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
            ":" if at == 0 && is_below("24") => two_digits(23),
            ":" if is_below("60") => two_digits(59),
            _ => range(&column)?,
        };
        Some(TextForm::from_iter([
            TextForm::any_of(vec![range]),
            TextForm::text(marks.get(at).unwrap_or(&"")),
        ]))
    };
    (0..=marks.len()).map(piece).collect()
}

pub(super) fn alphabet(text: &str) -> Alphabet {
    let mut letters: BTreeSet<char> = text.chars().collect();
    let mut ranges = Vec::new();
    for (first, last) in [('a', 'z'), ('A', 'Z'), ('1', '9')] {
        let different = letters.range(first..=last).count();
        let uses = text.chars().filter(|letter| (first..=last).contains(letter)).count();
        if different > FEW_LETTERS || different > 2 && uses < 2 * different {
            letters.retain(|letter| !(first..=last).contains(letter));
            let first = if first == '1' && letters.remove(&'0') { '0' } else { first };
            ranges.push(first..=last);
        }
    }
    let hyphen = letters.take(&'-');
    ranges.extend(letters.into_iter().chain(hyphen).map(|letter| letter..=letter));
    Alphabet(ranges)
}
