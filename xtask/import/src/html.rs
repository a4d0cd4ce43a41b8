//! Lower HTML to a page: tables become rows, and `<pre>` blocks become Markdown fences.
//!
//! This uses a standard tokenizer but builds no tree. A tree would add nothing that the readers
//! need, and building one takes quadratic time on deep nesting.

use std::mem::take;

use anyhow::{Result, bail};
use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};
use kata_judge::message;

use super::page::{Page, PageLine, Row, Table};
use super::words::trim;
use super::{MAX_DEPTH, markdown};

/// Elements that end a line of text.
pub(super) const BLOCKS: [&str; 16] = [
    "p",
    "div",
    "table",
    "pre",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "hr",
    "li",
    "ul",
    "ol",
    "section",
    "blockquote",
];
/// Elements whose depth is limited. They need an end tag, so counting tags measures their nesting.
const CONTAINERS: [&str; 7] = ["div", "table", "span", "ul", "ol", "section", "blockquote"];

/// Whether `text` is a whole saved page.
pub(super) fn is_document(text: &str) -> bool {
    starts_with_tag(text, &["!doctype", "html"])
}

/// Whether some line starts with a block element, as HTML within Markdown does.
pub(super) fn has_blocks(text: &str) -> bool {
    starts_with_tag(text, &["meta", "body", "article", "main"])
        || text.lines().any(|line| starts_with_tag(line, &BLOCKS))
}

pub(super) fn starts_with_tag(text: &str, names: &[&str]) -> bool {
    let Some(tag) = text.trim_start().strip_prefix('<') else {
        return false;
    };
    let name = tag.split(|c: char| c == '>' || c.is_whitespace()).next().unwrap_or(tag);
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

pub(super) fn render(html: &str) -> Result<Page<'static>> {
    let mut renderer = Renderer::default();
    let mut counted = 0;
    let mut line = 1;
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
        if let Some(passed) = html.as_bytes().get(counted..span.start) {
            line += passed.iter().filter(|&&byte| byte == b'\n').count();
            counted = span.start;
        }
        renderer.line = line;
        renderer.event(event);
        (renderer.depth > MAX_DEPTH).then_some(line)
    });
    emitter.naively_switch_states(true);
    if let Some(Ok(line)) = Tokenizer::new_with_emitter(html, emitter).next() {
        bail!(message!("import-html-too-deep", line, most = MAX_DEPTH));
    }
    Ok(renderer.finish())
}

#[derive(Default)]
struct Renderer {
    lines: Vec<PageLine<'static>>,
    tables: Vec<Table>,
    /// The source line of the current token.
    line: usize,
    depth: usize,
    /// The unfinished line, cell or `<pre>` block, and the source line where it began.
    text: String,
    text_line: usize,
    mode: Mode,
    /// Inside a script, a style sheet or a button, whose text is not part of the problem.
    hidden: bool,
    in_span_attribute: bool,
    table: Option<Table>,
    row: Row,
    /// Nothing but its own rows has come since the last table.
    is_after_table: bool,
}

#[derive(Default, Clone, Copy, PartialEq)]
enum Mode {
    #[default]
    Flow,
    Pre,
    Cell,
}

impl Renderer {
    fn event(&mut self, event: CallbackEvent<'_>) {
        let text = String::from_utf8_lossy;
        match event {
            CallbackEvent::OpenStartTag { name } => self.tag(&text(name), true),
            CallbackEvent::EndTag { name } => self.tag(&text(name), false),
            CallbackEvent::String { value } if !self.hidden => self.write(&text(value)),
            CallbackEvent::AttributeName { name } => {
                self.in_span_attribute = matches!(name, b"rowspan" | b"colspan")
            }
            CallbackEvent::AttributeValue { value } if self.in_span_attribute && value != b"1" => {
                self.flag(|| message!("import-html-merged-cell"));
            }
            _ => {}
        }
    }

