//! Search breadth-first through the words, from `begin`.
//!
//! Insight: the words are the nodes of a graph, and two are joined if they differ at one position.
//! A queue hands them out in the order of their distance, so the first way to a word is a shortest
//! one, and no word needs a second visit.
//! Cost: each of the n words is compared with every other at most once: n² × length.

use std::collections::{HashSet, VecDeque};

use crate::{Answer, Input};

/// The fewest steps from `begin` to `target`, or 0 if there is no way.
pub fn solve(Input { begin, target, words }: &Input) -> Answer {
    let mut queue = VecDeque::from([(begin, 0)]);
    // Without this, the search would go back and forth for ever when the target is out of reach.
    let mut seen = HashSet::from([begin]);
    while let Some((word, steps)) = queue.pop_front() {
        if word == target {
            return steps;
        }
        for other in words {
            if is_one_step(word, other) && seen.insert(other) {
                queue.push_back((other, steps + 1));
            }
        }
    }
    0
}

fn is_one_step(word: &str, other: &str) -> bool {
    word.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1
}
