//! Mistakes that people really make.

use std::collections::HashSet;

use harness::Pitfall;

use crate::layers::{distance, is_one_step, layers};
use crate::{Answer, Input, WordLadder, reference};

/// What a search for a minimum often starts from.
const INFINITIES: [Answer; 5] = [Answer::MAX, 1_000_000_000, 987_654_321, 100, 51];

pub const ALL: &[Pitfall<WordLadder>] = &[
    Pitfall::with_variants(
        "stack-not-queue",
        "You return the length of a chain that a depth-first search happens to find. In which order \
         must the words be visited for the first chain to be a shortest one?",
        5,
        depth_first,
    ),
    Pitfall::with_variants(
        "listed-means-reachable",
        "You return 0 only when the target is missing from the list. What do you return when it is \
         listed, but the search ends without it?",
        INFINITIES.len() + 1,
        |input: &Input, variant| match reference::solve(input) {
            0 if input.words.contains(&input.target) => {
                *INFINITIES.get(variant).expect("the last variant returns nothing")
            }
            steps => steps,
        },
    ),
    Pitfall::with_variants(
        "letters-as-set",
        "You compare which letters two words contain. At how many positions do abc and bcd differ? \
         And aab and abb?",
        3,
        |input: &Input, variant| {
            let layers = layers(input, |word, other| shares_letters(word, other, variant));
            distance(&layers, &input.target).unwrap_or(0) as Answer
        },
    ),
    Pitfall::new(
        "unlisted-target",
        "You step onto the target although it is not in the list. Where must the word of every \
         step come from?",
        |input: &Input| {
            let mut input = input.clone();
            input.words.push(input.target.clone());
            reference::solve(&input)
        },
    ),
    Pitfall::new(
        "string-identity",
        "You never reach the target. If you look for it with ==, what does that compare when both \
         sides are strings?",
        |_| 0,
    )
    .only_with(&[("java", "== target"), ("java", "==target"), ("java", "target ==")]),
];

/// Variant 4 marks words as it pushes them. The others mark them on arrival, as recursion does,
/// and choose which end of the list comes first and whether `begin` is marked.
fn depth_first(Input { begin, target, words }: &Input, variant: usize) -> Answer {
    let marks_early = variant == 4;
    let mut words: Vec<&String> = words.iter().collect();
    if variant & 1 != 0 {
        words.reverse();
    }
    let mut seen = HashSet::new();
    if variant & 2 != 0 {
        seen.insert(begin);
    }
    let mut stack = vec![(begin, 0)];
    while let Some((word, steps)) = stack.pop() {
        if word == target {
            return steps;
        }
        if marks_early || steps == 0 || seen.insert(word) {
            for &other in &words {
                if is_one_step(word, other) && (!marks_early || seen.insert(other)) {
                    stack.push((other, steps + 1));
                }
            }
        }
    }
    0
}

fn shares_letters(word: &str, other: &str, variant: usize) -> bool {
    let [ours, theirs] = [word, other].map(|word| word.chars().collect::<HashSet<_>>());
    match variant {
        0 => ours.difference(&theirs).count() == 1,
        1 => ours.intersection(&theirs).count() + 1 == word.len(),
        _ => word.chars().filter(|letter| !theirs.contains(letter)).count() == 1,
    }
}
