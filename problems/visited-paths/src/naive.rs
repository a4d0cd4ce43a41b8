//! The first attempt: write down the whole trail, and search it again at every step.
//!
//! Cost: quadratic in the number of letters. With at most 500 of them, that is fast enough.

use crate::{Answer, Input, Point, REACH};

pub fn solve(Input { dirs }: &Input) -> Answer {
    let mut trail: Vec<Point> = vec![(0, 0)];
    let mut fresh_steps = 0;
    for letter in dirs.chars() {
        let from @ (x, y) = trail[trail.len() - 1];
        let to = match letter {
            'U' if y < REACH => (x, y + 1),
            'D' if y > -REACH => (x, y - 1),
            'R' if x < REACH => (x + 1, y),
            'L' if x > -REACH => (x - 1, y),
            _ => continue,
        };
        if !trail.windows(2).any(|step| step == [from, to] || step == [to, from]) {
            fresh_steps += 1;
        }
        trail.push(to);
    }
    fresh_steps
}
