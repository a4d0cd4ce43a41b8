//! Find the tables in plain text: parted by tabs, by Markdown's pipes, or by spaces.
//!
//! Text does not mark where a table ends. So a line that ends one, yet looks like one of its rows,
//! is recorded as a flaw rather than taken for prose.

use kata_judge::message;

use super::column::{is_scalar, starts_with_value};
use super::literal::{is_delimited, parse_prefix};
use super::page::{PageLine, Row, Table};
use super::table::is_header;
use super::words::{Section, is_answer, is_hangul, is_identifier, name, section, trim};
use super::{excerpt, markdown};

/// What may precede every line of a table inside a comment or a quotation, longest first.
const MARGINS: [&str; 8] = ["///", "//!", "//", "##", "#", "--", "*", ">"];

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Tabs,
    Pipes,
    Spaces,
}

pub(super) fn tables(lines: &[PageLine]) -> Vec<Table> {
    let mut tables = Vec::new();
    let mut position = 0;
    let mut after_heading = false;
    while let Some(line) = lines.get(position) {
        if line.is_blank() {
            position += 1;
        } else if let Some(mut scanner) = PasteReader::at(lines, position, after_heading) {
            tables.extend(Some(scanner.table()).filter(|table| !table.rows.is_empty()));
            position = scanner.next.max(position + 1);
            after_heading = false;
        } else {
            after_heading = section(&line.text) == Some(Section::Examples);
            position += 1;
        }
    }
    tables
}

fn looks_like_row(text: &str) -> bool {
    let last_word = text.split_whitespace().next_back();
    section(text).is_none()
        && (starts_with_value(text) || (last_word.is_some_and(is_scalar) && !text.contains('=')))
}

/// Under rows of unquoted words, any line of words in the same script may be one more.
fn may_be_unquoted_row(text: &str, table: &Table) -> bool {
    let Some(last) = table.rows.last() else {
        return false;
    };
    let is_korean = |text: &str| text.contains(is_hangul);
    section(text).is_none()
        && text.split_whitespace().count() >= last.cells.len()
        && last.cells.last().is_some_and(|answer| !starts_with_value(answer))
        && is_korean(text) == last.cells.iter().any(|cell| is_korean(cell))
}

/// Whether `row` has only words although the row above ends in a value. Taken for an example, it
/// would silently turn every column into strings.
fn turns_to_words(row: &Row, table: &Table) -> bool {
    let answer_above = table.rows.last().and_then(|above| above.cells.last());
    answer_above.is_some_and(|answer| starts_with_value(answer))
        && !row.cells.iter().any(|cell| starts_with_value(cell))
}

struct PasteReader<'a> {
    lines: &'a [PageLine<'a>],
    next: usize,
    margin: &'static str,
    separator: Separator,
}

