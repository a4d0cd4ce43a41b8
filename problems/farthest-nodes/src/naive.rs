//! The first idea: go through the edges again and again, until no distance gets shorter.
//!
//! Cost: up to one pass over all the edges for each step of the greatest distance.

use crate::{Answer, Input};

pub fn solve(&Input { n, ref edge }: &Input) -> Answer {
    // No distance is as great as n.
    let mut distances = vec![n; n + 1];
    distances[1] = 0;
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for &[a, b] in edge {
            if distances[a].abs_diff(distances[b]) > 1 {
                let farther = if distances[a] > distances[b] { a } else { b };
                distances[farther] = distances[a].min(distances[b]) + 1;
                has_changed = true;
            }
        }
    }
    let greatest = distances[1..].iter().max();
    distances[1..].iter().filter(|&distance| Some(distance) == greatest).count()
}
