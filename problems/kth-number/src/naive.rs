//! Without sorting: count upwards until k entries of the part are no larger than the count.
//!
//! Cost: up to 100 passes over the part for each command, which is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { array, commands }: &Input) -> Answer {
    let mut results = Vec::new();
    for command in commands {
        let positions = command[0]..=command[1];
        let up_to =
            |value| positions.clone().filter(|position| array[position - 1] <= value).count();
        results.extend((1..=100).find(|&value| up_to(value) >= command[2]));
    }
    results
}
