//! What may set a failing word apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("later-vowel", "one of the first four letters is not A", |Input { word }, _| {
        word.chars().take(4).any(|letter| letter != 'A')
    }),
    Trait::new("repeated-letter", "the word has a letter twice", |Input { word }, _| {
        word.chars().any(|letter| word.matches(letter).count() > 1)
    }),
    Trait::new("after-longer-word", "a longer word comes before this one", |Input { word }, _| {
        word.len() < 5 && word.chars().any(|letter| letter != 'A')
    }),
];
