//! The little of Markdown that examples are written in: fences, headings and pipe tables.

use std::convert::Infallible;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::words::trim;

/// The line that opens a fenced block.
pub(super) struct Fence<'a> {
    indent: usize,
    marks: &'a str,
}

impl<'a> Fence<'a> {
    pub(super) fn open(line: &'a str) -> Option<Self> {
        let text = line.trim_start_matches([' ', '\t']);
        let mark = text.chars().next().filter(|c| matches!(c, '`' | '~'))?;
        let info = text.trim_start_matches(mark);
        let marks = &text[..text.len() - info.len()];
        (marks.len() >= 3 && !info.contains(mark))
            .then_some(Self { indent: line.len() - text.len(), marks })
    }

    pub(super) fn is_closed_by(&self, line: &str) -> bool {
        let rest = trim(line).strip_prefix(self.marks);
        rest.is_some_and(|rest| rest.chars().all(|c| self.marks.starts_with(c)))
    }

    /// A line of the block, less the indentation of the fence itself.
    pub(super) fn content<'b>(&self, line: &'b str) -> &'b str {
        let indent = line.len() - line.trim_start_matches([' ', '\t']).len();
        &line[indent.min(self.indent)..]
    }
}

/// The text of a heading. It needs a word, because `# . #` is a drawing.
pub(super) fn heading(line: &str) -> Option<&str> {
    let text = line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ')?;
    text.contains(char::is_alphabetic).then(|| trim(text))
}

/// Whether this is the `|---|:-:|` line under a table's header.
pub(super) fn is_delimiter_row(line: &str) -> bool {
    line.contains('|')
        && line.contains('-')
        && line.chars().all(|c| "|-:".contains(c) || c.is_whitespace())
}

/// The text of each cell in a row of a pipe table.
pub(super) fn cells(row: &str) -> Vec<String> {
    let row = trim(row);
    let mut cells: Vec<String> = Vec::new();
    for piece in row.strip_prefix('|').unwrap_or(row).split('|') {
        match cells.last_mut().filter(|cell| cell.ends_with('\\')) {
            Some(cell) => {
                cell.pop();
                cell.push('|');
                cell.push_str(piece);
            }
            None => cells.push(piece.to_owned()),
        }
    }
    cells.iter().map(|cell| inline(trim(cell))).collect()
}

/// Removes the markup of a cell. Inside a string only entities and escapes count as markup, since
/// `"<b>"` and `"a*b*c"` are typed to be data.
fn inline(cell: &str) -> String {
    let within = |mark| {
        cell.strip_prefix(mark)?.strip_suffix(mark).filter(|inner: &&str| !inner.contains(mark))
    };
    if let Some(code) = within("``").or_else(|| within("`")) {
        return code.to_owned();
    }
    let mut rest =
        within("**").filter(|inner| inner.contains(char::is_alphanumeric)).unwrap_or(cell);
    let mut source = String::new();
    let mut in_string = false;
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        rest = after;
        match (c, after.chars().next()) {
            ('\\', Some(escaped @ ('[' | ']' | '*' | '_' | '#' | '~' | '`'))) => {
                source.push(escaped);
                rest = &after[1..];
            }
            ('\\', Some(escaped @ ('"' | '\\'))) => {
                source.extend([c, escaped]);
                rest = &after[1..];
            }
            ('`', _) if !in_string => {}
            ('<', _) if in_string || !is_formatting_tag(after) => source.push_str("&lt;"),
            _ => {
                in_string ^= c == '"';
                source.push(c);
            }
        }
    }
    inline_text(source)
}

/// The text of a fragment of HTML that holds only inline markup.
fn inline_text(fragment: String) -> String {
    if !fragment.contains(['&', '<']) {
        return fragment;
    }
    let mut text = String::new();
    let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        match event {
            CallbackEvent::String { value } => text.push_str(&String::from_utf8_lossy(value)),
            CallbackEvent::OpenStartTag { name: b"q" } | CallbackEvent::EndTag { name: b"q" } => {
                text.push('"')
            }
            CallbackEvent::OpenStartTag { name: b"br" } => text.push(' '),
            _ => {}
        }
        None::<Infallible>
    });
    Tokenizer::new_with_emitter(fragment.as_str(), emitter).for_each(drop);
    text
}

fn is_formatting_tag(after_bracket: &str) -> bool {
    let tag = after_bracket.strip_prefix('/').unwrap_or(after_bracket);
    ["code>", "br>", "br/>", "br />", "q>", "strong>"].iter().any(|name| tag.starts_with(name))
}
