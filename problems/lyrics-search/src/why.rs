//! The words that each query matches, and those that it misses only by their length.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { words, queries }: &Input, lines: &mut Vec<String>) -> Answer {
    let mut counts = Vec::new();
    for query in queries {
        let stem = query.trim_matches('?');
        let has_stem = |word: &&String| {
            if query.ends_with('?') { word.starts_with(stem) } else { word.ends_with(stem) }
        };
        let (matches, misses): (Vec<_>, Vec<_>) =
            words.iter().filter(has_stem).partition(|word| word.len() == query.len());
        let mut line = if matches.is_empty() {
            text!("why-no-match", "{query} matches no word.", query)
        } else {
            text!("why-matches", "{query} matches {words}.", query, words = listed(&matches, ", "))
        };
        if !misses.is_empty() {
            line.push(' ');
            line += &text!(
                "why-length",
                "Only the length is wrong: {words}.",
                words = listed(misses, ", ")
            );
        }
        lines.push(line);
        counts.push(matches.len());
    }
    lines.push(text!(
        "why-counts",
        "One count for each query: {all}.",
        all = listed(&counts, ", ")
    ));
    counts
}
