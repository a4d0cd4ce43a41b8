//! Cut the circle at each spot, and find how far along the line each team of friends can get.
//!
//! Insight: every walk may as well go clockwise and start on the first spot still unseen, so only
//! the cut and the order of the friends are open. Trying every order passes. But of all the orders
//! of one team, only the one that gets furthest matters to those who follow, which leaves 2⁸
//! teams in place of 8! orders.
//! Cost: spots × 2^friends × friends walks, each a binary search among the spots.

use crate::{Answer, Input};

/// The answer when even all the friends together are not enough.
const IMPOSSIBLE: Answer = -1;

/// The fewest friends who can inspect every spot.
pub fn solve(input: &Input) -> Answer {
    let cuts = 0..input.weak.len();
    cuts.filter_map(|first| fewest(&unroll(input, first), &input.dist)).min().unwrap_or(IMPOSSIBLE)
}

/// The spots on a straight line, from the `first`. Those before it are met a lap later.
fn unroll(Input { n, weak, .. }: &Input, first: usize) -> Vec<i32> {
    let next_lap = weak[..first].iter().map(|spot| spot + n);
    weak[first..].iter().copied().chain(next_lap).collect()
}

/// The size of the smallest team that gets to the end of the line.
fn fewest(spots: &[i32], dist: &[i32]) -> Option<Answer> {
    // A team has one bit for each friend. Without any member it is a smaller number, so its entry
    // is ready by the time that it is needed.
    let mut most_seen = vec![0; 1 << dist.len()];
    for team in 0..most_seen.len() {
        for (friend, &distance) in dist.iter().enumerate() {
            let bit = 1 << friend;
            if team & bit != 0 {
                let going_last = walk(spots, most_seen[team - bit], distance);
                most_seen[team] = most_seen[team].max(going_last);
            }
        }
    }
    let enough = (0..most_seen.len()).filter(|&team| most_seen[team] == spots.len());
    enough.map(|team| team.count_ones() as Answer).min()
}

/// How many spots are seen once a friend has set out from the first that was not.
fn walk(spots: &[i32], seen: usize, distance: i32) -> usize {
    match spots.get(seen) {
        Some(start) => spots.partition_point(|&spot| spot <= start + distance),
        None => seen,
    }
}
