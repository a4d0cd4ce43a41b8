//! The nesting of a page's `<div>` and `<pre>` elements, for a site that marks its parts by class.

use std::mem::replace;
use std::ops::Range;

use anyhow::{Result, bail};
use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};
use kata_judge::message;

use super::MAX_DEPTH;

/// A `<div>` or a `<pre>`. Other elements only lend their text to the one around them.
#[derive(Default)]
pub(super) struct Element {
    is_pre: bool,
    classes: String,
    /// Without the text of its children.
    pub(super) text: String,
    pub(super) children: Vec<Element>,
    /// Its bytes in the source, tags included.
    pub(super) span: Range<usize>,
    pub(super) line: usize,
    pub(super) is_closed: bool,
}

impl Element {
    /// An element that holds the whole page.
    pub(super) fn parse(html: &str) -> Result<Self> {
        let current = Self { span: 0..html.len(), ..Self::default() };
        let mut builder = TreeBuilder { html, current, ..TreeBuilder::default() };
        let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
            builder.event(event, span);
            // The deepest `<div>` may still hold a `<pre>`.
            (builder.parents.len() > MAX_DEPTH + 1).then_some(builder.current.line)
        });
        emitter.naively_switch_states(true);
        if let Some(Ok(line)) = Tokenizer::new_with_emitter(html, emitter).next() {
            bail!(message!("import-html-too-deep", line, most = MAX_DEPTH));
        }
        while let Some(parent) = builder.parents.pop() {
            builder.return_to(parent);
        }
        Ok(builder.current)
    }

    pub(super) fn is(&self, class: &str) -> bool {
        self.classes.split_whitespace().any(|own| own == class)
    }

    pub(super) fn pre(&self) -> Option<&Self> {
        self.children.iter().find(|child| child.is_pre)
    }

    /// The outermost elements within this one that are `wanted`, in the page's order.
    pub(super) fn select(&self, wanted: &impl Fn(&Self) -> bool) -> Vec<&Self> {
        let within = |child| if wanted(child) { vec![child] } else { child.select(wanted) };
        self.children.iter().flat_map(within).collect()
    }

    pub(super) fn all(&self, class: &str) -> Vec<&Self> {
        self.select(&|element| element.is(class))
    }

    pub(super) fn first(&self, class: &str) -> Option<&Self> {
        self.all(class).into_iter().next()
    }
}

#[derive(Default)]
struct TreeBuilder<'a> {
    html: &'a str,
    current: Element,
    parents: Vec<Element>,
    /// How many line feeds come before the byte `counted`.
    line_feeds: usize,
    counted: usize,
    /// The last start tag is that of `current`, and no text has followed it.
    is_fresh: bool,
    in_class: bool,
}

impl TreeBuilder<'_> {
    fn event(&mut self, event: CallbackEvent<'_>, span: Span<usize>) {
        match event {
            CallbackEvent::OpenStartTag { name } => {
                self.is_fresh = matches!(name, b"div" | b"pre");
                if self.is_fresh {
                    self.open(name == b"pre", span.start);
                } else if name == b"br" {
                    self.current.text.push('\n');
                }
            }
            CallbackEvent::AttributeName { name } => self.in_class = name == b"class",
            CallbackEvent::AttributeValue { value } if self.is_fresh && self.in_class => {
                self.current.classes = String::from_utf8_lossy(value).into();
            }
            CallbackEvent::String { value } => {
                // HTML ignores one line feed straight after `<pre>`.
                let rest = value.strip_prefix(b"\n").filter(|_| self.is_fresh);
                self.current.text += &String::from_utf8_lossy(rest.unwrap_or(value));
                self.is_fresh = false;
            }
            CallbackEvent::EndTag { name: name @ (b"div" | b"pre") } => {
                self.close(name == b"pre", span.end);
            }
            _ => {}
        }
    }

    fn open(&mut self, is_pre: bool, start: usize) {
        let passed = &self.html.as_bytes()[self.counted..start];
        self.line_feeds += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.counted = start;
        let (span, line) = (start..self.html.len(), self.line_feeds + 1);
        let child = Element { is_pre, span, line, ..Element::default() };
        self.parents.push(replace(&mut self.current, child));
    }

    fn close(&mut self, is_pre: bool, end: usize) {
        self.is_fresh = false;
        if let Some(parent) = self.parents.pop_if(|_| self.current.is_pre == is_pre) {
            self.current.span.end = end;
            self.current.is_closed = true;
            self.return_to(parent);
        }
    }

    fn return_to(&mut self, parent: Element) {
        let child = replace(&mut self.current, parent);
        self.current.children.push(child);
    }
}
