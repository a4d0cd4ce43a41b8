//! Random lists of words that are alike, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::layers::is_one_step;
use crate::{Input, LETTERS, WordLadder};

pub const SHAPES: &[Shape<WordLadder>] = &[
    // The largest answer.
    Shape::new("chain", |rng, count| {
        let words = sparse(rng, count, 1, 0);
        first_to_last(rng, words)
    }),
    Shape::new("tree", |rng, count| {
        let words = sparse(rng, count, 6, 0);
        first_to_last(rng, words)
    }),
    Shape::new("few-loops", |rng, count| {
        let words = sparse(rng, count, 3, 4);
        first_to_last(rng, words)
    }),
    // Most of the 64 words that four letters make: far too many chains to try them all.
    Shape::new("crowded", |rng, count| {
        let mut words = vec!["aaa".to_owned()];
        while words.len() <= count.clamp(3, 50) {
            let word = rng.word(3, "abcd");
            if !words.contains(&word) {
                words.push(word);
            }
        }
        first_to_last(rng, words)
    }),
];

/// Few letters, so that there are several ways to a word. Some words are strangers to the rest.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let length = *rng.pick(&[3, 3, 3, 4]);
    let letters = *rng.pick(&["abc", "abc", "abcd", "axyz"]);
    let mut words = vec![rng.word(length, letters)];
    while words.len() <= size.max(3) {
        let word = if rng.chance(0.1) {
            rng.word(length, letters)
        } else {
            let reach = *rng.pick(&[1, 2, size]);
            changed(rng, &words, reach, letters)
        };
        if !words.contains(&word) {
            words.push(word);
        }
    }
    let mut input = first_to_last(rng, words);
    if rng.chance(0.25) {
        let spare = input.words.iter().position(|word| *word != input.target).unwrap_or(0);
        if rng.chance(0.5) {
            input.words[spare].clone_from(&input.begin);
        } else if let Some(other) = Some(rng.word(length, letters)).filter(|w| *w != input.begin) {
            input.target = other;
        }
    }
    input
}

/// Every word without the same position.
pub fn simpler(Input { begin, target, words }: &Input) -> Vec<Input> {
    let without = |place: usize| {
        let cut = |word: &String| [&word[..place], &word[place + 1..]].concat();
        Input { begin: cut(begin), target: cut(target), words: words.iter().map(cut).collect() }
    };
    (0..begin.len()).map(without).collect()
}

/// A first word and `count` more, of which only `loops` have two neighbours before them.
fn sparse(rng: &mut Rng, count: usize, reach: usize, loops: usize) -> Vec<String> {
    let mut words = vec![rng.word(10, LETTERS)];
    while words.len() <= count.max(3) {
        let word = changed(rng, &words, reach, LETTERS);
        let wanted =
            if words.len().is_multiple_of(10) && words.len() / 10 <= loops { 2 } else { 1 };
        let neighbours = words.iter().filter(|other| is_one_step(&word, other)).count();
        if neighbours == wanted && !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

/// One of the last `reach` words, with one letter drawn again.
fn changed(rng: &mut Rng, words: &[String], reach: usize, letters: &str) -> String {
    let mut word = rng.pick(&words[words.len().saturating_sub(reach)..]).clone();
    let place = rng.between(0..=word.len() - 1);
    word.replace_range(place..=place, &rng.word(1, letters));
    word
}

fn first_to_last(rng: &mut Rng, mut words: Vec<String>) -> Input {
    let begin = words.remove(0);
    let target = words[words.len() - 1].clone();
    rng.shuffle(&mut words);
    Input { begin, target, words }
}
