//! The first idea: go through every order of all the dungeons, and enter those that are open.
//!
//! Cost: n! orders of n dungeons. That is 40,320 orders at the limit, so this is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { k, dungeons }: &Input) -> Answer {
    let orders: usize = (1..=dungeons.len()).product();
    (0..orders).map(|order| run(*k, dungeons.clone(), order)).fold(0, i32::max)
}

/// `order` is read as a number of mixed base, whose digits pick the next dungeon from those left.
fn run(mut stamina: i32, mut left: Vec<[i32; 2]>, mut order: usize) -> Answer {
    let mut count = 0;
    for choices in (1..=left.len()).rev() {
        let [threshold, cost] = left.remove(order % choices);
        order /= choices;
        if stamina >= threshold {
            stamina -= cost;
            count += 1;
        }
    }
    count
}
