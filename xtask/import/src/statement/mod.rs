//! A problem's statement: whatever its page says besides the title and the examples.
//!
//! A page is cut into passages, those of the statement are selected, and they are written out both
//! as Markdown and as plain lines. Nothing here refuses a page, since its examples are in hand.

mod markup;
mod plain;
mod select;
mod write;

use super::labelled::Label;
use super::markdown::{self, Fence};
use super::{Imported, html, leetcode};

#[derive(Debug, Clone, Default)]
struct Passage {
    role: Role,
    /// Without markup. Only code and tables have several lines, and tabs part a table's cells.
    text: String,
    /// The same as inline Markdown, with its code marks and images.
    inline: String,
    /// How many lists it lies in.
    depth: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Role {
    Heading,
    #[default]
    Paragraph,
    /// A further line of the paragraph or the item above.
    NextLine,
    /// With its number, if its list has numbers.
    Item(Option<u32>),
    Code,
    Table,
}

/// Fills in the statement of `problem` from its page, once its title and examples are known.
pub(super) fn describe(problem: &mut Imported, text: &str, is_html: bool) {
    let passages = if html::is_document(text) {
        markup::from_html(text)
    } else if is_markdown(text) {
        markup::from_markdown(text)
    } else if is_html {
        markup::from_html(text)
    } else {
        plain::passages(text)
    };
    fill(problem, passages);
}

/// The same from a file that is known to be Markdown.
pub(super) fn describe_from_markdown(problem: &mut Imported, text: &str) {
    fill(problem, markup::from_markdown(text));
}

/// The same from what is known to be HTML.
pub(super) fn describe_from_html(problem: &mut Imported, html: &str) {
    fill(problem, markup::from_html(html));
}

fn fill(problem: &mut Imported, passages: Vec<Passage>) {
    let passages = select::statement(passages, problem);
    problem.lines = write::lines(&passages);
    problem.statement = Some(write::markdown(&passages)).filter(|text| !text.is_empty());
}

/// Whether `text` shows Markdown's own marks. A pasted example, which may be any text, is no sign.
fn is_markdown(text: &str) -> bool {
    let is_pasted_label = |line: &str| {
        line.starts_with(char::is_alphabetic)
            && (Label::parse(line).is_some() || leetcode::after_label(line, "Input").is_some())
    };
    let lines = text.lines().zip(text.lines().skip(1).chain([""]));
    lines.take_while(|(line, _)| !is_pasted_label(line)).any(|(line, next)| {
        // One `#` also starts a comment.
        let is_heading =
            markdown::heading(line).is_some() && (line.starts_with("##") || next.trim().is_empty());
        let is_bold = line.starts_with("**") && line.contains(char::is_alphabetic);
        let is_fence = Fence::open(line).is_some() && line.contains('`');
        is_heading || is_bold || is_fence || markdown::is_delimiter_row(line)
    })
}

impl Passage {
    fn new(role: Role, text: &str) -> Self {
        Self { role, text: text.to_owned(), inline: write::escape(text), depth: 0 }
    }

    fn is_block(&self) -> bool {
        matches!(self.role, Role::Code | Role::Table)
    }
}
