//! The words by their distance from `begin`, for `why`, the picture, the traits and the pitfalls.

use crate::Input;

pub fn is_one_step(word: &str, other: &str) -> bool {
    word.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1
}

/// `begin`, then the words one step from it, and so on, where `is_step` says what a step is.
pub fn layers(input: &Input, is_step: impl Fn(&str, &str) -> bool) -> Vec<Vec<&str>> {
    let mut left: Vec<&str> = input.words.iter().map(String::as_str).collect();
    left.retain(|&word| word != input.begin);
    let mut layers = Vec::new();
    let mut layer = vec![input.begin.as_str()];
    while !layer.is_empty() {
        let is_next = |other: &mut &str| layer.iter().any(|word| is_step(word, other));
        let next = left.extract_if(.., is_next).collect();
        layers.push(std::mem::replace(&mut layer, next));
    }
    layers
}

/// The number of the layer that holds `word`.
pub fn distance(layers: &[Vec<&str>], word: &str) -> Option<usize> {
    layers.iter().position(|layer| layer.contains(&word))
}

/// A shortest chain from `begin` to `target`, with both of them. It is empty if there is none.
pub fn chain<'w>(layers: &[Vec<&'w str>], target: &'w str) -> Vec<&'w str> {
    let Some(steps) = distance(layers, target) else { return Vec::new() };
    let mut chain = vec![target];
    for layer in layers[..steps].iter().rev() {
        let before = layer.iter().find(|word| is_one_step(word, chain[0]));
        chain.insert(0, before.expect("a word is one step from the layer before its own"));
    }
    chain
}
