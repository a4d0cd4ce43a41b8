//! What may set a failing queue apart.

use harness::Trait;

use crate::{Answer, Input, LONGEST_TIME};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("long-wait", "the answer is over 1,000,000,000", |_, &minute| minute > LONGEST_TIME),
    Trait::new(
        "quiet-minute",
        "a minute later, still only n travellers could be through",
        |input, &minute| through_by(input, minute + 1) == input.n,
    ),
    Trait::new(
        "room-to-spare",
        "more than n travellers could be through in that time",
        |input, &minute| through_by(input, minute) > input.n,
    ),
    Trait::new(
        "one-desk-is-enough",
        "the quickest desk alone is as quick as all together",
        |Input { n, times }, &minute| times.iter().any(|time| time * n == minute),
    ),
    Trait::new(
        "slow-free-desk",
        "a free desk would be too slow for the next in line",
        |Input { n, times }, &minute| {
            // The first moment at which a desk is free, but could not finish another traveller in time.
            let closing = times.iter().map(|time| minute - minute % time).min().unwrap_or(minute);
            times.iter().map(|&time| closing.div_ceil(time)).sum::<u64>() < *n
        },
    ),
    Trait::new("spare-desks", "there are more desks than travellers", |Input { n, times }, _| {
        times.len() as u64 > *n
    }),
];

fn through_by(input: &Input, minute: u64) -> u64 {
    input.times.iter().map(|time| minute / time).sum()
}
