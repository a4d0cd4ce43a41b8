//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, MODULUS, SchoolRoute, reference};

pub const ALL: &[Pitfall<SchoolRoute>] = &[
    Pitfall::new(
        "no-modulo",
        "You return the whole number of routes. What does the statement ask you to do with it?",
        |input| solve(input, Mistake::NoModulo),
    ),
    Pitfall::with_variants(
        "row-first",
        "Your puddles are mirrored across the diagonal. In [x, y], which number is the row?",
        2,
        |input, variant| misplace(input, variant, |[x, y]| [y, x]),
    ),
    Pitfall::with_variants(
        "counts-from-zero",
        "Your puddles lie one cell too far right and one too far down. Which cell is [1, 1]?",
        2,
        |input, variant| misplace(input, variant, |[x, y]| [x + 1, y + 1]),
    ),
    Pitfall::with_variants(
        "edges-always-open",
        "You give one route to the cells of the top row and the left column, whatever lies before \
         them. How do you reach such a cell behind a puddle?",
        2,
        |input, variant| solve(input, Mistake::EdgesAlwaysOpen { even_puddles: variant == 1 }),
    ),
    Pitfall::with_variants(
        "puddle-mark-leaks",
        "The -1 with which you mark a puddle gets into your counts. How many routes does a puddle \
         pass on to the cells after it, and what if a cell has puddles above and to its left?",
        Leak::ALL.len(),
        |input, variant| leak(input, Leak::ALL[variant]),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    NoModulo,
    /// With `even_puddles`, a puddle on an edge gets its one route too.
    EdgesAlwaysOpen {
        even_puddles: bool,
    },
}

fn solve(&Input { m, n, ref puddles }: &Input, mistake: Mistake) -> Answer {
    let mut routes: Vec<Answer> = vec![0; m + 1];
    routes[1] = 1;
    for y in 1..=n {
        for x in 1..=m {
            let is_wet = puddles.contains(&[x, y]);
            // Past 64 bits, Python carries on and Rust panics.
            let sum = routes[x].checked_add(routes[x - 1]).unwrap_or_else(|| unimplemented!());
            routes[x] = match mistake {
                Mistake::EdgesAlwaysOpen { even_puddles } if x == 1 || y == 1 => {
                    Answer::from(even_puddles || !is_wet)
                }
                _ if is_wet => 0,
                Mistake::NoModulo => sum,
                Mistake::EdgesAlwaysOpen { .. } => sum % MODULUS,
            };
        }
    }
    routes[m]
}

/// A puddle that lands off the grid crashes variant 0, which marks it in a table. Variant 1 looks
/// cells up in the list, and never meets it.
fn misplace(input: &Input, variant: usize, place: fn([usize; 2]) -> [usize; 2]) -> Answer {
    let puddles: Vec<_> = input.puddles.iter().copied().map(place).collect();
    let all_fit = puddles.iter().all(|&[x, y]| x <= input.m && y <= input.n);
    assert!(all_fit || variant == 1, "a puddle is off the table");
    reference::solve(&Input { puddles, ..*input })
}

/// How a cell comes to take the mark of a puddle for a count.
#[derive(Clone, Copy, PartialEq)]
enum Leak {
    /// It adds its two neighbours, whatever they hold.
    Added,
    /// Beside a mark it copies the other neighbour, which may be a mark too.
    Copied,
    /// The same, but the copy is reduced, so that later cells do not know it for a mark.
    CopiedAndReduced,
}

impl Leak {
    const ALL: [Self; 3] = [Self::Added, Self::Copied, Self::CopiedAndReduced];
}

/// Remainders are Python's, which are never negative.
fn leak(&Input { m, n, ref puddles }: &Input, leak: Leak) -> Answer {
    const MARK: i64 = -1;
    let reduce = |count: i64| count.rem_euclid(MODULUS as i64);
    let mut routes = vec![0; m + 1];
    routes[1] = 1;
    for y in 1..=n {
        for x in 1..=m {
            routes[x] = match (leak, routes[x], routes[x - 1]) {
                _ if puddles.contains(&[x, y]) => MARK,
                (Leak::Copied, MARK, other) | (Leak::Copied, other, MARK) => other,
                (Leak::CopiedAndReduced, MARK, other) | (Leak::CopiedAndReduced, other, MARK) => {
                    reduce(other)
                }
                (_, above, left) => reduce(above + left),
            };
        }
    }
    reduce(routes[m]) as Answer
}
