//! A statement in the terminal. Markdown reads well as it is, so this only refills its paragraphs.

use harness::tool::text::harmless;

use super::style::BOLD;

pub fn print(markdown: &str) {
    let width = super::width().min(100);
    let mut paragraph = String::new();
    let mut is_fenced = false;
    for line in harmless(markdown).lines() {
        let is_fence = line.starts_with("```");
        let is_verbatim = is_fenced
            || line.is_empty()
            || line.starts_with('|')
            || paragraph.is_empty() && line.starts_with("    ");
        if is_fence || is_verbatim || line.starts_with('#') || bullet(line) > 0 {
            fill(&std::mem::take(&mut paragraph), width);
        }
        if is_fence {
            is_fenced = !is_fenced;
        } else if is_verbatim {
            say!("{}{line}", if is_fenced { "    " } else { "" });
        } else if line.starts_with('#') {
            say!("{BOLD}{}{BOLD:#}", line.trim_start_matches(['#', ' ']).replace('\\', ""));
        } else {
            paragraph = paragraph + line + " ";
        }
    }
    fill(&paragraph, width);
}

/// The width of a list item's indentation and mark; 0 for any other line.
fn bullet(line: &str) -> usize {
    let (mark, rest) = line.trim_start().split_once(' ').unwrap_or_default();
    let is_mark = mark == "-"
        || mark.strip_suffix('.').is_some_and(|n| n.len() < 3 && n.parse::<u8>().is_ok());
    if is_mark { line.len() - rest.len() } else { 0 }
}

fn fill(paragraph: &str, width: usize) {
    let (mark, text) = paragraph.split_at(bullet(paragraph));
    for (index, line) in super::wrap(text, width.saturating_sub(mark.len())).iter().enumerate() {
        say!("{:indent$}{line}", if index == 0 { mark } else { "" }, indent = mark.len());
    }
}
