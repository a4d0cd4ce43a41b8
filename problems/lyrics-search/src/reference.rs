//! Sort the words, so that the matches of a query stand side by side.
//!
//! Insight: among sorted words of one length, those that begin with `fro` form one block, and two
//! binary searches find its ends without visiting what lies between. A query such as `????o` is the
//! same question about the words spelt backwards.
//! Cost: sorting and searching compare each word and each query O(log words) times, so
//! O(letters · log words) for all the letters of the input.

use std::collections::HashMap;

use crate::{Answer, Input};

/// The number of words that each query matches.
pub fn solve(Input { words, queries }: &Input) -> Answer {
    let forwards = Dictionary::new(words.iter().cloned());
    let backwards = Dictionary::new(words.iter().map(|word| reversed(word)));
    let count = |query: &String| {
        if query.ends_with('?') { forwards.count(query) } else { backwards.count(&reversed(query)) }
    };
    queries.iter().map(count).collect()
}

/// The words of each length, sorted.
struct Dictionary(HashMap<usize, Vec<String>>);

impl Dictionary {
    fn new(words: impl Iterator<Item = String>) -> Self {
        let mut by_length: HashMap<usize, Vec<String>> = HashMap::new();
        for word in words {
            by_length.entry(word.len()).or_default().push(word);
        }
        by_length.values_mut().for_each(|words| words.sort_unstable());
        Self(by_length)
    }

    /// The matches of a query whose wildcards are at its end.
    fn count(&self, query: &str) -> usize {
        let Some(words) = self.0.get(&query.len()) else { return 0 };
        // A query of wildcards alone has the empty stem, with which every word begins.
        let stem = query.trim_end_matches('?');
        let first = words.partition_point(|word| &word[..stem.len()] < stem);
        let end = words.partition_point(|word| &word[..stem.len()] <= stem);
        end - first
    }
}

fn reversed(text: &str) -> String {
    text.chars().rev().collect()
}
