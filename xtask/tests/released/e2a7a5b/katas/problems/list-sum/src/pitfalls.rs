//! Mistakes that people really make.

use harness::Pitfall;

use crate::ListSum;

// Each is `Pitfall::new("name", "a sentence that points toward the fix", |input: &Input| …)`.
pub const ALL: &[Pitfall<ListSum>] =
    &[Pitfall::new("skips-first", "The first number counts too.", |input: &crate::Input| {
        input.numbers[1..].iter().sum()
    })];
