//! The comments and docstrings of a kata's `solution.py`, to be replaced by those of another language.
//!
//! Comment lines that follow each other are one comment. The file's own docstring is none.

use std::ops::Range;

use crate::syntax::{Grammar, Node, Syntax};

/// A comment is wrapped at this many characters. Hangul is two columns wide.
const MOST_CHARACTERS: usize = 46;

struct Comment {
    lines: Range<usize>,
    /// What stands before it on its first line.
    head: String,
    is_docstring: bool,
}

pub fn count(code: &str) -> usize {
    find(code).len()
}

/// `code` as it is, unless there is one text for each comment.
pub(super) fn replaced(code: &str, texts: &[String]) -> String {
    let comments = find(code);
    let mut lines: Vec<String> = code.lines().map(String::from).collect();
    if comments.len() == texts.len() {
        for (comment, text) in comments.into_iter().zip(texts).rev() {
            lines.splice(comment.lines.clone(), [comment.worded(text)]);
        }
    }
    lines.join("\n")
}

fn find(code: &str) -> Vec<Comment> {
    let syntax = Syntax::of(Grammar::Python, code);
    let mut found: Vec<Comment> = Vec::new();
    for node in syntax.root().descendants().filter(|&it| it.is_comment() || is_docstring(it)) {
        let (start, lines) = (node.range().start, node.rows());
        let head = code[start - node.column()..start].to_owned();
        let comment = Comment { lines, head, is_docstring: !node.is_comment() };
        match found.last_mut() {
            Some(last) if comment.continues(last) => last.lines.end = comment.lines.end,
            _ => found.push(comment),
        }
    }
    found
}

fn is_docstring(node: Node) -> bool {
    node.kind() == "expression_statement"
        && node.range().start > 0
        && node.text().starts_with("\"\"\"")
        && node.children().all(|child| child.kind() == "string")
}

impl Comment {
    fn continues(&self, last: &Self) -> bool {
        let is_whole_line = |it: &Self| !it.is_docstring && it.head.trim().is_empty();
        last.lines.end == self.lines.start && is_whole_line(last) && is_whole_line(self)
    }

    fn worded(&self, text: &str) -> String {
        let head = &self.head;
        if !head.trim().is_empty() {
            return format!("{head}# {text}");
        }
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            let fits = |line: &mut String| {
                line.chars().count() + word.chars().count()
                    < MOST_CHARACTERS.saturating_sub(head.len() / 2)
            };
            let begun = lines.pop_if(fits).map(|line| line + " ");
            lines.push(begun.unwrap_or_default() + word);
        }
        if self.is_docstring {
            format!("{head}\"\"\"{}\"\"\"", lines.join(&format!("\n{head}")))
        } else {
            format!("{head}# {}", lines.join(&format!("\n{head}# ")))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "\"\"\"Top.\n\n# No comment.\n\"\"\"\n# One,\n# still one.\ndef f():\n    \"\"\"Two\n    lines.\"\"\"\n    return \"#\"  # Three.";

    #[test]
    fn every_kind_of_comment_is_replaced_and_the_code_stays() {
        let texts = ["하나 ".repeat(15) + "마지막", "둘".to_owned(), "셋".to_owned()];
        let wanted = format!(
            "\"\"\"Top.\n\n# No comment.\n\"\"\"\n#{}\n# 마지막\ndef f():\n    \"\"\"둘\"\"\"\n    return \"#\"  # 셋",
            " 하나".repeat(15)
        );
        assert_eq!(replaced(CODE, &texts), wanted);
    }

    #[test]
    fn a_string_holds_no_comment() {
        assert_eq!(count("a = 'x  # y'\nb = '''\n# z\n'''\nf(\n    \"\"\"text\"\"\"\n)"), 0);
    }

    #[test]
    fn texts_that_do_not_match_in_number_change_nothing() {
        assert_eq!(replaced(CODE, &["하나".to_owned()]), CODE);
    }
}
