//! What may set a failing list of operations apart.

use harness::Trait;

use crate::operation::Operation;
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "insertion-after-removal",
        "a value is inserted after a removal that left others behind",
        |input, _| {
            let mut has_removed = false;
            ever(input, |operation, queue| {
                if matches!(operation, Operation::Insert(_)) {
                    return has_removed;
                }
                has_removed = queue.len() > 1;
                false
            })
        },
    ),
    Trait::new("three-values", "the queue holds three or more values at once", |input, _| {
        ever(input, |operation, queue| {
            matches!(operation, Operation::Insert(_)) && queue.len() >= 2
        })
    }),
    Trait::new(
        "text-order-differs",
        "two values in the queue are in another order as text",
        |input, _| {
            ever(input, |operation, queue| {
                let Operation::Insert(new) = operation else { return false };
                queue.iter().any(|old| old.cmp(&new) != old.to_string().cmp(&new.to_string()))
            })
        },
    ),
    Trait::new("removes-a-copy", "a removal takes one of several equal values", |input, _| {
        ever(input, |operation, queue| match (operation, queue) {
            (Operation::RemoveLargest, [.., a, b]) | (Operation::RemoveSmallest, [a, b, ..]) => {
                a == b
            }
            _ => false,
        })
    }),
    Trait::new("removes-from-empty", "a removal finds the queue empty", |input, _| {
        ever(input, |operation, queue| {
            queue.is_empty() && !matches!(operation, Operation::Insert(_))
        })
    }),
];

/// Whether this holds for some operation and the sorted queue just before it.
fn ever(input: &Input, mut holds: impl FnMut(Operation, &[i32]) -> bool) -> bool {
    let mut queue = Vec::new();
    Operation::all(input).any(|operation| {
        let found = holds(operation, &queue);
        operation.apply(&mut queue);
        found
    })
}
