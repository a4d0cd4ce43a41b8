//! The first idea: from each boxer, search once along wins and once along losses.
//!
//! Cost: 2n searches, each of which follows a result at most once. That is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { n, results }: &Input) -> Answer {
    let mut beat = vec![Vec::new(); n + 1];
    let mut lost_to = beat.clone();
    for &[winner, loser] in results {
        beat[winner].push(loser);
        lost_to[loser].push(winner);
    }
    let reached = |links: &[Vec<usize>], boxer| search(links, boxer, &mut vec![false; n + 1]);
    (1..=*n).filter(|&boxer| reached(&beat, boxer) + reached(&lost_to, boxer) == n - 1).count()
}

/// How many unseen boxers the links lead to from this one.
fn search(links: &[Vec<usize>], boxer: usize, seen: &mut [bool]) -> usize {
    let mut count = 0;
    for &other in &links[boxer] {
        if !seen[other] {
            seen[other] = true;
            count += 1 + search(links, other, seen);
        }
    }
    count
}
