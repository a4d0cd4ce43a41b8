//! What may set a failing string apart.

use harness::Trait;

use crate::pitfalls::true_length;
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("long-run", "some chunk comes ten times or more in a row", |Input { s }, _| {
        (1..=s.len() / 10)
            .any(|size| chunks(s, size).chunk_by(PartialEq::eq).any(|run| run.len() >= 10))
    }),
    Trait::new(
        "half",
        "the only best chunk size is half the length, rounded down",
        |Input { s }, &shortest| best_sizes(s, shortest).eq([s.len() / 2]),
    ),
    Trait::new(
        "remainder",
        "every best chunk size leaves a shorter last chunk",
        |Input { s }, &shortest| best_sizes(s, shortest).all(|size| !s.len().is_multiple_of(size)),
    ),
    Trait::new(
        "ends-in-run",
        "with every best chunk size, the last chunk is a repeat",
        |Input { s }, &shortest| {
            best_sizes(s, shortest)
                .all(|size| matches!(chunks(s, size)[..], [.., before, last] if before == last))
        },
    ),
    Trait::new(
        "long-chunks",
        "a chunk size of 1 does not give the shortest text",
        |Input { s }, &shortest| true_length(s, 1) > shortest,
    ),
    Trait::new("no-gain", "no chunk size makes the string shorter", |Input { s }, &shortest| {
        shortest == s.len()
    }),
];

fn best_sizes(s: &str, shortest: Answer) -> impl Iterator<Item = usize> {
    (1..=s.len()).filter(move |&size| true_length(s, size) == shortest)
}

fn chunks(s: &str, size: usize) -> Vec<&[u8]> {
    s.as_bytes().chunks(size).collect()
}
