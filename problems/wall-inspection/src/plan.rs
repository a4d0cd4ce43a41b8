//! Walks that inspect as many spots as can be, for `picture` and `why`.

use std::cmp::Reverse;
use std::ops::Range;

use crate::Input;

pub struct Plan {
    /// Clockwise, from a spot that no walk comes to from behind.
    pub spots: Vec<i32>,
    pub walks: Vec<Walk>,
}

#[derive(Clone)]
pub struct Walk {
    pub friend: usize,
    /// Indices into the plan's spots.
    pub spots: Range<usize>,
}

impl Plan {
    /// For the smallest team that inspects every spot, or else for all the friends.
    pub fn best(input: &Input) -> Self {
        let friends = input.dist.len();
        let mut plans = (1..friends).map(|size| Self::for_team(input, size));
        plans
            .find(|it| it.seen() == input.weak.len())
            .unwrap_or_else(|| Self::for_team(input, friends))
    }

    /// No team of this size sees more than the friends with the longest walks.
    pub fn for_team(input: &Input, size: usize) -> Self {
        let mut team: Vec<_> = (0..input.dist.len()).collect();
        team.sort_by_key(|&friend| Reverse(input.dist[friend]));
        let plans = (0..input.weak.len()).map(|first| {
            let spots = [&input.weak[first..], &input.weak[..first]].concat();
            Self { walks: best_walks(input, &spots, &team[..size]), spots }
        });
        plans.min_by_key(|it| Reverse(it.seen())).expect("the wall has a weak spot")
    }

    pub fn seen(&self) -> usize {
        seen(&self.walks)
    }

    /// Indices into the spots.
    pub fn missed(&self) -> impl Iterator<Item = usize> {
        (0..self.spots.len()).filter(|at| self.walks.iter().all(|it| !it.spots.contains(at)))
    }
}

/// The metres between two places.
pub fn clockwise(input: &Input, from: i32, to: i32) -> i32 {
    (to - from).rem_euclid(input.n)
}

fn best_walks(input: &Input, spots: &[i32], team: &[usize]) -> Vec<Walk> {
    // For the spots from an index on, and for each set of the team's members, one bit each.
    let mut best = vec![vec![Vec::new(); 1 << team.len()]; spots.len() + 1];
    for start in (0..spots.len()).rev() {
        best[start] = best[start + 1].clone();
        for (member, &friend) in team.iter().enumerate() {
            let is_in_reach =
                |&spot: &i32| clockwise(input, spots[start], spot) <= input.dist[friend];
            let end = start + spots[start..].partition_point(is_in_reach);
            let bit = 1 << member;
            for free in (0..1 << team.len()).filter(|free| free & bit != 0) {
                let rest = &best[end][free - bit];
                if end - start + seen(rest) > seen(&best[start][free]) {
                    best[start][free] = [&[Walk { friend, spots: start..end }], &rest[..]].concat();
                }
            }
        }
    }
    best[0].pop().expect("the last set is the whole team")
}

fn seen(walks: &[Walk]) -> usize {
    walks.iter().map(|it| it.spots.len()).sum()
}
