//! Mistakes that people really make.

use std::collections::HashSet;

use harness::Pitfall;

use crate::{Answer, CollapseRepeats, Input, reference};

pub const ALL: &[Pitfall<CollapseRepeats>] = &[
    Pitfall::new(
        "global-dedupe",
        "You keep each digit only once in the whole list. What should happen to a digit that comes \
         back after a different one?",
        |Input { arr }| {
            let mut seen = HashSet::new();
            arr.iter().copied().filter(|&digit| seen.insert(digit)).collect()
        },
    ),
    Pitfall::new(
        "zero-sentinel",
        "You lose a 0 at the front. What do you compare the first digit with, and could that be a \
         real digit?",
        |input| as_if_after(0, input),
    ),
    Pitfall::new(
        "wraps-to-last",
        "You lose the first digit when it equals the last. At index 0, which entry is the one at \
         the index before?",
        |input: &Input| as_if_after(input.arr[input.arr.len() - 1], input),
    ),
    Pitfall::new(
        "drops-last-run",
        "The last digit of the answer is missing. If a digit stays when the next one differs, what \
         happens when there is no next one?",
        |input| {
            let mut kept = reference::solve(input);
            kept.pop();
            kept
        },
    ),
];

/// The answer if `previous` had stood before the list.
fn as_if_after(previous: i32, input: &Input) -> Answer {
    reference::solve(input).into_iter().skip_while(|&digit| digit == previous).collect()
}
