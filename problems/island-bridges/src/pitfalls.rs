//! Mistakes that people really make.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use harness::Pitfall;

use crate::{Answer, Input, IslandBridges};

pub const ALL: &[Pitfall<IslandBridges>] = &[
    Pitfall::new(
        "both-ends-seen",
        "You skip a bridge when both of its islands have one already. Does that mean that they \
         can reach each other?",
        |input: &Input| {
            let mut seen = vec![false; input.n];
            buy(input, |a, b| {
                let is_new = !(seen[a] && seen[b]);
                (seen[a], seen[b]) = (true, true);
                is_new
            })
        },
    ),
    Pitfall::with_variants(
        "shortest-path-tree",
        "You find the cheapest way from one island to each of the others. Is it the journeys that \
         you pay for, or the bridges?",
        2,
        |input, variant| grow(input, Growth::ShortestPaths { adds_distances: variant == 1 }),
    ),
    Pitfall::with_variants(
        "parents-not-roots",
        "You buy a bridge that closes a cycle. When you compare or link two islands, does an \
         island's parent always stand for its whole group?",
        3,
        |input: &Input, variant| {
            let mut parents: Vec<usize> = (0..input.n).collect();
            buy(input, |a, b| {
                let (root_a, root_b) = (root(&parents, a), root(&parents, b));
                let (is_apart, child, parent) = match variant {
                    0 => (root_a != root_b, b, a),
                    1 => (parents[a] != parents[b], parents[b], parents[a]),
                    _ => (parents[a] != parents[b], root_a.max(root_b), root_a.min(root_b)),
                };
                if is_apart {
                    parents[child] = parent;
                }
                is_apart
            })
        },
    ),
    Pitfall::new(
        "one-way-bridges",
        "You cross a bridge only from its first island to its second. Which ways does it lead?",
        |input| grow(input, Growth::OneWay),
    ),
    Pitfall::new(
        "cheapest-few",
        "You buy the n - 1 cheapest bridges. What if some of them form a cycle?",
        |input| by_price(input).iter().take(input.n - 1).map(|bridge| bridge[2]).sum(),
    ),
];

fn by_price(input: &Input) -> Vec<[usize; 3]> {
    let mut offers = input.costs.clone();
    offers.sort_by_key(|bridge| bridge[2]);
    offers
}

fn buy(input: &Input, mut is_wanted: impl FnMut(usize, usize) -> bool) -> Answer {
    by_price(input).iter().filter(|&&[a, b, _]| is_wanted(a, b)).map(|bridge| bridge[2]).sum()
}

/// The steps are counted, because linking parents can leave a group without a root.
fn root(parents: &[usize], island: usize) -> usize {
    parents.iter().fold(island, |island, _| parents[island])
}

#[derive(Clone, Copy, PartialEq)]
enum Growth {
    OneWay,
    ShortestPaths { adds_distances: bool },
}

/// Grows a tree from island 0.
fn grow(Input { n, costs }: &Input, growth: Growth) -> Answer {
    let mut reached = vec![false; *n];
    let mut heap = BinaryHeap::from([Reverse([0, 0, 0])]);
    let mut total = 0;
    while let Some(Reverse([distance, island, paid])) = heap.pop() {
        if std::mem::replace(&mut reached[island], true) {
            continue;
        }
        total += if growth == (Growth::ShortestPaths { adds_distances: true }) {
            distance
        } else {
            paid
        };
        for &[a, b, price] in costs {
            match growth {
                Growth::OneWay if a == island => heap.push(Reverse([price, b, price])),
                Growth::ShortestPaths { .. } if a == island || b == island => {
                    heap.push(Reverse([distance + price, a + b - island, price]));
                }
                _ => {}
            }
        }
    }
    total
}
