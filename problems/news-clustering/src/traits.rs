//! What may set a failing pair of headlines apart.

use harness::Trait;

use crate::model::{SCALE, count_pairs};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("repeated-pair", "a pair occurs twice in one headline", |input, _| {
        either(input, |headline| {
            count_pairs(headline, u8::is_ascii_alphabetic).values().any(|&count| count > 1)
        })
    }),
    Trait::new("other-character", "a character is not a letter", |input, _| {
        either(input, |headline| headline.contains(|c: char| !c.is_ascii_alphabetic()))
    }),
    Trait::new("nothing-shared", "there are pairs, but none is shared", |_, &answer| answer == 0),
    Trait::new("partly-alike", "the similarity is neither 0 nor 1", |_, answer| {
        (1..SCALE).contains(answer)
    }),
    Trait::new(
        "between-the-cases",
        "a character's code lies between those of Z and a",
        |input, _| either(input, |headline| headline.contains(|c: char| 'Z' < c && c < 'a')),
    ),
];

fn either(Input { str1, str2 }: &Input, holds: fn(&str) -> bool) -> bool {
    holds(str1) || holds(str2)
}
