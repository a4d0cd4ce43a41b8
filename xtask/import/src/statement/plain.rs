//! The passages of pasted text, in which nothing is markup but a bullet.

use super::{Passage, Role};
use crate::MAX_DEPTH;
use crate::words::{heading_key, section, trim};

pub(super) fn passages(text: &str) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    // The indentation of each open list.
    let mut lists: Vec<usize> = Vec::new();
    let mut above = None;
    for line in text.lines() {
        let line = line.replace('\u{a0}', " ");
        let words = trim(&line);
        if words.is_empty() {
            above = None;
            continue;
        }
        let indent = line.len() - line.trim_start().len();
        let passage = if let Some(item) = item(words) {
            lists.retain(|&outer| outer < indent);
            lists.truncate(MAX_DEPTH);
            lists.push(indent);
            Passage { depth: lists.len(), ..Passage::new(Role::Item(None), item) }
        } else {
            lists.clear();
            if words.contains('\t') {
                Passage::new(Role::Table, words)
            } else if is_heading(words) {
                Passage::new(Role::Heading, words)
            } else if matches!(above, Some(Role::Paragraph | Role::NextLine)) {
                Passage::new(Role::NextLine, line.trim_end())
            } else {
                Passage::new(Role::Paragraph, line.trim_end())
            }
        };
        match (above.replace(passage.role), passages.last_mut()) {
            (Some(Role::Table), Some(table)) if passage.role == Role::Table => {
                table.text.extend(["\n", words]);
            }
            _ => passages.push(passage),
        }
    }
    passages
}

/// What follows a bullet. It needs a word or a number, because `- - -` is a drawing.
fn item(line: &str) -> Option<&str> {
    let text = line.strip_prefix(['-', '•', '◦', '▪'])?.strip_prefix([' ', '\t'])?;
    text.contains(char::is_alphanumeric).then(|| trim(text))
}

fn is_heading(line: &str) -> bool {
    const TITLES: [&str; 8] =
        ["문제", "입력", "출력", "제한", "입력형식", "출력형식", "constraints", "followup"];
    line.starts_with(char::is_alphabetic)
        && (section(line).is_some() || TITLES.contains(&heading_key(line).as_str()))
}
