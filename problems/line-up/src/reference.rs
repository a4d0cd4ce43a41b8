//! Kahn's topological sort: keep placing a student who waits for nobody.
//!
//! Insight: placing a student can free only those who are paired directly behind them. So count
//! how many each student still waits for, and queue them at the moment when that count reaches
//! zero. Nobody ever has to be searched for.
//! Cost: each student is queued once and each pair is crossed off once: O(N + M).

use std::collections::VecDeque;

use crate::{Answer, Input};

/// One line that keeps every pair, front first.
pub fn solve(Input { students, pairs }: &Input) -> Answer {
    // Students count from 1, so place 0 of both lists is unused.
    let mut behind = vec![Vec::new(); students + 1];
    let mut waits_for = vec![0_usize; students + 1];
    for &[front, back] in pairs {
        behind[front].push(back);
        waits_for[back] += 1;
    }

    // Going through the numbers, and not the pairs, takes in those whom no pair mentions.
    let mut free: VecDeque<usize> =
        (1..=*students).filter(|&student| waits_for[student] == 0).collect();
    let mut line = Vec::new();
    while let Some(student) = free.pop_front() {
        line.push(student);
        for &next in &behind[student] {
            waits_for[next] -= 1;
            if waits_for[next] == 0 {
                free.push_back(next);
            }
        }
    }
    line
}
