//! What may set a failing list of words apart.

use harness::Trait;

use crate::layers::{is_one_step, layers};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("cut-off", "the target is listed but out of reach", |input, &steps| {
        steps == 0 && input.words.contains(&input.target)
    }),
    Trait::new("unlisted", "the target is not in the list", |input, _| {
        !input.words.contains(&input.target)
    }),
    Trait::new("begin-listed", "`begin` is in the list", |input, _| {
        input.words.contains(&input.begin)
    }),
    Trait::new("several-chains", "different chains lead to the same word", |input, _| {
        let reached = layers(input, is_one_step).concat();
        let neighbours = |word: &&str| reached.iter().filter(|to| is_one_step(word, to)).count();
        reached.iter().map(neighbours).sum::<usize>() / 2 >= reached.len()
    }),
];
