//! The comments and docstrings of a kata's `solution.py`, to be replaced by those of another language.
//!
//! Comment lines that follow each other are one comment. The file's own docstring is none.

use std::ops::Range;

/// A comment is wrapped at this many characters. Hangul is two columns wide.
const MOST_CHARACTERS: usize = 46;

struct Comment {
    lines: Range<usize>,
    /// What stands before it on its first line.
    head: String,
    is_docstring: bool,
}

pub fn count(code: &str) -> usize {
    find(&code.lines().collect::<Vec<_>>()).len()
}

/// `code` as it is, unless there is one text for each comment.
pub(super) fn replaced(code: &str, texts: &[String]) -> String {
    let lines: Vec<&str> = code.lines().collect();
    let comments = find(&lines);
    let mut lines: Vec<String> = lines.into_iter().map(String::from).collect();
    if comments.len() == texts.len() {
        for (comment, text) in comments.into_iter().zip(texts).rev() {
            lines.splice(comment.lines.clone(), [comment.worded(text)]);
        }
    }
    lines.join("\n")
}

fn find(lines: &[&str]) -> Vec<Comment> {
    let (mut found, mut at) = (Vec::new(), 0);
    let is_comment = |line: &str| line.trim_start().starts_with('#');
    while let Some(line) = lines.get(at) {
        let is_docstring = line.trim_start().starts_with("\"\"\"");
        let later = &lines[at + 1..];
        let more = if is_comment(line) {
            later.iter().take_while(|line| is_comment(line)).count()
        } else if is_docstring && line.matches("\"\"\"").count() == 1 {
            later.iter().position(|line| line.contains("\"\"\"")).map_or(0, |last| last + 1)
        } else {
            0
        };
        let head = if is_docstring || is_comment(line) {
            line.strip_suffix(line.trim_start())
        } else {
            line.rfind("  # ").map(|start| &line[..start + 2])
        };
        if let Some(head) = head.filter(|_| at > 0 || !is_docstring) {
            found.push(Comment { lines: at..at + more + 1, head: head.to_owned(), is_docstring });
        }
        at += more + 1;
    }
    found
}

impl Comment {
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
    fn texts_that_do_not_match_in_number_change_nothing() {
        assert_eq!(replaced(CODE, &["하나".to_owned()]), CODE);
    }
}
