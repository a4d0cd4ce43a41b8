//! The first idea: live through the days, and release from the front each evening.
//!
//! Cost: at most 99 days of n features each, so this is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { progresses, speeds }: &Input) -> Answer {
    let mut progresses = progresses.clone();
    let mut releases = Vec::new();
    let mut released = 0;
    while released < progresses.len() {
        for (progress, speed) in progresses.iter_mut().zip(speeds) {
            *progress += speed;
        }
        let ready = progresses[released..].iter().take_while(|&&progress| progress >= 100).count();
        if ready > 0 {
            releases.push(ready);
            released += ready;
        }
    }
    releases
}
