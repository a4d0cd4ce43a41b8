//! Lines and tables: the common ground of pasted text, Markdown and HTML.

use std::borrow::Cow;

use anyhow::{Result, bail};
use kata_judge::message;

use super::words::{Section, is_first_example, section, trim};

#[derive(Debug, Default)]
pub(super) struct Page<'a> {
    pub(super) lines: Vec<PageLine<'a>>,
    /// The tables of an HTML page. In text they are still to be found among the lines.
    pub(super) html_tables: Option<Vec<Table>>,
}

#[derive(Debug)]
pub(super) struct PageLine<'a> {
    /// Its line in the source, from 1.
    pub(super) number: usize,
    pub(super) text: Cow<'a, str>,
}

#[derive(Debug, Default)]
pub(super) struct Table {
    /// The index of the page's line where it starts, which places it under a heading.
    pub(super) position: usize,
    /// Never empty, and no row is blank.
    pub(super) rows: Vec<Row>,
    /// Why the rows cannot be trusted. It matters only if the table turns out to hold examples.
    pub(super) flaw: Option<String>,
}

#[derive(Debug, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    /// Trimmed, and without empty cells at the end.
    pub(super) cells: Vec<String>,
}

impl<'a> Page<'a> {
    pub(super) fn from_text(text: &'a str) -> Self {
        let lines =
            text.lines().zip(1..).map(|(text, number)| PageLine { number, text: text.into() });
        Self { lines: lines.collect(), html_tables: None }
    }

    /// Two problems may well have the same parameters, so their examples would simply run together.
    pub(super) fn ensure_one_problem(&self) -> Result<()> {
        let (mut first, mut has_ended) = (None, false);
        for PageLine { number, text } in &self.lines {
            let section = section(text);
            // A heading may be repeated within one problem, but not after another statement.
            let is_heading = section == Some(Section::Examples) && (first.is_none() || has_ended);
            if is_heading || is_first_example(text) {
                if let Some(first) = first {
                    bail!(message!("import-examples-begin-again", line = number, first));
                }
                first = Some(number);
            }
            has_ended |= first.is_some() && section == Some(Section::Statement);
        }
        Ok(())
    }
}

impl PageLine<'_> {
    pub(super) fn is_blank(&self) -> bool {
        trim(&self.text).is_empty()
    }
}

impl Table {
    /// Records the first flaw.
    pub(super) fn flag(&mut self, line: usize, flaw: impl FnOnce() -> String) {
        self.flaw.get_or_insert_with(|| format!("{}: {}", message!("import-line", line), flaw()));
    }

    /// Adds `row` unless it is blank.
    pub(super) fn push(&mut self, row: Row) {
        if !row.cells.is_empty() {
            self.rows.push(row);
        }
    }
}

impl Row {
    pub(super) fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        // Pages show runs of spaces with non-breaking ones; the judge passes ordinary spaces.
        let clean = |cell: &str| trim(cell).replace(['\u{a0}', '\u{202f}'], " ");
        let mut cells: Vec<_> = cells.into_iter().map(|cell| clean(cell.as_ref())).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        cells.shrink_to_fit();
        Self { line, cells }
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}
