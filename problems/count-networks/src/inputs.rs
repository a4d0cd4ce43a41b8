//! Random tables of links, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{CountNetworks, Input};

pub const SHAPES: &[Shape<CountNetworks>] = &[
    Shape::new("no-links", |rng, n| linked(rng, n, |_, _, _| false)),
    Shape::new("every-link", |rng, n| linked(rng, n, |_, _, _| true)),
    // The deepest search.
    Shape::new("chain", |rng, n| linked(rng, n, |_, a, b| b == a + 1)),
    Shape::new("seven-groups", |rng, n| {
        linked(rng, n, |rng, a, b| a % 7 == b % 7 && rng.chance(0.15))
    }),
];

/// Long chains, which leave a union-find's parents stale, or links anywhere.
pub fn random(rng: &mut Rng, n: usize) -> Input {
    let along_chain = *rng.pick(&[0.0, 0.7, 1.0]);
    let anywhere = *rng.pick(&[0.0, 0.15, 0.4]);
    linked(rng, n, |rng, a, b| (b == a + 1 && rng.chance(along_chain)) || rng.chance(anywhere))
}

/// The table without one computer, or without one link in both of its places.
pub fn simpler(&Input { n, ref computers }: &Input) -> Vec<Input> {
    let without_computer = |gone: usize| {
        let mut computers = computers.clone();
        computers.remove(gone);
        for row in &mut computers {
            row.remove(gone);
        }
        Input { n: n - 1, computers }
    };
    let without_link = |(a, b): (usize, usize)| {
        let mut computers = computers.clone();
        (computers[a][b], computers[b][a]) = (0, 0);
        Input { n, computers }
    };
    let links = pairs(n).filter(|&(a, b)| computers[a][b] == 1);
    (0..n).take(16).map(without_computer).chain(links.take(32).map(without_link)).collect()
}

/// Every two computers, the lower number first.
pub fn pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n).flat_map(move |a| (a + 1..n).map(move |b| (a, b)))
}

/// Asks about every pair, then shuffles the computers' numbers.
fn linked(rng: &mut Rng, n: usize, has_link: impl Fn(&mut Rng, usize, usize) -> bool) -> Input {
    let mut numbers: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut numbers);
    let mut computers: Vec<Vec<u8>> =
        (0..n).map(|a| (0..n).map(|b| u8::from(a == b)).collect()).collect();
    for (a, b) in pairs(n).filter(|&(a, b)| has_link(rng, a, b)) {
        computers[numbers[a]][numbers[b]] = 1;
        computers[numbers[b]][numbers[a]] = 1;
    }
    Input { n, computers }
}
