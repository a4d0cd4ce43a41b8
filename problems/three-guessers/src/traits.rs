//! What may set a failing key apart.

use harness::Trait;

use crate::pitfalls::scores;
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("past-first-cycle", "there are more than 5 questions", |input, _| {
        input.answers.len() > 5
    }),
    Trait::new("first-beaten", "candidate 1 does not have the top score", |_, leaders| {
        !leaders.contains(&1)
    }),
    Trait::new("shared-top", "the top score is shared", |_, leaders| leaders.len() > 1),
    Trait::new("high-score", "a score is above 127", |input, _| {
        scores(input).iter().any(|&score| score > 127)
    }),
    Trait::new("unequal-digits", "the scores have unequal numbers of digits", |input, _| {
        let digits = scores(input).map(|score| score.to_string().len());
        digits != [digits[0]; 3]
    }),
];
