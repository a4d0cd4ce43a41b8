//! Markdown in the terminal: paragraphs and lists are refilled, and code and tables stay as they are.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::line::{Line, bold, plain};
use super::screen::{self, Screen};

pub fn render(screen: &mut Screen, markdown: &str) {
    let mut writer =
        Writer { screen, text: Line::default(), mark: String::new(), lists: Vec::new() };
    let (mut depth, mut is_first, mut is_bold) = (0, true, false);
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    while let Some((event, range)) = events.next() {
        if depth == 0 && !std::mem::take(&mut is_first) {
            writer.screen.blank();
        }
        match event {
            Event::Start(tag @ (Tag::Table(_) | Tag::HtmlBlock)) => {
                events.find(|(event, _)| *event == Event::End(tag.to_end()));
                writer.verbatim("", &markdown[range]);
            }
            Event::Start(Tag::CodeBlock(_)) => {
                let code = events.by_ref().map_while(|(event, _)| match event {
                    Event::Text(code) => Some(code.into_string()),
                    _ => None,
                });
                writer.verbatim("    ", &code.collect::<String>());
            }
            Event::Start(tag) => {
                depth += 1;
                is_bold |= matches!(tag, Tag::Heading { .. } | Tag::Strong);
                writer.start(&tag);
            }
            Event::End(tag) => {
                depth -= 1;
                is_bold &= !matches!(tag, TagEnd::Heading(_) | TagEnd::Strong);
                writer.end(tag);
            }
            Event::Text(text) if is_bold => writer.add(bold(text)),
            Event::Text(text) => writer.add(plain(text)),
            Event::SoftBreak => writer.add(plain(" ")),
            Event::HardBreak => writer.flush(),
            Event::Rule => writer.verbatim("", &markdown[range]),
            _ => writer.add(plain(&markdown[range])),
        }
    }
}

struct Writer<'s> {
    screen: &'s mut Screen,
    /// The paragraph so far.
    text: Line,
    /// What goes before its first line.
    mark: String,
    /// For each open list, its next number if it has numbers.
    lists: Vec<Option<u64>>,
}

impl Writer<'_> {
    fn add(&mut self, more: Line) {
        self.text = std::mem::take(&mut self.text) + more;
    }

    fn start(&mut self, tag: &Tag) {
        match tag {
            Tag::List(first) => {
                self.flush();
                self.lists.push(*first);
            }
            Tag::Item => {
                let indent = "  ".repeat(self.lists.len() - 1);
                let number = self.lists.last_mut().and_then(Option::as_mut);
                let number = number.map(|next| std::mem::replace(next, *next + 1));
                self.mark =
                    number.map_or(format!("{indent}- "), |number| format!("{indent}{number}. "));
            }
            Tag::Emphasis => self.add(plain("*")),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.add(plain(format!("<{dest_url}> ")));
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item => self.flush(),
            TagEnd::List(_) => {
                self.lists.pop();
                self.mark.clear();
            }
            TagEnd::Emphasis => self.add(plain("*")),
            _ => {}
        }
    }

    fn verbatim(&mut self, indent: &str, text: &str) {
        self.flush();
        self.screen.lines(text.lines().map(|line| (plain(indent) + line).trimmed()));
    }

    fn flush(&mut self) {
        let width = screen::prose_width().saturating_sub(self.mark.len());
        for line in std::mem::take(&mut self.text).wrapped(width) {
            let blank = " ".repeat(self.mark.len());
            self.screen.line(plain(std::mem::replace(&mut self.mark, blank)) + line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_keep_their_shape_and_signs_stay_in_the_text() {
        let mut screen = Screen::default();
        render(
            &mut screen,
            "a * `b_c`\n<d>\n\n2. x\n   - y\n3. z\n\n```\n *\n```\n\n| a |\n|---|\n",
        );
        let lines: Vec<&str> = screen.0.iter().map(Line::as_ansi).collect();
        let wanted = "a * `b_c` <d>\n\n2. x\n  - y\n3. z\n\n     *\n\n| a |\n|---|";
        assert_eq!(lines.join("\n"), wanted);
    }
}
