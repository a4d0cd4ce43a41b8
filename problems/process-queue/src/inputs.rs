//! Random queues with many equal priorities, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, ProcessQueue};

pub const SHAPES: &[Shape<ProcessQueue>] = &[
    Shape::new("mixed", |rng, count| queue(rng, count, 9)),
    // Each priority is reached only after a round of all the lower ones.
    Shape::new("rising", |rng, count| {
        let mut priorities = queue(rng, count, 9).priorities;
        priorities.sort_unstable();
        Input { priorities, location: 0 }
    }),
];

/// Mostly three or four priorities: enough for the queue to turn twice, and few enough for ties.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let highest = *rng.pick(&[2, 3, 3, 4, 9]);
    queue(rng, size, highest)
}

/// `location` must follow its process when one ahead of it is dropped.
pub fn simpler(input: &Input) -> Vec<Input> {
    let without = |process| {
        let mut priorities = input.priorities.clone();
        priorities.remove(process);
        Input { priorities, location: input.location - 1 }
    };
    (0..input.location).map(without).collect()
}

fn queue(rng: &mut Rng, count: usize, highest: i32) -> Input {
    Input {
        priorities: rng.list(count, |rng| rng.between(1..=highest)),
        location: rng.between(0..=count - 1),
    }
}
