//! For each command, sort a copy of its part and pick from that.
//!
//! Insight: sorting a copy leaves the array as the next command needs it. Counted from 0, positions
//! i to j are the range i - 1..j, because a range leaves out its end.
//! Cost: one sort of at most n entries for each command.

use crate::{Answer, Input};

/// The result of each command.
pub fn solve(Input { array, commands }: &Input) -> Answer {
    commands.iter().map(|command| result(array, command)).collect()
}

fn result(array: &[i32], command: &[usize]) -> i32 {
    let &[i, j, k] = command else { unreachable!("a command has three numbers") };
    let mut part = array[i - 1..j].to_vec();
    part.sort_unstable();
    part[k - 1]
}