impl<'a> PasteReader<'a> {
    /// A scanner for the table that starts at `position`, if one does.
    fn at(lines: &'a [PageLine<'a>], position: usize, after_heading: bool) -> Option<Self> {
        let first = &*lines[position].text;
        let second = lines[position + 1..]
            .iter()
            .find(|line| !line.is_blank())
            .map_or("", |line| &line.text);
        // A mark on the header alone is a column's title, as `#` often is.
        let shared =
            |mark: &&str| [first, second].iter().all(|line| line.trim_start().starts_with(mark));
        let margin = MARGINS.into_iter().find(shared).unwrap_or("");
        let (first, second) = (strip_margin(first, margin)?, strip_margin(second, margin)?);
        let separator = if first.contains('|') && markdown::is_delimiter_row(second) {
            Separator::Pipes
        } else if section(first).is_some() {
            return None;
        } else if trim(first).contains('\t') {
            Separator::Tabs
        } else if is_spaced_header(first) && (after_heading || looks_like_row(trim(second))) {
            Separator::Spaces
        } else if first.contains('|')
            && second.contains('|')
            && is_header(&Row::new(0, markdown::cells(first)))
        {
            Separator::Pipes
        } else {
            return None;
        };
        Some(Self { lines, next: position, margin, separator })
    }

    fn table(&mut self) -> Table {
        let mut table = Table { position: self.next, ..Table::default() };
        let mut has_header = false;
        while let Some((number, text, after_blank)) = self.skip_gap() {
            if !table.rows.is_empty() && !self.continues(text, after_blank) {
                let touches_words = !after_blank && may_be_unquoted_row(text, &table);
                if touches_words || looks_like_row(trim(text)) {
                    table.flag(number, || message!("import-row-unparted", text = excerpt(text)));
                }
                break;
            }
            let start = self.next;
            let row = self.row(number, text, &mut table);
            let is_loose = after_blank || self.separator == Separator::Spaces;
            if is_header(&row) {
                if !has_header && !table.rows.is_empty() {
                    // What came before was another table, or a title.
                    self.next = start;
                    break;
                }
                has_header = true;
            } else if has_header && is_loose && turns_to_words(&row, &table) {
                table.flag(number, || message!("import-row-or-prose", text = excerpt(text)));
            }
            table.push(row);
        }
        if self.separator == Separator::Tabs {
            undo_spreadsheet_quotes(&mut table.rows);
        }
        table
    }

    /// Moves to the next line with content, and also tells whether a blank one lay before it.
    fn skip_gap(&mut self) -> Option<(usize, &'a str, bool)> {
        let mut after_blank = false;
        loop {
            let (number, text) = self.peek()?;
            if trim(text).is_empty() {
                after_blank = true;
            } else if self.separator != Separator::Pipes || !markdown::is_delimiter_row(text) {
                return Some((number, text, after_blank));
            }
            self.next += 1;
        }
    }

    fn peek(&self) -> Option<(usize, &'a str)> {
        let line = self.lines.get(self.next)?;
        let text = if line.is_blank() { "" } else { strip_margin(&line.text, self.margin)? };
        Some((line.number, text))
    }

    fn continues(&self, text: &str, after_blank: bool) -> bool {
        match self.separator {
            Separator::Tabs => {
                let is_wrapped =
                    text.trim_start().starts_with('[') && text.trim_end().ends_with([',', '[']);
                is_wrapped || (text.trim_start().contains('\t') && section(text).is_none())
            }
            Separator::Pipes => {
                let below = self
                    .lines
                    .get(self.next + 1)
                    .and_then(|line| strip_margin(&line.text, self.margin));
                text.contains('|') && !below.is_some_and(markdown::is_delimiter_row)
            }
            Separator::Spaces => {
                let is_words = section(text).is_none() && trim(text).contains(char::is_whitespace);
                is_words && (!after_blank || looks_like_row(trim(text)))
            }
        }
    }

    /// Consumes the row that starts with `text`.
    fn row(&mut self, number: usize, text: &str, table: &mut Table) -> Row {
        self.next += 1;
        match self.separator {
            Separator::Pipes => Row::new(number, markdown::cells(text)),
            Separator::Tabs => Row::new(number, self.tabbed_cells(text)),
            Separator::Spaces => {
                let Some(width) = table.rows.first().map(|header| header.cells.len()) else {
                    return Row::new(number, text.split_whitespace());
                };
                let cells = spaced_cells(text, width);
                if cells.len() != width {
                    let words = cells.len();
                    table.flag(number, || message!("import-row-without-tabs", words, width));
                }
                Row::new(number, cells)
            }
        }
    }

    /// The cells of a row, which goes on for as long as a list in it is broken over lines.
    fn tabbed_cells(&mut self, text: &str) -> Vec<String> {
        let mut cells: Vec<String> =
            text.trim_end().split('\t').map(|cell| trim(cell).to_owned()).collect();
        while let (Some(last), Some((_, more))) = (cells.last_mut(), self.peek()) {
            let more = trim(more);
            let is_broken = last.ends_with([',', '[']) || more.starts_with([']', ',']);
            if !(last.starts_with('[') && is_broken) {
                break;
            }
            let mut pieces = more.split('\t').map(trim);
            last.push(' ');
            last.extend(pieces.next());
            cells.extend(pieces.map(str::to_owned));
            self.next += 1;
        }
        cells
    }
}

/// A spreadsheet wraps cells in quotes and doubles the quotes inside. That is undone only on proof,
/// a cell such as `"[""a""]"` or a quoted header, because `"[1, 2]"` alone is a fine string.
fn undo_spreadsheet_quotes(rows: &mut [Row]) {
    fn inside(cell: &str) -> Option<&str> {
        let inside = cell.strip_prefix('"')?.strip_suffix('"')?;
        inside.split("\"\"").all(|part| !part.contains('"')).then_some(inside)
    }
    let has_quoted_header = rows.first().is_some_and(|row| {
        let titles: Option<Vec<_>> = row.cells.iter().map(|cell| inside(cell)).collect();
        titles.is_some_and(|titles| is_header(&Row::new(row.line, titles)))
    });
    let is_doubled = |cell: &String| inside(cell).is_some_and(|inside| inside.contains('"'));
    if has_quoted_header || rows.iter().flat_map(|row| &row.cells).any(is_doubled) {
        for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
            if let Some(inside) = inside(cell) {
                *cell = inside.replace("\"\"", "\"");
            }
        }
    }
}

fn strip_margin<'a>(line: &'a str, margin: &str) -> Option<&'a str> {
    match margin {
        "" => Some(line),
        _ => line.trim_start().strip_prefix(margin),
    }
}

/// Whether this is a header whose tabs became spaces. `return answer` is code.
fn is_spaced_header(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let is_name = |word: &str| word != "return" && is_identifier(&name(word));
    words.next_back().is_some_and(|word| name(word).is_ascii() && is_answer(word))
        && words.next().is_some_and(is_name)
        && words.all(is_name)
}

/// Splits at spaces outside brackets and quotes, or failing that at the wider gaps.
fn spaced_cells(text: &str, width: usize) -> Vec<&str> {
    let mut cells = Vec::new();
    let mut rest = trim(text);
    while !rest.is_empty() {
        let end = if is_delimited(rest) {
            parse_prefix(rest).map_or(rest.len(), |(_, after)| rest.len() - after.len())
        } else {
            rest.find(char::is_whitespace).unwrap_or(rest.len())
        };
        cells.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    let wide: Vec<_> = text
        .split("  ")
        .flat_map(|part| part.split('\t'))
        .map(trim)
        .filter(|cell| !cell.is_empty())
        .collect();
    if cells.len() != width && wide.len() == width { wide } else { cells }
}
