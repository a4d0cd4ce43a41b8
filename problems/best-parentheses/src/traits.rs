//! What may set a failing expression apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("has-plus", "the expression has a plus", |input, _| operators(input).contains('+')),
    Trait::new("several-minuses", "the expression has several minuses", |input, _| {
        operators(input).matches('-').count() > 1
    }),
    Trait::new("plus-between-minuses", "a plus lies between two minuses", |input, _| {
        operators(input).trim_matches('+').contains('+')
    }),
    Trait::new("negative-answer", "the answer is negative", |_, &answer| answer < 0),
];

fn operators(Input { arr }: &Input) -> String {
    arr.iter().skip(1).step_by(2).map(String::as_str).collect()
}
