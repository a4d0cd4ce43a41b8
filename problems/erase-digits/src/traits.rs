//! What may set a failing number apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "erases-at-the-end",
        "fewer than k digits have a greater one somewhere after them",
        |Input { number, k }, _| {
            let digits = number.as_bytes();
            let is_beaten = |&at: &usize| digits[at..].iter().any(|&later| later > digits[at]);
            (0..digits.len()).filter(is_beaten).count() < *k
        },
    ),
    Trait::new("repeat-in-answer", "a digit occurs twice in the answer", |_, answer| {
        answer.char_indices().any(|(at, digit)| answer[..at].contains(digit))
    }),
    Trait::new("several-erasures", "k is more than 1", |input, _| input.k > 1),
    Trait::new("long-answer", "the answer has 10 digits or more", |_, answer| answer.len() >= 10),
    Trait::new("beyond-long", "the answer does not fit in a 64-bit long", |_, answer| {
        answer.parse::<i64>().is_err()
    }),
];
