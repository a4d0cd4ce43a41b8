//! The first idea: leave the processes where they are, and walk round them with a finger.
//!
//! Cost: up to 9 rounds of n steps, each of which looks at all n processes. That is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { priorities, location }: &Input) -> Answer {
    let mut waiting: Vec<Option<i32>> = priorities.iter().copied().map(Some).collect();
    let mut front = 0;
    let mut turns = 0;
    while waiting[*location].is_some() {
        if let Some(priority) = waiting[front]
            && waiting.iter().flatten().all(|&other| other <= priority)
        {
            waiting[front] = None;
            turns += 1;
        }
        front = (front + 1) % waiting.len();
    }
    turns
}
