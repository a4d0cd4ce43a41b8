//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Input, StringCompression, reference};

/// What people start a minimum from. `None` is the minimum of an empty list, which crashes.
const STARTING_VALUES: [Option<usize>; 12] = [
    None,
    Some(0),
    Some(1_000),
    Some(1_001),
    Some(9_999),
    Some(10_000),
    Some(100_000),
    Some(1_000_000),
    Some(987_654_321),
    Some(1_000_000_000),
    Some(i32::MAX as usize),
    Some(isize::MAX as usize),
];

pub const ALL: &[Pitfall<StringCompression>] = &[
    Pitfall::new(
        "one-digit-count",
        "You charge one character for every count. How long is the text for ten equal letters?",
        |Input { s }| shortest(s, 1..=s.len(), |s, size| length(s, size, |_| 1)),
    ),
    Pitfall::with_variants(
        "single-letter",
        "You try sizes up to half the length. Which sizes does that leave for a string of one \
         letter, and what do you return then?",
        STARTING_VALUES.len(),
        |input: &Input, variant| match input.s.len() {
            1 => STARTING_VALUES[variant].expect("no size was tried"),
            _ => reference::solve(input),
        },
    ),
    Pitfall::new(
        "stops-before-half",
        "You miss the case where the string is one chunk written twice. Does your range of sizes \
         include its upper end?",
        |Input { s }| shortest(s, 1..s.len() / 2, true_length),
    ),
    Pitfall::new(
        "divisors-only",
        "You try only the sizes that divide the length. What does the statement do with letters \
         that are left over?",
        |Input { s }| {
            let divisors = (1..=s.len()).filter(|&size| s.len().is_multiple_of(size));
            shortest(s, divisors, true_length)
        },
    ),
    Pitfall::with_variants(
        "drops-remainder",
        "Your text loses the letters after the last full chunk. They cannot be compressed, but \
         they are still there.",
        2,
        |Input { s }, variant| {
            let largest = [s.len() / 2, s.len()][variant];
            shortest(s, 1..=largest, |s, size| true_length(s, size) - s.len() % size)
        },
    ),
];

fn shortest(
    s: &str,
    sizes: impl Iterator<Item = usize>,
    length: fn(&str, usize) -> usize,
) -> usize {
    sizes.map(|size| length(s, size)).fold(s.len(), usize::min)
}

pub fn true_length(s: &str, size: usize) -> usize {
    length(s, size, |count| count.to_string().len())
}

/// The length of the text for one chunk size, if each count over 1 takes `digits` characters.
fn length(s: &str, size: usize, digits: fn(usize) -> usize) -> usize {
    let chunks: Vec<&[u8]> = s.as_bytes().chunks(size).collect();
    let runs = chunks.chunk_by(PartialEq::eq);
    runs.map(|run| run[0].len() + if run.len() > 1 { digits(run.len()) } else { 0 }).sum()
}
