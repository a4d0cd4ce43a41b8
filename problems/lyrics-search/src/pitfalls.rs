//! Mistakes that people really make.

use std::collections::HashSet;

use harness::Pitfall;

use crate::{Answer, Input, LyricsSearch, reference};

pub const ALL: &[Pitfall<LyricsSearch>] = &[
    Pitfall::new(
        "all-wildcards",
        "A query with no letters at all gets 0 from you. Which words does it match, and where do \
         you keep their count?",
        |input: &Input| {
            let counts = reference::solve(input).into_iter().zip(&input.queries);
            counts.map(|(count, query)| if stem(query).is_empty() { 0 } else { count }).collect()
        },
    ),
    Pitfall::new(
        "drops-repeats",
        "Your answer is shorter than the list of queries. A query that comes twice needs its \
         count twice.",
        |input: &Input| {
            let (mut input, mut seen) = (input.clone(), HashSet::new());
            input.queries.retain(|query| seen.insert(query.clone()));
            reference::solve(&input)
        },
    ),
    Pitfall::new(
        "ignores-length",
        "You count every word that begins or ends with the query's letters. How many letters does \
         one ? stand for?",
        |input: &Input| {
            count_where(input, |query, word| match query.ends_with('?') {
                true => word.starts_with(stem(query)),
                false => word.ends_with(stem(query)),
            })
        },
    ),
    Pitfall::new(
        "suffix-not-reversed",
        "For a query that begins with ?, you find the words that end in its letters backwards. If \
         you turn the words round, what else has to be turned?",
        |input: &Input| {
            let mut input = input.clone();
            for query in input.queries.iter_mut().filter(|query| query.starts_with('?')) {
                let backwards: String = stem(query).chars().rev().collect();
                *query = query.replace(stem(query), &backwards);
            }
            reference::solve(&input)
        },
    ),
    Pitfall::new(
        "misses-last-match",
        "You miss the word that has z for every ?. It is the last of the block; does your search \
         for the end stop before it or after it?",
        |input: &Input| {
            let words: HashSet<&String> = input.words.iter().collect();
            let missed = |query: &String| usize::from(words.contains(&query.replace('?', "z")));
            let counts = reference::solve(input).into_iter().zip(&input.queries);
            counts.map(|(count, query)| count - missed(query)).collect()
        },
    ),
];

fn stem(query: &str) -> &str {
    query.trim_matches('?')
}

fn count_where(Input { words, queries }: &Input, matches: fn(&str, &str) -> bool) -> Answer {
    queries.iter().map(|query| words.iter().filter(|word| matches(query, word)).count()).collect()
}
