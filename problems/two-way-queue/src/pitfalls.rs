//! Mistakes that people really make.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use harness::Pitfall;

use crate::operation::Operation;
use crate::{Answer, Input, TwoWayQueue};

pub const ALL: &[Pitfall<TwoWayQueue>] = &[
    Pitfall::new(
        "stale-twin",
        "A value that you remove from one heap stays in the other. Can it come to the top there \
         before the queue runs empty?",
        two_heaps,
    ),
    Pitfall::with_variants(
        "heap-last-is-max",
        "You take the last slot of a min-heap for its largest value. What does a heap promise \
         about its order, beyond the first slot?",
        2,
        |input, variant| {
            let heap = one_heap(input);
            let largest = if variant == 0 { heap.last() } else { heap.iter().max() };
            answer(largest, heap.first())
        },
    ),
    Pitfall::new(
        "text-compare",
        "You compare the values as text, so 9 is larger than 10. Are they numbers by the time \
         they are compared, and does your sort treat them so?",
        |input| tidied(input, |queue| queue.sort_by_key(i32::to_string)),
    ),
    Pitfall::new(
        "merges-duplicates",
        "One removal takes every copy of a value out of your queue. What does a set do with a \
         value that it holds already?",
        |input| tidied(input, Vec::dedup),
    ),
];

fn two_heaps(input: &Input) -> Answer {
    let mut highest = BinaryHeap::new();
    let mut lowest = BinaryHeap::new();
    let mut count = 0;
    for operation in Operation::all(input) {
        match operation {
            Operation::Insert(value) => {
                highest.push(value);
                lowest.push(Reverse(value));
                count += 1;
            }
            _ if count <= 1 => {
                highest.clear();
                lowest.clear();
                count = 0;
            }
            Operation::RemoveLargest => {
                highest.pop();
                count -= 1;
            }
            Operation::RemoveSmallest => {
                lowest.pop();
                count -= 1;
            }
        }
    }
    answer(highest.peek(), lowest.peek().map(|Reverse(value)| value))
}

/// The array of a min-heap whose last slot is dropped for `D 1`, laid out as by Python's `heapq`.
fn one_heap(input: &Input) -> Vec<i32> {
    let mut heap = Vec::new();
    for operation in Operation::all(input) {
        match operation {
            Operation::Insert(value) => {
                let mut slot = heap.len();
                heap.push(value);
                while slot > 0 && heap[slot] < heap[(slot - 1) / 2] {
                    heap.swap(slot, (slot - 1) / 2);
                    slot = (slot - 1) / 2;
                }
            }
            _ if heap.is_empty() => {}
            Operation::RemoveLargest => heap.truncate(heap.len() - 1),
            Operation::RemoveSmallest => {
                heap.swap_remove(0);
                sink_top(&mut heap);
            }
        }
    }
    heap
}

fn sink_top(heap: &mut [i32]) {
    let mut slot = 0;
    loop {
        // The right child wins a tie.
        let children = [2 * slot + 2, 2 * slot + 1].into_iter().filter(|&child| child < heap.len());
        match children.min_by_key(|&child| heap[child]) {
            Some(child) if heap[child] < heap[slot] => {
                heap.swap(slot, child);
                slot = child;
            }
            _ => return,
        }
    }
}

/// The answer, if the queue went through `tidy` after every operation.
fn tidied(input: &Input, tidy: fn(&mut Vec<i32>)) -> Answer {
    let mut queue = Vec::new();
    for operation in Operation::all(input) {
        operation.apply(&mut queue);
        tidy(&mut queue);
    }
    answer(queue.last(), queue.first())
}

fn answer(largest: Option<&i32>, smallest: Option<&i32>) -> Answer {
    [largest, smallest].map(|end| end.copied().unwrap_or(0)).to_vec()
}
