//! The passages of HTML, and of Markdown by way of HTML.

use std::convert::Infallible;
use std::mem::take;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};
use pulldown_cmark::{Event, Options, Parser};

use super::{Passage, Role, write};
use crate::MAX_DEPTH;
use crate::html::BLOCKS;
use crate::words::trim;

/// The tags that Markdown may have within a line. Any other, as in `List<int>`, is text.
const INLINE: [&str; 15] = [
    "a", "b", "br", "code", "em", "font", "i", "img", "kbd", "q", "span", "strong", "sub", "sup",
    "u",
];
/// Elements whose text is not part of the problem.
const HIDDEN: [&str; 7] = ["script", "style", "title", "button", "nav", "footer", "textarea"];

pub(super) fn from_markdown(text: &str) -> Vec<Passage> {
    let text = with_pre_on_one_line(text);
    let events = Parser::new_ext(&text, Options::ENABLE_TABLES).map(|event| match event {
        Event::InlineHtml(tag) if !is_known(&tag) => Event::Text(tag),
        Event::SoftBreak => Event::HardBreak,
        _ => event,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    from_html(&html)
}

pub(super) fn from_html(html: &str) -> Vec<Passage> {
    let mut cutter = PassageCutter::default();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        cutter.event(event);
        None::<Infallible>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
    cutter.begin(Role::Paragraph);
    cutter.passages
}

/// At a blank line, Markdown would take over from a `<pre>` that lies inside a `<div>`.
fn with_pre_on_one_line(text: &str) -> String {
    let pieces = text.split_inclusive("</pre>").map(|piece| match piece.rfind("<pre") {
        Some(start) if piece.ends_with("</pre>") => {
            let (before, block) = piece.split_at(start);
            before.to_owned() + &block.replace('\r', "").replace('\n', "&#10;")
        }
        _ => piece.to_owned(),
    });
    pieces.collect()
}

fn is_known(tag: &str) -> bool {
    let name = tag.trim_start_matches(['<', '/']).split([' ', '/', '>']).next().unwrap_or(tag);
    INLINE.contains(&name) || BLOCKS.contains(&name) || name.starts_with('!')
}

#[derive(Default)]
struct PassageCutter {
    passages: Vec<Passage>,
    /// The unfinished passage.
    open: Passage,
    /// How much of its text is already in its Markdown.
    written: usize,
    /// For each open list, the number of its last item if it has numbers.
    lists: Vec<Option<u32>>,
    is_hidden: bool,
    in_image: bool,
    in_address: bool,
}

impl PassageCutter {
    fn event(&mut self, event: CallbackEvent<'_>) {
        let text = String::from_utf8_lossy;
        match event {
            CallbackEvent::OpenStartTag { name } => {
                self.in_image = name == b"img";
                self.tag(&text(name), true);
            }
            CallbackEvent::EndTag { name } => self.tag(&text(name), false),
            CallbackEvent::AttributeName { name } => {
                self.in_address = self.in_image && name == b"src";
            }
            _ if self.is_hidden => {}
            CallbackEvent::AttributeValue { value } if self.in_address => {
                self.settle(write::escape);
                self.open.inline += &write::image(&text(value));
            }
            CallbackEvent::String { value } => self.write(&text(value)),
            _ => {}
        }
    }

    fn tag(&mut self, name: &str, opens: bool) {
        match (name, opens, self.open.role) {
            _ if HIDDEN.contains(&name) => self.is_hidden = opens,
            ("q", ..) => self.write("\""),
            ("sup", true, _) => self.write("^"),
            ("pre", false, Role::Code) | ("table", false, Role::Table) => {
                self.begin(Role::Paragraph);
            }
            ("br", true, Role::Code) | ("tr", false, Role::Table) => self.open.text.push('\n'),
            ("div", false, Role::Code) if !self.open.text.ends_with('\n') => self.write("\n"),
            ("td" | "th", false, Role::Table) => self.open.text.push('\t'),
            ("br" | "p" | "li", _, Role::Table) => self.write(" "),
            (_, _, Role::Code | Role::Table) => {}
            ("code", true, _) => self.settle(write::escape),
            ("code", false, _) => self.settle(write::code),
            ("br", true, _) if self.open.text.is_empty() && self.open.inline.is_empty() => {}
            ("br", true, _) => self.begin(Role::NextLine),
            ("pre", true, _) => self.begin(Role::Code),
            ("table", true, _) => self.begin(Role::Table),
            ("h1" | "h2" | "h3" | "h4" | "h5" | "h6", true, _) => self.begin(Role::Heading),
            ("ul" | "ol", ..) => {
                self.begin(Role::Paragraph);
                if opens {
                    self.lists.push((name == "ol").then_some(0));
                } else {
                    self.lists.pop();
                }
            }
            ("li", true, _) if !self.lists.is_empty() => {
                let number = self.lists.last_mut().and_then(Option::as_mut).map(|last| {
                    *last += 1;
                    *last
                });
                self.begin(Role::Item(number));
            }
            ("p" | "div", true, Role::Item(_)) if self.open.text.is_empty() => {}
            _ if BLOCKS.contains(&name) => self.begin(Role::Paragraph),
            _ => {}
        }
    }

    /// Outside code, a run of white space counts as one space, and at the start of a line as none.
    fn write(&mut self, text: &str) {
        let Passage { role, text: open, .. } = &mut self.open;
        for letter in text.chars() {
            match letter {
                '\u{a0}' if *role == Role::Code => open.push(' '),
                _ if *role == Role::Code || !letter.is_whitespace() => open.push(letter),
                _ if open.ends_with(|last: char| !last.is_whitespace()) => open.push(' '),
                _ => {}
            }
        }
    }

    /// Adds the text since the last call to the passage's Markdown.
    fn settle(&mut self, mark_up: fn(&str) -> String) {
        self.open.inline += &mark_up(&self.open.text[self.written..]);
        self.written = self.open.text.len();
    }

    /// Files the unfinished passage unless it is blank, and starts one in `role`.
    fn begin(&mut self, role: Role) {
        self.settle(write::escape);
        let mut passage = take(&mut self.open);
        passage.text = passage.text.trim_start_matches('\n').trim_end().to_owned();
        passage.depth = self.lists.len().min(MAX_DEPTH);
        if !trim(&passage.inline).is_empty() {
            self.passages.push(passage);
        }
        self.open.role = role;
        self.written = 0;
    }
}
