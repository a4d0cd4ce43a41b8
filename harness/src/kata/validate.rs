//! Checks for a kata's stated limits. Each takes the name of the parameter that it checks, which
//! is how an error finds its line in a case file.

use std::collections::HashSet;
use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

/// The outcome of a check.
pub type Checked = Result<(), Violation>;

/// A limit that an input breaks.
#[derive(Debug, PartialEq, Eq)]
pub struct Violation {
    pub(crate) field: String,
    pub(crate) line: Option<usize>,
    /// A number or a size is beyond one of its limits; and that is the upper one.
    pub(crate) is_out_of_range: bool,
    pub(crate) is_excess: bool,
    complaint: String,
}

impl Violation {
    /// Reads as "`field` complaint", so begin the complaint with a verb.
    pub fn new(field: &str, complaint: impl Display) -> Self {
        Self {
            field: field.to_owned(),
            line: None,
            is_out_of_range: false,
            is_excess: false,
            complaint: complaint.to_string(),
        }
    }

    pub(crate) fn on_line(self, line: Option<usize>) -> Self {
        Self { line: self.line.or(line), ..self }
    }
}

impl Display for Violation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "`{}` {}", self.field, self.complaint)
    }
}

impl std::error::Error for Violation {}

/// Any condition. `complaint` says what is wrong when it does not hold.
pub fn that(field: &str, holds: bool, complaint: &str) -> Checked {
    if holds { Ok(()) } else { Err(Violation::new(field, complaint)) }
}

/// A number lies in `range`.
pub fn within<T: PartialOrd + Display>(field: &str, value: T, range: RangeInclusive<T>) -> Checked {
    in_range(field, &value, &range, "is", "")
}

/// Every number lies in `range`.
pub fn each_within<'a, T: PartialOrd + Display + 'a>(
    field: &str,
    values: impl IntoIterator<Item = &'a T>,
    range: RangeInclusive<T>,
) -> Checked {
    values.into_iter().try_for_each(|value| in_range(field, value, &range, "holds", ""))
}

/// A list has a length in `range`.
pub fn length<T>(field: &str, items: &[T], range: RangeInclusive<usize>) -> Checked {
    in_range(field, &items.len(), &range, "has", " items")
}

/// A string has a length in `range`, and only letters of `alphabet`.
pub fn word(field: &str, word: &str, range: RangeInclusive<usize>, alphabet: &str) -> Checked {
    if let Some(stranger) = word.chars().find(|&letter| !alphabet.contains(letter)) {
        let complaint = format!("holds {stranger:?}, but the letters allowed are {alphabet:?}");
        return Err(Violation::new(field, complaint));
    }
    in_range(field, &word.chars().count(), &range, "has a string of", " letters")
}

/// Rows, whether lists or ASCII strings, are equally long and make a grid of an allowed size.
pub fn grid<T>(
    field: &str,
    grid: &[impl AsRef<[T]>],
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
) -> Checked {
    in_range(field, &grid.len(), &rows, "has", " rows")?;
    let Some(width) = grid.first().map(|row| row.as_ref().len()) else { return Ok(()) };
    if let Some(ragged) = grid.iter().position(|row| row.as_ref().len() != width) {
        let (number, length) = (ragged + 1, grid[ragged].as_ref().len());
        let complaint = format!("has {width} columns in row 1 but {length} in row {number}");
        return Err(Violation::new(field, complaint));
    }
    in_range(field, &width, &columns, "has", " columns")
}

/// No item occurs twice.
pub fn distinct<T: Hash + Eq + Debug>(field: &str, items: impl IntoIterator<Item = T>) -> Checked {
    let mut seen = HashSet::new();
    match items.into_iter().find_map(|item| seen.replace(item)) {
        Some(twice) => Err(Violation::new(field, format!("holds {twice:?} twice"))),
        None => Ok(()),
    }
}

fn in_range<T: PartialOrd + Display>(
    field: &str,
    value: &T,
    range: &RangeInclusive<T>,
    verb: &str,
    unit: &str,
) -> Checked {
    if range.contains(value) {
        return Ok(());
    }
    let (low, high) = (range.start(), range.end());
    let complaint = format!("{verb} {value}{unit}, but the limit is {low} to {high}");
    Err(Violation {
        is_out_of_range: true,
        is_excess: value > high,
        ..Violation::new(field, complaint)
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(within("n", 0, 1..=9), "`n` is 0, but the limit is 1 to 9")]
    #[case(each_within("xs", &[9, 10], 1..=9), "`xs` holds 10, but the limit is 1 to 9")]
    #[case(length("xs", &[0; 3], 1..=2), "`xs` has 3 items, but the limit is 1 to 2")]
    #[case(word("s", "ax", 1..=2, "ab"), "`s` holds 'x', but the letters allowed are \"ab\"")]
    #[case(grid("g", &["ab", "c"], 1..=2, 1..=2), "`g` has 2 columns in row 1 but 1 in row 2")]
    #[case(grid("g", &["abc"], 1..=2, 1..=2), "`g` has 3 columns, but the limit is 1 to 2")]
    #[case(distinct("xs", [1, 2, 1]), "`xs` holds 1 twice")]
    fn a_violation_names_the_value_and_the_limit(#[case] checked: Checked, #[case] says: &str) {
        assert_eq!(checked.unwrap_err().to_string(), says);
    }
}
