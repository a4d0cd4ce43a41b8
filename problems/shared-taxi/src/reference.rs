//! Three runs of Dijkstra's algorithm price every place to part.
//!
//! Insight: once the parting place is chosen, the three rides are independent, and each takes its
//! cheapest route. Roads cost the same both ways, so the fare from that place to `a` is the fare
//! from `a` to it: searches from `s`, `a` and `b` give all that is needed.
//! Cost: each search puts a road on the heap at most twice: O(n + roads · log roads).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Answer, Input};

/// The least that the two riders can pay in all.
pub fn solve(&Input { n, s, a, b, ref fares }: &Input) -> Answer {
    // Places count from 1, so the first list stays empty.
    let mut roads = vec![Vec::new(); n + 1];
    for &[c, d, fare] in fares {
        roads[c].push(Road { to: d, fare });
        roads[d].push(Road { to: c, fare });
    }
    let [from_s, from_a, from_b] = [s, a, b].map(|start| cheapest_rides(&roads, start));
    // Parting at `s`, `a` or `b` is no special case: one of the three rides just costs nothing.
    let totals = (1..=n).filter_map(|place| Some(from_s[place]? + from_a[place]? + from_b[place]?));
    totals.min().expect("the limits promise that both riders can get home")
}

#[derive(Clone, Copy)]
struct Road {
    to: usize,
    fare: usize,
}

/// What the cheapest ride to each place costs. `None` stands for "out of reach" because any number
/// chosen for that could prove too small for a real ride, or too large to add up.
fn cheapest_rides(roads: &[Vec<Road>], start: usize) -> Vec<Option<usize>> {
    let mut cheapest = vec![None; roads.len()];
    let mut rides = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost, place))) = rides.pop() {
        // Fares are positive, so the first ride to a place that leaves the heap is its cheapest.
        if cheapest[place].is_none() {
            cheapest[place] = Some(cost);
            rides.extend(roads[place].iter().map(|road| Reverse((cost + road.fare, road.to))));
        }
    }
    cheapest
}
