//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, VowelDictionary, reference};

pub const ALL: &[Pitfall<VowelDictionary>] = &[
    Pitfall::new(
        "length-first",
        "You list all the short words before any longer one. Which comes first in a dictionary, \
         AA or E?",
        |input| ranks(input).fold(0, |position, rank| 5 * position + rank + 1),
    ),
    Pitfall::with_variants(
        "zero-based",
        "Every position is off by one. What does your list begin with, and which position should \
         A have?",
        2,
        |input, variant| reference::solve(input) + 2 * variant - 1,
    ),
    Pitfall::with_variants(
        "plain-powers",
        "You read the word as a number in base 5, which skips only words of five letters. Which \
         other words begin with A?",
        2,
        |input, variant| {
            let skipped: usize =
                ranks(input).zip([625, 125, 25, 5, 1]).map(|(rank, power)| rank * power).sum();
            skipped + [input.word.len(), 1][variant]
        },
    ),
    Pitfall::with_variants(
        "no-repeats",
        "No word in your list has a letter twice. What is the second word of the dictionary?",
        2,
        |input, variant| match among_permutations(input) {
            Some(position) => position,
            // `indexOf` gives -1 for a missing word, where Python's `index` raises an error.
            None if variant == 1 => 0,
            None => panic!("the word is not in the list"),
        },
    ),
];

/// How many vowels are smaller than each letter.
fn ranks(Input { word }: &Input) -> impl Iterator<Item = usize> {
    word.chars().filter_map(|letter| "AEIOU".find(letter))
}

/// The position among the words that have no letter twice.
fn among_permutations(Input { word }: &Input) -> Option<Answer> {
    let mut unused = String::from("AEIOU");
    let mut position = 0;
    for (letter, block) in word.chars().zip([65, 16, 5, 2, 1]) {
        let rank = unused.find(letter)?;
        unused.remove(rank);
        position += rank * block + 1;
    }
    Some(position)
}
