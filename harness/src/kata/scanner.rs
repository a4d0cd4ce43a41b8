//! Reads and writes the text of a stdin kata.

use std::any::type_name;
use std::fmt::Display;
use std::str::FromStr;

use super::validate::Violation;
use crate::text;

/// Takes an input apart word by word, remembering the line on which each name was first read.
#[derive(Debug)]
pub struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    first_lines: Vec<(&'static str, usize)>,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, first_lines: Vec::new() }
    }

    /// The next word. Call it by the `name` that the validator uses.
    pub fn value<T: FromStr>(&mut self, name: &'static str) -> Result<T, Violation> {
        let start = self.rest.trim_start();
        if start.is_empty() {
            return Err(self.violation(
                name,
                text!("violation-missing", "is missing: the input ends too early"),
            ));
        }
        self.line += self.rest[..self.rest.len() - start.len()].matches('\n').count();
        let (word, rest) = start.split_at(start.find(char::is_whitespace).unwrap_or(start.len()));
        self.rest = rest;
        if self.line_of(name).is_none() {
            self.first_lines.push((name, self.line));
        }
        word.parse().map_err(|_| {
            let wanted = type_name::<T>().rsplit("::").next().unwrap_or_default();
            let word = format!("{word:?}");
            self.violation(
                name,
                text!(
                    "violation-unreadable",
                    "is {word}, which does not read as {wanted}",
                    word,
                    wanted
                ),
            )
        })
    }

    /// The next `count` words.
    pub fn values<T: FromStr>(
        &mut self,
        name: &'static str,
        count: usize,
    ) -> Result<Vec<T>, Violation> {
        self.list(count, |scanner| scanner.value(name))
    }

    /// `count` items, each read by `item`.
    pub fn list<T>(
        &mut self,
        count: usize,
        mut item: impl FnMut(&mut Self) -> Result<T, Violation>,
    ) -> Result<Vec<T>, Violation> {
        // Items without words, such as rows of no columns, would let a huge count run for ever.
        if count > self.rest.len() + 1_000 {
            return Err(self.violation(
                "input",
                text!("violation-ends-early", "ends before its {count} items", count),
            ));
        }
        (0..count).map(|_| item(self)).collect()
    }

    /// All that has not been read, as it stands.
    pub fn rest(&mut self) -> String {
        std::mem::take(&mut self.rest).to_owned()
    }

    pub(crate) fn line_of(&self, name: &str) -> Option<usize> {
        self.first_lines.iter().find(|(known, _)| *known == name).map(|&(_, line)| line)
    }

    fn violation(&self, name: &str, complaint: impl Display) -> Violation {
        Violation::new(name, complaint).on_line(Some(self.line))
    }
}

/// One line of output: the items with a space between them, then a line end.
pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_word_is_reported_on_its_line() {
        let mut scanner = Scanner::new("2\n\n7  x\n");
        let count = scanner.value("N").unwrap();
        let violation = scanner.values::<u8>("items", count).unwrap_err();
        assert_eq!(violation.to_string(), "`items` is \"x\", which does not read as u8");
        assert_eq!((violation.line, scanner.line_of("N")), (Some(3), Some(1)));
    }

    #[test]
    fn a_count_beyond_the_input_is_refused_at_once() {
        assert!(Scanner::new("1").list(usize::MAX, |_| Ok(())).is_err());
    }
}
