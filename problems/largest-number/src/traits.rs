//! What may set a failing list of numbers apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("only-zeros", "every number is 0", |_, digits| digits == "0"),
    Trait::new("shared-beginning", "one number is the beginning of a longer one", |input, _| {
        let mut pieces: Vec<String> = input.numbers.iter().map(u32::to_string).collect();
        pieces.sort_unstable();
        pieces.dedup();
        pieces.windows(2).any(|pair| pair[1].starts_with(&pair[0]))
    }),
    Trait::new("beyond-int", "the answer does not fit in a 32-bit int", |_, digits| {
        digits.parse::<i32>().is_err()
    }),
    Trait::new("thousand", "a number is 1,000", |input, _| input.numbers.contains(&1_000)),
];
