//! Random lyrics with queries that find something, and the large ones that recipes name.

use std::collections::HashSet;

use harness::{Rng, Shape};

use crate::{Input, LETTERS, LONGEST_WORD, LyricsSearch};

/// The longest that words can be when there are the most of them.
const SHORT: usize = 10;

pub const SHAPES: &[Shape<LyricsSearch>] = &[
    // Each query matches thousands of words, so it is too slow to visit even just the matches.
    Shape::new("broad-queries", |rng, count| {
        let words = different_words(rng, count, |rng| rng.word(SHORT, "abyz"));
        ask(rng, words, |rng, _| rng.between(0..=3))
    }),
    // Few queries repeat and all words are equally long, so neither a cache nor grouping helps.
    Shape::new("narrow-queries", |rng, count| {
        let words = different_words(rng, count, |rng| rng.word(SHORT, LETTERS));
        ask(rng, words, |rng, length| rng.between(3..=length - 1))
    }),
    // The deepest tries, and the most text for a table of every prefix.
    Shape::new("longest-words", |rng, count| {
        let words = different_words(rng, count, |rng| rng.word(LONGEST_WORD, "az"));
        ask(rng, words, |rng, length| *rng.pick(&[0, 2, length / 2, length - 1]))
    }),
    // Every word begins and ends like the others, so only the lengths tell them apart.
    Shape::new("every-length", |rng, count| {
        let words = (1..=count.max(2)).map(|length| "a".repeat(length)).collect();
        ask(rng, words, |rng, length| rng.between(0..=length - 1))
    }),
];

/// Few letters, so that words share their ends. `a` and `z` lie on the edges of a sorted block.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let letters = *rng.pick(&["abz", "amz", "abyz"]);
    // Otherwise nearly every input would have a query without letters.
    let least_kept = usize::from(rng.chance(0.5));
    // Long enough for there to be more than `size` different words.
    let longest = 1 + size.ilog2() as usize + rng.between(0..=1);
    let word = |rng: &mut Rng| {
        let length = least_kept + rng.between(1..=longest);
        rng.word(length, letters)
    };
    let count = rng.between(1..=size);
    let words = different_words(rng, count, word);
    let count = rng.between(2..=size.max(2));
    let queries = rng.list(count, |rng| {
        let model = if rng.chance(0.7) { rng.pick(&words).clone() } else { word(rng) };
        let kept = rng.between(least_kept..=model.len() - 1);
        mask(rng, &model, kept)
    });
    Input { words, queries }
}

fn different_words(rng: &mut Rng, count: usize, word: impl Fn(&mut Rng) -> String) -> Vec<String> {
    let mut seen = HashSet::new();
    let draws = std::iter::repeat_with(|| word(rng));
    draws.filter(|word| seen.insert(word.clone())).take(count.max(2)).collect()
}

/// Makes one query from each word. `kept` chooses, from its length, how many letters stay.
fn ask(rng: &mut Rng, words: Vec<String>, kept: fn(&mut Rng, usize) -> usize) -> Input {
    let query = |word: &String| {
        let kept = kept(rng, word.len());
        mask(rng, word, kept)
    };
    let mut queries: Vec<String> = words.iter().map(query).collect();
    rng.shuffle(&mut queries);
    Input { words, queries }
}

/// Hides all but `kept` letters at one end of a word.
fn mask(rng: &mut Rng, word: &str, kept: usize) -> String {
    let wildcards = "?".repeat(word.len() - kept);
    if rng.chance(0.5) {
        format!("{}{wildcards}", &word[..kept])
    } else {
        format!("{wildcards}{}", &word[wildcards.len()..])
    }
}
