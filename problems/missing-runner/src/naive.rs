//! The first idea: cross each finisher off the list of starters, and see who is left.
//!
//! Cost: each finisher is searched for from the top of the list, which is O(n²) in all.

use std::collections::VecDeque;

use crate::{Answer, Input};

pub fn solve(Input { participant, completion }: &Input) -> Answer {
    let mut running: VecDeque<&String> = participant.iter().collect();
    for finisher in completion {
        let place = running.iter().position(|&name| name == finisher);
        running.remove(place.expect("every finisher started"));
    }
    running[0].clone()
}
