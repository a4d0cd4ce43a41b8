//! What may set a failing queue apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("shared-priority", "another process has the priority of yours", |input, _| {
        has_equal(input)
    }),
    Trait::new(
        "behind-an-equal",
        "a process of the same priority runs before yours",
        |input, &turn| turn > more_urgent(input).count() + 1,
    ),
    Trait::new("two-levels-above", "two different priorities are higher than yours", |input, _| {
        more_urgent(input).min() != more_urgent(input).max()
    }),
    Trait::new("runs-last", "your process runs last", |input, &turn| {
        turn == input.priorities.len()
    }),
    Trait::new(
        "equal-and-higher",
        "one process has the priority of yours, and another a higher one",
        |input, _| has_equal(input) && more_urgent(input).next().is_some(),
    ),
];

fn has_equal(Input { priorities, location }: &Input) -> bool {
    priorities.iter().filter(|&&priority| priority == priorities[*location]).count() > 1
}

/// The priorities that are higher than that of the process at `location`.
pub fn more_urgent(Input { priorities, location }: &Input) -> impl Iterator<Item = i32> {
    let own = priorities[*location];
    priorities.iter().copied().filter(move |&priority| priority > own)
}
