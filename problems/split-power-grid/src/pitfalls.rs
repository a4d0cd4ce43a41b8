//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, SplitPowerGrid, reference};

type Wire = [usize; 2];

pub const ALL: &[Pitfall<SplitPowerGrid>] = &[
    Pitfall::with_variants(
        "single-pass",
        "You grow a group in one pass over the list. What becomes of a wire that is listed before \
         either of its towers has joined?",
        Count::ALL.len(),
        |input: &Input, variant| {
            least(input, |cut, left| {
                Count::ALL[variant].difference(input.n, cut, |start| single_pass(start, left).len())
            })
        },
    ),
    Pitfall::with_variants(
        "one-way-wires",
        "You follow each wire only from v1 to v2. Can the way to a tower lead from a higher \
         number to a lower one?",
        Count::ALL.len(),
        |input: &Input, variant| {
            least(input, |cut, left| {
                Count::ALL[variant].difference(input.n, cut, |start| one_way(start, left))
            })
        },
    ),
    Pitfall::new(
        "no-wire-left",
        "You start counting from a wire that is left after the cut. How many are left when there \
         are two towers?",
        |input: &Input| {
            assert!(input.n > 2, "no wire is left to start from");
            reference::solve(input)
        },
    ),
    Pitfall::with_variants(
        "busiest-tower-only",
        "You cut only at the tower with the most wires. Must that tower be near the middle of the \
         tree?",
        3,
        |input, variant| {
            let busiest = busiest(input);
            least_at(input, [&busiest[..1], &busiest[busiest.len() - 1..], &busiest[..]][variant])
        },
    ),
    Pitfall::with_variants(
        "stale-parents",
        "You count equal entries in the union-find's table of parents. When two groups merge, \
         which entries change?",
        2 * Count::ALL.len(),
        |input: &Input, variant| {
            least(input, |cut, left| {
                let parents = parents(input.n, left, variant % 2 == 0);
                let alike =
                    |start: usize| parents.iter().filter(|&&it| it == parents[start]).count();
                Count::ALL[variant / 2].difference(input.n, cut, alike)
            })
        },
    ),
];

/// Where a solution starts to count after a cut.
#[derive(Clone, Copy)]
enum Count {
    TowerOne,
    LowerEnd,
    HigherEnd,
    BothEnds,
}

impl Count {
    const ALL: [Self; 4] = [Self::TowerOne, Self::LowerEnd, Self::HigherEnd, Self::BothEnds];

    fn difference(self, n: usize, [v1, v2]: Wire, size_from: impl Fn(usize) -> usize) -> usize {
        match self {
            Self::TowerOne => n.abs_diff(2 * size_from(1)),
            Self::LowerEnd => n.abs_diff(2 * size_from(v1)),
            Self::HigherEnd => n.abs_diff(2 * size_from(v2)),
            Self::BothEnds => size_from(v1).abs_diff(size_from(v2)),
        }
    }
}

/// The least of `difference`, which is given each wire and the wires that are left without it.
fn least(input: &Input, difference: impl Fn(Wire, &[Wire]) -> usize) -> Answer {
    let without = |&cut: &Wire| {
        let left: Vec<Wire> = input.wires.iter().copied().filter(|&wire| wire != cut).collect();
        difference(cut, &left)
    };
    input.wires.iter().map(without).fold(input.n, usize::min)
}

fn single_pass(start: usize, wires: &[Wire]) -> Vec<usize> {
    let mut group = vec![start];
    for &[v1, v2] in wires {
        if group.contains(&v1) {
            group.push(v2);
        } else if group.contains(&v2) {
            group.push(v1);
        }
    }
    group
}

fn one_way(start: usize, wires: &[Wire]) -> usize {
    let onward = wires.iter().filter(|wire| wire[0] == start);
    1 + onward.map(|wire| one_way(wire[1], wires)).sum::<usize>()
}

/// The towers with the most wires, in order.
pub fn busiest(Input { n, wires }: &Input) -> Vec<usize> {
    let wires_at = |tower: &usize| wires.iter().filter(|wire| wire.contains(tower)).count();
    let most = (1..=*n).map(|tower| wires_at(&tower)).fold(0, usize::max);
    (1..=*n).filter(|tower| wires_at(tower) == most).collect()
}

/// The best cut among the wires at these towers.
pub fn least_at(input: &Input, towers: &[usize]) -> Answer {
    least(input, |cut, left| {
        if !cut.iter().any(|end| towers.contains(end)) {
            return usize::MAX;
        }
        let mut parents = parents(input.n, left, true);
        let size = (1..=input.n).filter(|&tower| root(tower, &mut parents, true) == 1).count();
        input.n.abs_diff(2 * size)
    })
}

/// Union-find in which the lower root wins.
fn parents(n: usize, wires: &[Wire], compresses: bool) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..=n).collect();
    for wire in wires {
        let [a, b] = wire.map(|tower| root(tower, &mut parents, compresses));
        parents[a.max(b)] = a.min(b);
    }
    parents
}

fn root(tower: usize, parents: &mut [usize], compresses: bool) -> usize {
    if parents[tower] == tower {
        return tower;
    }
    let found = root(parents[tower], parents, compresses);
    if compresses {
        parents[tower] = found;
    }
    found
}
