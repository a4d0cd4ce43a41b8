//! The first idea: watch the bridge one second at a time.
//!
//! Cost: a step for every second of the answer, which can be 10⁸. The site's tests are far shorter.

use crate::{Answer, Input};

pub fn solve(Input { bridge_length, weight, truck_weights }: &Input) -> Answer {
    let mut entered_at = Vec::new();
    let mut across = 0;
    let mut load = 0;
    let mut second = 0;
    while across < truck_weights.len() {
        second += 1;
        if entered_at.get(across) == Some(&(second - bridge_length)) {
            load -= truck_weights[across];
            across += 1;
        }
        if let Some(truck) = truck_weights.get(entered_at.len())
            && load + truck <= *weight
        {
            load += truck;
            entered_at.push(second);
        }
    }
    second
}
