//! Jump from one truck's start to the next, without counting the seconds between.
//!
//! Insight: trucks leave in the order in which they entered, and the load falls at no other time.
//! So a truck that does not fit need only look at the leaving times at the front of a queue.
//! Cost: each of the n trucks joins the queue once and leaves it at most once, whatever the length.

use std::collections::VecDeque;

use crate::{Answer, Input};

struct Truck {
    weight: i32,
    off_at: i32,
}

/// The second at which the last truck is off the bridge.
pub fn solve(Input { bridge_length, weight: limit, truck_weights }: &Input) -> Answer {
    // A truck is taken out only when its room is needed.
    let mut crossing: VecDeque<Truck> = VecDeque::new();
    let mut load = 0;
    let mut second = 0;
    for &weight in truck_weights {
        second += 1;
        while load + weight > *limit {
            let oldest = crossing.pop_front().expect("any truck fits on an empty bridge");
            load -= oldest.weight;
            // That truck may have left long ago, and the clock must not go back.
            second = second.max(oldest.off_at);
        }
        crossing.push_back(Truck { weight, off_at: second + bridge_length });
        load += weight;
    }
    second + bridge_length
}
