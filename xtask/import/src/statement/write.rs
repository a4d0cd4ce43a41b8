//! Passages as Markdown and as plain lines.

use textwrap::core::display_width;

use super::{Passage, Role};

/// The widest that a table's column is padded, so that one long cell does not widen every row.
const MAX_COLUMN: usize = 40;

pub(super) fn lines(passages: &[Passage]) -> Vec<String> {
    let lines = passages.iter().flat_map(|passage| {
        let indent = "  ".repeat(passage.depth.saturating_sub(1));
        let lines = passage.text.lines().filter(|line| !line.trim().is_empty());
        lines.map(move |line| format!("{indent}{}", printable(line.trim_end())))
    });
    lines.collect()
}

pub(super) fn markdown(passages: &[Passage]) -> String {
    let mut markdown = String::new();
    // The width of the mark of each open item.
    let mut marks: Vec<usize> = Vec::new();
    let mut above = None;
    for passage in passages {
        let is_item = matches!(passage.role, Role::Item(_));
        markdown += match (above.replace(passage.role), passage.role) {
            (None, _) => "",
            (Some(Role::Paragraph | Role::NextLine | Role::Item(_)), Role::NextLine) => "\\\n",
            _ if is_item && !marks.is_empty() => "\n",
            _ => "\n\n",
        };
        marks.truncate(passage.depth.saturating_sub(is_item.into()));
        let indent = " ".repeat(marks.iter().sum());
        let text = match passage.role {
            Role::Heading => format!("## {}", passage.inline.trim()),
            Role::Paragraph | Role::NextLine => line(&passage.inline),
            Role::Item(number) => {
                let mark = number.map_or("- ".to_owned(), |number| format!("{number}. "));
                marks.push(mark.len());
                mark + &line(&passage.inline)
            }
            Role::Code => fenced(&passage.text),
            Role::Table => fenced(&aligned(&passage.text)),
        };
        markdown += &textwrap::indent(&printable(&text), &indent);
    }
    if above.is_some() { markdown + "\n" } else { markdown }
}

/// `text` with a backslash before whatever would be markup in the middle of a line.
pub(super) fn escape(text: &str) -> String {
    let escaped = text.chars().flat_map(|c| ["\\`*_<[&|#".contains(c).then_some('\\'), Some(c)]);
    escaped.flatten().collect()
}

/// `text` as a code span, unless that would take more than a plain pair of marks.
pub(super) fn code(text: &str) -> String {
    if text.contains('`') || text.trim().is_empty() { escape(text) } else { format!("`{text}`") }
}

/// An image on the web. One that lay beside the page cannot be reached from the kata.
pub(super) fn image(address: &str) -> String {
    let is_plain = !address.contains(|c: char| c.is_control() || "<>\\".contains(c));
    if address.starts_with("http") && is_plain {
        format!("![](<{address}>)")
    } else {
        String::new()
    }
}

/// Keeps the start of a line from being read as a list, a quotation, a rule or code.
fn line(inline: &str) -> String {
    let text = inline.trim();
    let indent = "\u{a0}".repeat(inline.chars().take_while(|c| c.is_whitespace()).count());
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &text[..text.len() - rest.len()];
    let marks: &[char] = if number.is_empty() { &['-', '+', '=', '>', '~'] } else { &['.', ')'] };
    let backslash = if rest.starts_with(marks) { "\\" } else { "" };
    format!("{indent}{number}{backslash}{rest}")
}

fn fenced(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}\n{text}\n{fence}")
}

/// `show` prints a table as it is written, so its columns are lined up here.
fn aligned(table: &str) -> String {
    let rows = || table.lines().map(|row| row.split('\t').map(str::trim));
    let mut widths = Vec::new();
    for (column, cell) in rows().flat_map(Iterator::enumerate) {
        widths.resize(widths.len().max(column + 1), 0);
        widths[column] = display_width(cell).clamp(widths[column], MAX_COLUMN);
    }
    let rows = rows().map(|row| {
        let cells = row.zip(&widths).map(|(cell, width)| {
            cell.to_owned() + &" ".repeat(width.saturating_sub(display_width(cell)) + 2)
        });
        cells.collect::<String>().trim_end().to_owned()
    });
    rows.collect::<Vec<_>>().join("\n")
}

/// `text` without the characters that would command a terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "")
}