    fn tag(&mut self, name: &str, opens: bool) {
        if CONTAINERS.contains(&name) {
            self.depth = if opens { self.depth + 1 } else { self.depth.saturating_sub(1) };
        }
        match (name, opens, self.mode) {
            ("script" | "style" | "title" | "button", ..) => self.hidden = opens,
            ("q", ..) => self.write("\""),
            // Markdown makes emphasis of `"1*2*3"` or `"a_b_c"`, and forgets which mark it was.
            ("em", true, Mode::Cell) if self.text.ends_with(|c: char| !c.is_whitespace()) => {
                self.flag(|| message!("import-html-emphasis"));
            }
            ("sup", true, _) => self.write("^"),
            ("br", true, _) => self.write("\n"),
            ("table", true, Mode::Cell) => self.flag(|| message!("import-html-nested-table")),
            ("table", ..) => {
                self.end_table();
                self.table =
                    opens.then(|| Table { position: self.lines.len(), ..Table::default() });
            }
            ("tr", ..) => self.end_row(),
            ("td" | "th", true, _) if self.table.is_some() => self.begin(Mode::Cell),
            ("td" | "th", false, Mode::Cell) | ("pre", false, Mode::Pre) => self.begin(Mode::Flow),
            ("pre", true, Mode::Flow) => self.begin(Mode::Pre),
            // Codeforces wraps each line of an example in a `<div>`.
            ("div", false, Mode::Pre) if !self.text.ends_with('\n') => self.write("\n"),
            ("h1" | "h2" | "h3" | "h4" | "h5" | "h6", true, Mode::Flow) => {
                self.begin(Mode::Flow);
                self.write(if name == "h1" { "# " } else { "## " });
            }
            (_, _, Mode::Flow) if BLOCKS.contains(&name) => self.begin(Mode::Flow),
            (_, _, Mode::Cell) if BLOCKS.contains(&name) => self.write(" "),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if self.text.is_empty() {
            self.text_line = self.line;
        }
        self.text.push_str(text);
    }

    /// Files the unfinished text where it belongs, and goes on in `mode`.
    fn begin(&mut self, mode: Mode) {
        let text = take(&mut self.text);
        match self.mode {
            Mode::Cell => self.row.cells.push(text.replace(['\n', '\t'], " ")),
            Mode::Pre => self.fence(&text),
            Mode::Flow => {
                // With a header of its own, it is another table.
                self.is_after_table &= !text.lines().any(markdown::is_delimiter_row);
                let lines = text.lines().map(trim).zip(self.text_line..);
                for (text, number) in lines.filter(|(text, _)| !text.is_empty()) {
                    self.take_spilled_row(number, text);
                    self.push(number, text);
                }
            }
        }
        if mode == Mode::Cell && self.row.cells.is_empty() {
            self.row.line = self.line;
        }
        self.mode = mode;
    }

    /// A site's Markdown sometimes ends a table early, and leaves its other rows as text below it.
    fn take_spilled_row(&mut self, line: usize, text: &str) {
        let cells = text.strip_prefix('|').filter(|_| self.is_after_table);
        match (cells, self.tables.last_mut()) {
            (Some(cells), Some(table)) => table.push(Row::new(line, cells.split('|'))),
            _ => self.is_after_table = false,
        }
    }

    fn fence(&mut self, text: &str) {
        self.is_after_table = false;
        let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run + 3);
        // HTML ignores one line feed straight after `<pre>`.
        let (text, first) = match text.strip_prefix('\n') {
            Some(rest) => (rest, self.text_line + 1),
            None => (text, self.text_line),
        };
        self.push(first, &fence);
        for (text, number) in text.lines().zip(first..) {
            self.push(number, text);
        }
        self.push(self.line, &fence);
    }

    fn push(&mut self, number: usize, text: &str) {
        self.lines.push(PageLine { number, text: text.replace('\u{a0}', " ").into() });
    }

    fn end_row(&mut self) {
        self.begin(Mode::Flow);
        let Row { line, cells } = take(&mut self.row);
        if !cells.is_empty() {
            // As a paste would show it, for the sake of Baekjoon's table of limits.
            self.push(line, &cells.join("\t"));
        }
        if let Some(table) = &mut self.table {
            table.push(Row::new(line, cells));
        }
    }

    fn end_table(&mut self) {
        self.end_row();
        let table = self.table.take().filter(|table| !table.rows.is_empty());
        self.is_after_table = table.is_some();
        self.tables.extend(table);
    }

    fn flag(&mut self, flaw: impl FnOnce() -> String) {
        if let Some(table) = &mut self.table {
            table.flag(self.line, flaw);
        }
    }

    fn finish(mut self) -> Page<'static> {
        self.flag(|| message!("import-html-unclosed-table"));
        let unclosed_block = self.mode == Mode::Pre;
        self.end_table();
        if unclosed_block {
            // Without its closing fence, a reader that needs the block refuses it.
            self.lines.pop();
        }
        Page { lines: self.lines, html_tables: Some(self.tables) }
    }
}
