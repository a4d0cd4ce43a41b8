//! What may set a failing list of dishes apart.

use harness::Trait;

use crate::{Answer, Input, stages};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "last-mix-succeeds",
        "it takes every possible mix to get hot enough",
        |input, &mixes| mixes + 1 == input.scoville.len() as Answer,
    ),
    Trait::new("hot-from-the-start", "every dish is hot enough from the start", |_, &mixes| {
        mixes == 0
    }),
    Trait::new("ends-at-exactly-k", "the mildest dish ends at exactly K", |input, _| {
        stages::of(input).iter().any(|dishes| dishes[0] == input.k)
    }),
    Trait::new("never-hot-enough", "even the last dish is too mild", |_, &mixes| mixes == -1),
    Trait::new("mild-mix", "a mix is milder than a dish that is still there", |input, _| {
        stages::of(input)
            .windows(2)
            .any(|pair| pair[1].last() > Some(&(pair[0][0] + 2 * pair[0][1])))
    }),
];
