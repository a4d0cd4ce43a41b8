//! What may set a failing search apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("no-letters", "a query with no letters matches a word", |input, counts| {
        input.queries.iter().zip(counts).any(|(query, &count)| stem(query).is_empty() && count > 0)
    }),
    Trait::new(
        "lopsided-ending",
        "a query ends in letters that read differently backwards",
        |input, _| {
            let mut endings = input
                .queries
                .iter()
                .filter(|query| query.starts_with('?'))
                .map(|query| stem(query));
            endings.any(|ending| !ending.chars().rev().eq(ending.chars()))
        },
    ),
    Trait::new(
        "other-length",
        "a word has a query's letters in place but not its length",
        |Input { words, queries }, _| {
            queries.iter().any(|query| {
                words.iter().filter(|word| word.len() != query.len()).any(|word| {
                    if query.ends_with('?') {
                        word.starts_with(stem(query))
                    } else {
                        word.ends_with(stem(query))
                    }
                })
            })
        },
    ),
    Trait::new("all-a", "a query matches a word that has a for every ?", |input, _| {
        matches_filled(input, "a")
    }),
    Trait::new("all-z", "a query matches a word that has z for every ?", |input, _| {
        matches_filled(input, "z")
    }),
    Trait::new(
        "unknown-length",
        "a query has a length that no word has",
        |Input { words, queries }, _| {
            queries.iter().any(|query| words.iter().all(|word| word.len() != query.len()))
        },
    ),
];

fn stem(query: &str) -> &str {
    query.trim_matches('?')
}

fn matches_filled(Input { words, queries }: &Input, letter: &str) -> bool {
    queries.iter().any(|query| words.contains(&query.replace('?', letter)))
}
