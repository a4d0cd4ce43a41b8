//! What each removal takes, and the queue that it leaves.

use harness::{listed, text};

use crate::operation::Operation;
use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let operations: Vec<_> = Operation::all(input).collect();
    let mut queue = Vec::new();
    for run in operations.chunk_by(|&a, &b| inserted(a).and(inserted(b)).is_some()) {
        let mut removed = None;
        for operation in run {
            removed = operation.apply(&mut queue);
        }
        let values = listed(run.iter().copied().filter_map(inserted), ", ");
        let mut told =
            vec![if values.is_empty() { narrate(run[0], removed) } else { put_in(&values) }];
        if removed.is_some_and(|it| queue.contains(&it)) {
            told.push(text!("why-one-copy", "Only one copy goes."));
        }
        if removed.is_some() || !queue.is_empty() {
            told.push(text!("why-queue", "Queue: [{queue}]", queue = listed(&queue, ", ")));
        }
        lines.push(told.join(" "));
    }
    lines.push(ending(&queue));
    [queue.last(), queue.first()].map(|end| end.copied().unwrap_or(0)).to_vec()
}

fn inserted(operation: Operation) -> Option<i32> {
    if let Operation::Insert(value) = operation { Some(value) } else { None }
}

fn put_in(value: &str) -> String {
    text!("inserts", "Put in {value}.", value)
}

pub fn narrate(operation: Operation, removed: Option<i32>) -> String {
    match (operation, removed) {
        (Operation::Insert(value), _) => put_in(&value.to_string()),
        (_, None) => text!("removes-nothing", "The queue is empty, so nothing happens."),
        (Operation::RemoveLargest, Some(value)) => {
            text!("removes-largest", "Take out the largest value, {value}.", value)
        }
        (Operation::RemoveSmallest, Some(value)) => {
            text!("removes-smallest", "Take out the smallest value, {value}.", value)
        }
    }
}

/// The answer, from the sorted queue at the end.
pub fn ending(queue: &[i32]) -> String {
    match (queue.last(), queue.first()) {
        (Some(&largest), Some(&smallest)) => text!(
            "ends",
            "The largest value left is {largest}, and the smallest is {smallest}.",
            largest,
            smallest
        ),
        _ => text!("ends-empty", "Nothing is left, so the answer is [0, 0]."),
    }
}
