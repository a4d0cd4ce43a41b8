//! The first idea: put a camera where the last unseen car enters, cross off all that it sees, and
//! repeat.
//!
//! Cost: every camera scans all the cars that are left, so O(n²) at worst. That is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { routes }: &Input) -> Answer {
    let mut unseen = routes.clone();
    let mut cameras = 0;
    while let Some(camera) = unseen.iter().map(|route| route[0]).max() {
        unseen.retain(|&[entry, exit]| !(entry..=exit).contains(&camera));
        cameras += 1;
    }
    cameras
}
